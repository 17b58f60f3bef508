"""The spellings of one word: as written, with its letters alone, and with its alefs made alike."""

from __future__ import annotations

import re
import unicodedata

MARKS = r"\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"
"""The inside of a character class: vowel signs and other marks on letters."""
SILENT = r"\u0640\u00ad\u200c\u200d"
"""Tatweel and the joiners, which only shape letters."""

_SILENT = re.compile(f"[{SILENT}]")
_MARKS = re.compile(f"[{MARKS}]")
_LETTER = re.compile(f"[^{MARKS}]([\u064b-\u0650]?)(\u0651?)(\u0652?)[{MARKS}]*")
_VOWELS = str.maketrans("\u064b\u064c\u064d\u064e\u064f\u0650\u0652", "nwyauio")
_ARABIC = re.compile("[\u0621-\u063a\u0641-\u064a]")
_DIGITS = dict(zip("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2, strict=True))
# Persian keyboards give their own kaf, yeh and heh.
_VARIANTS = str.maketrans(_DIGITS | dict(zip("ٱکیھ٫٬٪؟؛“”«»", 'اكيه.,%?;""""', strict=True)))
_ALEFS = str.maketrans("أإآ", "ااا")
_LOOSE = str.maketrans("أإآىة", "ااايه")


def _vocalised(word: str) -> str:
    """Return a word in plain letters and Western digits, with the vowel marks that it has."""
    return _SILENT.sub("", unicodedata.normalize("NFKC", word)).replace(" ", "").translate(_VARIANTS)


def letters(word: str) -> str:
    return _MARKS.sub("", _vocalised(word))


def vowels(word: str) -> str:
    """Return a sign for the marks of each letter, as ``lexicons/ar/forms.yaml`` explains them."""
    marks = (
        ((x + stop).translate(_VOWELS), doubled) for x, doubled, stop in _LETTER.findall(_vocalised(word))
    )
    return "".join((x[:1].upper() or "~") if doubled else (x[:1] or "-") for x, doubled in marks)


def bare(word: str) -> str:
    """Return a word as a newspaper prints it. Marks that stand alone stay."""
    return letters(word) or word


def fold(word: str) -> str:
    """Return a bare word without the hamzas on its alefs, which writers often leave out."""
    return word.translate(_ALEFS)


def loose(word: str) -> str:
    """Return a bare word without the dots of its last letter too, for looking it up."""
    return word.translate(_LOOSE)


def is_arabic(word: str) -> bool:
    return bool(_ARABIC.search(word))
