"""Read plain text with one record on each line, blank ones included."""

from __future__ import annotations

from collections.abc import Iterable, Iterator


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return enumerate(lines, 1)


def decode(body: str) -> str:
    return body
