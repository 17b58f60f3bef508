"""Spell an Arabic name in Latin letters.

Arabic writes the consonants of a foreign name and some of its vowels. Of the English names with those
consonants, the one whose vowels fit best is taken. Any other name is spelt out letter by letter.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from unlgen.languages.ar.knowledge import FOLDER, knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD
from unlgen.languages.ar.spelling import is_arabic
from unlgen.lexicon.table import Table

_VOWELS = "aeiouwy"
_UNWRITTEN_COST, _MISFIT_COST, _RANK_COST, _UNLISTED_COST = 0.3, 2.0, 0.02, 0.35
_TOLERANCE = 0.25
"""For each letter of the Arabic name."""


class Sounds(NamedTuple):
    consonants: str
    vowels: list[str]
    """Those before each consonant, and those after the last."""

    @classmethod
    def of(cls, letters: str) -> Sounds:
        parts = re.split(f"([^{_VOWELS}])", letters)
        return cls("".join(parts[1::2]), parts[::2])


@cache
def _pattern(table: str) -> tuple[re.Pattern[str], list[str]]:
    rows: Mapping[str, str] = knowledge()[table]
    return re.compile("|".join(f"({pattern})" for pattern in rows) + "|(.)"), list(rows.values())


def _rewritten(word: str, table: str) -> list[str]:
    """Return the spellings that a table gives a word. A row may offer several, with commas between them."""
    pattern, outputs = _pattern(table)
    parts = [[*outputs, x[0]][(x.lastindex or 0) - 1].split(",") for x in pattern.finditer(word)]
    choices = [n for n, part in enumerate(parts) if len(part) > 1]
    return list(map("".join, product(*(x[:1] if n in choices[3:] else x for n, x in enumerate(parts)))))


def latin_sounds(name: str) -> list[Sounds]:
    return [
        Sounds.of(letters)
        for letters in _rewritten(re.sub(r"([^aeiou])\1", r"\1", name.lower()), "latin_sounds")
    ]


@cache
def _known() -> tuple[Table, dict[str, list[str]]]:
    authored = defaultdict(list)
    for name in knowledge()["latin_names"].split():
        for sounds in latin_sounds(name):
            authored[sounds.consonants].append(name)
    return Table(FOLDER / "tables/spellings.tsv"), authored


@lru_cache(4096)
def _vowel_cost(written: str, spoken: str, is_outer: bool) -> float:
    """Return how badly the vowels that Arabic wrote in one place fit those of an English name."""
    if not written:
        return (
            0.0
            if not spoken or (is_outer and spoken == "e")
            else _MISFIT_COST * is_outer + _UNWRITTEN_COST * len(spoken) ** 2
        )
    fits = knowledge()["vowel_fits"]
    costs = (
        min((float(fits[letter].get(x, _MISFIT_COST)) for x in spoken), default=_MISFIT_COST)
        for letter in written
    )
    return sum(costs) + _UNWRITTEN_COST * abs(len(spoken) - len(written)) / 2


@lru_cache(1 << 14)
def english_name(word: str) -> str:
    """Return the known English name that an Arabic word spells, or ""."""
    table, authored = _known()
    best = _TOLERANCE * len(word), ""
    for consonants, vowels in map(Sounds.of, _rewritten(word, "arabic_sounds")):
        listed = authored.get(consonants, [])
        for rank, name in enumerate([*listed, *table.get(consonants)][:60]):
            for sounds in _sounds_of_known(name):
                if sounds.consonants == consonants:
                    outer = [n in (0, len(consonants)) for n in range(len(vowels))]
                    cost = sum(map(_vowel_cost, vowels, sounds.vowels, outer)) + _UNLISTED_COST * (
                        name not in listed
                    )
                    best = min(best, (cost + _RANK_COST * min(rank, 15), name))
    return best[1]


_sounds_of_known = lru_cache(1 << 14)(latin_sounds)


def transliterate(word: str) -> str:
    if not is_arabic(word):
        return word
    if len(word) <= LONGEST_WORD and (name := english_name(word)):
        return name
    if word.startswith(ARTICLE) and len(word) > 4:
        return "al-" + _spell(word[2:])
    return _spell(word)


def _spell(word: str) -> str:
    """Short vowels are not written, so an "a" parts the consonants that could not be said together."""
    letters = _rewritten(word, "letters")[0]
    consonant = "(?:[kstdg]h|[^aeiou])"
    letters = re.sub(f"^(?![bpfkgt][lr]|s[tkp])((?>{consonant}))(?={consonant})", r"\1a", letters)
    return re.sub(f"((?>{consonant}){{2}})(?![st]\\b)(?={consonant})", r"\1a", letters).capitalize()
