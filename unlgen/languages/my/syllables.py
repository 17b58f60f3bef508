"""Level 1: cut text into syllables. Spaces are optional in Myanmar, so they are no evidence."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from itertools import chain

from unlgen.parse import Span
from unlgen.parsing.segmentation import BLANKS

_DIGIT = "[0-9၀-၉]"
_LETTER = "[က-ဪဿ၌-၏]"
_SIGN = "[\u102b-\u1038\u103a-\u103e]"
_FOREIGN = r"[^\W\d_\u1000-\u109f]"
_SYLLABLE = re.compile(
    # A letter belongs to the syllable before it when it is killed (asat) or stacked (virama).
    rf"{_LETTER}(?:{_SIGN}|\u1039{_LETTER}?|{_LETTER}(?=\u1037?[\u1039\u103a]))*"
    rf"|{_DIGIT}+(?:[.,:/-]{_DIGIT}+)*"
    # Without its space, "NewYork" still shows where a word starts.
    rf"|{_FOREIGN}(?:(?!(?<=[a-z])[A-Z]){_FOREIGN}|[0-9\u0300-\u036f]|['.&-](?={_FOREIGN}))*"
    r"|\S"
)
_SPACED = rf"(?:{_FOREIGN}|\d)"
_IGNORED = rf"{BLANKS}\u200c\u200d\ufe00"
# Between foreign words or numbers a space does matter, so one stays.
_KEPT = re.compile(rf"[^{_IGNORED}]+|(?<={_SPACED})\s(?=\s*{_SPACED})")
_LOOKALIKES = re.compile(
    rf"(?<!{_DIGIT})(?<!{_DIGIT}[.,:])၀(?![.,:]?{_DIGIT})(?={_LETTER}|[၊။])|၀(?={_SIGN}|{_LETTER}\u1037?[\u1039\u103a])"
    rf"|(?<={_DIGIT}[.,])ဝ+(?={_DIGIT})"
    rf"|(?<={_DIGIT})ဝ+(?!{_SIGN}|{_LETTER}\u1037?[\u1039\u103a])|၄(?=င်း)|ဥ(?=\u1037?\u103a)"
    rf"|(?<={_DIGIT}-)ဝ(?!{_SIGN}|{_LETTER}\u1037?[\u1039\u103a])"
    rf"|[၇၈](?={_SIGN}|{_LETTER}\u1037?[\u1039\u103a])"
)
_MEANT = str.maketrans("၀ဝ၄ဥ၇၈", "ဝ၀၎ဉရဂ")
_ALIKE = str.maketrans("ြါီူဉ", "ျာိုည", "\u1037\u1038\u103e")
_SIGNS = re.compile(f"{_SIGN}{{2,}}")
_SIGN_ORDER = (
    "\u103b\u103c\u103d\u103e\u1031\u102d\u102e\u1032\u102f\u1030\u102b\u102c\u1036\u1037\u103a\u1038"
)


def syllables(text: str) -> tuple[list[str], list[Span]]:
    """Return the syllables in one standard spelling, and their places. A number or a foreign word is one."""
    places = list(chain.from_iterable(range(*run.span()) for run in _KEPT.finditer(text)))
    dense = _LOOKALIKES.sub(lambda typo: typo[0].translate(_MEANT), "".join(_KEPT.findall(text)))
    found = list(_SYLLABLE.finditer(dense))
    return [_standard(x[0]) for x in found], [(places[x.start()], places[x.end() - 1] + 1) for x in found]


def standard(word: str) -> str:
    """Return a word as the parser spells it."""
    return "".join(syllables(word)[0])


def sound(word: str) -> str:
    """Return what is left of a word without the differences that writers often miss."""
    return word.translate(_ALIKE).replace("ပ်", "တ်").replace("မ်", "န်").replace("ံ", "န်")


@lru_cache(20_000)
def _standard(syllable: str) -> str:
    """Keyboards let signs be typed twice, or in any order."""
    return _SIGNS.sub(
        lambda signs: "".join(sign for sign in _SIGN_ORDER if sign in signs[0]),
        unicodedata.normalize("NFC", syllable),
    )
