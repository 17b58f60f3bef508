"""Spell a name of another script in Latin letters: as the English name that it sounds like, or by letter."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

from unlgen.lexicon.bilingual import is_latin
from unlgen.lexicon.name_sounds import Alphabet, Homophone, Respelling, authored_sounds, homophones

_UNWRITTEN_COST, _MISFIT_COST, _UNUSUAL_COST = 0.3, 2.0, 0.5
_EVIDENCE_OF_A_CONSONANT, _EVIDENCE_OF_A_VOWEL = 0.4, 0.25
_CHANCE_OF_A_COMMON_NAME, _CHANCE_OF_A_RARE_NAME = 0.7, 1.1
"""The evidence that a name which is in no list gives for some listed one, merely by chance."""
_LONGEST_NAME, _SHORTEST_ACRONYM = 24, 3
_REMEMBERED_WORDS = 1 << 14


class Transliterator:
    """`table` is as `schema.Transliteration` describes it."""

    def __init__(self, table: Mapping[str, Mapping[str, str]]) -> None:
        self._table, self.alphabet = table, Alphabet(table["alphabet"])
        self._likeliest = lru_cache(_REMEMBERED_WORDS)(self._english_name)

    def transliterate(self, own_way: Callable[[str], str] | None, word: str) -> str:
        """`own_way` is the language's code, which comes first."""
        if is_latin(word):
            return word
        return (own_way and own_way(word)) or self._likeliest(word)[1] or self._spell(word)

    def evidence(self, word: str) -> float:
        """Return how clearly a word spells a known name: 0 if it does not, and 1 or more beyond doubt."""
        return self._likeliest(word)[0]

    def _spell(self, word: str) -> str:
        from anyascii import anyascii

        for letters, latin in self._table["letters"].items():
            word = re.sub(letters, latin, word)
        spelt = re.sub("[`']", "", anyascii(word))
        return spelt.title() if spelt.islower() else spelt

    @cached_property
    def _sounds(self) -> Respelling:
        return Respelling(self._table["sounds"] or authored_sounds()["romanised"])

    def _english_name(self, word: str) -> tuple[float, str]:
        """Return by how much the evidence for a known name passes chance, and the name. Else (0, "")."""
        if len(word) > _LONGEST_NAME:
            return 0, ""
        if len(acronym := self.alphabet.read(word)) >= _SHORTEST_ACRONYM:
            return len(acronym), acronym
        spelt = self._spell(word).lower()
        sounds = self._sounds.choices(word if self._table["sounds"] else re.sub(r"(.)\1", r"\1", spelt))
        # Names are listed with b for p, as some scripts have no p. One that writes it means it.
        found = (
            (_evidence(x), x.name) for x in homophones(sounds) if "p" not in spelt or "p" in x.name.lower()
        )
        return max((x for x in found if x[0] > 0), default=(0, ""))


def _evidence(found: Homophone) -> float:
    """Each sound that fits counts for the name, so a short word must fit better than a long one."""
    written, (*spoken, last) = found.written, found.spoken.vowels
    # A final "e" is mostly silent.
    spoken.append("" if last == "e" and not written.vowels[-1] else last)
    misfit = sum(map(_misfit, written.vowels, spoken)) + _misfit(written.vowels[0][:1], spoken[0][:1])
    # The first vowel of a name is mostly stressed, and so written.
    misfit += _UNWRITTEN_COST * (len(spoken) > 2 and bool(spoken[1]) and not any(written.vowels[:2]))
    misfit += _MISFIT_COST * sum(bool(spoken[end]) and not written.vowels[end] for end in (0, -1))
    return (
        _EVIDENCE_OF_A_CONSONANT * len(written.consonants)
        + _EVIDENCE_OF_A_VOWEL * sum(map(min, map(len, written.vowels), map(len, spoken)))
        - (_CHANCE_OF_A_COMMON_NAME if found.is_common else _CHANCE_OF_A_RARE_NAME)
        - (found.doubt + misfit + _UNUSUAL_COST * (not found.is_usual))
    )


@lru_cache(_REMEMBERED_WORDS)
def _misfit(written: str, spoken: str) -> float:
    """Return how badly the vowels that are written between two consonants fit those of an English name."""
    if not written:
        return _UNWRITTEN_COST * len(spoken) ** 2
    fits = authored_sounds()["vowel_fits"]
    costs = (
        min((float(fits.get(x, {}).get(y, _MISFIT_COST)) for y in spoken), default=_MISFIT_COST)
        for x in written
    )
    spare = len(written) - len(spoken)
    return sum(costs) + _UNWRITTEN_COST * (spare if spare > 0 else -spare / 2)
