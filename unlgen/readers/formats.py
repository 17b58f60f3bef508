"""The input formats by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from unlgen.errors import UnlgenError, did_you_mean
from unlgen.readers import documents

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.parse import Parse

PLAIN_TEXT = ("text", "lines")
GRAPHS = ("unl", "jsonl", "line", "penman")
NOTATIONS = ("conllu", "facts", "xle", "parc", "penn", "stanford", "rasp", *GRAPHS)
"""What parsers print, and graphs. Each is read by the module of its name."""
FORMATS = tuple(dict.fromkeys([*PLAIN_TEXT, *documents.FORMATS, *NOTATIONS]))


class Reader(Protocol):
    """What the module of a notation, or of plain text, offers."""

    def split(self, lines: Iterable[str], /) -> Iterator[tuple[int, str]]:
        """Cheaply yield each record's first line number and its text."""

    def decode(self, body: str, /) -> Parse | Graph | str: ...


def check(name: str, known: Iterable[str] = FORMATS) -> None:
    """Refuse a name that is no format."""
    if name not in known:
        hint = did_you_mean(name, known) or f"; the formats are {', '.join(known)}"
        raise UnlgenError(f'unknown input format "{name}"{hint}')


@cache
def get(name: str) -> Reader:
    """Return the module that reads a notation or plain text."""
    check(name, (*PLAIN_TEXT, *NOTATIONS))
    return cast("Reader", import_module(f"unlgen.readers.{name}"))
