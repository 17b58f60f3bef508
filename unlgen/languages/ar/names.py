"""Spell an Arabic name in Latin letters: as the English name that it sounds like, or letter by letter."""

from __future__ import annotations

import re
from functools import cache

from unlgen.languages.ar.knowledge import knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD
from unlgen.languages.ar.spelling import is_arabic
from unlgen.lexicon.name_sounds import NameFinder, Respelling

_UNWRITTEN_COST, _MISFIT_COST = 0.3, 2.0
LOOSE, CLOSE = 0.25, 0.1
"""What a name may cost for each Arabic letter: if it can be nothing else, and if it is to beat a word."""


@cache
def _tables() -> tuple[NameFinder, Respelling]:
    known = knowledge()
    return NameFinder(known["arabic_sounds"], _misfit), Respelling(known["letters"])


def _misfit(written: str, spoken: str, is_outer: bool) -> float:
    """Return how badly the vowels that Arabic wrote in one place fit those of an English name."""
    if not written:
        is_silent = not spoken or (is_outer and spoken == "e")
        return 0.0 if is_silent else _MISFIT_COST * is_outer + _UNWRITTEN_COST * len(spoken) ** 2
    fits = knowledge()["vowel_fits"]
    costs = (
        min((float(fits[x].get(y, _MISFIT_COST)) for y in spoken), default=_MISFIT_COST) for x in written
    )
    spare = len(written) - len(spoken)
    return sum(costs) + _UNWRITTEN_COST * (spare if spare > 0 else -spare / 2)


def english_name(word: str, tolerance: float = LOOSE) -> str:
    """Return the known English name that an Arabic word spells, or ""."""
    cost, name, _ = _tables()[0].best(word)
    return name if cost < tolerance * len(word) else ""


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
    letters = _tables()[1].likeliest(word)
    consonant = "(?:[ckstdg]h|[^aeiou])"
    letters = re.sub(f"^(?![bpfkgtd][lr]|s[tkp])((?>{consonant}))(?={consonant})", r"\1a", letters)
    return re.sub(f"((?>{consonant}){{2}})(?![st]\\b)(?={consonant})", r"\1a", letters).capitalize()
