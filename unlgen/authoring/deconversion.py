"""Explain deconversion rules, and run their examples."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from unlgen.authoring.parsing import converted
from unlgen.authoring.tracing import describe
from unlgen.authoring.watching import Watcher
from unlgen.authoring.wording import place, table
from unlgen.deconversion import Deconverter
from unlgen.deconversion.choices import NOTHING, Choices, Phrase
from unlgen.deconversion.features import Profiles
from unlgen.engine.steps import Variant
from unlgen.errors import UnlgenError
from unlgen.graph import Graph
from unlgen.graph.notation import one_line
from unlgen.pipeline.converter import Converter
from unlgen.query.patterns import split
from unlgen.readers import Record, read
from unlgen.words.entries import Link


class TextExample(NamedTuple):
    """``arc; arc => Text.``, ``A sentence. => Text.``, or just a sentence that must come back as it is."""

    rule: str
    given: Graph | Record
    text: str
    source: str
    line: int

    @classmethod
    def parse(cls, rule: str, example: str, source: str, line: int) -> TextExample:
        given, arrow, text = (" ".join(part.split()) for part in example.rpartition("=>"))
        if not text or (arrow and not given):
            raise UnlgenError('an example is a sentence, or arcs, "=>" and their text', source, line)
        if not (".@" in given or given.endswith(")")):
            return cls(rule, Record("lines", given or text, source, line), text, source, line)
        arcs = "\n".join(split(given, ";")) if given.endswith(")") else f"[W]\n{given}\n[/W]"
        [graph] = cast("Iterator[Graph]", read(io.StringIO(f"{{unl}}\n{arcs}\n{{/unl}}\n"), "unl"))
        if graph.error:
            raise UnlgenError(f"the arcs of this example cannot be read: {graph.error}", source, line)
        return cls(rule, graph, text, source, line)


def text_failures(examples: Sequence[TextExample], converter: Converter) -> Iterator[UnlgenError]:
    """Yield a located fault for each example that gives another text, or on which its rule does not fire."""
    results = converted(converter, [x.given for x in examples if isinstance(x.given, Record)])
    for example in examples:
        graph = example.given if isinstance(example.given, Graph) else next(results).graph
        watcher = Watcher()
        text = converter.deconverter.observe(graph, watcher)
        faults = [f"the text   {text}"] * (text != example.text)
        faults += ["the rule did not fire"] * (example.rule not in watcher.fired)
        if faults:
            arcs = "; ".join(str(graph.bare()).splitlines())
            lines = [f'an example of "{example.rule}" fails: {example.text}', *faults, f"the graph  {arcs}"]
            yield UnlgenError("\n    ".join(lines), example.source, example.line)


def narrate_text(deconverter: Deconverter, graph: Graph) -> str:
    """Return a graph, each rule and each choice of a phrase as it acted, and the text."""
    log = _Log(deconverter.choices)
    text = deconverter.observe(graph, log, log)
    lines = [graph.text, ""] * bool(graph.text)
    for title, body in (("Graph", str(graph).splitlines()), ("Rules", table(log.rows)), ("Text", [text])):
        lines += [title, *(f"  {line}" for line in body), ""]
    return "\n".join(map(one_line, lines[:-1]))


class _Log(Watcher, Choices):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        vars(self).update(vars(choices))
        self.rows: list[tuple[str, str, str, str]] = []

    def firing(self, variant: Variant, link: Link) -> None:
        self.rows.append((variant.rule.step, variant.rule.id, describe(link), place(variant.rule)))

    def phrase(self, link: Link, words: Profiles) -> Phrase:
        chosen = super().phrase(link, words)
        parts = ", ".join(part for part in chosen if part not in ("", NOTHING))
        self.rows.append(("(tables)", f"{link.features.get('relation')}: {parts}", describe(link), ""))
        return chosen
