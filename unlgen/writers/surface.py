"""Fit a parse's words to its text, as CoNLL-U demands: the tokens must spell the sentence."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from unlgen.graph.notation import one_line
from unlgen.parse import Token

_CHUNK = re.compile(r"\S+")


class SurfaceToken(NamedTuple):
    """A piece of the text, and how many words it holds."""

    form: str
    words: int
    is_glued: bool
    """Whether the next follows with no space."""


def tidy(text: str) -> str:
    """Return what a column can hold: composed characters, and single spaces."""
    return " ".join(normalize("NFC", one_line(text)).split())


def surface(tokens: Sequence[Token], text: str) -> list[SurfaceToken] | None:
    """Return the tokens of the text, or None if the words were respelt in ways that a range cannot cover."""
    forms = [tidy(token.form) for token in tokens]
    if found := _spelt([(form, 1) for form in forms], tidy(text)):
        return found
    pieces = [x for first, end, chunk in _chunks(tokens, text) for x in _fused(forms[first:end], tidy(chunk))]
    return _spelt(pieces, tidy(text))


def respelt(tokens: Sequence[Token]) -> list[SurfaceToken]:
    """Return each word as a token, spaced as in the text."""
    spans = [token.span for token in tokens]
    glued = (bool(a and b and a[1] == b[0]) for a, b in zip(spans, [*spans[1:], None], strict=True))
    return [SurfaceToken(tidy(x.form) or "_", 1, is_glued) for x, is_glued in zip(tokens, glued, strict=True)]


def _spelt(pieces: list[tuple[str, int]], text: str) -> list[SurfaceToken] | None:
    found, cursor = [], 0
    for form, words in pieces:
        if not form or not text.startswith(form, cursor) or (words > 1 and " " in form):
            return None
        cursor += len(form)
        found.append(SurfaceToken(form, words, text[cursor : cursor + 1] not in " "))
        cursor += not found[-1].is_glued
    return found if cursor >= len(text) else None


def _chunks(tokens: Sequence[Token], text: str) -> Iterator[tuple[int, int, str]]:
    """Yield each run of words that lies between spaces, with its text."""
    starts = [chunk.start() for chunk in _CHUNK.finditer(text)]
    first = start = reached = 0
    for index, token in enumerate(tokens):
        if token.span:
            left = token.span[0] + text[token.span[0] : token.span[0] + 1].isspace()
            opening = starts[bisect_right(starts, left) - 1] if starts else 0
            if index and opening >= reached and opening > start:
                yield first, index, text[start:opening]
                first, start = index, opening
            reached = max(reached, token.span[1])
    yield first, len(tokens), text[start:]


def _fused(forms: list[str], chunk: str) -> list[tuple[str, int]]:
    """Make one token of the fewest words that do not spell their part of the chunk."""
    if "".join(forms).replace(" ", "") == chunk.replace(" ", "") or len(forms) < 2:
        return [(form, 1) for form in forms]
    first, end = 0, len(forms)
    while end - first > 2 and chunk.endswith(forms[end - 1]) and chunk != forms[end - 1]:
        chunk, end = chunk.removesuffix(forms[end - 1]).rstrip(), end - 1
    while end - first > 2 and chunk.startswith(forms[first]) and chunk != forms[first]:
        chunk, first = chunk.removeprefix(forms[first]).lstrip(), first + 1
    return [*((x, 1) for x in forms[:first]), (chunk, end - first), *((x, 1) for x in forms[end:])]
