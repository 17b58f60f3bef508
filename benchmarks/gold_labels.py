"""Read the gold bank, and judge a graph by its label. ``labels/README.md`` describes the files."""

from __future__ import annotations

import re
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import PROJECT
from unlgen import Graph
from unlgen.authoring.expectations import Expectation, Mismatch, mismatches
from unlgen.graph import defects
from unlgen.query.patterns import ArcPattern
from unlgen.query.view import GraphView

SPLITS = ("dev", "test")

_POINTER = re.compile(r"> (\w+) (\S+):(\d+):(\d+)-(\d+) (\w{8})")

Form = list[Expectation]
"""One way to write a part of a graph."""


class Verdict(NamedTuple):
    faults: list[Mismatch]
    arcs: int
    right_arcs: int
    required_arcs: int
    found_arcs: int


class Label(NamedTuple):
    """Where a sentence stands in the corpora, and the forms that each part of its graph may take."""

    genre: str
    file: str
    line: int
    span: slice
    checksum: str
    parts: list[list[Form]]

    def sentence(self, corpora: Path) -> str:
        text = "".join(_lines(corpora / self.file)[self.line - 1 : self.line])[self.span]
        if checksum(text) != self.checksum:
            raise SystemExit(f"{corpora / self.file}:{self.line}: this is not the text that was labelled")
        return text

    def judge(self, graph: Graph) -> Verdict:
        view = GraphView(graph)
        expectations = [each for forms in self.parts for each in max(forms, key=lambda f: _fit(view, f))]
        arcs = [(each.need, view.find(each.pattern)) for each in expectations if _is_arc(each)]
        required = [found for need, found in arcs if need == "required"]
        faults = mismatches(view, expectations, whole=True)
        return Verdict(
            faults + [Mismatch(None, defect, "ill-formed") for defect in defects(graph)],
            arcs=len(graph.arcs),
            right_arcs=len({arc for _, found in arcs for arc in found}),
            required_arcs=len(required),
            found_arcs=sum(map(bool, required)),
        )


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def read(split: str) -> list[Label]:
    text = (PROJECT / f"benchmarks/labels/gold-bank-{split}.txt").read_text(encoding="utf-8")
    return [parse(block) for block in text.split("\n\n")]


def parse(block: str) -> Label:
    head, *lines = block.strip().split("\n")
    if not (pointer := _POINTER.fullmatch(head)):
        raise ValueError(f"not a pointer to a sentence: {head}")
    genre, file, line, start, end, crc = pointer.groups()
    parts = [[list(map(Expectation.parse, form.split("; "))) for form in each.split(" / ")] for each in lines]
    return Label(genre, file, int(line), slice(int(start), int(end)), crc, parts)


@cache
def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8").split("\n")
    except OSError as error:
        raise SystemExit(f"{path}: {error.strerror}") from None


def _is_arc(expectation: Expectation) -> bool:
    return isinstance(expectation.pattern, ArcPattern)


def _fit(view: GraphView, form: Form) -> tuple[bool, int]:
    """A form that the graph has whole is best, and then the one of which it has the most."""
    met = [each for each in form if view.find(each.pattern)]
    return all(each in met for each in form if each.need == "required"), len(met)
