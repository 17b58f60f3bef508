"""Pass over the lines of JSON that cannot match a query, without decoding them.

A line is passed over only if it is plainly a whole record that did not fail, and lacks a word, relation or
attribute that every match needs, however the line might spell it.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from unlgen.query.clauses import Clause
from unlgen.query.matcher import words_in

FOLD_TO_ASCII = "ßİŉſǰẖẗẘẙẚẞ\u212aﬀﬁﬂﬃﬄﬅﬆ"
"""All the other characters that hold an ASCII letter once their case is folded."""

_LOWER_CASE = 0x20
"""With this bit set, a capital is its small letter. Other bytes that merge only let more lines pass."""
_WORD = 4
_NO_ERROR = b'"error":null'

Positions = NDArray[np.intp]


class Prefilter:
    def __init__(self, clauses: Sequence[Clause]) -> None:
        needed = [choices for choices in dict.fromkeys(_needed(clauses)) if choices]
        groups = [list(map(_needle, choices)) for choices in needed]
        self._groups = [group for group in groups if min(map(len, group)) >= _WORD]
        spellings = " ".join(choice for choices in needed for choice in choices)
        self._disguises = [b"\\u", *(x.encode() for x in FOLD_TO_ASCII if x.casefold() in spellings)]

    def __bool__(self) -> bool:
        return bool(self._groups)

    def lines(self, block: bytes) -> tuple[int, list[tuple[int, bytes]]]:
        """Return how many lines a block of whole lines has, and those that may match, each with its index."""
        data = np.frombuffer(block, np.uint8)
        ends = np.flatnonzero(data == ord("\n"))
        folded = data | np.uint8(_LOWER_CASE)

        def having(found: Iterable[Positions | list[int]]) -> NDArray[np.bool_]:
            marks = np.zeros(len(ends), bool)
            for positions in found:
                marks[ends.searchsorted(positions)] = True
            return marks

        kept = np.ones(len(ends), bool)
        for group in self._groups:
            if kept.any():
                kept &= having(_find(needle, folded) for needle in group)
        last = ends - 1
        last -= data[last] == ord("\r")
        kept |= (data[last] != ord("}")) | ~having([_find(_NO_ERROR, folded)])
        kept |= having(_find_rare(disguise, block) for disguise in self._disguises)
        bounds = [-1, *ends.tolist()]
        return len(ends), [
            (at, block[bounds[at] + 1 : bounds[at + 1]]) for at in np.flatnonzero(kept).tolist()
        ]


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


def _needle(text: str) -> bytes:
    """Return the longest stretch of a folded text that JSON, letter case and underscores leave as it is."""
    # A quote inside a word is escaped.
    text = re.sub('(?<=.)"(?=.)', " ", text)
    plain = (x if "a" <= x <= "z" or x == '"' or unicodedata.category(x) == "Lo" else " " for x in text)
    return max("".join(plain).encode().split(b" "), key=len)


def _find(needle: bytes, folded: NDArray[np.uint8]) -> Positions:
    """Return where a needle starts. Comparing four bytes at once is much faster than `bytes.find`."""
    wanted = np.frombuffer(needle, np.uint8) | _LOWER_CASE
    found = []
    for shift in range(_WORD):
        # Wherever a long needle starts, one of its first four stretches falls on an aligned word.
        inside, skipped = (shift, 0) if len(needle) >= 2 * _WORD - 1 else (0, shift)
        words = folded[skipped : skipped + (len(folded) - skipped) // _WORD * _WORD].view(np.uint32)
        stretch = wanted[inside : inside + _WORD].view(np.uint32)[0]
        found.append((words == stretch).nonzero()[0] * _WORD + (skipped - inside))
    starts = np.concatenate(found)
    starts = starts[(starts >= 0) & (starts <= len(folded) - len(needle))]
    whole: Positions = starts[(folded[starts[:, None] + np.arange(len(needle))] == wanted).all(axis=1)]
    return whole


def _find_rare(needle: bytes, block: bytes) -> list[int]:
    """Look for the one byte of a needle that is seldom there, which the C library does very fast."""
    offset = 0 if needle.isascii() else len(needle) - 1
    found, at = [], -1
    while (at := block.find(needle[offset], at + 1)) >= 0:
        if block.startswith(needle, at - offset):
            found.append(at)
    return found
