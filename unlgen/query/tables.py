"""Matches as rows, and rows as tables."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from unlgen.graph import Node
from unlgen.graph.notation import one_line
from unlgen.query.edges import Edge
from unlgen.query.stance import Stance

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result
    from unlgen.query.query import Match

_PLACE = ("id", "file", "line", "origin")
_COUNTS = ("count", "facts", *Stance._fields)
_TAKEN = frozenset((*_PLACE, *_COUNTS, "sentence"))
_WIDEST = 30
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?")


def column(variable: str) -> str:
    """A variable keeps its ``$`` only where its name is that of another column."""
    return f"${variable}" if variable in _TAKEN else variable


def columns(variables: Sequence[str]) -> list[str]:
    return [*_PLACE, *(map(column, variables) if variables else ["match"]), *Stance._fields, "sentence"]


def place(result: Result) -> dict[str, Any]:
    """Say where a record stands and, if it is a saved graph, where its sentence came from."""
    saved = result.graph.place if result.parse is None else None
    origin = saved and (f"{saved.file}:{saved.line}" if saved.file else f"line {saved.line}")
    return {"id": result.id, "file": result.record.source, "line": result.record.line, "origin": origin}


def row(result: Result, match: Match) -> dict[str, Any]:
    words = {column(name): match.headword(name) for name in match.members} or {"match": str(match)}
    return place(result) | words | match.stance._asdict() | {"sentence": result.text}


def detailed(result: Result, match: Match) -> dict[str, Any]:
    """Return a match with its arcs, and with the id, sense and span of each of its words."""
    graph = result.graph
    edges = [part for _, part in match.parts if isinstance(part, Edge)]
    return {
        **place(result),
        **({"place": graph.place._asdict()} if graph.place else {}),
        "variables": {name: _word(match.word(name)) for name in match.members},
        "nodes": list(map(_word, match.words().values())),
        "arcs": [{"relation": x.relation, "source": x.start.id, "target": x.end.id} for x in edges],
        **match.stance._asdict(),
        "sentence": result.text,
        **({"fields": graph.fields} if graph.fields else {}),
    }


def _word(word: Node | None) -> dict[str, Any] | None:
    keys = ("id", "headword", "uw", "attributes", "span", "particle_span", "sense")
    return word and {key: getattr(word, key) for key in keys}


class Groups:
    """Counts matches by the headwords of some variables. Its memory grows only with the number of groups."""

    def __init__(self, variables: Sequence[str]) -> None:
        self._variables = variables
        self._counts: Counter[tuple[tuple[str | None, ...], Stance]] = Counter()
        self.columns = [*map(column, variables), *_COUNTS]

    def add(self, matches: Iterable[Match]) -> None:
        for match in matches:
            self._counts[tuple(map(match.headword, self._variables)), match.stance] += 1

    def rows(self) -> list[dict[str, Any]]:
        """Return a row for each group, the largest first. A fact is a match with no flag."""
        totals: dict[tuple[str | None, ...], list[int]] = {}
        for (words, stance), count in self._counts.items():
            sums = totals.setdefault(words, [0] * len(_COUNTS))
            for at, holds in enumerate((True, not any(stance), *stance)):
                sums[at] += count * holds
        ranked = sorted(totals, key=lambda words: (-totals[words][0], [word or "" for word in words]))
        return [dict(zip(self.columns, (*words, *totals[words]), strict=True)) for words in ranked]


def delimited(rows: Iterable[Mapping[str, Any]], header: Sequence[str], delimiter: str) -> Iterator[str]:
    """Yield the lines of CSV or TSV, without their ends."""
    line = io.StringIO()
    writer = csv.writer(line, delimiter=delimiter, lineterminator="")
    for cells in chain([header], (row.values() for row in rows)):
        writer.writerow([_cell(x) if type(x) is str else x for x in cells])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def aligned(rows: Sequence[Mapping[str, Any]], header: Sequence[str]) -> Iterator[str]:
    """Yield the lines of a table of counts, for a terminal."""
    table = [list(header), *([f"{x:,}" if type(x) is int else x or "" for x in row.values()] for row in rows)]
    widths = [min(max(map(len, cells)), _WIDEST) for cells in zip(*table, strict=True)]
    pads = [str.rjust if name in _COUNTS else str.ljust for name in header]
    for cells in table:
        yield "  ".join(pad(cell, width) for pad, cell, width in zip(pads, cells, widths, strict=True))


def _cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    text = one_line(text).replace("\t", " ")
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
