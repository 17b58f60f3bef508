"""Run the examples of rules. One passes only if its own rule did the work."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from unlgen import readers
from unlgen.authoring.expectations import Expectation, mismatches
from unlgen.authoring.parsing import parsed
from unlgen.authoring.suites import one_record
from unlgen.authoring.watching import Watcher
from unlgen.engine.rules import NoArc
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph.notation import one_line
from unlgen.pipeline.converter import Converter
from unlgen.pipeline.result import Result
from unlgen.query.patterns import ArcPattern, split
from unlgen.query.view import GraphView
from unlgen.readers import Record

_SHOWN = 100


class Example(NamedTuple):
    """``A sentence. => expectation; expectation``, or the same with ``FORMAT: a parse`` before the arrow."""

    rule: str
    record: Record
    expectations: Sequence[Expectation]
    line: int

    @classmethod
    def parse(cls, rule: str, text: str, source: str, line: int) -> Example:
        given, _, expected = text.rpartition("=>")
        parts = split(expected.replace("\n", " "), ";")
        if not given.strip() or not parts:
            message = 'an example is a sentence, "=>" and what the rule makes: He ate. => agt(eat, he)'
            raise UnlgenError(message, source, line)
        try:
            expectations = [Expectation.parse(part) for part in parts]
        except UnlgenError as error:
            raise UnlgenError(error.message, source, line) from None
        format, _, body = given.partition(":")
        if format in readers.FORMATS:
            return cls(rule, one_record(body.strip(), format, source, line), expectations, line)
        return cls(rule, Record("lines", " ".join(given.split()), source, line), expectations, line)


def failures(examples: Sequence[Example], converter: Converter) -> Iterator[UnlgenError]:
    """Yield a located fault for each example that fails."""
    # The parser is faster on many sentences at once.
    examples = sorted(examples, key=lambda example: example.record.format)
    results = parsed(converter, [example.record for example in examples])
    for example, result in zip(examples, results, strict=True):
        try:
            faults = list(_faults(example, result, converter))
        except RecordError as error:
            faults = [error.message]
        if faults:
            text = one_line(result.text or example.record.body)[:_SHOWN]
            message = "\n    ".join([f'an example of "{example.rule}" fails: {text}', *faults])
            yield UnlgenError(message, example.record.source, example.line)


def _faults(example: Example, result: Result, converter: Converter) -> Iterator[str]:
    if result.parse is None:
        raise result.error or RecordError("this is not a parse")
    watcher = Watcher()
    view = GraphView(converter.observe(result.parse, watcher))
    wrong = mismatches(view, example.expectations, whole=False)
    yield from map(str, wrong)
    if any(not mismatch.found for mismatch in wrong):
        yield f"the graph  {'; '.join(map(view.spell, view.graph.arcs or view.graph.nodes))}"
    if result.parse.decided_by(example.rule):
        return
    variant = watcher.fired.get(example.rule)
    if variant is None:
        from unlgen.authoring.explanations import why_not

        yield "the rule did not fire"
        yield from (f"  {miss}" for miss in why_not(converter, result.parse, example.rule)[:1])
    elif variant.rule.phase != "structure" and variant.actions != (NoArc(),) and not wrong:
        required = [each for each in example.expectations if each.need == "required"]
        credits = list(_credits(view, required, variant.rule.phase))
        if not credits:
            yield f"it names none of the {variant.rule.phase} that the rule makes"
        for made, rules in credits:
            if example.rule not in rules:
                yield f'{made} is there, but "{rules[0]}" made it'


def _credits(
    view: GraphView, required: Iterable[Expectation], phase: str
) -> Iterator[tuple[str, list[str | None]]]:
    """Yield each expected arc or attribute, with the rules that made one like it."""
    for text, _, pattern, _ in required:
        if isinstance(pattern, ArcPattern):
            if phase == "relations":
                yield text, [arc.rule for arc in view.arcs(pattern)]
        elif phase == "attributes":
            for name in pattern.has:
                if name != "entry":
                    yield f"@{name}", [member.rules.get(name) for member in view.fitting(pattern)]
