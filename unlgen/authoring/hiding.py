"""Find relation rules that can never fire, because an earlier rule takes all that they match."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set

from unlgen.engine.loader import Written
from unlgen.engine.rules import Action, Relate
from unlgen.errors import UnlgenError
from unlgen.matching import ABSENT, AllOf, AnyOf, Bind, Condition, Follow, Not, Test
from unlgen.words.entries import MARKING

_SET_VALUED = ("is_a", "class", "marker_class", "frames", "shape")


def hidden_rules(rules: Sequence[Written], checked: Set[str]) -> Iterator[UnlgenError]:
    """Yield a fault for each rule or table row of the `checked` files that is out of reach."""
    earlier: list[tuple[Written, Condition]] = []
    for written in rules:
        if written.rule.phase != "relations" or not written.sound:
            continue
        reasons = []
        for row in written.rule.rows:
            if written.file.source in checked:
                reasons.append(_why_hidden(row.condition, written, earlier))
            # After a rule that leaves the two words unconnected, later rules are still tried.
            if _joins(row.actions):
                earlier.append((written, row.condition))
        name = written.rule.id
        if reasons and all(reasons):
            yield written.fault(f'"{name}" can never fire: {reasons[0]}')
            continue
        for number, reason in enumerate(reasons):
            if reason:
                yield written.fault(f'this row of "{name}" can never fire: {reason}', "table", number)


def _why_hidden(condition: Condition, own: Written, earlier: Sequence[tuple[Written, Condition]]) -> str:
    if implies(condition, Test("function", tuple(MARKING))):
        return "function words get no arcs; give the head an attribute instead"
    for other, wider in earlier:
        if implies(condition, wider):
            if other is own:
                return "an earlier row matches all that it does"
            place = f"{other.file.source}:{other.rule.line}"
            return (
                f'"{other.rule.id}" ({place}) comes first and matches all that it does; '
                "put the narrower rule first"
            )
    return ""


def _joins(actions: Sequence[Action]) -> bool:
    """Whether a rule's own arcs lead from the head to the dependent."""
    arcs = [
        {"dependent" if end == "word" else end for end in (x.source, x.target)}
        for x in actions
        if isinstance(x, Relate)
    ]
    reached: set[object] = {"head"}
    for _ in arcs:
        reached = reached.union(*(ends for ends in arcs if ends & reached))
    return "dependent" in reached


def implies(narrow: Condition, wide: Condition) -> bool:
    """Whether `wide` is sure to hold wherever `narrow` does. False also means "cannot tell"."""
    match narrow, wide:
        case _, AllOf(parts):
            return all(implies(narrow, part) for part in parts)
        case _, Bind():
            return True
        case AnyOf(choices), _:
            return all(implies(choice, wide) for choice in choices)
        case _, AnyOf(choices) if any(implies(narrow, choice) for choice in choices):
            return True
        case AllOf(parts), _:
            return any(implies(part, wide) for part in parts)
        case Not(excluded), Not(wide_excluded):
            return implies(wide_excluded, excluded)
        case Test() as test, Test() as wide_test:
            return test.feature == wide_test.feature and _test_implies(test, wide_test)
        case Follow(path, inner), Follow(wide_path, wide_inner):
            return path == wide_path and implies(inner, wide_inner)
    return False


def _test_implies(narrow: Test, wide: Test) -> bool:
    if narrow.negated:
        return wide.negated and set(wide.values) <= set(narrow.values)
    if wide.negated:
        can_tell = narrow.feature not in _SET_VALUED or wide.values == (ABSENT,)
        return can_tell and set(narrow.values).isdisjoint(wide.values)
    return set(narrow.values) <= set(wide.values)
