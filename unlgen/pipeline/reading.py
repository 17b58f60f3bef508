"""From inputs to numbered records, and from a record to what it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from unlgen import readers
from unlgen.errors import RecordError, UnlgenError, blame_record
from unlgen.graph.notation import encodable
from unlgen.parse import Parse, Span
from unlgen.pipeline.result import Result
from unlgen.readers import PLAIN_TEXT, Record
from unlgen.support.limits import MAX_RECORD_SIZE

if TYPE_CHECKING:
    from unlgen.support.files import Source

Splitter = Callable[[str], Iterable[Span]]
"""Returns the sentences of a paragraph."""


def read_records(
    sources: Iterable[Source], format: str | None, encoding: str | None, ids: bool, split: Splitter
) -> Iterator[Record]:
    if ids and format not in (None, "lines"):
        raise UnlgenError(f"--ids reads lines of id<TAB>text, so it cannot go with --from {format}")
    number = 0
    for source in sources:
        for whole in readers.records(source, "lines" if ids else format, encoding):
            if ids:
                id, tab, text = whole.body.partition("\t")
                whole.id, whole.body = (id, text) if tab else ("", whole.body)
            for record in _sentences(whole, split) if whole.format == "text" else (whole,):
                record.number = number = number + 1
                yield record


def line_records(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        yield Record("lines", line.removeprefix("\ufeff").rstrip("\r\n"), line=number, number=number)


def _sentences(paragraph: Record, split: Splitter) -> Iterator[Record]:
    body, line, counted = paragraph.body, paragraph.line, 0
    if len(body) > MAX_RECORD_SIZE:
        yield paragraph
        return
    for start, end in split(body):
        line, counted = line + body.count("\n", counted, start), start
        yield replace(paragraph, body=body[start:end], line=line)


def decode(record: Record, lang: str, enrich: Callable[[Parse], Parse], bare: bool) -> Result:
    """Return a result that holds the record's text, parse or graph, or why it has none."""
    result = Result(record, encodable(record.id) if record.id else str(record.number), lang)
    try:
        content = record.decode()
        if isinstance(content, Parse):
            content = enrich(content)
        if record.id == "" and record.body.strip():
            raise RecordError("with --ids, a line is an id, a tab and the text")
    except Exception as error:
        result.error = record.locate(blame_record(error))
        if record.format in PLAIN_TEXT and len(record.body) <= MAX_RECORD_SIZE:
            result.text = encodable(record.body)
        return result
    if isinstance(content, str):
        result.text = content
        return result
    result.id, result.text = content.id or result.id, content.text
    if isinstance(content, Parse):
        result.parse = content
    else:
        result.converted = replace(content.bare() if bare else content, id=result.id)
        result.error = record.locate(RecordError(content.error)) if content.error else None
    return result
