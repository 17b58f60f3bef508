"""Everything that the workbench shows of one record."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from unlgen import authoring, drawing, readers
from unlgen.drawing.text import is_right_to_left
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
from unlgen.workbench.correction import corrected
from unlgen.workbench.explanations import cards
from unlgen.workbench.schema import Input, ViewRequest
from unlgen.writers.entries import features

_RECOGNISED_FROM = 1 << 16
_TOKEN_FIELDS = ("form", "lemma", "upos", "xpos", "head", "label", "span")


class _Typed(io.StringIO):
    name = "<text>"


def records(converter: Converter, input: Input) -> Iterator[Record]:
    """Yield the records of a request. Plain text is prose, as it is after ``-t``."""
    head = "\n".join(input.text[:_RECOGNISED_FROM].splitlines())
    return converter.records([_Typed(input.text)], input.format or recognise(head, is_prose=True).format)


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
        self.converter, self.request = converter, request
        self.records = list(records(converter, request)) or [Record("lines", "")]
        self.number = min(request.record, len(self.records))
        [self.result] = converter.process([self.records[self.number - 1]])
        self.parse = Parse([], "")
        """As corrected. It is kept even if it cannot be converted, so that it can be mended."""
        with suppress(RecordError):
            if self.result.parse:
                self.parse = converter.parse(self.result.parse)
        if request.edits:
            self._correct()
        self.graph: Graph = self.result.graph
        earlier = list(map(from_record, request.before))
        self.baseline = next((n for n, graph in enumerate(earlier) if graph != self.graph), None)
        self.before = None if self.baseline is None else earlier[self.baseline]

    def _correct(self) -> None:
        result = self.result
        self.parse = self.converter.parse(
            corrected(self.parse, self.request.edits, self.converter.rules.lexicon)
        )
        try:
            result.converted, result.error = replace(self.converter.convert(self.parse), id=result.id), None
        except RecordError as error:
            result.converted, result.error = None, result.record.locate(error)

    @property
    def is_explicable(self) -> bool:
        """Whether rules made the graph."""
        return bool(self.parse.tokens) and not self.result.error

    def explanation(self) -> dict[str, Any]:
        return cards(authoring.explain(self.converter, self.parse))

    def figure(self) -> drawing.Figure:
        if self.before is None or self.result.error:
            return drawing.result_figure(self.result)
        return drawing.compare(self.before, self.graph)

    def as_json(self) -> dict[str, Any]:
        graph, problem = self.graph, self.result.error
        # The page shows the sentence and any error itself.
        figure = replace(self.figure(), caption="", note="", error=None)
        try:
            svg = drawing.svg(figure, sideways=self.request.sideways, page=self.request.page)
        except RecordError as error:
            svg, problem = "", error
        return {
            "record": self.number,
            "count": len(self.records),
            "is_notation": self.result.record.format not in PLAIN_TEXT,
            "is_explicable": self.is_explicable,
            "right_to_left": is_right_to_left(graph.text),
            "problem": str(problem or self.parse.note),
            "graph": to_record(graph),
            "svg": svg,
            "unl": [] if graph.error else figure.listing.split("\n"),
            "english": self._english(),
            "legend": own_legend(figure),
            "baseline": self.baseline,
            "changes": self._changes(),
            **self._parse_stage(),
            "entries": list(map(_entry, self._entries)),
            "srs": list(self._sequences()),
            **self._selectable(),
        }

    def _english(self) -> dict[str, str]:
        """A fault of the deconversion rules must not hide the graph."""
        try:
            return {"text": self.converter.deconverter.deconvert(self.graph), "problem": ""}
        except UnlgenError as error:
            return {"text": "", "problem": str(error)}

    def _changes(self) -> list[str] | None:
        """By headword, unless only senses have changed."""
        if self.before is None:
            return [] if self.request.before else None
        changes = differences(self.before, self.graph, bare=True) or differences(self.before, self.graph)
        return list(map(str, changes))

    def _selectable(self) -> dict[str, Any]:
        """A part is selected by its words, as its number changes with the rules."""
        graph, words = self.graph, self._words
        members, entries = graph.members(), graph.words()
        names = {id: member.headword if isinstance(member, Node) else id for id, member in members.items()}
        anchors = {id: entries[id].id if id in entries else id for id in members}
        seen: Counter[str] = Counter()

        def selection(kind: str, *ids: str) -> str:
            seen[name := " ".join([kind, *sorted(anchors[id] for id in ids)])] += 1
            return name + "+" * (seen[name] - 1)

        return {
            "members": {
                id: {
                    "select": selection("node" if isinstance(member, Node) else "scope", id),
                    "text": _spelling(member),
                    "words": words[id],
                }
                for id, member in members.items()
            },
            "arcs": [
                {
                    "select": selection("arc", arc.source, arc.target),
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
            "scheme": self.parse.scheme,
            "tokens": [{name: getattr(token, name) for name in _TOKEN_FIELDS} for token in tokens],
            "dependencies": [
                {"head": head, "label": label, "dependent": dependent}
                for head, label, dependent in self.parse.links()
                if 0 < head <= len(tokens) and head != dependent
            ],
        }

    @cached_property
    def _entries(self) -> list[WordEntry]:
        entries = self.converter.entries(self.parse).entries if self.is_explicable else []
        return [entry for entry in entries if entry.link.function != PUNCT]

    def _sequences(self) -> Iterator[dict[str, Any]]:
        for sequence in self.converter.srs(self.parse).sequences if self.is_explicable else ():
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
