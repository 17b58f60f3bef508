"""What a word's spelling says against its tag and lemma: code, acronyms, and plurals that are none."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from unlgen.matching import ABSENT
from unlgen.support.spelling import PLACEHOLDER
from unlgen.words.traits import Changes

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon

_GRAMMAR = ("sense", "num", "proper", "tense", "verb_form", "mood", "degree", "ordinal", "numeral")
_LONGEST_AMBIGUOUS = 3
_OPEN_CLASSES = ("NOUN", "VERB", "ADJ")


def by_spelling(form: str, lemma: str, pos: str, lexicon: Lexicon) -> Changes:
    """Return the features that override the parser's."""
    morphology = lexicon.morphology
    if not form.isalpha():
        is_placeholder = form[0] in "{$%" and re.fullmatch(PLACEHOLDER, form)
        if kind := ("NUM" if pos == "NUM" else "NOUN") if is_placeholder else morphology.literal(form):
            return ("lemma", form), ("pos", kind), ("literal", "yes"), *((name, ABSENT) for name in _GRAMMAR)
    if pos in ("NOUN", "PROPN") and (acronym := morphology.acronym(form)):
        return _acronym(form, acronym, pos, lexicon)
    if pos == "PROPN":
        return _name_in_s(form, lemma, lexicon) if morphology.looks_plural(form) else ()
    if pos in _OPEN_CLASSES and (plain := _plain_spelling(lemma, pos, lexicon)):
        return (("lemma", plain),)
    if lemma != form.lower():
        return ()
    if pos != "NOUN":
        return (("lemma", form),) if form[0].isdigit() and pos != "NUM" else ()
    return _uninflected_noun(form, lemma, lexicon)


def _plain_spelling(lemma: str, pos: str, lexicon: Lexicon) -> str:
    """The lexicon has "cooperate" for "co-operate"."""
    plain = lemma.replace("-", "")
    is_variant = plain != lemma and plain.isalpha() and not lexicon.bilingual and lexicon.senses(plain, pos)
    return plain if is_variant and not lexicon.senses(lemma, pos) else ""


def _uninflected_noun(form: str, lemma: str, lexicon: Lexicon) -> Changes:
    if form != lemma and not (form.isalpha() and form.istitle()):
        # The capitals of "mM" and "Wnt-1" matter.
        is_word = form[0].isupper() and lexicon.senses(lemma, "NOUN")
        return () if is_word else (("lemma", form), ("literal", "yes"))
    if not lexicon.morphology.looks_plural(form):
        # Only its place in the sentence can tell whether the capital of "Gly" matters.
        return (("otherwise", form),) if form != lemma and not lexicon.senses(lemma, "NOUN") else ()
    if lexicon.senses(lemma, "NOUN"):
        return (("num", "sg"),)
    # Treebanks keep some plurals, such as "supplies", that the lexicon has only in the singular.
    singular = next((x.lemma for x in lexicon.readings(lemma) if x.pos == "NOUN" and x.lemma != lemma), "")
    return (("lemma", singular), ("num", "pl")) if singular else ()


def _name_in_s(form: str, lemma: str, lexicon: Lexicon) -> Changes:
    """Most such names merely end so, but "Democrats" and "Mondays" are plurals."""
    singular = lexicon.choose(lemma, "NOUN") if lemma != form else None
    whole = lexicon.choose(form, "PROPN") if singular else None
    is_kind = singular and singular.headword == lemma and singular.restriction.startswith("icl>")
    if is_kind and not (whole and whole.key):
        return ()
    return ("lemma", form), ("num", "sg"), ("otherwise", lemma if lemma != form else ABSENT)


def _acronym(form: str, acronym: str, pos: str, lexicon: Lexicon) -> Changes:
    """A long word in capitals is stressed. Only its neighbours can tell that of a short one."""
    word = ABSENT
    if pos == "NOUN" and acronym == form and "acronym" not in lexicon.classes(form):
        lemma = lexicon.lemmatize(form.lower(), pos)
        if any(sense.headword == lemma for sense in lexicon.senses(lemma, pos)):
            word = lemma
    if word != ABSENT and len(form) > _LONGEST_AMBIGUOUS:
        return (("lemma", word),)
    number = "sg" if acronym == form else "pl"
    return ("lemma", acronym), ("acronym", "yes"), ("num", number), ("otherwise", word)
