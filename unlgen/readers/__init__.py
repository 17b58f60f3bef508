"""Read input one record at a time. Readers know a notation, and nothing about meaning.

Each format is a module with three verbs: ``recognises(head)``, ``split(lines)``, which cheaply yields each
record's first line number and text, and ``decode(text)``, which gives a `Parse`, a `Graph` or a sentence.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from unlgen.errors import RecordError, UnlgenError, did_you_mean
from unlgen.readers.source import Backlog, open_lines
from unlgen.support.files import Source, name_of
from unlgen.support.limits import MAX_RECORD_SIZE

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.parse import Parse

FORMATS = {
    "text": "unlgen.readers.text",
    "lines": "unlgen.readers.lines",
    "conllu": "unlgen.readers.conllu",
    "facts": "unlgen.readers.facts",
    "xle": "unlgen.readers.xle",
    "parc": "unlgen.readers.parc",
    "penn": "unlgen.readers.penn",
    "stanford": "unlgen.readers.stanford",
    "rasp": "unlgen.readers.rasp",
    "unl": "unlgen.readers.unl",
    "jsonl": "unlgen.readers.jsonl",
}
PLAIN_TEXT = ("text", "lines")

_UNDECODED = re.compile("[\ud800-\udfff]")


class Reader(Protocol):
    """What a format's module offers."""

    def recognises(self, head: str, /) -> bool: ...

    def split(self, lines: Iterable[str], /) -> Iterator[tuple[int, str]]: ...

    def decode(self, body: str, /) -> Parse | Graph | str: ...


@dataclass(slots=True)
class Record:
    """One record of an input, not yet decoded."""

    format: str
    body: str
    source: str = "<text>"
    line: int = 1
    id: str | None = None
    number: int = 1
    """Its place in the run, from 1."""

    def decode(self) -> Parse | Graph | str:
        """Return its content, or raise a `RecordError` with a line of the record."""
        body = self.body
        if len(body) > MAX_RECORD_SIZE // 4 and len(body.encode(errors="replace")) > MAX_RECORD_SIZE:
            raise RecordError(f"the record is too large; the limit is {MAX_RECORD_SIZE // 10**6} MB a record")
        if not body.isascii() and (bad := _UNDECODED.search(body)):
            message = (
                "a byte here is not in the expected encoding; name the right one, as in --encoding cp1252"
            )
            raise RecordError(message, line=body.count("\n", 0, bad.start()) + 1)
        return get(self.format).decode(body)

    def locate(self, error: UnlgenError) -> RecordError:
        """Return an error about this record, with its file and its line there."""
        return RecordError(error.message, self.source, self.line + (error.line or 1) - 1)


_READERS: dict[str, Reader] = {}


def get(name: str) -> Reader:
    """Return the module that reads a format."""
    if name not in _READERS:
        if name not in FORMATS:
            hint = did_you_mean(name, FORMATS) or f"; the formats are {', '.join(FORMATS)}"
            raise UnlgenError(f'unknown input format "{name}"{hint}')
        _READERS[name] = cast("Reader", import_module(FORMATS[name]))
    return _READERS[name]


def recognise(head: str) -> str:
    """Return the format of an input that starts with `head`. What no notation claims is plain text."""
    lines = head if "\n" in head else head.replace("\r", "\n")
    candidates = [name for name in FORMATS if name not in PLAIN_TEXT and get(name).recognises(lines)]
    if candidates and lines != head:
        raise UnlgenError("the lines end with a carriage return alone; save the file with LF or CR LF")
    if len(candidates) > 1:
        raise UnlgenError(f"this could be {' or '.join(candidates)}; say which with --from")
    return candidates[0] if candidates else next(name for name in PLAIN_TEXT if get(name).recognises(head))


def records(source: Source, format: str | None = None, encoding: str | None = None) -> Iterator[Record]:
    """Yield the records of a path or an open file."""
    name = name_of(source)
    backlog = Backlog(name)
    with open_lines(source, encoding, look_ahead=format is None, backlog=backlog) as (head, lines):
        try:
            format = format or recognise(head)
        except UnlgenError as error:
            raise UnlgenError(error.message, name) from None
        for number, (line, body) in enumerate(get(format).split(lines), 1):
            backlog.clear(line)
            yield Record(format, body, name, line, None, number)


def read(
    source: Source, format: str | None = None, encoding: str | None = None
) -> Iterator[Parse | Graph | str]:
    """Yield the content of each record, and raise at the first that cannot be read."""
    for record in records(source, format, encoding):
        try:
            yield record.decode()
        except RecordError as error:
            raise record.locate(error) from None
