"""Explanations as text."""

from __future__ import annotations

from collections.abc import Iterator

from unlgen.authoring.explanations import Explanation, Reason, explain, find_rule, why_not
from unlgen.authoring.wording import counted, place, table
from unlgen.graph import Graph
from unlgen.graph.notation import one_line
from unlgen.parse import Parse, describe
from unlgen.pipeline.converter import Converter
from unlgen.query.view import GraphView
from unlgen.writers import entries

MAX_LINKS = 3


def narrate(converter: Converter, source: str | Parse, near: bool = False) -> str:
    """Return each stage of a conversion, and the rule behind each arc and attribute.

    With `near`, each arc also lists the rules that nearly made it.
    """
    parse = converter.parse(source)
    explanation = explain(converter, parse, near)
    levels = converter.language.levels(parse, converter.rules.lexicon, converter.tokenized)
    rules = converter.rules.rules
    sections = {
        **{name: table(rows) for name, rows in levels.items()},
        "Parser rules": table(
            (rules[x[0]].step, x[0], describe(x), place(rules[x[0]])) for x in parse.decisions
        ),
        "Parse": _parse(parse),
        "Word entries": entries.lines(converter.entries(parse)),
        "Structure rules": table(
            (reason.rule.step, reason.rule.id, reason.link, place(reason.rule))
            for reason in explanation.structure
        ),
        "Sequences (SRS)": map(str, converter.srs(parse).sequences),
        "Graph" + _confidence(explanation.graph.confidence): str(explanation.graph).splitlines(),
        "Arcs": _arcs(explanation, near),
        "Attributes": _attributes(explanation),
    }
    lines = [parse.text]
    for title, body in sections.items():
        if indented := [f"  {line}" for line in body]:
            lines += ["", title, *indented]
    return "\n".join(map(one_line, lines))


def narrate_why_not(converter: Converter, source: str | Parse | Graph, rule: str) -> str:
    """Return where a rule fired or, if nowhere, what stopped it on the links that came nearest."""
    parse = source if isinstance(source, Graph) else converter.parse(source)
    found = find_rule(converter, rule, isinstance(source, Graph))
    misses = why_not(converter, parse, rule)
    fired = [miss for miss in misses if miss.winner is found]
    verdict = f"fired {counted(len(fired), 'time')}" if fired else "did not fire"
    lines = [parse.text, f"{found.id} ({place(found)}) {verdict}"]
    if not misses:
        lines.append(f'  this input has no link that the step "{found.step}" runs on')
    shown = misses[: max(MAX_LINKS, len(fired) + 1)]
    for miss in shown:
        lines += [f"  on {miss.link}", *(f"    {why}" for why in miss.failed or [miss.why])]
    if len(misses) > len(shown):
        lines.append(f"  and {counted(len(misses) - len(shown), 'link')} no nearer")
    return "\n".join(map(one_line, lines))


def _confidence(confidence: float | None) -> str:
    return "" if confidence is None else f"  (confidence {confidence:.2f})"


def _parse(parse: Parse) -> Iterator[str]:
    forms = ["", *(token.form for token in parse.tokens)]
    yield from table(
        (
            str(number),
            token.form,
            token.lemma,
            token.upos or token.xpos,
            f"{token.label} of {forms[token.head]}:{token.head}" if token.head else token.label,
            " ".join(filter(None, (token.meaning and f"meaning: {token.meaning}", token.sense))),
        )
        for number, token in enumerate(parse.tokens, 1)
    )
    for head, label, dependent in parse.more_heads:
        yield f"also {label}({forms[head]}:{head}, {forms[dependent]}:{dependent})"


def _arcs(explanation: Explanation, near: bool) -> Iterator[str]:
    view = GraphView(explanation.graph)
    for arc, reason in zip(explanation.graph.arcs, explanation.arcs, strict=True):
        yield view.spell(arc) + _confidence(arc.confidence)
        yield f"  rule     {reason.rule.id}  {place(reason.rule)}"
        if reason.rule.doc:
            yield f"           {reason.rule.doc.strip()}"
        yield f"  on       {'; '.join([reason.link, *reason.conditions])}"
        yield from _lexicon(reason)
        for miss in reason.near if near else ():
            yield f"  not      {miss.rule.id}: {miss.in_brief}"


def _attributes(explanation: Explanation) -> Iterator[str]:
    view, reasons = GraphView(explanation.graph), explanation.attributes
    rows = ((f"{view.name(id)}.@{name}", x.rule.id, place(x.rule)) for (id, name), x in reasons.items())
    for line, reason in zip(table(rows), reasons.values(), strict=True):
        yield line
        yield from _lexicon(reason)


def _lexicon(reason: Reason) -> list[str]:
    return [f"  lexicon  {'; '.join(reason.facts)}"] if reason.facts else []
