"""List the rules, and what they can test."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path

from unlgen.authoring.wording import place, short_place, table
from unlgen.engine.rulebase import IndexedRules
from unlgen.engine.rules import Rule, weight_name
from unlgen.errors import UnlgenError, did_you_mean
from unlgen.graph.notation import one_line
from unlgen.readers.source import open_lines

_WEIGHT = re.compile(r"\bweight\s*=\s*[^\s,)]+")


def in_running_order(base: IndexedRules) -> list[Rule]:
    steps = [step for stage in base.stage_names for step in base.stages[stage]]
    return list({x.rule.id: x.rule for step in steps for x in step.variants}.values())


def list_rules(base: IndexedRules) -> Iterator[str]:
    """Yield a line for each rule: its step, id, place and purpose."""
    return table((x.step, x.id, short_place(x), one_line(x.doc.strip())) for x in in_running_order(base))


def show_rules(base: IndexedRules, words: Sequence[str]) -> Iterator[str]:
    """Yield the source of each rule whose id is one of `words` or, failing that, that has one anywhere."""
    rules, lines = in_running_order(base), cache(_lines)
    sources = {rule.id: _source(lines(rule.source)[rule.line - 1 :]) for rule in rules}
    chosen: set[str] = set()
    for word in words:
        base.refuse_disabled(word)
        holding = [id for id, source in sources.items() if word.casefold() in source.casefold()]
        if not holding:
            raise UnlgenError(f'no rule has "{word}" in it{did_you_mean(word, sources)}')
        chosen.update([word] if word in sources else holding)
    for rule in rules:
        if rule.id in chosen:
            step = f", step {rule.step}" if rule.phase == "structure" else ""
            source, weight = sources[rule.id], base.lexicon.weights.get(weight_name(rule))
            if weight is not None and _WEIGHT.search(source):
                step += ', with the weight that you give under "weights"'
                source = _WEIGHT.sub(f"weight={weight:g}", source)
            yield f"# {place(rule)}{step}\n{source}\n"


def list_features(base: IndexedRules) -> Iterator[str]:
    """Yield the features of links and words with their values, the word lists and the steps."""
    for subject in ("link", "word"):
        yield f"Features of a {subject}"
        for name, feature in base.features.items():
            if feature.of == subject:
                values = f"[{', '.join(feature.values)}]" if feature.values else ""
                yield _entry(name, f"{feature.doc} {values}")
        yield ""
    yield "Word lists"
    yield _entry("class", ", ".join(sorted(base.lexicon.known_classes)))
    yield "\nSteps of structure rules"
    for stage in base.stage_names:
        steps = (step for step in base.steps.values() if step.stage == stage != step.name)
        yield from (_entry(step.name, f"({stage}) {step.doc}") for step in steps)


def _entry(name: str, text: str) -> str:
    start = f"  {name:17} "
    wrapped = textwrap.wrap(text.strip(), 80, break_on_hyphens=False)
    return (start + f"\n{' ' * len(start)}".join(wrapped)).rstrip()


def _lines(source: str) -> list[str]:
    with open_lines(Path(source), None, look_ahead=False) as (_, lines):
        return list(lines)


def _source(lines: Sequence[str]) -> str:
    """Return the first line, and those after it that are indented further."""

    def depth(line: str) -> int:
        return len(line) - len(line.lstrip())

    rest = takewhile(lambda line: not line.strip() or depth(line) > depth(lines[0]), lines[1:])
    return textwrap.dedent("\n".join([lines[0], *rest])).rstrip()
