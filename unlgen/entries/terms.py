"""Make each of the user's terms one word entry, whatever the parser made of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unlgen.lexicon import Lexicon
from unlgen.lexicon.terms import Occurrence
from unlgen.words import edits
from unlgen.words.entries import Sentence, WordEntry

_NOMINAL = ("NOUN", "PROPN", "X")


def merge_terms(sentence: Sentence, lexicon: Lexicon) -> Iterator[WordEntry]:
    """Yield the entry of each term of several words. The links must be listed heads first."""
    order = {
        link.dependent: number for number, link in enumerate(sentence.links) if link.dependent.link is link
    }
    for occurrence in list(lexicon.terms.find([word.form for word in sentence.tokens])):
        words = sentence.tokens[occurrence.start : occurrence.end]
        top = min(words, key=order.__getitem__)
        is_verb = words[0].features.get("pos") == "VERB" and any(x.pos == "VERB" for x in occurrence.terms)
        term = occurrence.term_as("VERB" if is_verb else top.features.get("pos"))
        if term is None or (term.pos == "VERB" and not is_verb):
            continue
        if len(term.pieces) == 1 and not _is_misread(top, term.pos, occurrence, lexicon):
            continue
        word = words[0] if is_verb else top
        if len(words) > 1:
            edits.merge(sentence, word, *words)
        if not is_verb:
            word.traits = sentence.vocabulary.blank_word
        number = _number(term.pos, occurrence)
        changes = ("lemma", term.lemma), ("pos", term.pos), ("sense", "none"), *number
        edits.set_features(sentence, word, (*changes, sentence.vocabulary.written(word.form)))
        if len(term.pieces) > 1:
            yield word


def _is_misread(word: WordEntry, pos: str, occurrence: Occurrence, lexicon: Lexicon) -> bool:
    """Whether a one-word noun got another lemma or, if the tables lack it, another kind of noun's tag."""
    tagged, lemma = word.features.get("pos"), occurrence.terms[0].lemma
    if pos not in _NOMINAL or tagged not in _NOMINAL:
        return False
    if tagged == pos:
        return word.lemma.lower() != lemma.lower() and occurrence.inflected is None
    return not lexicon.is_stored(lemma)


def _number(pos: str, occurrence: Occurrence) -> Sequence[tuple[str, str]]:
    return [("num", "sg" if occurrence.inflected is None else "pl")] if pos in ("NOUN", "PROPN") else []
