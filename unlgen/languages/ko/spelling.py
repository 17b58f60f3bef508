"""Find the word in Latin letters that Hangul spells: 맨체스터 is Manchester."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from math import inf

from unlgen.languages.ko import knowledge
from unlgen.lexicon.table import Table

TABLE = knowledge.FOLDER / "tables/spellings.tsv"
HANGUL = re.compile("[가-힣]{1,12}")
_MARKED = re.compile(
    r"[cg](?=[eiy])|(?<![aeiou])[ai](?=[^aeiourwlx](?:e[srd]?|ing)\$)|(?<![aeiou])u(?=[^aeiourls][^aeiouy])"
)
_LONGEST_SPELLING = 5
_OUTLINE = str.maketrans("bdglKNPTjc", "ptkrknptss", "aeiouEVwy")
# Costs are in tenths. They were set on the dictionary's loanwords and on lexicons/ko/names.yaml.
_NO_NAME_COST = 5.0
_NATIVE_SHARE = 0.7
"""What is left of the tolerance for a name that may well be Korean."""
_LEAD = 2
"""A sure match costs so much less than any other."""

_TABLE = Table(TABLE)
_sounds = partial(knowledge.read, "sounds")


@cache
def _spellings() -> dict[str, list[tuple[str, int]]]:
    return {
        letters: [(sound.strip("_"), int(cost or 0)) for sound, cost in re.findall(r"([^\d ]+)(\d*)", text)]
        for letters, text in _sounds()["spellings"].items()
    }


def _transcribed(word: str, table: Mapping[str, str]) -> str:
    initials, vowels, finals = (table[part].split() for part in ("initials", "vowels", "finals"))
    codes = (ord(syllable) - ord("가") for syllable in word)
    return "".join(initials[n // 588] + vowels[n // 28 % 21] + finals[n % 28] for n in codes).replace("_", "")


def sounds_of(word: str) -> str:
    return re.sub(r"([^aeiouEV])\1", r"\1", _transcribed(word, _sounds()).replace("lr", "l"))


def outline(sounds: str) -> str:
    """Return the key of the table: the consonants, with one letter for those that are alike."""
    return sounds.translate(_OUTLINE)


def readings(word: str, extend: Callable[[str, str, int], str | None]) -> dict[str, int]:
    """Return the ways to read Latin letters, with their costs. `extend` adds a sound, or refuses it."""
    word, spellings = _MARKED.sub(lambda letter: letter[0].upper(), f"^{word.lower()}$"), _spellings()
    found: list[dict[str, int]] = [{"": 0}, *({} for _ in word)]
    for start in range(len(word)):
        for end in range(start + 1, min(start + _LONGEST_SPELLING, len(word)) + 1) if found[start] else ():
            for sound, cost in spellings.get(word[start:end], ()):
                for before, spent in found[start].items():
                    if (read := extend(before, sound, spent + cost)) is not None:
                        found[end][read] = min(found[end].get(read, spent + cost), spent + cost)
    return found[-1]


def _matches(sounds: str, tolerance: float, is_name: bool) -> Iterator[tuple[float, str]]:
    """Yield the words within the tolerance, which shrinks as they are found. A known name has a capital."""

    def extend(before: str, sound: str, cost: int) -> str | None:
        return before + sound if prior + cost < tolerance and sounds.startswith(sound, len(before)) else None

    for rarity, *words in map(str.split, _TABLE.get(outline(sounds))):
        for english in words:
            prior = int(rarity) * 1.5 + _NO_NAME_COST * english.islower() if is_name else int(rarity) * 0.5
            if prior < tolerance and (cost := readings(english, extend).get(sounds)) is not None:
                yield prior + cost, english
                tolerance = min(tolerance, prior + cost + _LEAD * (not is_name))


@lru_cache(1 << 14)
def sure_word(word: str) -> str:
    """Return the word that Hangul spells beyond much doubt, or "". A short word seldom has one."""
    sounds = sounds_of(word)
    tolerance = min(2 * len(sounds) - 8, 10)
    (cost, english), (next_cost, _), *_ = sorted(
        [*_matches(sounds, tolerance + _LEAD, is_name=False), *[(inf, "")] * 2]
    )
    return english if cost < tolerance and cost + _LEAD <= next_cost else ""


@lru_cache(1 << 14)
def likeliest_name(word: str) -> str:
    """Return the name that Hangul most likely spells, or "". The longer it is, the worse that may fit."""
    sounds = sounds_of(word)
    tolerance = (5 + 1.75 * len(sounds)) * (1 if foreign_syllables(word) else _NATIVE_SHARE)
    found = [(tolerance, ""), *_matches(sounds, tolerance, is_name=True)]
    return min(found, key=lambda match: match[0])[1].capitalize()


def foreign_syllables(word: str) -> int:
    return len(re.findall(_sounds()["foreign"], word))


def latin_name(word: str) -> str:
    """Return one word of a name in Latin letters."""
    if not HANGUL.fullmatch(word):
        return word
    may_be_person = len(word) == 3 and word[2] not in _sounds()["place_endings"]
    surname = _sounds()["surnames"].get(word[0]) if may_be_person and not foreign_syllables(word[1:]) else ""
    if found := likeliest_name(word):
        return re.sub("^Mc(.)", lambda start: f"Mc{start[1].upper()}", found)
    if not surname and foreign_syllables(word):
        letters = "".join(_sounds()["letters"].get(sound, sound) for sound in sounds_of(word))
        return re.sub("j(?![aeiouwy])", "z", letters).replace("ngg", "ng").replace("ngk", "nk").capitalize()
    table = _sounds()["romanization"]
    if not surname:
        return _transcribed(word, table).replace("lr", "ll").capitalize()
    return f"{surname} {_transcribed(word[1], table).capitalize()}-{_transcribed(word[2], table)}"
