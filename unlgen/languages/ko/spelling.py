"""Find the word in Latin letters that Hangul spells: 맨체스터 is Manchester."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from math import inf

from unlgen.languages.ko import knowledge
from unlgen.lexicon.table import Table

TABLE = knowledge.FOLDER / "tables/spellings.tsv"
HANGUL = re.compile("[가-힣]{1,12}")
_MARKED = re.compile(r"[cg](?=[eiy])|(?<![aeiou])[ai](?=[^aeiourwl]es?\$)")
_LONGEST_SPELLING = 5
_OUTLINE = str.maketrans("bdglKNPTjc", "ptkrknptss", "aeiouEVwy")
_NO_NAME_COST = 5.0
"""The table has a capital for each word that is known as a name."""
_LEAST_TOLERANCE, _TOLERANCE = 5.0, 1.75
"""The most that a match may cost, and how much more for each sound."""
_NATIVE_SHARE = 0.7
"""What is left of that for a word that may well be Korean."""
_RARITY_COST = 1.5
"""For each step of rarity, which is half a power of ten. Costs are in tenths."""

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


@lru_cache(1 << 14)
def english_word(word: str, is_name: bool = False) -> str:
    """Return the word that Hangul most likely spells, or "". The longer it is, the worse that may fit."""
    sounds = sounds_of(word)
    best = (
        (_LEAST_TOLERANCE + _TOLERANCE * len(sounds)) * (1 if foreign_syllables(word) else _NATIVE_SHARE),
        "",
    )

    def extend(before: str, sound: str, cost: int) -> str | None:
        return before + sound if sounds.startswith(sound, len(before)) and prior + cost < best[0] else None

    for rarity, *words in map(str.split, _TABLE.get(outline(sounds))):
        for english in words if (prior := _RARITY_COST * int(rarity)) < best[0] else ():
            cost = prior + readings(english, extend).get(sounds, inf)
            if (cost := cost + _NO_NAME_COST * (is_name and english.islower())) < best[0]:
                best = cost, english.lower()
    return best[1]


def foreign_syllables(word: str) -> int:
    return len(re.findall(_sounds()["foreign"], word))


def latin_name(word: str) -> str:
    """Return one word of a name in Latin letters."""
    if not HANGUL.fullmatch(word):
        return word
    may_be_person = len(word) == 3 and word[2] not in _sounds()["place_endings"]
    surname = _sounds()["surnames"].get(word[0]) if may_be_person and not foreign_syllables(word[1:]) else ""
    if found := english_word(word, is_name=True):
        return re.sub("^Mc(.)", lambda start: f"Mc{start[1].upper()}", found.capitalize())
    if not surname and foreign_syllables(word):
        letters = "".join(_sounds()["letters"].get(sound, sound) for sound in sounds_of(word))
        return re.sub("j(?![aeiouwy])", "z", letters).replace("ngg", "ng").replace("ngk", "nk").capitalize()
    table = _sounds()["romanization"]
    if not surname:
        return _transcribed(word, table).replace("lr", "ll").capitalize()
    return f"{surname} {_transcribed(word[1], table).capitalize()}-{_transcribed(word[2], table)}"
