"""Write what a search has found: as text, a table, JSON Lines or a report."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import IO, TYPE_CHECKING, Any

from unlgen.graph.notation import one_line
from unlgen.query import tables
from unlgen.support.overwriting import REPORT, FileKind

if TYPE_CHECKING:
    from unlgen.drawing import Figure
    from unlgen.pipeline.result import Result
    from unlgen.query.query import Match

    Hits = Iterable[tuple[Result, list[Match]]]

MAX_DRAWN = 1_000

_SIGNS = {
    "text": r"\A.*:\d+: .*\n    |\A.*\bfacts +negated\b",
    "tsv": r"\A.*\tnegated\tasked\t",
    "csv": r"\A.*,negated,asked,",
    "jsonl": r'\A\{.*"negated":.*"asked":',
}


def kind(format: str) -> FileKind:
    if format == "html":
        return REPORT
    return FileKind(f"the result of a search, as {format}", _SIGNS[format])


def write_text(hits: Iterable[tuple[Result, list[str]]], file: IO[bytes]) -> None:
    is_watched = file.isatty()
    for result, matches in hits:
        lines = [f"{result.record.source}:{result.record.line}: {result.text}", *matches]
        file.write("\n    ".join(map(one_line, lines)).encode() + b"\n")
        if is_watched:
            file.flush()


def write_rows(hits: Hits, file: IO[bytes], format: str, variables: Sequence[str]) -> None:
    describe = tables.detailed if format == "jsonl" else tables.row
    rows = (describe(result, match) for result, matches in hits for match in matches)
    _write(rows, file, format, tables.columns(variables))


def write_counts(hits: Hits, file: IO[bytes], format: str, variables: Sequence[str]) -> None:
    groups = tables.Groups(variables)
    for _, matches in hits:
        groups.add(matches)
    _write(groups.rows(), file, format, groups.columns)


def _write(rows: Iterable[dict[str, Any]], file: IO[bytes], format: str, columns: Sequence[str]) -> None:
    if format == "jsonl":
        lines: Iterable[str] = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    elif format == "text":
        lines = tables.aligned(list(rows), columns)
    else:
        lines = tables.delimited(rows, columns, "\t" if format == "tsv" else ",")
    for line in lines:
        file.write(one_line(line).encode() + b"\n")


def write_report(hits: Hits, file: IO[bytes], title: str, on_note: Callable[[str], object]) -> None:
    """Draw the first sentences that match. The others are still gone through, and so counted."""
    from unlgen.drawing.files import report

    def figures() -> Iterable[Figure]:
        for number, (result, matches) in enumerate(hits):
            if number < MAX_DRAWN:
                yield figure(result, matches)
            elif number == MAX_DRAWN:
                on_note(f"The report shows the first {MAX_DRAWN:,} sentences; --to tsv gives them all")

    report(figures(), file, title, on_note)


def figure(result: Result, matches: Sequence[Match]) -> Figure:
    """Return a sentence's picture, with the matches lit and listed."""
    from unlgen.drawing import result_figure

    drawn = result_figure(result).lighting([part for match in matches for part in match.lit()])
    drawn.note = " · ".join(match.described() for match in matches)
    return drawn
