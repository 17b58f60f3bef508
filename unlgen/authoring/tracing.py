"""Walk a compiled condition, and say of each part why it holds or fails."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from unlgen.engine.parser_rules import Proposal
from unlgen.matching import (
    ABSENT,
    AllOf,
    AnyOf,
    Bind,
    Bindings,
    Condition,
    Follow,
    Matcher,
    Not,
    Related,
    Same,
    Test,
)
from unlgen.words.entries import Link, WordEntry
from unlgen.words.matcher import WORDS

_MAX_VALUES = 8
_NOTHING_THERE = {
    "has": "has no dependent",
    "under": "has no head",
    "within": "has no head",
    "previous": "has no word before it",
    "next": "has no word after it",
}


class Finding(NamedTuple):
    """What one part of a condition found."""

    feature: str
    """The feature tested, or the key, such as "has" or "any"."""
    text: str
    affirms: bool = True
    """False where the part only rules something out."""
    fact: str = ""
    """For a test that failed, what it found. Under "not", that is why the condition holds."""


class Trace(NamedTuple):
    held: Sequence[Finding]
    failed: Sequence[Finding]

    @property
    def distance(self) -> tuple[int, int]:
        """How far the condition is from holding. Another function or marker is another construction."""
        return (
            sum(1 + (finding.feature in ("function", "marker")) for finding in self.failed),
            -sum(finding.affirms for finding in self.held),
        )


def describe(subject: Any) -> str:
    """Return a word as ``"spoon"``, and a link as ``ADJUNCT(eats, with spoon)``. Either may be a parser's."""
    if isinstance(subject, Proposal):
        head, dependent = subject.head, subject.dependent
        return str(head.form) if head is dependent else f"link({head.form}, {dependent.form})"
    if not isinstance(subject, WordEntry | Link):
        return f'"{subject.form}"'
    if isinstance(subject, WordEntry):
        return f'"{subject.form}"' if subject.position else "the top of the sentence"
    dependent = " ".join(word.form for word in (subject.marker, subject.dependent) if word)
    head = f"{subject.head.form}, " if subject.head.position else ""
    return f"{subject.function}({head}{dependent})"


def trace(
    condition: Condition, subject: Any, bindings: Bindings, path: str = "", matcher: Matcher = WORDS
) -> Trace:
    """Unlike the matcher, go on after a part has failed. Variables are bound just the same."""
    found = _Tracer(matcher, bindings, {}).trace(condition, subject, path)
    solution = dict(bindings)
    # The first word that fits a name may not be the one that the matcher ends with.
    if found.failed and matcher.check(condition)(subject, solution):
        return _Tracer(matcher, bindings, solution).trace(condition, subject, path)
    return found


