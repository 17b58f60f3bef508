"""Pass over the lines of JSON that cannot match a query, without decoding them.

A line is passed over only if it is plainly a whole record that did not fail, and lacks a word, relation or
attribute that every match needs, however the line might spell it.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from unlgen.query.clauses import Clause
from unlgen.query.matcher import words_in

FOLD_TO_ASCII = "ßİŉſǰẖẗẘẙẚẞ\u212aﬀﬁﬂﬃﬄﬅﬆ"
"""All the other characters that hold an ASCII letter once their case is folded."""

_LOWER_CASE = 0x20
"""With this bit set, a capital is its small letter. Other bytes that merge only let more lines pass."""
_WORD = 4

Bytes = NDArray[np.uint8]
Positions = NDArray[np.intp]


class _Needle:
    """It is looked for four bytes at a time, which is several times as fast as `bytes.find`."""

    def __init__(self, text: bytes) -> None:
        self._bytes = np.frombuffer(text, np.uint8)
        self._stretches = [np.frombuffer(text, np.uint32, 1, at)[0] for at in range(len(text) - _WORD + 1)]
        self._rarest: int | None = None

    def count(self, data: Bytes, stretch: int = 0) -> int:
        """Count one stretch of four bytes."""
        return sum([int(np.count_nonzero(hits)) for hits in self._hits(data, stretch)])

    def find(self, data: Bytes) -> Positions:
        if self._rarest is None:
            self._rarest = min(range(len(self._stretches)), key=lambda at: self.count(data, at))
        found = [hits.nonzero()[0] for hits in self._hits(data, self._rarest)]
        if not any(map(len, found)):
            return found[0]
        starts = np.concatenate([at * _WORD + shift for shift, at in enumerate(found)]) - self._rarest
        starts = starts[(starts >= 0) & (starts <= len(data) - len(self._bytes))]
        is_whole = (data[starts[:, None] + np.arange(len(self._bytes))] == self._bytes).all(axis=1)
        whole: Positions = starts[is_whole]
        return whole

    def _hits(self, data: Bytes, stretch: int) -> Iterator[NDArray[np.bool_]]:
        for shift in range(min(_WORD, len(data))):
            words = np.frombuffer(data, np.uint32, (len(data) - shift) // _WORD, shift)
            yield words == self._stretches[stretch]


_NO_ERROR = _Needle(b'r":n')
"""Of all that a record holds, only ``"error":null`` has these bytes."""


class Prefilter:
    def __init__(self, clauses: Sequence[Clause]) -> None:
        needed = [choices for choices in dict.fromkeys(_needed(clauses)) if choices]
        groups = [list(map(_plain_part, choices)) for choices in needed]
        self._groups = [
            [_Needle(bytes(byte | _LOWER_CASE for byte in text)) for text in group]
            for group in groups
            if min(map(len, group)) >= _WORD
        ]
        self._scratch = np.empty(0, np.uint8)
        spellings = " ".join(choice for choices in needed for choice in choices)
        self._disguises = [b"\\u", *(x.encode() for x in FOLD_TO_ASCII if x.casefold() in spellings)]

    def __bool__(self) -> bool:
        return bool(self._groups)

    def lines(self, block: bytearray, size: int) -> tuple[int, list[tuple[int, bytearray]]]:
        """Return how many lines fill `size` bytes, and those that may match, each with its index."""
        data = np.frombuffer(block, np.uint8, size)
        if len(self._scratch) < size:
            self._scratch = np.empty(len(block), np.uint8)
        scratch = self._scratch[:size]
        ends = np.equal(data, ord("\n"), out=scratch.view(bool)).nonzero()[0]
        folded = np.bitwise_or(data, _LOWER_CASE, out=scratch)

        def having(positions: Positions | list[int]) -> set[int]:
            return set(ends.searchsorted(positions).tolist()) if len(positions) else set()

        kept = set(range(len(ends)))
        for group in self._groups:
            kept = kept and kept & set().union(*[having(needle.find(folded)) for needle in group])
        for disguise in self._disguises:
            kept |= having(_find_rare(disguise, block, size))
        if _NO_ERROR.count(data) != len(ends):
            kept |= set(range(len(ends))) - having(_NO_ERROR.find(data))
        last = ends - 1
        last -= data[last] == ord("\r")
        kept.update((data[last] != ord("}")).nonzero()[0].tolist())
        return len(ends), [(at, block[ends[at - 1] + 1 if at else 0 : ends[at]]) for at in sorted(kept)]


def _needed(clauses: Sequence[Clause]) -> Iterator[tuple[str, ...]]:
    """Yield sets of texts, the rarest first. A line that matches has one of each set."""
    required = [clause for clause in clauses if clause.need == "required"]
    optional = {term.variable for clause in clauses if clause.need != "required" for term in clause.terms}
    optional -= {term.variable for clause in required if clause.is_arc for term in clause.terms}
    # A limit on the variable of an optional arc asks nothing of the graph.
    terms = [term for clause in required for term in clause.terms if term.variable not in optional - {""}]
    for term in terms:
        yield tuple(f'"{name}"' for name in sorted(term.word.names | term.senses))
        yield tuple(max(words_in(part), key=len) for part in sorted(term.parts))
    yield from ((f'"{name}"',) for term in terms for name in term.word.has)
    yield from (tuple(f'"{name}"' for name in sorted(clause.relations)) for clause in required)


def _plain_part(text: str) -> bytes:
    """Return the longest stretch of a folded text that JSON, letter case and underscores leave as it is."""
    # A quote inside a word is escaped.
    text = re.sub('(?<=.)"(?=.)', " ", text)
    plain = (x if "a" <= x <= "z" or x == '"' or unicodedata.category(x) == "Lo" else " " for x in text)
    return max("".join(plain).encode().split(b" "), key=len)


def _find_rare(needle: bytes, block: bytearray, size: int) -> list[int]:
    """Look for the one byte of a needle that is seldom there, which the C library does very fast."""
    offset = 0 if needle.isascii() else len(needle) - 1
    found, at = [], -1
    while (at := block.find(needle[offset], at + 1, size)) >= 0:
        if block.startswith(needle, at - offset):
            found.append(at)
    return found
