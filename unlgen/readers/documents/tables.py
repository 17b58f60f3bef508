"""Read one column of CSV or TSV, as spreadsheets and data sets save them."""

from __future__ import annotations

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from unlgen.errors import UnlgenError
from unlgen.readers.documents import Passage, Selection, fields
from unlgen.readers.source import split_lines
from unlgen.support.limits import MAX_RECORD_SIZE, TOO_LARGE

_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;"}
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*')
_SAMPLE_LINES = 100
_NO_HEADER = "; without a header, give the column's number"


class _Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""


class _Layout(NamedTuple):
    separator: str
    header: _Row
    """For a table that has none, the columns' numbers at line 0."""


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_SIZE))
    lines = split_lines(chunks)
    sample = list(islice(lines, _SAMPLE_LINES))
    if not any(map(str.strip, sample)):
        return
    separator, header = _layout(sample, selection)
    names = _names(header.cells)
    text_column = _column("--field", selection.field, header)
    id_column = _column("--id-field", selection.id_field, header) if selection.id_field else None
    others = [(n, name) for n, name in enumerate(names) if n not in (text_column, id_column)]
    for line, cells, fault in _rows(chain(sample, lines), separator, len(names)):
        # Files that were joined repeat their header.
        if line <= header.line or cells == header.cells:
            continue
        if not fault and (len(cells) <= text_column or _width(cells) > len(names)):
            fault = f"this row has {len(cells)} of the table's {len(names)} columns"
            fault += f'; is a cell with "{separator}" in it not in quotes?' * (len(cells) > len(names))
        if fault:
            yield Passage(line, fault=fault)
            continue
        cells += [""] * (len(names) - len(cells))
        id = None if id_column is None else cells[id_column].strip() or None
        rest = {name: cells[n] for n, name in others if header.cells[n] or cells[n]}
        yield Passage(line, fields.as_line(cells[text_column]), id, rest)


def _layout(sample: list[str], selection: Selection) -> _Layout:
    """The header is the row that names the field. Above it may be a title."""
    hint = _EXCEL_HINT.fullmatch(sample[0])
    separators = hint[1] if hint else _SEPARATORS[selection.format]
    tables = {mark: list(_rows(["", *sample[1:]] if hint else sample, mark)) for mark in separators}
    widths = {mark: _usual_width(rows) for mark, rows in tables.items()}
    # The likeliest separator cuts the most rows into the same number of cells.
    ranked = sorted(tables, key=lambda mark: (widths[mark][0] > 1, widths[mark][1]), reverse=True)
    field, likeliest = selection.field or "", ranked[0]
    width, rows = widths[likeliest][0], tables[likeliest] or [_Row(1, [])]
    is_numbered = all(cell.isdecimal() for cell in rows[0].cells if cell) and field in rows[0].cells
    if field.isdecimal() and int(field) <= width and not is_numbered:
        return _Layout(likeliest, _Row(0, [str(number) for number in range(1, width + 1)]))
    headers = [_Layout(mark, row) for mark in ranked for row in _headers(tables[mark], field)]
    if headers:
        # A title may be the field's name too, alone in its row.
        fitting = (x for x in headers if 1 < _width(x.header.cells) <= widths[x.separator][0])
        return next(fitting, headers[0])
    header = next((row for row in rows if 2 * sum(map(bool, row.cells)) > width), rows[0])
    raise fields.unknown("--field", selection.field, header.cells, header.line, _NO_HEADER)


def _headers(rows: list[_Row], field: str) -> list[_Row]:
    """Return the first rows that name the field, unless it is only a value in the midst of the table."""
    named = [row for row in rows if field and fields.find(field, row.cells)]
    for above, row in pairwise(rows):
        if named and row is named[0] and above.line == row.line - 1:
            width = _width(row.cells)
            is_repeated = any(other.cells != row.cells for other in named)
            if _width(above.cells) >= width > 1 and all(above.cells[1:width]) and (width > 2 or is_repeated):
                return []
    return named[:2]


def _usual_width(rows: list[_Row]) -> tuple[int, int]:
    """Return the commonest number of cells, and how many rows have it."""
    counts = Counter(len(row.cells) for row in rows if not row.fault)
    return max(counts.items(), key=lambda item: item[::-1], default=(1, 0))


def _width(cells: list[str]) -> int:
    return max((number for number, cell in enumerate(cells, 1) if cell.strip()), default=0)


def _names(header: list[str]) -> list[str]:
    """A column with no name, or with an earlier column's, goes by its number."""
    names: dict[str, None] = {}
    for number, name in enumerate(map(str.strip, header), 1):
        names[name if name and name not in names else f"{name} {number}".strip()] = None
    return list(names)


def _column(option: str, name: str | None, header: _Row) -> int:
    found = fields.find(name or "", header.cells)
    if not found:
        raise fields.unknown(option, name, header.cells, header.line or 1)
    if len(found) > 1:
        raise UnlgenError(f'{option}: {len(found)} columns are called "{name}"', line=header.line)
    return header.cells.index(found[0])


def _rows(lines: Iterable[str], separator: str, width: int = 0) -> Iterator[_Row]:
    """Yield the rows that are not empty. A stray quote costs its own line, and the next are read again."""
    source, again, taken = iter(lines), deque[str](), list[str]()

    def supply() -> Iterator[str]:
        while (line := again.popleft() if again else next(source, None)) is not None:
            taken.append(line)
            yield line.replace("\r", " ").rstrip(" ") + "\n"

    number = 1
    while True:
        taken.clear()
        reader = csv.reader(supply(), delimiter=separator, strict=True, skipinitialspace=separator != "\t")
        try:
            cells, fault = next(reader), ""
        except StopIteration:
            return
        except csv.Error as error:
            is_large = "limit" in str(error)
            cells, fault = [], TOO_LARGE if is_large else "a quote in this row is not closed, or not doubled"
        # Many TSV files quote nothing, so a quote there may be text.
        if fault or (width > 1 < len(taken) and all(line.count("\t") == width - 1 for line in taken)):
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            if separator == "\t":
                cells, fault = taken[0].split("\t"), ""
        if width == 1 and not fault and len(cells) > 1:
            # With one column, a comma is text.
            cells = [" ".join(taken).rstrip(separator)] if _width(cells) > 1 else cells[:1]
        if fault or any(map(str.strip, cells)):
            yield _Row(number, cells, fault)
        number += len(taken)
