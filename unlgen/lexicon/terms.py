"""Find the user's terms in a sentence, inflected or not."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from unlgen.parse import Span
from unlgen.support.spelling import regular

_PIECE = re.compile(r"[^\W_]+|[^\w\s\-‐‑–]")
"""Terms are compared piece by piece, so that a hyphen, a space and a tokeniser's cut are all alike."""
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
_INFLECTED = ("NOUN", "VERB")


class OwnWord(Struct, frozen=True):
    """One lemma of an entry in the user's files."""

    lemma: str
    pos: str
    source: str
    line: int
    is_term: bool
    """False for an entry about some senses only."""
    decides_sense: bool
    is_counted: bool
    prepositions: tuple[tuple[str, str], ...]
    roles: tuple[tuple[str, str], ...]


class Term(NamedTuple):
    lemma: str
    pos: str
    pieces: tuple[str, ...]


class Occurrence(NamedTuple):
    """Where a term stands, among the words that were searched."""

    terms: Sequence[Term]
    """Several, if the user gave it several parts of speech."""
    start: int
    end: int
    inflected: int | None
    """The word that differs from the term's own spelling."""

    def term_as(self, pos: object) -> Term | None:
        """Return the term, given how a parser tagged it. Nothing but a verb can be a verb."""
        tagged = (term for term in self.terms if term.pos == pos)
        return next(tagged, None) or next((term for term in self.terms if term.pos != "VERB"), None)


def pieces(text: str) -> tuple[str, ...]:
    return tuple(_PIECE.findall(regular(text).translate(_APOSTROPHES).casefold()))


def piece_spans(text: str) -> list[Span]:
    return [piece.span() for piece in _PIECE.finditer(text.translate(_APOSTROPHES))]


class _Branch(dict[str, "_Branch"]):
    """The terms that start alike, by their next piece."""

    terms: tuple[Term, ...] = ()


class Terms:
    def __init__(self, terms: Iterable[tuple[str, str]], lemmas: Callable[[str, str], Sequence[str]]) -> None:
        """`lemmas` gives all that a form may be an inflection of, as a part of speech."""
        self._lemmas = lemmas
        self._root = _Branch()
        for lemma, pos in dict.fromkeys(terms):
            branch, term = self._root, Term(lemma, pos, pieces(lemma))
            for piece in term.pieces:
                branch = branch.setdefault(piece, _Branch())
            branch.terms = (term, *branch.terms)

    def __bool__(self) -> bool:
        return bool(self._root)

    def find(self, words: Sequence[str]) -> Iterator[Occurrence]:
        """Yield the terms from left to right, the longest where two overlap. Each covers whole words."""
        cut = [pieces(word) for word in words]
        start = 0
        while start < len(cut):
            found = max(self._from(cut, start), key=lambda x: (x.end, x.inflected is None), default=None)
            start = found.end if found else start + 1
            if found:
                yield found

    def _from(self, cut: Sequence[tuple[str, ...]], start: int) -> Iterator[Occurrence]:
        # Each way so far: where it has led, and which word it took as inflected, as what.
        ways: list[tuple[_Branch, int | None, str]] = [(self._root, None, "")] if cut[start] else []
        for number in range(start, len(cut)):
            for piece in cut[number]:
                exact = [(branch[piece], at, pos) for branch, at, pos in ways if piece in branch]
                ways = exact + [
                    (branch[lemma], number, pos)
                    for branch, at, _ in ways
                    if at is None and branch
                    for pos in _INFLECTED
                    for lemma in self._lemmas(piece, pos)
                    if lemma != piece and lemma in branch
                ]
            if not ways:
                return
            for branch, at, pos in ways if cut[number] else ():
                if terms := [term for term in branch.terms if pos in ("", term.pos)]:
                    yield Occurrence(terms, start, number + 1, at)
