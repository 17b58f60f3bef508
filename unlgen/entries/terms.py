"""Make each of the user's terms one word entry, whatever the parser made of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unlgen.lexicon import Lexicon
from unlgen.lexicon.terms import Occurrence, Term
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
        # The word with the tense comes first in "logged in", and last in "double-clicked".
        inflected = occurrence.inflected
        tensed = (words[0], top) if inflected is None else (words[inflected - occurrence.start],)
        verb = next((word for word in tensed if word.pos == "VERB"), None)
        term = occurrence.term_as("VERB" if verb else top.pos)
        if term is None or (term.pos == "VERB" and not verb):
            continue
        if len(term.pieces) == 1 and not _is_misread(top, term, occurrence, sentence, lexicon):
            continue
        is_verb = term.pos == "VERB"
        word = verb if verb and is_verb else top
        if len(words) > 1:
            edits.merge(sentence, word, *words)
        if not is_verb:
            word.traits = sentence.vocabulary.blank_word
        number = _number(term.pos, occurrence)
        changes = ("lemma", term.lemma), ("pos", term.pos), ("sense", "none"), *number
        edits.set_features(sentence, word, (*changes, sentence.vocabulary.written(word.form)))
        if len(term.pieces) > 1:
            yield word


def _is_misread(
    word: WordEntry, term: Term, occurrence: Occurrence, sentence: Sentence, lexicon: Lexicon
) -> bool:
    """Whether a one-word noun got another lemma or tag. A common word needs the term's capitals for that."""
    tagged = word.pos
    if term.pos not in _NOMINAL or tagged not in (*_NOMINAL, "PRON"):
        return False
    if tagged == term.pos:
        return word.lemma.lower() != term.lemma.lower() and occurrence.inflected is None
    if word.form == term.lemma and _has_own_capitals(word, sentence):
        return True
    is_common = lexicon.is_stored(term.lemma) or lexicon.is_stored(lexicon.lemmatize(term.pieces[0], "NOUN"))
    return tagged != "PRON" and not is_common


def _has_own_capitals(word: WordEntry, sentence: Sentence) -> bool:
    """Whether it has a capital that neither its place nor a heading's style explains."""
    before = [other.form for other in sentence.tokens if other.position < word.position]
    letters = word.form if before and before[-1][-1:].isalnum() else word.form[1:]
    return letters != letters.lower() and any(other.form.islower() for other in sentence.tokens)


def _number(pos: str, occurrence: Occurrence) -> Sequence[tuple[str, str]]:
    return [("num", "sg" if occurrence.inflected is None else "pl")] if pos in ("NOUN", "PROPN") else []
