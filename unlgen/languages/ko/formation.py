"""Work out the words that the lexicon lacks: loanwords, derived words, compounds and names."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from unlgen.languages.ko import knowledge, spelling
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.lexicon.formation import recast, respelt
from unlgen.parse import Token

_NOUNS = ("NOUN", "PROPN")
_SHORTEST_PART = 2


class _Piece(NamedTuple):
    """Some syllables of a word. With no translation, the lexicon has them."""

    text: str
    pos: str
    english: str = ""


Pieces = tuple[_Piece, ...]


def completed(word: Token, lexicon: KoreanLexicon) -> Iterator[Token]:
    """Yield a word with a translation, or its parts, if the lexicon lacks it."""
    assert word.span
    is_open = word.upos in (*_NOUNS, "VERB", "ADJ") and not word.sense
    pieces = _analysis(word.lemma, word.upos, lexicon) if is_open else ()
    start, end = word.span
    form: Literal["NFC", "NFD"] = "NFC" if end - start <= len(word.lemma) else "NFD"
    for text, pos, english in pieces[:-1]:
        span = start, min(start := start + len(unicodedata.normalize(form, text)), end)
        yield replace(word, lemma=text, upos=pos, sense=english, span=span)
    text, pos, english = pieces[-1] if pieces else (word.lemma, word.upos, word.sense)
    yield replace(word, lemma=text, upos=pos, sense=english, span=(start, end))


@lru_cache(1 << 14)
def _analysis(word: str, pos: str, lexicon: KoreanLexicon) -> Pieces:
    """Return nothing for a word that stays as it is. An unknown name does, and is spelt in Latin letters."""
    if not spelling.HANGUL.fullmatch(word):
        return ()
    if lexicon.is_known(word):
        # Nearly every syllable is some word, which says nothing about a name.
        is_mistagged = pos in _NOUNS and len(word) > 1 and not lexicon.is_known(word, pos)
        return _noun(word, pos, lexicon) if is_mistagged else ()
    if word.endswith("다") and pos not in _NOUNS:
        english = next(filter(None, _predicates(word, pos, lexicon)), "")
        return (_Piece(word, pos, english),) if english else ()
    is_foreign = pos == "PROPN" and spelling.foreign_syllables(word) and spelling.likeliest_name(word)
    pieces = _named(word, lexicon) or (() if is_foreign else _noun(word, pos, lexicon))
    is_name = (
        not pieces and pos == "NOUN" and len(word) > _SHORTEST_PART and spelling.sure_word(word).istitle()
    )
    return (_Piece(word, "PROPN"),) if is_name else pieces


def loanword(word: str, lexicon: KoreanLexicon, *parts_of_speech: str) -> str:
    """Return the common English word that a word spells. A name is spelt with a capital in the lexicon."""
    english = spelling.sure_word(word).lower() if spelling.foreign_syllables(word) else ""
    senses = (x for pos in parts_of_speech or ("NOUN", "ADJ") for x in lexicon.pivot.senses(english, pos))
    return next((f"{english}/{sense.pos}" for sense in senses if english and sense.headword == english), "")


def _named(word: str, lexicon: KoreanLexicon) -> Pieces:
    """Return a name that has a suffix: 터키인 "Turkish", 뉴욕시 "New York"."""
    for kind, suffixes in knowledge.read("affixes")["name_suffixes"].items():
        for base in (word.removesuffix(x) for x in suffixes if word[_SHORTEST_PART:].endswith(x)):
            if kind == "adjective" and (adjective := lexicon.english(base, "ADJ")).istitle():
                return (_Piece(word, "NOUN", f"{adjective}/NOUN"),)
            if lexicon.is_known(base, "PROPN"):
                return (_Piece(base, "PROPN"),)
    return ()


def _noun(word: str, pos: str, lexicon: KoreanLexicon) -> Pieces:
    """Return the likeliest way to build a noun from known parts, if there is one."""
    if lexicon.is_known(word):
        is_name = lexicon.is_known(word, "PROPN") and (pos == "PROPN" or not lexicon.is_known(word, "NOUN"))
        return (_Piece(word, "PROPN" if is_name else "NOUN"),)
    if len(word) >= _SHORTEST_PART and (verbs := lexicon.translations(f"{word}하다", "VERB")):
        noun = recast(verbs[0], "NOUN", lexicon.pivot) or verbs[0]
        return (_Piece(word, "NOUN", f"{noun.lemma}/{noun.pos}"),)
    if pos != "PROPN" and (english := loanword(word, lexicon)):
        return (_Piece(word, "NOUN", english),)
    if len(word) <= _SHORTEST_PART + (pos == "PROPN"):
        return ()
    return next(chain(*(way(word, pos, lexicon) for way in (_compounds, _suffixed, _prefixed))), ())


def _compounds(word: str, pos: str, lexicon: KoreanLexicon) -> Iterator[Pieces]:
    suffixes = [form for suffix in knowledge.read("affixes")["suffixes"] for form in suffix["forms"]]
    for first, rest in ((word[:n], word[n:]) for n in range(len(word) - _SHORTEST_PART, 1, -1)):
        if rest not in suffixes and lexicon.is_known(first) and (pieces := _noun(rest, pos, lexicon)):
            yield _noun(first, pos, lexicon) + pieces


def _suffixed(word: str, pos: str, lexicon: KoreanLexicon) -> Iterator[Pieces]:
    light = [{"forms": [word[-1]]}] if "light-suffix" in lexicon.classes(word[-1]) else []
    for suffix in knowledge.read("affixes")["suffixes"] + light:
        form = next((form for form in suffix["forms"] if word[_SHORTEST_PART:].endswith(form)), "")
        if form and (pieces := _noun(word.removesuffix(form), pos, lexicon)):
            base, wanted = pieces[-1], "ADJ" if form == "적" else "NOUN"
            own = base.english or lexicon.key(base.text, base.pos)
            bases = own.partition("/")[0].partition("%")[0], lexicon.english(f"{base.text}하다", "VERB")
            words = (x for english in bases if english for x in respelt(english, suffix.get("endings", {})))
            derived = next((x for x in words if wanted in lexicon.pivot.parts_of_speech(x)), "")
            if derived or "word" not in suffix:
                yield (*pieces[:-1], _Piece(base.text + form, wanted, derived or own))
            else:
                yield (*pieces, _Piece(form, "NOUN", suffix["word"]))


def _prefixed(word: str, pos: str, lexicon: KoreanLexicon) -> Iterator[Pieces]:
    base, pos = word[1:], "NOUN" if pos == "PROPN" else pos
    for prefix in (prefix for prefix in knowledge.read("affixes")["prefixes"] if word[0] in prefix["forms"]):
        for target in lexicon.translations(base, pos)[:1]:
            words = [before + lexicon.english(base, pos) for before in prefix.get("before", ())]
            if english := next((x for x in words if "-" in x or lexicon.pivot.parts_of_speech(x)), ""):
                yield (_Piece(word, pos, f"{english}/{target.pos.replace('PROPN', 'ADJ')}"),)
            elif pos == "NOUN" and "word" in prefix:
                yield _Piece(word[0], "NOUN", prefix["word"]), _Piece(base, pos)


def _predicates(word: str, pos: str, lexicon: KoreanLexicon) -> Iterator[str]:
    """Yield the translations that a verb or an adjective may have, or ""."""
    for ending, others in knowledge.read("affixes")["predicate_endings"].items():
        if word[1:].endswith(ending):
            yield from (lexicon.key(word.removesuffix(ending) + other, pos) for other in others)
    if len(word) > len("재하다"):
        yield from (pieces[0].english for pieces in _prefixed(word, pos, lexicon))
    noun = next((word.removesuffix(x) for x in ("하다", "스럽다", "롭다", "답다") if word.endswith(x)), "")
    if len(noun) >= _SHORTEST_PART:
        for target in lexicon.translations(noun, "NOUN")[:1]:
            # The noun of an action says as much as its verb.
            found = recast(target, pos, lexicon.pivot) or (target if pos == "VERB" else None)
            yield f"{found.lemma}/{found.pos}" if found else ""
        yield loanword(noun, lexicon, pos)
