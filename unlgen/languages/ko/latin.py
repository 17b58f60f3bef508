"""Names in Latin letters, which stand alone or spell out a Hangul name in brackets: 세스 로우(Seth Low)."""

from __future__ import annotations

from collections.abc import Sequence

from unlgen.languages.ko import knowledge
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.morphology import Morpheme
from unlgen.parse import Token

_LONGEST_NAME = 16
_JOINERS = ("-", ".", "'", "’", "&")


def _end(morphemes: Sequence[Morpheme], start: int) -> int:
    """Return the end of the Latin words that begin here."""
    end = start
    for number, morpheme in enumerate(morphemes[start : start + _LONGEST_NAME], start):
        if morpheme.tag == "SL":
            end = number + 1
        elif number == start or morpheme.form not in _JOINERS:
            break
    return end


def _token(morphemes: Sequence[Morpheme], text: str) -> Token:
    span = morphemes[0].start, morphemes[-1].end
    lemma = " ".join(knowledge.composed(text[slice(*span)]).split())
    return Token("", lemma, "NOUN" if lemma.islower() else "PROPN", "SL", span=span)


def name(morphemes: Sequence[Morpheme], start: int, text: str) -> tuple[int, Token] | None:
    """Return a name of several words that begins here, and its end."""
    words = morphemes[start : (end := _end(morphemes, start))]
    if len(words) < 2 or words[0].form.islower() or words[-1].form.islower():
        return None
    word = _token(words, text)
    return (end, word) if " " in word.lemma else None


def gloss(morphemes: Sequence[Morpheme], start: int, text: str) -> tuple[int, Token] | None:
    """Return what the brackets that open here hold, and their end, unless it is an acronym or not Latin."""
    if morphemes[start].form != "(":
        return None
    end = _end(morphemes, start + 1)
    if end == start + 1 or [morpheme.form for morpheme in morphemes[end : end + 1]] != [")"]:
        return None
    word = _token(morphemes[start + 1 : end], text)
    return None if word.lemma.isupper() else (end + 1, word)


def is_transcribed(word: Token, lexicon: KoreanLexicon) -> bool:
    """Tell whether a Hangul word may be no more than the sound of a foreign one."""
    is_foreign = word.upos == "PROPN" or (word.upos == "NOUN" and not lexicon.is_known(word.lemma))
    return is_foreign and not word.lemma.isascii()
