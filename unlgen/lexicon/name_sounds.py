"""Find the English name that a word in another script spells by its sound.

Of the names with the word's consonants, the one whose vowels fit best is taken.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from unlgen.lexicon.table import Table
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

TABLE = LEXICONS / "en/tables/name-sounds.tsv"

_CONSONANT = re.compile("([^aeiouwy@])")
_RANK_COST, _UNLISTED_COST = 0.02, 0.35
_MOST_CHOICES, _MOST_NAMES, _LAST_RANK = 3, 60, 15
_REMEMBERED_WORDS = 1 << 14


class Sounds(NamedTuple):
    consonants: str
    vowels: list[str]
    """Those before each consonant, and those after the last."""

    @classmethod
    def of(cls, letters: str) -> Sounds:
        parts = _CONSONANT.split(letters)
        return cls("".join(parts[1::2]), parts[::2])


class Respelling:
    """Each row is a regular expression and what it becomes. Commas part the choices, likeliest first."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._pattern = re.compile("|".join(f"({pattern})" for pattern in rows) + "|(.)")
        self._choices = [row.split(",") for row in rows.values()]

    def choices(self, word: str) -> list[list[str]]:
        return [[*self._choices, [x[0]]][(x.lastindex or 0) - 1] for x in self._pattern.finditer(word)]

    def likeliest(self, word: str) -> str:
        return "".join(choices[0] for choices in self.choices(word))


class Alphabet:
    """`names` has the ways to write the name of each Latin letter, with spaces between them."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.letters = {name: letter for letter, written in names.items() for name in written.split()}
        self._name = re.compile("|".join(sorted(self.letters, key=len, reverse=True)))

    def read(self, word: str) -> str:
        """Return the acronym that a word spells out, or ""."""
        names = self._name.findall(word) if self.letters else []
        return "".join(self.letters[name] for name in names) if "".join(names) == word else ""


class NameMatch(NamedTuple):
    cost: float
    name: str
    consonants: int


class Homophone(NamedTuple):
    """An English name that has the consonants of a word."""

    name: str
    written: Sounds
    spoken: Sounds
    doubt: float
    """How unlikely that reading of the word is, and how rare the name."""
    is_common: bool
    is_usual: bool
    """Whether the name's letters have their usual sounds."""


class NameFinder:
    """`misfit` takes the written and the English vowels of one place, and whether it is at an end."""

    def __init__(
        self, sounds: Mapping[str, str], misfit: Callable[[str, str, bool], float], choice_cost: float = 0
    ) -> None:
        self._sounds, self._choice_cost = Respelling(sounds), choice_cost
        self.best = lru_cache(_REMEMBERED_WORDS)(self._best)
        self._vowel_cost = lru_cache(_REMEMBERED_WORDS)(misfit)

    def _best(self, word: str) -> NameMatch:
        matches = map(self._match, homophones(self._sounds.choices(word), self._choice_cost))
        return min(matches, default=NameMatch(float("inf"), "", 0))

    def _match(self, found: Homophone) -> NameMatch:
        size = len(found.written.consonants)
        outer = (n in (0, size) for n in range(size + 1))
        misfit = sum(map(self._vowel_cost, found.written.vowels, found.spoken.vowels, outer))
        return NameMatch(found.doubt + misfit, found.name, size)


def homophones(word: Sequence[Sequence[str]], choice_cost: float = 0) -> Iterator[Homophone]:
    """`word` has the sounds that each of its letters may have, likeliest first."""
    table, common, beginnings = _known_names()
    readings = {"": 0.0}
    for choices in word:
        # A reading that starts no name is given up at once.
        readings = {
            letters + choice: cost + choice_cost * rank
            for letters, cost in readings.items()
            for rank, choice in reversed(list(enumerate(choices)))
            if "".join(_CONSONANT.findall(letters + choice)) in beginnings
        }
    for letters, doubt in readings.items():
        written = Sounds.of(letters)
        listed = common.get(written.consonants, [])
        for rank, name in enumerate([*listed, *table.get(written.consonants)][:_MOST_NAMES]):
            is_common = rank < len(listed)
            rarity = _UNLISTED_COST * (not is_common) + _RANK_COST * min(rank, _LAST_RANK)
            for way, spoken in enumerate(english_sounds(name)):
                if spoken.consonants == written.consonants:
                    yield Homophone(name, written, spoken, doubt + rarity, is_common, not way)


@lru_cache(_REMEMBERED_WORDS)
def english_sounds(name: str) -> list[Sounds]:
    parts = _english_respelling().choices(re.sub(r"([^aeiou])\1", r"\1", name.lower()))
    late = [n for n, choices in enumerate(parts) if len(choices) > 1][_MOST_CHOICES:]
    ways = product(*(choices[:1] if n in late else choices for n, choices in enumerate(parts)))
    return [Sounds.of("".join(way)) for way in ways]


@cache
def authored_sounds() -> Any:
    return cached_yaml(LEXICONS / "en/sounds/names.yaml")


@cache
def _english_respelling() -> Respelling:
    return Respelling(authored_sounds()["sounds"])


@cache
def _known_names() -> tuple[Table, Mapping[str, Sequence[str]], frozenset[str]]:
    """Return WordNet's names and the common ones by their consonants, and each start of those."""
    table, common = Table(TABLE), defaultdict(list)
    for name in authored_sounds()["common"].split():
        for consonants in dict.fromkeys(sounds.consonants for sounds in english_sounds(name)):
            common[consonants].append(name)
    return table, common, frozenset(key[:end] for key in (*table, *common) for end in range(len(key) + 1))
