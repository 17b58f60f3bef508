"""Go through a corpus for a query, reading no more of saved graphs than it needs."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any

from unlgen.pipeline.result import Result
from unlgen.query.stored import skim
from unlgen.readers import Record
from unlgen.support.compression import decompressed
from unlgen.support.files import Source, is_pipe, name_of, open_source
from unlgen.support.limits import MAX_RECORD_SIZE

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter
    from unlgen.query.clauses import Clause
    from unlgen.query.prefilter import Prefilter

    Convert = Callable[[Converter, Iterable[Record]], Iterator[Result]]

_CHUNK_SIZE = 120_000
"""The C library gives a larger piece fresh pages each time, which costs more than reading it."""
_BLOCK_SIZE = 450_000
_SMALL_FILE = 1 << 18
"""Such a file is decoded in less time than it takes to import NumPy."""


class Scan:
    """`passed_over` counts the records that were not even decoded, as they cannot match the `clauses`."""

    def __init__(self, converter: Converter, clauses: Sequence[Clause]) -> None:
        self._converter, self._clauses = converter, clauses
        self.passed_over = 0

    def records(self, sources: Iterable[Source], format: str | None, **reading: Any) -> Iterator[Record]:
        """Like `Converter.records`."""
        given = 0
        for document, source in enumerate(sources, 1):
            records = self._converter.records([source], format, **reading)
            if (first := next(records, None)) is None:
                continue
            is_filtered = not any(reading.values()) and self._can_filter(source, first)
            for record in self._filtered(source, first) if is_filtered else chain([first], records):
                record.document, record.number = document, (given := given + 1) + self.passed_over
                yield record

    def results(self, records: Iterable[Record], convert: Convert) -> Iterator[Result]:
        """Yield the graph of each record. `convert` gives the results of those that are not saved graphs."""
        is_bare = self._converter.uw == "bare"
        for is_saved, alike in groupby(records, lambda record: record.format == "jsonl"):
            if not is_saved:
                yield from convert(self._converter, alike)
                continue
            for record in alike:
                if len(record.body) < MAX_RECORD_SIZE // 4 and (graph := skim(record.body)):
                    graph = graph.bare() if is_bare else graph
                    yield Result(record, graph.id, graph.lang, graph.text, converted=graph)
                else:
                    yield from self._converter.process([record])

    @cached_property
    def _prefilter(self) -> Prefilter:
        from unlgen.query.prefilter import Prefilter

        return Prefilter(self._clauses)

    def _can_filter(self, source: Source, first: Record) -> bool:
        if first.format != "jsonl" or not isinstance(source, str | os.PathLike) or is_pipe(source):
            return False
        if os.stat(source).st_size <= _SMALL_FILE or not self._prefilter:  # noqa: PTH116
            return False
        # Only in UTF-8, with lines that end in a line feed, do the bytes start with the first record.
        return _text(next(_blocks(source))[0].partition(b"\n")[0]) == first.body

    def _filtered(self, source: Source, first: Record) -> Iterator[Record]:
        start = 1
        for block, size in _blocks(source):
            count, lines = self._prefilter.lines(block, size)
            done = 0
            for index, line in lines:
                self.passed_over, done = self.passed_over + index - done, index + 1
                if (body := _text(line)).strip():
                    yield Record("jsonl", body, first.source, start + index, origin="jsonl", hint=first.hint)
            self.passed_over += count - done
            start += count


def _text(line: bytearray) -> str:
    return line.removeprefix(codecs.BOM_UTF8).removesuffix(b"\r").decode(errors="surrogateescape")


def _blocks(source: Source) -> Iterator[tuple[bytearray, int]]:
    """Yield one buffer again and again, with the size of the whole lines at its start.

    A line past the size limit is cut just past it, and fails its record.
    """
    buffer, held = bytearray(), 0
    with open_source(source) as file:
        for chunk in decompressed(iter(partial(file.read, _CHUNK_SIZE), b""), name_of(source)):
            if held <= MAX_RECORD_SIZE or b"\n" in chunk:
                buffer += bytes(max(held + len(chunk) - len(buffer), 0))
                # A bytearray would first copy the chunk into another.
                memoryview(buffer)[held : held + len(chunk)] = chunk
                held += len(chunk)
            if held >= _BLOCK_SIZE and b"\n" in chunk:
                end = buffer.rfind(b"\n", 0, held) + 1
                yield buffer, end
                buffer[: held - end], held = buffer[end:held], held - end
    if held:
        buffer[held:] = b"\n"
        yield buffer, held + (buffer[held - 1] != ord("\n"))
