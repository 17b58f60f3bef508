"""Run regression suites."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from unlgen.authoring.expectations import Mismatch, mismatches
from unlgen.authoring.parsing import converted
from unlgen.authoring.suites import Case, Suite
from unlgen.graph import Graph
from unlgen.graph.notation import one_line
from unlgen.languages import Language, find_language
from unlgen.pipeline.converter import Converter
from unlgen.query.patterns import Pattern, parse_pattern, words_of
from unlgen.query.view import GraphView

Status = Literal["passed", "failed", "known", "fixed"]


class Outcome(NamedTuple):
    """What became of one case."""

    case: Case
    graph: Graph
    mismatches: Sequence[Mismatch]
    differences: Sequence[str]
    """From the case's exact graph, if it has one."""
    unrecorded: Sequence[str] = ()
    """Patterns for the senses that the user's entries decide, and that the case does not hold."""

    @property
    def faults(self) -> list[str]:
        if self.graph.error:
            return [f"error      {self.graph.error}"]
        return [*map(str, self.mismatches), *self.differences]

    @property
    def status(self) -> Status:
        """A known failure is "known" while it fails, and "fixed" once it passes."""
        if self.case.known is None:
            return "failed" if self.faults else "passed"
        return "known" if self.faults else "fixed"

    def __str__(self) -> str:
        case = self.case
        notes = {
            "known": [f"known: {case.known}"],
            "fixed": ['this known failure passes now: remove its "known:" line, or use --update'],
        }.get(self.status, [])
        lines = [f"{case.source}:{case.line}: {case.text}", *notes, *self.faults]
        return "\n    ".join(map(one_line, lines))


def run_suites(suites: Iterable[Suite], converter: Converter, only: Sequence[str] = ()) -> list[Outcome]:
    """Run every case, or those whose sentence, heading or file name holds one of the words in `only`.

    A suite's own ``lang:`` replaces the converter's, and its ``rules:`` come after the converter's.
    """
    converters: dict[tuple[Language, tuple[Path, ...]], Converter] = {(converter.language, ()): converter}
    outcomes: list[Outcome] = []
    for suite in suites:
        cases = [case for case in suite.cases if not only or case.is_chosen(only)]
        given = {overlay.resolve() for overlay in converter.rules.overlays}
        language = (
            converter.language if suite.lang in (None, converter.lang) else find_language(suite.lang or "")
        )
        key = language, tuple(x for x in suite.rules if x.resolve() not in given)
        if key not in converters:
            converters[key] = variant_of(converter, key[0], [*converter.rules.overlays, *key[1]])
        results = converted(converters[key], [case.record() for case in cases])
        outcomes += [
            _judge(case, result.graph, converters[key]) for case, result in zip(cases, results, strict=True)
        ]
    return outcomes


def variant_of(
    converter: Converter, language: Language, rules: Iterable[Path], uw: str | None = None
) -> Converter:
    """Return a converter with other rules. A chosen model holds only for its own language."""
    model = converter.model if language == converter.language else "default"
    return Converter(language, rules=rules, uw=uw or converter.uw, model=model, tokenized=converter.tokenized)


def own_senses(graph: Graph, converter: Converter, known: Iterable[Pattern] = ()) -> list[str]:
    """Return a pattern for each sense that the user's entries decide, and that no `known` pattern names."""
    lexicon, view = converter.rules.lexicon, GraphView(graph)
    named = {
        node.id for each in known for word in words_of(each) if word.restriction for node in view.named(word)
    }
    nodes = (x for x in graph.nodes if x.restriction and x.headword.lower() in lexicon.decided_headwords)
    return list(dict.fromkeys(f"{view.name(x.id)}({x.restriction})" for x in nodes if x.id not in named))


def _judge(case: Case, graph: Graph, converter: Converter) -> Outcome:
    found = mismatches(GraphView(graph), case.expectations, case.whole and case.graph is None)
    if case.graph is None:
        known = [each.pattern for each in case.expectations if each.need == "required"]
        known += [parse_pattern(x.found) for x in found if x.found and x.expected]
        return Outcome(case, graph, found, (), own_senses(graph, converter, known))
    from unlgen.scoring import differences

    listed = differences(case.graph, graph, bare=is_bare(case.graph))
    return Outcome(case, graph, found, [f"{x}  [{x.rule}]" if x.rule else str(x) for x in listed])


def is_bare(graph: Graph) -> bool:
    """A graph written without any restriction is compared by headword."""
    return bool(graph.nodes) and not any(node.restriction for node in graph.nodes)
