"""Everything that the workbench shows of one record."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from unlgen import authoring, drawing, readers
from unlgen.drawing.web import own_legend
from unlgen.engine.rulebase import RuleBase
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph import Graph, Node, Scope
from unlgen.graph.export import to_record
from unlgen.graph.labels import RELATIONS
from unlgen.graph.notation import spell_attributes
from unlgen.graph.records import from_record
from unlgen.parse import Parse
from unlgen.pipeline.converter import Converter
from unlgen.readers import PLAIN_TEXT, Record
from unlgen.readers.recognition import recognise
from unlgen.scoring import differences
from unlgen.words.entries import PUNCT, WordEntry
from unlgen.workbench.explanations import cards
from unlgen.workbench.schema import Input, ViewRequest
from unlgen.writers.entries import features


class _Typed(io.StringIO):
    name = "input"


def records(converter: Converter, input: Input) -> Iterator[Record]:
    """Yield the records of a request. A single line of plain text is prose, as it is after ``-t``."""
    line = input.text.strip()
    is_prose = not input.format and "\n" not in line and recognise(line).format in PLAIN_TEXT
    return converter.records([_Typed(input.text)], input.format or ("text" if is_prose else None))


def example(rules: RuleBase) -> str:
    """Return a sentence to start with: the user's first rule example, or else the language's longest."""

    def sentences(place: Path) -> list[str]:
        own = (rule for rule in rules.rules.values() if Path(rule.source).is_relative_to(place))
        given = (example.rpartition("=>")[0].strip() for rule in own for example in rule.examples)
        return [text for text in given if text.partition(":")[0] not in readers.FORMATS]

    theirs = (sentence for overlay in rules.overlays for sentence in sentences(overlay))
    return next(theirs, "") or max(sentences(rules.language.rules), key=len, default="")


class View:
    """The record that a request asks for or, if there are too few, the last."""

    def __init__(self, converter: Converter, request: ViewRequest) -> None:
        self.converter = converter
        self.sideways = request.sideways
        self.records = list(records(converter, request)) or [Record("lines", "")]
        self.number = min(request.record, len(self.records))
        [self.result] = converter.process([self.records[self.number - 1]])
        self.graph: Graph = self.result.graph
        self.before = None if request.before is None else from_record(request.before)
        given = None if self.result.error else self.result.parse
        self.parse = converter.parse(given) if given else Parse([], "")

    def case(self) -> str:
        """Return a regression case that expects this graph. A pasted parse goes into it."""
        if not self.parse.tokens:
            raise self.result.error or UnlgenError("a case needs a sentence or a parse")
        record = self.result.record
        heading, _, expected = authoring.case_text(self.graph.text, self.graph).partition("\n")
        parse = [] if record.format in PLAIN_TEXT else record.body.strip().split("\n")
        format = [f"from: {record.format}"] if parse else []
        return "\n".join([heading, *format, *(f"| {line}" for line in parse), expected])

    def explanation(self) -> dict[str, Any]:
        return cards(authoring.explain(self.converter, self.parse))

    def figure(self) -> drawing.Figure:
        if self.before is None or self.before == self.graph:
            return drawing.result_figure(self.result)
        return drawing.compare(self.before, self.graph)

    def as_json(self) -> dict[str, Any]:
        graph, problem = self.graph, self.result.error
        figure = self.figure()
        # The page shows the sentence and any error itself.
        figure.caption, figure.note, figure.error = "", "", None
        try:
            svg = drawing.svg(figure, sideways=self.sideways)
        except RecordError as error:
            svg, problem = "", error
        return {
            "record": self.number,
            "count": len(self.records),
            "is_notation": self.result.record.format not in PLAIN_TEXT,
            "problem": str(problem or self.parse.note),
            "graph": to_record(graph),
            "svg": svg,
            "unl": figure.listing.split("\n"),
            "legend": own_legend(figure),
            "changes": self._changes(),
            **self._parse_stage(),
            "entries": list(map(_entry, self._entries)),
            "srs": list(self._sequences()),
            **self._selectable(),
        }

    def _changes(self) -> list[str] | None:
        """By headword, unless only senses have changed."""
        if self.before is None:
            return None
        changes = differences(self.before, self.graph, bare=True) or differences(self.before, self.graph)
        return list(map(str, changes))

    def _selectable(self) -> dict[str, Any]:
        graph, words = self.graph, self._words
        members = graph.members()
        names = {id: member.headword if isinstance(member, Node) else id for id, member in members.items()}
        return {
            "members": {
                id: {"text": _spelling(member), "words": words[id]} for id, member in members.items()
            },
            "arcs": [
                {
                    "text": f"{arc.relation}({names[arc.source]}, {names[arc.target]})",
                    "doc": RELATIONS[arc.relation].doc if arc.relation in RELATIONS else "",
                    "words": words[arc.source] + words[arc.target],
                }
                for arc in graph.arcs
            ],
        }

    def _parse_stage(self) -> dict[str, Any]:
        tokens = self.parse.tokens
        return {
            "tokens": [
                {"form": t.form or t.lemma, "lemma": t.lemma, "pos": t.upos or t.xpos, "span": t.span}
                for t in tokens
            ],
            "dependencies": [
                {"head": head, "label": label, "dependent": dependent}
                for head, label, dependent in self.parse.links()
            ],
        }

    @cached_property
    def _entries(self) -> list[WordEntry]:
        entries = self.converter.entries(self.parse).entries if self.parse.tokens else []
        return [entry for entry in entries if entry.link.function != PUNCT]

    def _sequences(self) -> Iterator[dict[str, Any]]:
        for sequence in self.converter.srs(self.parse).sequences if self.parse.tokens else ():
            yield {
                "text": str(sequence),
                "words": [n for m in sequence.members for n in self._words.get(m.id, [m.id])],
            }

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        """The positions of the tokens that each node stands for, or that lie in each scope."""
        members = self.graph.members()
        parts = {str(entry.position): entry.parts for entry in self._entries}
        words: dict[str, list[str]] = {id: [] for id in members}
        for node in self.graph.nodes if self.parse.tokens else ():
            start, end = node.span or (0, 0)
            spanned = (n for n, t in enumerate(self.parse.tokens, 1) if t.span and start <= t.span[0] < end)
            merged = (part.position for part, _ in parts.get(node.id, ()))
            own = list(dict.fromkeys([node.id, *map(str, spanned), *map(str, merged)]))
            home: str | None = node.id
            while home:
                words[home] += own
                home = members[home].scope
        return words


def _spelling(member: Node | Scope) -> str:
    return (member.uw if isinstance(member, Node) else member.id) + spell_attributes(member.attributes)


def _entry(entry: WordEntry) -> dict[str, Any]:
    links = (entry.link, *entry.shared)
    return {
        "position": entry.position,
        "lemma": entry.lemma,
        "pos": entry.features.get("pos", ""),
        "functions": ", ".join(
            f"{x.function} of {x.head.lemma}" if x.head.position else x.function for x in links
        ),
        "features": [feature for feature in features(entry) if not feature.startswith("POS:")],
    }
