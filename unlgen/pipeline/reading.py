"""From inputs to numbered records, and from a record to what it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from unlgen import readers
from unlgen.errors import RecordError, UnlgenError, blame_record
from unlgen.graph.notation import encodable
from unlgen.parse import Parse, Span
from unlgen.pipeline.foreign import check_script, in_language
from unlgen.pipeline.result import Result
from unlgen.readers import PLAIN_TEXT, Record
from unlgen.readers.text import mend_words
from unlgen.support.files import Source, is_pipe
from unlgen.support.limits import MAX_RECORD_SIZE

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon

Splitter = Callable[[str], Iterable[Span]]
"""Returns the sentences of a paragraph."""


class ReadingOptions(NamedTuple):
    format: str | None
    encoding: str | None
    ids: bool
    field: str | None
    id_field: str | None


def read_records(
    sources: Iterable[Source], options: ReadingOptions, lexicon: Lexicon, split: Splitter
) -> Iterator[Record]:
    """Yield the records of several inputs, numbered through. Prose gives one for each sentence."""
    if options.ids and options.format not in (None, "lines"):
        raise UnlgenError(f"--ids reads lines of id<TAB>text, so it cannot go with --from {options.format}")
    if options.ids and (options.field or options.id_field):
        raise UnlgenError("--ids reads lines of id<TAB>text; with --field, name the id with --id-field")
    number = document = 0
    for source in sources:
        for whole in _of_input(source, options, lexicon):
            document += whole.number == 1 or (whole.format == "conllu" and "# newdoc" in whole.body)
            for record in _sentences(whole, lexicon, split) if whole.format == "text" else (whole,):
                record.document, record.number = document, (number := number + 1)
                yield record


def line_records(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        record = Record("lines", "", line=number, number=number)
        if isinstance(line, str):
            record.body = line.removeprefix("\ufeff").rstrip("\r\n")
        else:
            record.fault = f"this is {ascii(line)[:40]}, and not a string"
        yield record


def _of_input(source: Source, options: ReadingOptions, lexicon: Lexicon) -> Iterator[Record]:
    format = "lines" if options.ids else options.format
    records = readers.records(
        source, format, options.encoding, lang=lexicon.lang, field=options.field, id_field=options.id_field
    )
    # A program that names the format may be waiting for each answer.
    is_live = format is not None and is_pipe(source)
    return in_language(map(_with_id, records) if options.ids else records, lexicon, hold=not is_live)


def _with_id(record: Record) -> Record:
    id, tab, text = record.body.partition("\t")
    if tab:
        record.id, record.body = id, text
    if not record.id and record.body.strip():
        record.fault = "with --ids, a line is an id, a tab and the text"
    return record


def _sentences(paragraph: Record, lexicon: Lexicon, split: Splitter) -> Iterator[Record]:
    body, line, counted = paragraph.body, paragraph.line, 0
    if len(body) > MAX_RECORD_SIZE or paragraph.fault:
        yield paragraph
        return
    for start, end in split(body):
        line, counted = line + body.count("\n", counted, start), start
        yield replace(paragraph, body=mend_words(body[start:end], lexicon.knows), line=line)


def decode(record: Record, lang: str, enrich: Callable[[Parse], Parse], bare: bool) -> Result:
    """Return a result that holds the record's text, parse or graph, or why it has none."""
    result = Result(record, encodable(record.id) if record.id else str(record.number), lang)
    try:
        content = record.decode()
        if isinstance(content, Parse):
            check_script(content.text, lang, is_parsed=True)
            content = enrich(content)
        elif isinstance(content, str):
            check_script(content, lang)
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
        graph = content.bare() if bare else content
        result.converted = graph if graph.id else replace(graph, id=result.id)
        result.error = record.locate(RecordError(content.error)) if content.error else None
    return result
