"""Write cases: a new one for a graph, or the changes that make old ones accept today's graphs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from unlgen.authoring.running import Outcome, is_bare, own_senses
from unlgen.authoring.suites import COMMENT, Suite
from unlgen.graph import Graph
from unlgen.graph.notation import one_line
from unlgen.pipeline.converter import Converter
from unlgen.query.view import GraphView

Edits = dict[int, list[str]]
"""For a line's number, the lines to put in its place."""


def case_text(text: str, graph: Graph, converter: Converter | None = None) -> str:
    """Return a regression case that expects `graph` of `text`, ready to add to a suite.

    Given the `converter`, it also expects the senses that the user's entries decide.
    """
    senses = own_senses(graph, converter) if converter else ()
    return "".join(f"{line}\n" for line in [f"> {one_line(text).strip()}", *_lines(graph), *senses])


def updated(suite: Suite, outcomes: Iterable[Outcome]) -> tuple[str, list[Outcome]]:
    """Return a suite's text with the outcomes accepted, and those that changed it.

    Comments, order and the lines that still hold stay as they are. So do known failures that still fail,
    and cases that could not be converted.
    """
    edits: Edits = {}
    accepted = []
    for outcome in outcomes:
        if outcome.case.source != str(suite.path) or outcome.graph.error:
            continue
        if outcome.status in ("failed", "fixed") or (outcome.status == "passed" and outcome.unrecorded):
            edits |= _edits(outcome, suite.lines)
            accepted.append(outcome)
    lines = [new for number, line in enumerate(suite.lines, 1) for new in edits.get(number, [line])]
    newline = "\r\n" if b"\r" in suite.path.read_bytes() else "\n"
    return "".join(line + newline for line in lines), accepted


def _lines(graph: Graph) -> Iterator[str]:
    view = GraphView(graph)
    marked = [member for member in view.members.values() if member.attributes]
    yield from dict.fromkeys(view.spell(part) for part in (*graph.arcs, *marked))


def _edits(outcome: Outcome, lines: Sequence[str]) -> Edits:
    case, graph = outcome.case, outcome.graph
    if outcome.status == "fixed":
        return {case.known_line: []}
    edits: Edits = defaultdict(list)
    added = []
    for expected, found, _ in outcome.mismatches:
        if expected is None:
            added.append(found)
        elif found and (case.whole or expected.need == "required"):
            edits[expected.line].append(found)
        else:
            edits.setdefault(expected.line, [])
    for number, new in edits.items():
        new[:] = _in_place_of(lines[number - 1], new)
    if outcome.differences:
        assert case.graph is not None
        inside, opening = case.graph_lines, case.graph_lines.start - 1
        edits |= {number: [] for number in inside if not lines[number - 1].lstrip().startswith(";")}
        edits[opening] = [
            lines[opening - 1],
            *str(graph.bare() if is_bare(case.graph) else graph).split("\n"),
        ]
    elif not case.expectations and case.graph is None:
        added = list(_lines(graph))
    added += outcome.unrecorded
    last = case.last_line
    edits[last] = [*edits.get(last, [lines[last - 1]]), *dict.fromkeys(added)]
    return edits


def _in_place_of(old: str, new: Sequence[str]) -> list[str]:
    """Give new lines the indentation of an old one, and keep its comment."""
    indent = re.split(r"\S", old, maxsplit=1)[0]
    comment = found[0] if (found := COMMENT.search(old)) else ""
    lines = [new[0] + comment, *new[1:]] if new else [comment.lstrip()] * bool(comment)
    return [indent + line for line in lines]
