"""Read input one record at a time. Readers know a notation, and nothing about meaning."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Literal, cast

from unlgen.errors import RecordError, UnlgenError, UnlgenWarning
from unlgen.graph import Graph
from unlgen.readers import documents, formats, jsonl
from unlgen.readers.documents import DocumentReader, Selection
from unlgen.readers.formats import FORMATS, PLAIN_TEXT, get
from unlgen.readers.record import UNDECODED, Record
from unlgen.readers.source import BAD_BYTE, Backlog, open_text, split_lines
from unlgen.support.files import Source, name_of

if TYPE_CHECKING:
    from unlgen.parse import Parse

__all__ = ["FORMATS", "PLAIN_TEXT", "Record", "get", "loads", "read", "records"]

Content = Literal["rows", "graphs", "other"]


def records(
    source: Source,
    format: str | None = None,
    encoding: str | None = None,
    *,
    lang: str = "en",
    field: str | None = None,
    id_field: str | None = None,
) -> Iterator[Record]:
    """Yield the records of a path or an open file. Prose gives one for each paragraph."""
    name, hint, note = name_of(source), "", ""
    has_fields = field is not None or id_field is not None
    formats.check(format or "lines")
    with open_text(source, encoding, look_ahead=format is None) as (head, chunks):
        try:
            if format is None:
                from unlgen.readers.recognition import recognise

                format, note = recognise(head, name, has_fields)
                hint = f"read as {format}; if that is wrong, give --from"
            if has_fields and format not in documents.WITH_FIELDS:
                raise UnlgenError(f"--field and --id-field are for csv, tsv and jsonl, not {format}")
            if format in documents.FORMATS and (format != "jsonl" or has_fields or jsonl.holds_text(head)):
                found = _passages(chunks, Selection(format, lang, field, id_field), name)
            else:
                found = _split(chunks, format, name)
            for number, record in enumerate(found, 1):
                record.source, record.number, record.origin, record.hint = name, number, format, hint
                record.note, note = record.note or note, ""
                yield record
        except UnlgenError as error:
            if error.source not in (None, name):
                raise  # It is about the output, which a pause in the input may have set going.
            raise UnlgenError(error.message, name, error.line, "" if error.source else hint) from None


def content_of(path: Source, format: str | None = None, encoding: str | None = None) -> Content:
    """Look at the start of a file. Rows are what `field` chooses from."""
    from unlgen.readers.recognition import recognise

    with open_text(path, encoding, look_ahead=True) as (head, _):
        try:
            format = format or recognise(head, name_of(path), has_fields=True).format
        except UnlgenError:
            return "other"  # Reading it will say why, and where.
    if format in documents.WITH_FIELDS and (format != "jsonl" or jsonl.holds_text(head)):
        return "rows"
    return "graphs" if format in formats.GRAPHS else "other"


def _split(chunks: Iterable[str], format: str, name: str) -> Iterator[Record]:
    backlog = Backlog(name)
    paragraph = 0
    for line, body in get(format).split(split_lines(chunks, backlog)):
        backlog.clear(line)
        paragraph += format == "text" or (format == "conllu" and ("# newpar" in body or "# newdoc" in body))
        yield Record(format, body, line=line, paragraph=paragraph or None)


def _passages(chunks: Iterable[str], selection: Selection, name: str) -> Iterator[Record]:
    reader = cast("DocumentReader", import_module(documents.FORMATS[selection.format]))
    number = 0
    for number, (line, text, id, fields, fault) in enumerate(reader.passages(chunks, selection), 1):
        if (id or fields) and ascii(BAD_BYTE)[1:-1] in ascii((id, fields)):
            fault = fault or UNDECODED
        if selection.format in documents.PROSE:
            yield Record("text", text, line=line, paragraph=number, fault=fault)
        else:
            row = Record("lines", text, line=line, id=id, row=number, fields=fields or None, fault=fault)
            if selection.id_field and not id and not fault:
                row.note = f'"{selection.id_field}" is empty, so this record has its number as its id'
            yield row
    if not number:
        warnings.warn(
            f"{name}: no text was found in this {selection.format} file", UnlgenWarning, stacklevel=1
        )


def read(
    source: Source,
    format: str | None = None,
    encoding: str | None = None,
    *,
    lang: str = "en",
    field: str | None = None,
) -> Iterator[Parse | Graph | str]:
    """Yield the content of each record, and raise at the first that cannot be read.

    `field` names the text of a table or of JSON Lines, and `lang` the side of a translation file.
    """
    for record in records(source, format, encoding, lang=lang, field=field):
        try:
            yield record.decode()
        except RecordError as error:
            raise record.locate(error) from None


def loads(text: str, format: str | None = None) -> list[Graph]:
    """Return the graphs in a text, as `dumps` wrote them. One that cannot be read has its `error` set."""
    graphs = []
    for record in records(io.StringIO(text), format):
        try:
            graph = record.decode()
        except RecordError as error:
            graph = Graph(id="", error=error.message)
        if not isinstance(graph, Graph):
            raise UnlgenError(f"this reads as {record.origin}, not as graphs: name its format, or convert it")
        graphs.append(replace(graph, id=graph.id or str(record.number)))
    return graphs
