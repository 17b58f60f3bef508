"""Turn a path or an open file, compressed or not, into text."""

from __future__ import annotations

import codecs
import io
import re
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
BAD_BYTE = "\udcff"
_BYTE_ORDER_MARK = "\ufeff"
_MARK_BAD_BYTES = "unlgen.mark"
_MAX_BACKLOG = 25 * MAX_RECORD_SIZE
_MEMORY_FOR_A_LINE = 60
_CARRIAGE_RETURN = re.compile(r"\r\n?")
_BINARY_FILES = {"%PDF-": "a PDF file", "PK\3\4": "a zip archive or an Office file", "{\\rtf": "an RTF file"}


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
def open_text(source: Source, encoding: str | None, look_ahead: bool) -> Iterator[tuple[str, Iterator[str]]]:
    """Give the first whole lines as one text, and then all the text in pieces of any size.

    Without `look_ahead`, the first lines are only those that have arrived. A byte that cannot be decoded
    becomes `BAD_BYTE`, so that only its own record fails.
    """
    with open_source(source) as file:
        rest = _chunks(file, encoding or "utf-8", name_of(source))
        head = next(rest, "")
        while look_ahead and len(head) < CHUNK_SIZE and (more := next(rest, "")):
            head += more
        _refuse_binary(head, name_of(source))
        chunks: Iterator[str] = chain([head], rest)
        # A carriage return alone ends lines only where most end so. Elsewhere it must not shift a corpus.
        if head.count("\r") - head.count("\r\n") - head.endswith("\r") > head.count("\n"):
            head, chunks = _CARRIAGE_RETURN.sub("\n", head), (_CARRIAGE_RETURN.sub("\n", x) for x in chunks)
        # The same input must be recognised alike, however a pipe happens to deliver it.
        sample = (
            head if len(head) < CHUNK_SIZE else head[:CHUNK_SIZE].rpartition("\n")[0] or head[:CHUNK_SIZE]
        )
        yield "\n".join(split_lines([sample])), chunks


@contextmanager
def open_lines(source: Source, encoding: str | None, look_ahead: bool) -> Iterator[tuple[str, Iterator[str]]]:
    """Like `open_text`, with lines in place of pieces."""
    with open_text(source, encoding, look_ahead) as (head, chunks):
        yield head, split_lines(chunks)


def split_lines(chunks: Iterable[str], backlog: Backlog | None = None) -> Iterator[str]:
    """Return the lines without their ends."""
    runs = _runs_of_lines(chunks)
    return chain.from_iterable(map(backlog.add, runs) if backlog else runs)


def _refuse_binary(head: str, name: str) -> None:
    for signature, kind in _BINARY_FILES.items():
        if head.startswith(signature):
            raise UnlgenError(f"this is {kind}; save it as text, HTML or CSV first", name)
    if head.count("\0") > len(head) // 10 + 1:
        message = "this is not text, or not in the expected encoding; for UTF-16, try --encoding utf-16-le"
        raise UnlgenError(message, name)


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
    codecs.register_error(_MARK_BAD_BYTES, lambda error: (BAD_BYTE, getattr(error, "end", 0)))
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
