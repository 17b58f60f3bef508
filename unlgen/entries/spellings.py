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


def by_spelling(form: str, lemma: str, pos: str, lexicon: Lexicon) -> Changes:
    """Return the features that override the parser's."""
    morphology = lexicon.morphology
    if not form.isalpha():
        is_placeholder = form[0] in "{$%" and re.fullmatch(PLACEHOLDER, form)
        if kind := ("NUM" if pos == "NUM" else "NOUN") if is_placeholder else morphology.literal(form):
            return ("lemma", form), ("pos", kind), ("literal", "yes"), *((name, ABSENT) for name in _GRAMMAR)
    if pos not in ("NOUN", "PROPN"):
        return ()
    if acronym := morphology.acronym(form):
        return _acronym(form, acronym, pos, lexicon)
    if pos == "NOUN":
        return (("num", "sg"),) if morphology.looks_plural(form) and lemma == form.lower() else ()
    if morphology.looks_plural(form):
        # "Democrats" and "Mondays" are plurals, but most names merely end so.
        singular = lexicon.choose(lemma, pos) if lemma != form and not lexicon.choose(form, pos) else None
        if not (singular and singular.key and singular.restriction.startswith("icl>")):
            return ("lemma", form), ("num", "sg"), ("otherwise", lemma if lemma != form else ABSENT)
    return ()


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
