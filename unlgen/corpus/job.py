"""The work on one batch of records, which is the same in this process, in a pool and on a cluster."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from unlgen import writers
from unlgen.corpus import divisions, provenance
from unlgen.errors import RecordError, UnlgenError, blame_record
from unlgen.graph.notation import encodable
from unlgen.pipeline.result import Result
from unlgen.readers import Record, documents
from unlgen.support.compression import compress

if TYPE_CHECKING:
    from unlgen.corpus.recipe import Recipe
    from unlgen.pipeline.converter import Converter

Row = tuple[Any, ...]
"""A record's fields. Tuples are pickled several times faster than objects."""
row_of = attrgetter(*(each.name for each in fields(Record)))
_details = itemgetter(*(n for n, each in enumerate(fields(Record)) if each.name not in ("body", "source")))


@dataclass(frozen=True)
class Batch:
    rows: Sequence[Row]
    previous: Row | None = None
    """The record before it. The batch that has none writes the header."""
    last: bool = False
    lethal: frozenset[int] = frozenset()
    """The places of the records that have killed their workers, and must not be tried again."""

    def checksum(self) -> int:
        """Cover all that the output depends on, and so not the name of the input."""
        text = "\0".join([f"{row[1]} {_details(row)}" for row in self.rows])
        return zlib.crc32(text.encode(errors="surrogatepass"), self.last)


class Encoded(NamedTuple):
    """A converted batch, ready to be written."""

    data: bytes
    failed: int
    blank: int
    messages: list[UnlgenError]
    """Errors and notes, in order."""
    doubtful: int
    unrated: int


@dataclass
class Job:
    """What to make of each batch. Once unpickled, it builds its own converter, and checks it."""

    origin: Converter | Recipe = field(repr=False)
    to: str
    codec: str | None
    strict: bool
    provenance: str
    stamped: bool
    divided: bool = False
    """Whether documents and paragraphs are marked."""
    names_files: bool = True
    """Whether records of plain text and of parses say which file they are from."""
    min_confidence: float | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        from unlgen.corpus.recipe import Recipe

        recipe = self.origin if isinstance(self.origin, Recipe) else Recipe.of(self.origin)
        return Job, (recipe, *(getattr(self, each.name) for each in fields(self)[1:]))

    @cached_property
    def converter(self) -> Converter:
        from unlgen.pipeline.converter import Converter

        return self.origin if isinstance(self.origin, Converter) else self.origin.build(self.provenance)

    def run(self, batch: Batch) -> Encoded:
        pieces = [b"" if batch.previous else self._writer.HEADER.encode()]
        before = Record(*batch.previous) if batch.previous else None
        stated = self._stamp(before) if before else ""
        messages: list[UnlgenError] = []
        failed = blank = doubtful = unrated = 0
        for result in self._results(batch):
            if self.min_confidence is not None and (graph := result.converted) and graph.nodes:
                if graph.confidence is None:
                    unrated += 1
                else:
                    result.converted = replace(graph, doubtful=graph.confidence < self.min_confidence)
                    doubtful += result.converted.doubtful
            stamp = self._stamp(result.record)
            piece = self._encode(result, stamp)
            messages += result.notes
            if result.error:
                failed += 1
                messages.append(result.error)
                if self.strict:
                    break
            elif not result.record.body.strip():
                blank += 1
            if stamp != stated:
                pieces.append(provenance.comment(self.to, stated := stamp).encode())
            if self.divided:
                pieces.append(divisions.between(before, before := result.record, self.to).encode())
            pieces.append(piece)
        else:
            if batch.last:
                pieces.append(divisions.between(before, None, self.to).encode() if self.divided else b"")
                pieces.append(self._writer.FOOTER.encode())
        return Encoded(compress(b"".join(pieces), self.codec), failed, blank, messages, doubtful, unrated)

    @cached_property
    def _writer(self) -> writers.Writer:
        return writers.get(self.to)

    @cached_property
    def _stage(self) -> Any:
        return getattr(self._writer, "STAGE", "graph")

    def _results(self, batch: Batch) -> Iterator[Result]:
        records = [Record(*row) for row in batch.rows]
        harmless = (record for place, record in enumerate(records) if place not in batch.lethal)
        confidence = self.min_confidence is not None or self.to not in writers.WITHOUT_CONFIDENCE
        results = self.converter.process(harmless, self._stage, confidence=confidence)
        for place, record in enumerate(records):
            if place in batch.lethal:
                error = record.locate(RecordError("every worker that tried this record has died"))
                yield Result(
                    record, encodable(record.id or str(record.number)), self.converter.lang, "", error
                )
            else:
                yield next(results)

    def _encode(self, result: Result, stamp: str) -> bytes:
        try:
            return self._spell(result, stamp)
        except Exception as error:
            result.error = result.record.locate(blame_record(error))
            id, text = encodable(result.id), encodable(result.text)
            return self._spell(Result(result.record, id, result.lang, text, result.error), stamp)

    def _spell(self, result: Result, stamp: str) -> bytes:
        record = result.record
        is_named = self.names_files or record.origin in documents.FORMATS
        text = writers.encode(
            self._writer,
            result.placed(is_named) if self._stage == "graph" else result,
            record.number,
            self.converter,
        )
        return (provenance.add_to_json(text, stamp) if stamp and self.to == "jsonl" else text).encode()

    def _stamp(self, record: Record) -> str:
        return provenance.of_record(record, self.provenance) if self.stamped else ""
