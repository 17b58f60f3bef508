"""Turn a path or an open file, compressed or not, into lines of text."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, Any

import webencodings

from unlgen.errors import UnlgenError
from unlgen.support.compression import decompressed
from unlgen.support.files import Source, name_of, open_source
from unlgen.support.limits import MAX_RECORD_SIZE

CHUNK_SIZE = 1 << 16
_BYTE_ORDER_MARK = "\ufeff"
_MARK_BAD_BYTES = "unlgen.mark"
_MAX_BACKLOG = 25 * MAX_RECORD_SIZE
_MEMORY_FOR_A_LINE = 60


class Backlog:
    """The memory that a reader may have taken since its last record. Input of another format has no end."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._line = 1
        self._size = 0

    def add(self, lines: list[str]) -> list[str]:
        self._size += sum(map(len, lines)) + _MEMORY_FOR_A_LINE * len(lines)
        if self._size > _MAX_BACKLOG:
            message = f"no record ends after this line; the limit is {MAX_RECORD_SIZE // 10**6} MB a record"
            raise UnlgenError(f"{message}. Is --from right?", self._name, self._line)
        return lines

    def clear(self, line: int) -> None:
        self._line, self._size = line, 0


@contextmanager
def open_lines(
    source: Source, encoding: str | None, look_ahead: bool, backlog: Backlog | None = None
) -> Iterator[tuple[str, Iterator[str]]]:
    """Give the first whole lines as one text, if asked to look ahead, and all the lines without their ends.

    A byte that cannot be decoded becomes a lone surrogate, so that only its own record fails.
    """
    with open_source(source) as file:
        chunks = _chunks(file, encoding or "utf-8", name_of(source))
        head = next(chunks, "")
        while look_ahead and len(head) < CHUNK_SIZE and (more := next(chunks, "")):
            head += more
        if head.count("\0") > len(head) // 10 + 1:
            message = (
                "this is not text, or not in the expected encoding; for UTF-16, try --encoding utf-16-le"
            )
            raise UnlgenError(message, name_of(source))
        # The same input must be recognised alike, however a pipe happens to deliver it.
        sample = (
            head if len(head) < CHUNK_SIZE else head[:CHUNK_SIZE].rpartition("\n")[0] or head[:CHUNK_SIZE]
        )
        runs = _runs_of_lines(chain([head], chunks))
        lines = chain.from_iterable(map(backlog.add, runs) if backlog else runs)
        yield "\n".join(chain.from_iterable(_runs_of_lines([sample]))), lines


def _chunks(file: IO[Any], encoding: str, name: str) -> Iterator[str]:
    try:
        yield from _decoded(file, encoding, name)
    except UnicodeError as error:
        raise UnlgenError(f"this is not in the given encoding ({error})", name) from None


def _decoded(file: IO[Any], encoding: str, name: str) -> Iterator[str]:
    if isinstance(file, io.TextIOBase):
        return iter(lambda: file.read(CHUNK_SIZE), "")
    try:
        "".encode(encoding)
    except LookupError:
        raise UnlgenError(f'unknown encoding "{encoding}"') from None
    codecs.register_error(_MARK_BAD_BYTES, lambda error: ("\udcff", getattr(error, "end", 0)))
    read = getattr(file, "read1", file.read)
    fallback = webencodings.Encoding(encoding, codecs.lookup(encoding))
    data = decompressed(iter(lambda: read(CHUNK_SIZE), b""), name)
    chunks: Iterator[str] = webencodings.iter_decode(data, fallback, _MARK_BAD_BYTES)[0]
    return chunks


def _runs_of_lines(chunks: Iterable[str]) -> Iterator[list[str]]:
    """Only a line feed ends a line. One past the size limit is cut just past it, and fails its record."""
    unfinished: list[str] = []
    size = 0
    for chunk in chunks:
        if "\n" not in chunk:
            if size <= MAX_RECORD_SIZE:
                unfinished.append(chunk)
                size += len(chunk)
            continue
        # Files that were joined keep a byte-order mark at the start of a line.
        text = "".join([*unfinished, chunk]).replace("\r\n", "\n").replace("\n" + _BYTE_ORDER_MARK, "\n")
        *lines, rest = text.removeprefix(_BYTE_ORDER_MARK).split("\n")
        unfinished, size = [rest], len(rest)
        yield lines
    if last := "".join(unfinished).removeprefix(_BYTE_ORDER_MARK):
        yield [last.removesuffix("\r")]
