"""Lay reports out for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from unlgen.graph.notation import one_line
from unlgen.scoring.tally import Tally

if TYPE_CHECKING:
    from unlgen.scoring.report import Report
    from unlgen.scoring.srs import SrsReport

_TITLES = {"partial_credit": "partial-credit arcs", "arcs": "strict arcs", "attributes": "attributes"}
_CONFUSIONS = 10
_Interval = tuple[float, float]


def graph_tables(report: Report, seed: int = 0, by_sentence: bool = False) -> str:
    blocks = []
    for s in report.sentences if by_sentence else ():
        scores = ", ".join(f"{title} {getattr(s, measure).f1:.3f}" for measure, title in _TITLES.items())
        blocks.append(_sentence(s.id, s.text, [scores, *map(str, s.differences)]))
    totals = {_TITLES[m]: (getattr(report, m), ends) for m, ends in report.intervals(seed).items()}
    blocks += [_totals(totals, len(report.sentences)), _breakdown("relation", report.relations)]
    if report.confusions:
        rows = [(gold, system, f"{count:,}") for (gold, system), count in report.confusions.items()]
        blocks.append(_table(("gold", "taken for", "times"), rows[:_CONFUSIONS]))
    return "\n\n".join(blocks)


def srs_tables(report: SrsReport, seed: int = 0, by_sentence: bool = False) -> str:
    blocks = []
    for s in report.sentences if by_sentence else ():
        changes = [*(f"- {shown}" for shown in s.missing), *(f"+ {shown}" for shown in s.extra)]
        blocks.append(_sentence(s.id, s.text, [f"sequences {s.sequences.f1:.3f}", *changes]))
    blocks.append(_totals({"sequences": (report.sequences, report.interval(seed))}, len(report.sentences)))
    return "\n\n".join([*blocks, _breakdown("construction", report.constructions)])


def _sentence(id: str, text: str, lines: Sequence[str]) -> str:
    return "\n  ".join(map(one_line, [f"[{id}] {text}".rstrip(), *lines]))


def _figures(tally: Tally) -> Iterator[str]:
    return (f"{figure:.3f}" for figure in (tally.precision, tally.recall, tally.f1))


def _totals(totals: Mapping[str, tuple[Tally, _Interval]], count: int) -> str:
    heading = (f"{count:,} sentence{'s' * (count != 1)}", "precision", "recall", "F1", "95% interval")
    rows = [
        (name, *_figures(tally), f"{low:.3f}-{high:.3f}") for name, (tally, (low, high)) in totals.items()
    ]
    # One sentence gives nothing to resample.
    return _table(heading if count > 1 else heading[:-1], rows)


def _breakdown(title: str, tallies: Mapping[str, Tally]) -> str:
    rows = [
        (name, *_figures(tally), f"{tally.system:,}", f"{tally.gold:,}") for name, tally in tallies.items()
    ]
    return _table((title, "precision", "recall", "F1", "system", "gold"), rows)


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Align the columns that have a heading: the first to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=False)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in (heading, *rows)
    )