class _Tracer:
    def __init__(self, matcher: Matcher, bindings: Bindings, solution: Bindings) -> None:
        self._matcher, self._domain = matcher, matcher.domain
        self._whole = bindings[matcher.domain.whole]
        self._bindings = bindings
        self._solution = solution

    def trace(self, condition: Condition, subject: Any, path: str) -> Trace:
        match condition:
            case Test():
                return self._test(condition, subject, path)
            case AllOf(parts):
                traces = [self.trace(part, subject, path) for part in parts]
                return Trace(
                    [x for each in traces for x in each.held], [x for each in traces for x in each.failed]
                )
            case AnyOf(parts):
                nearest = _nearest(self.trace(part, subject, path) for part in parts)
                assert nearest is not None
                return _as_one(nearest, "any", f'no choice under "{path}any" holds; in the nearest, ')
            case Not(inner):
                return self._opposite(inner, subject, path)
            case Follow("head" | "dependent" as end, inner):
                return self.trace(inner, getattr(subject, end), _along(path, end))
            case Follow():
                return self._follow(condition, subject, path)
            case Bind(name):
                self._bindings[name] = subject
                is_chosen = self._solution.get(name, subject) is subject
                return Trace((), () if is_chosen else [Finding("as", f"another word is {name}")])
            case Same(name) if subject is self._domain.look_up(name, self._bindings):
                return Trace([Finding("is", f"{describe(subject)} is {name}")], ())
            case Same(name):
                text = f"{path}is wants {name}, but {describe(subject)} is another word"
                return Trace((), [Finding("is", text)])
            case Related(relation, name):
                if self._matcher.check(condition)(subject, self._bindings):
                    return Trace([Finding(relation, f"{describe(subject)} {relation} {name}")], ())
                return Trace(
                    (), [Finding(relation, f"{path}{relation} {name} fails for {describe(subject)}")]
                )
        raise TypeError(f"rules have no condition like {condition}")

    def _test(self, test: Test, subject: Any, path: str) -> Trace:
        feature, wanted = test.feature, test.values
        value = self._domain.value(feature, subject, self._whole) or ABSENT
        found = [value] if isinstance(value, str) else sorted(value)
        common = ", ".join(x for x in found if x in wanted)
        is_own = subject is self._bindings["link"]
        is_plain = isinstance(value, str) and value != ABSENT
        fact = f"{feature}: {value if is_plain else common or f'not {_some(wanted)}'}"
        fact = fact if is_own else f"{describe(subject)} has {fact}"
        if self._matcher.check(test)(subject, self._bindings):
            return Trace([Finding(feature, fact, not test.negated and common != ABSENT)], ())
        holder = "it is" if is_own else f"{describe(subject)} has"
        demand = f"not be {common}" if test.negated else f"be {_some(wanted)}"
        text = f"{path}{feature} must {demand}, but {holder} {common or ', '.join(found)}"
        return Trace((), [Finding(feature, text, fact=fact)])

    def _opposite(self, condition: Condition, subject: Any, path: str) -> Trace:
        inner = trace(condition, subject, dict(self._bindings), path, self._matcher)
        if inner.failed:
            return Trace([Finding(x.feature, x.fact, affirms=False) for x in inner.failed[:1] if x.fact], ())
        key = "lacks" if isinstance(condition, Follow) else "not"
        found = " and ".join(finding.text for finding in inner.held) or "there is one"
        return Trace((), [Finding(key, f"{path}{key} rules it out: {found}")])

    def _follow(self, follow: Follow, subject: Any, path: str) -> Trace:
        key = follow.path
        reached = self._domain.paths[key].follow(subject, self._whole)
        nearest = _nearest(self.trace(follow.condition, each, f"{path}{key}.") for each in reached)
        if nearest is None:
            return Trace((), [Finding(key, f"{path}{key} fails: {describe(subject)} {_NOTHING_THERE[key]}")])
        if key == "has" and nearest.failed and isinstance(subject, WordEntry):
            wanted = _functions(follow.condition)
            if wanted and all(link.function not in wanted for link in subject.links):
                text = f"{path}has fails: {describe(subject)} has no {_some(wanted)}"
                return Trace((), [Finding(key, text)])
        return _as_one(nearest, key, "")


def _along(path: str, end: str) -> str:
    """Inside "has", "under" and "within", authors do not write the link's far end."""
    implied = {"dependent": ("has.",), "head": ("under.", "within.")}[end]
    return path if path.endswith(implied) else f"{path}{end}."


def _functions(condition: Condition) -> Sequence[str]:
    """Return the functions of which a link must have one, if the condition says."""
    for part in condition.parts if isinstance(condition, AllOf) else ():
        if isinstance(part, Test) and part.feature == "function" and not part.negated:
            return part.values
    return ()


def _nearest(traces: Iterable[Trace]) -> Trace | None:
    """Return the first that holds, leaving its names in place, or else the one that comes closest."""
    best = None
    for each in traces:
        if not each.failed:
            return each
        if best is None or each.distance < best.distance:
            best = each
    return best


def _as_one(inner: Trace, key: str, opening: str) -> Trace:
    if not inner.failed:
        return inner
    return Trace((), [Finding(key, opening + "; ".join(finding.text for finding in inner.failed))])


def _some(values: Sequence[str]) -> str:
    more = f" (or {len(values) - _MAX_VALUES} more)" if len(values) > _MAX_VALUES else ""
    return " or ".join(values[:_MAX_VALUES]) + more
