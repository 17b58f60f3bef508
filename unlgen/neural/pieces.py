"""Turn a word into the rows of numbers that an encoder reads."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from unlgen.neural.subwords import load_splitter
from unlgen.support.spelling import regular

Row = tuple[int, int, int]
"""A word piece, the shape of its word, and a hash of that word's ending."""

EDGE, INSIDE, LOWER, TITLE, UPPER, MIXED, NUMBER, CODE, UNCASED = range(9)
SHAPES = 9
ENDINGS = 4096
_ENDING_LENGTH = 3
_MAX_CHARACTERS = 40
_TYPOGRAPHY = str.maketrans(
    {"’": "'", "‘": "'", "´": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "−": "-", "…": "..."}
)


def plain(word: str) -> str:
    """Return `word` with typewriter punctuation, which treebanks mostly use."""
    return word if word.isascii() and word.isalnum() else regular(word).translate(_TYPOGRAPHY)


def _shape(word: str) -> int:
    if any(map(str.isdigit, word)):
        return CODE if any(map(str.isalpha, word)) else NUMBER
    if word.islower():
        return LOWER
    if word.istitle():
        return TITLE
    if word.isupper():
        return UPPER
    return UNCASED if word.lower() == word else MIXED


class Pieces:
    """A vocabulary of word pieces. A long word keeps only its first pieces and its last."""

    def __init__(
        self, path: Path, per_word: int, specials: dict[str, int], read_as: Callable[[str], str] = str
    ) -> None:
        self._split = load_splitter(path)
        self._per_word, self._read_as = per_word, read_as
        self._unknown = specials["unknown"]
        self.start: Row = (specials["start"], EDGE, 0)
        self.end: Row = (specials["end"], EDGE, 0)

    def rows(self, word: str) -> list[Row]:
        word = plain(self._read_as(word)[:_MAX_CHARACTERS]).encode(errors="replace").decode()
        first, *rest = self._split(word) or [self._unknown]
        ending = crc32(word[-_ENDING_LENGTH:].lower().encode()) % ENDINGS
        if len(rest) >= self._per_word:
            rest = [*rest[: self._per_word - 2], rest[-1]] if self._per_word > 1 else []
        return [(first, _shape(word), ending), *((piece, INSIDE, 0) for piece in rest)]
