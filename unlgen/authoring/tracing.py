"""Walk a compiled condition, and say of each part why it holds or fails."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from unlgen.engine import conditions
from unlgen.engine.conditions import PATHS, Condition, Names
from unlgen.matching.index import ABSENT
from unlgen.words.entries import Link, WordEntry
from unlgen.words.probes import value_of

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


def describe(subject: WordEntry | Link) -> str:
    """Return a word as ``"spoon"``, and a link as ``ADJUNCT(eats, with spoon)``."""
    if isinstance(subject, WordEntry):
        return f'"{subject.form}"' if subject.position else "the top of the sentence"
    dependent = " ".join(word.form for word in (subject.marker, subject.dependent) if word)
    head = f"{subject.head.form}, " if subject.head.position else ""
    return f"{subject.function}({head}{dependent})"


def trace(condition: Condition, subject: WordEntry | Link, names: Names, path: str = "") -> Trace:
    """Unlike the matcher, go on after a part has failed. Words are named in `names` just the same."""
    operator, *operands = condition
    match operator:
        case "test":
            return _test(condition, subject, names, path)
        case "all":
            parts = [trace(part, subject, names, path) for part in operands]
            return Trace([x for part in parts for x in part.held], [x for part in parts for x in part.failed])
        case "any":
            nearest = _nearest(trace(part, subject, names, path) for part in operands)
            assert nearest is not None
            return _as_one(nearest, "any", f'no choice under "{path}any" holds; in the nearest, ')
        case "not":
            return _opposite(operands[0], subject, names, path)
        case "head" | "dependent":
            return trace(operands[0], getattr(subject, operator), names, _along(path, operator))
        case "as":
            names[operands[0]] = subject
            return Trace((), ())
        case "is":
            name = operands[0]
            if subject is conditions.named(name, names):
                return Trace([Finding("is", f"{describe(subject)} is {name}")], ())
            return Trace(
                (), [Finding("is", f"{path}is wants {name}, but {describe(subject)} is another word")]
            )
    return _reach(operator, operands[0], subject, names, path)


def _along(path: str, end: str) -> str:
    """Inside "has", "under" and "within", authors do not write the link's far end."""
    implied = {"dependent": ("has.",), "head": ("under.", "within.")}[end]
    return path if path.endswith(implied) else f"{path}{end}."


def _test(condition: Condition, subject: WordEntry | Link, names: Names, path: str) -> Trace:
    _, feature, wanted, negated = condition
    value = value_of(feature, subject, names["sentence"])
    found = [value] if isinstance(value, str) else sorted(value)
    common = ", ".join(x for x in found if x in wanted)
    is_own = subject is names["link"]
    is_plain = isinstance(value, str) and value != ABSENT
    fact = f"{feature}: {value if is_plain else common or f'not {_some(wanted)}'}"
    fact = fact if is_own else f"{describe(subject)} has {fact}"
    if conditions.build(condition)(subject, names):
        return Trace([Finding(feature, fact, not negated and common != ABSENT)], ())
    holder = "it is" if is_own else f"{describe(subject)} has"
    demand = f"not be {common}" if negated else f"be {_some(wanted)}"
    text = f"{path}{feature} must {demand}, but {holder} {common or ', '.join(found)}"
    return Trace((), [Finding(feature, text, fact=fact)])


def _opposite(condition: Condition, subject: WordEntry | Link, names: Names, path: str) -> Trace:
    inner = trace(condition, subject, dict(names), path)
    if inner.failed:
        return Trace([Finding(x.feature, x.fact, affirms=False) for x in inner.failed[:1] if x.fact], ())
    key = "lacks" if condition[0] == "has" else "not"
    found = " and ".join(finding.text for finding in inner.held) or "there is one"
    return Trace((), [Finding(key, f"{path}{key} rules it out: {found}")])


def _reach(key: str, condition: Condition, subject: WordEntry | Link, names: Names, path: str) -> Trace:
    reached = PATHS[key](subject, names["sentence"])
    nearest = _nearest(trace(condition, each, names, f"{path}{key}.") for each in reached)
    if nearest is None:
        return Trace((), [Finding(key, f"{path}{key} fails: {describe(subject)} {_NOTHING_THERE[key]}")])
    if key == "has" and nearest.failed and isinstance(subject, WordEntry):
        wanted = next((part[2] for part in condition[1:] if part[1] == "function" and not part[3]), None)
        if wanted and all(link.function not in wanted for link in subject.links):
            text = f"{path}has fails: {describe(subject)} has no {_some(wanted)}"
            return Trace((), [Finding(key, text)])
    return _as_one(nearest, key, "")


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
