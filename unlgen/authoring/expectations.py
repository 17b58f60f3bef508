"""Compare a graph with what is expected of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from unlgen.graph import Arc, Node, Scope
from unlgen.matching import AllOf, Follow
from unlgen.query.patterns import ArcPattern, Pattern, WordPattern, parse_pattern, words_of
from unlgen.query.view import GraphView

Need = Literal["required", "allowed", "forbidden"]

ASSERTIVE = ("not", "interrogative", "imperative", "future", "ability", "obligation", "may", "unreal")
"""These change what a sentence asserts, so a whole graph must list them."""

_NEEDS: dict[str, Need] = {"?": "allowed", "-": "forbidden"}


class Expectation(NamedTuple):
    """One line of a case, or one part of an example."""

    text: str
    need: Need
    pattern: Pattern
    line: int = 0

    @classmethod
    def parse(cls, text: str, line: int = 0) -> Expectation:
        need = _NEEDS.get(text[0], "required")
        return cls(text, need, parse_pattern(text if need == "required" else text[1:]), line)


class Mismatch(NamedTuple):
    """An expectation that the graph does not meet, or a part of the graph that none allows."""

    expected: Expectation | None
    found: str = ""
    """What the graph has instead, in the same notation."""
    rule: str | None = None

    def __str__(self) -> str:
        if not self.found:
            return f"missing    {self.expected and self.expected.text}"
        by = f"  [{self.rule}]" if self.rule else ""
        if self.expected is None:
            return f"extra      {self.found}{by}"
        if self.expected.need == "forbidden":
            return f"forbidden  {self.found}{by}"
        return f"wanted     {self.expected.text}, found {self.found}{by}"


def mismatches(view: GraphView, expectations: Sequence[Expectation], whole: bool) -> list[Mismatch]:
    """Return how a graph departs from expectations. If they are the `whole` graph, nothing may be extra."""
    welcome = [each.pattern for each in expectations if each.need != "forbidden"]
    allowed = {arc for pattern in welcome if isinstance(pattern, ArcPattern) for arc in view.arcs(pattern)}
    spare = [arc for arc in view.graph.arcs if arc not in allowed]
    found: list[Mismatch] = []
    for expectation in expectations:
        parts = view.find(expectation.pattern)
        if expectation.need == "forbidden":
            found += [Mismatch(expectation, view.spell(p), _rule(p, expectation.pattern)) for p in parts]
            spare = [arc for arc in spare if arc not in parts]
        elif expectation.need == "required" and not parts:
            found.append(_nearest(view, expectation, spare))
    if whole:
        found += [Mismatch(None, view.spell(arc), arc.rule) for arc in spare]
        reported = {mismatch.found for mismatch in found}
        found += [extra for extra in _unlisted(view, welcome) if extra.found not in reported]
    return found


def _nearest(view: GraphView, expectation: Expectation, spare: list[Arc]) -> Mismatch:
    """Say what stands in the place of a missing arc or word. An arc that does is no longer `spare`."""
    pattern = expectation.pattern
    if isinstance(pattern, WordPattern):
        for member in view.named(pattern) or view.named(pattern._replace(restriction=None)):
            return Mismatch(expectation, view.spell(member, pattern), _rule(member, pattern))
        return Mismatch(expectation)
    source, target = (Follow("word", WordPattern(word.names).condition) for word in words_of(pattern))
    for arc in view.matching(AllOf((Follow("source", source), Follow("target", target))), spare):
        spare.remove(arc)
        return Mismatch(expectation, view.spell(arc, pattern), arc.rule)
    return Mismatch(expectation)


def _unlisted(view: GraphView, patterns: Sequence[Pattern]) -> Iterator[Mismatch]:
    listed = {name for pattern in patterns for word in words_of(pattern) for name in word.has}
    for node in view.graph.nodes:
        if name := next((x for x in node.attributes if x in ASSERTIVE and x not in listed), None):
            yield Mismatch(None, view.spell(node), node.rules.get(name))


def _rule(part: Arc | Node | Scope, pattern: Pattern) -> str | None:
    """Return the rule behind an arc, or behind the attribute that a pattern speaks of."""
    if isinstance(part, Arc):
        return part.rule
    names = [name for word in words_of(pattern) for name in (*word.lacks, *word.has)]
    return next((part.rules[name] for name in names if name in part.rules), None)
