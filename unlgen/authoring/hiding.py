"""Find relation rules that can never fire, because an earlier rule takes all that they match."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from typing import Any

from unlgen.engine.conditions import Condition
from unlgen.engine.loader import Written
from unlgen.errors import UnlgenError
from unlgen.words.entries import MARKING

_SET_VALUED = ("is_a", "class", "marker_class", "frames", "shape")


def hidden_rules(rules: Sequence[Written], checked: Set[str]) -> Iterator[UnlgenError]:
    """Yield a fault for each rule or table row of the `checked` files that is out of reach."""
    earlier: list[tuple[Written, Condition]] = []
    for written in rules:
        if written.rule["phase"] != "relations" or not written.sound:
            continue
        reasons = []
        for variant in written.rule["variants"]:
            if written.file.source in checked:
                reasons.append(_why_hidden(variant["condition"], written, earlier))
            # After a rule that leaves the two words unconnected, later rules are still tried.
            if _joins(variant["actions"]):
                earlier.append((written, variant["condition"]))
        name = written.rule["id"]
        if reasons and all(reasons):
            yield written.fault(f'"{name}" can never fire: {reasons[0]}')
            continue
        for number, reason in enumerate(reasons):
            if reason:
                yield written.fault(f'this row of "{name}" can never fire: {reason}', "table", number)


def _why_hidden(condition: Condition, own: Written, earlier: Sequence[tuple[Written, Condition]]) -> str:
    if implies(condition, ["test", "function", MARKING, False]):
        return "function words get no arcs; give the head an attribute instead"
    for other, wider in earlier:
        if implies(condition, wider):
            if other is own:
                return "an earlier row matches all that it does"
            place = f"{other.file.source}:{other.rule['line']}"
            return (
                f'"{other.rule["id"]}" ({place}) comes first and matches all that it does; '
                "put the narrower rule first"
            )
    return ""


def _joins(actions: Sequence[Sequence[Any]]) -> bool:
    """Whether a rule's own arcs lead from the head to the dependent."""
    arcs = [{"dependent" if end == "word" else end for end in action[2:]} for action in actions]
    reached = {"head"}
    for _ in arcs:
        reached = reached.union(*(ends for ends in arcs if ends & reached))
    return "dependent" in reached


def implies(narrow: Condition, wide: Condition) -> bool:
    """Whether `wide` is sure to hold wherever `narrow` does. False also means "cannot tell"."""
    if wide[0] == "all":
        return all(implies(narrow, part) for part in wide[1:])
    if wide[0] == "as":
        return True
    if narrow[0] == "any":
        return all(implies(choice, wide) for choice in narrow[1:])
    if wide[0] == "any" and any(implies(narrow, choice) for choice in wide[1:]):
        return True
    if narrow[0] == "all":
        return any(implies(part, wide) for part in narrow[1:])
    if narrow[0] != wide[0] or wide[0] == "is":
        return False
    if wide[0] == "not":
        return implies(wide[1], narrow[1])
    if wide[0] == "test":
        return narrow[1] == wide[1] and _test_implies(narrow, wide)
    return implies(narrow[1], wide[1])


def _test_implies(narrow: Condition, wide: Condition) -> bool:
    (_, feature, values, negated), (_, _, wide_values, wide_negated) = narrow, wide
    if negated:
        return bool(wide_negated) and set(wide_values) <= set(values)
    if wide_negated:
        can_tell = feature not in _SET_VALUED or wide_values == ["none"]
        return can_tell and set(values).isdisjoint(wide_values)
    return set(values) <= set(wide_values)
