"""Work out a word that the dictionary lacks from its spelling: cognates, derived words and compounds."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from unlgen.lexicon.bilingual import Target
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

if TYPE_CHECKING:
    from unlgen.lexicon.lexicon import Lexicon

SHORTEST_STEM = 3
SHORTEST_COGNATE = 5
"""Shorter words are too often spelt alike by chance."""
SHORTEST_HEAD = 4

Endings = Mapping[str, list[str]]
"""An ending, and those that may take its place. Each is written with a hyphen before it."""

_OPTIONAL = re.compile(
    r"[\u064b-\u0652\u0670\u0640\u05b0-\u05c2]|(?<=[\u0400-\u04ff])[\u0300\u0301]|(?<=\w)#(?=\w)"
)
_VARIANTS = str.maketrans("ٱё", "اе")


def plain(lemma: str) -> str:
    """Drop what only some dictionaries and treebanks write: vowel points, stress, the joints of compounds."""
    return lemma if lemma.isalpha() and lemma.isascii() else _OPTIONAL.sub("", lemma).translate(_VARIANTS)


def without_accents(word: str) -> str:
    return "".join(x for x in unicodedata.normalize("NFD", word) if not unicodedata.combining(x))


def respelt(word: str, endings: Endings) -> Iterator[str]:
    """Yield the word with each other ending, for its longest ending first."""
    for cut in range(min(SHORTEST_STEM, len(word)), len(word) + 1):
        yield from (word[:cut] + new[1:] for new in endings.get(f"-{word[cut:]}", ()))


def cognates(
    lemma: str, pos: str, endings: Endings, english: Lexicon, loosely: bool = False
) -> Iterator[str]:
    """Yield the English words that the lemma spells with another ending and, `loosely`, other letters."""
    if len(lemma) < SHORTEST_COGNATE:
        return
    # English writes c for the k of many languages.
    words = [y for x in map(without_accents, respelt(lemma, endings)) for y in (x, x.replace("k", "c"))]
    if loosely:
        words += [other for word in words if len(word) > SHORTEST_COGNATE + 1 for other in _misspelt(word)]
    yield from (word for word in dict.fromkeys(words) if any(english.entries(word, pos)))


def _misspelt(word: str) -> Iterator[str]:
    for letters, others in _english("letters").items():
        for found in re.finditer(letters, word):
            yield from (word[: found.start()] + other + word[found.end() :] for other in others)


def recast(target: Target, pos: str, english: Lexicon) -> Target | None:
    """Return the English word of another part of speech that says the same: quick, quickly."""
    if target.pos == pos:
        return target
    words = respelt(target.lemma, _english("endings").get(pos, {}).get(target.pos, {}))
    return next((Target(word, pos) for word in words if pos in english.parts_of_speech(word)), None)


def compound_parts(lemma: str, links: list[str]) -> Iterator[tuple[str, str]]:
    """Yield each way to cut a compound into a modifier and a head, the longest head first."""
    for cut in range(SHORTEST_STEM, len(lemma) - SHORTEST_HEAD + 1):
        start = lemma[:cut].rstrip("-")
        for modifier in (start.removesuffix(link[1:]) for link in links if start.endswith(link[1:])):
            if len(modifier) >= SHORTEST_STEM:
                yield modifier, lemma[cut:]


@cache
def _english(table: str) -> Any:
    return cached_yaml(LEXICONS / "en" / "derivation" / f"{table}.yaml")
