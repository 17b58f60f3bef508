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
        names = self._name.findall(word)
        return "".join(self.letters[name] for name in names) if "".join(names) == word else ""


class NameMatch(NamedTuple):
    cost: float
    name: str
    consonants: int


class NameFinder:
    """`misfit` takes the written and the English vowels of one place, and whether it is at an end."""

    def __init__(
        self, sounds: Mapping[str, str], misfit: Callable[[str, str, bool], float], choice_cost: float = 0
    ) -> None:
        self._sounds, self._choice_cost = Respelling(sounds), choice_cost
        self.best = lru_cache(_REMEMBERED_WORDS)(self._best)
        self._vowel_cost = lru_cache(_REMEMBERED_WORDS)(misfit)

    def _best(self, word: str) -> NameMatch:
        return min(self._matches(word), default=NameMatch(float("inf"), "", 0))

    def _matches(self, word: str) -> Iterator[NameMatch]:
        table, common, _ = _known_names()
        for letters, doubt in self._readings(word).items():
            consonants, vowels = Sounds.of(letters)
            listed = common.get(consonants, [])
            outer = [n in (0, len(consonants)) for n in range(len(vowels))]
            for rank, name in enumerate([*listed, *table.get(consonants)][:_MOST_NAMES]):
                rarity = _UNLISTED_COST * (rank >= len(listed)) + _RANK_COST * min(rank, _LAST_RANK)
                for sounds in english_sounds(name):
                    if sounds.consonants == consonants:
                        misfit = sum(map(self._vowel_cost, vowels, sounds.vowels, outer))
                        yield NameMatch(doubt + rarity + misfit, name, len(consonants))

    def _readings(self, word: str) -> dict[str, float]:
        """Return the ways to say a word, with their costs. One that starts no name is given up at once."""
        readings, beginnings = {"": 0.0}, _known_names()[2]
        for choices in self._sounds.choices(word):
            readings = {
                letters + choice: cost + self._choice_cost * rank
                for letters, cost in readings.items()
                for rank, choice in reversed(list(enumerate(choices)))
                if "".join(_CONSONANT.findall(letters + choice)) in beginnings
            }
        return readings


@lru_cache(_REMEMBERED_WORDS)
def english_sounds(name: str) -> list[Sounds]:
    parts = _english_respelling().choices(re.sub(r"([^aeiou])\1", r"\1", name.lower()))
    late = [n for n, choices in enumerate(parts) if len(choices) > 1][_MOST_CHOICES:]
    ways = product(*(choices[:1] if n in late else choices for n, choices in enumerate(parts)))
    return [Sounds.of("".join(way)) for way in ways]


@cache
def _authored() -> Any:
    return cached_yaml(LEXICONS / "en/sounds/names.yaml")


@cache
def _english_respelling() -> Respelling:
    return Respelling(_authored()["sounds"])


@cache
def _known_names() -> tuple[Table, Mapping[str, Sequence[str]], frozenset[str]]:
    """Return WordNet's names and the common ones by their consonants, and each start of those."""
    table, common = Table(TABLE), defaultdict(list)
    for name in _authored()["common"].split():
        for consonants in dict.fromkeys(sounds.consonants for sounds in english_sounds(name)):
            common[consonants].append(name)
    return table, common, frozenset(key[:end] for key in (*table, *common) for end in range(len(key) + 1))
