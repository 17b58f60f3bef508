"""Split a rule's condition into the tests that the index settles, and the rest."""

from __future__ import annotations

from unlgen.engine.rules import Action, Row
from unlgen.matching import ABSENT, AllOf, AnyOf, Condition, Follow, Test
from unlgen.words.probes import PROBES


def row_of(condition: AllOf, actions: tuple[Action, ...]) -> Row:
    tests: dict[str, list[Test]] = {"link": [], "head": [], "dependent": []}
    rest = _set_aside(condition, "link", tests)
    return Row(condition, actions, tests, rest)


def _set_aside(condition: AllOf, subject: str, tests: dict[str, list[Test]]) -> AllOf:
    """The index takes one test of each feature of the link, its head and its dependent."""

    def take(test: Test) -> bool:
        if is_new := all(test.feature != other.feature for other in tests[subject]):
            tests[subject].append(test)
        return is_new

    rest: list[Condition] = []
    for part in condition.parts:
        if isinstance(part, Follow) and part.path in tests and isinstance(part.condition, AllOf):
            if (inner := _set_aside(part.condition, part.path, tests)).parts:
                rest.append(Follow(part.path, inner))
        elif not (isinstance(part, Test) and _is_stored(part) and take(part)):
            rest.append(part)
    for test in _implied(AllOf(tuple(rest))):
        take(test)
    return AllOf(tuple(rest))


def _implied(condition: Condition) -> list[Test]:
    """Return a test of each stored feature of which every choice wants some value."""
    match condition:
        case Test(negated=False) if _is_stored(condition):
            return [condition]
        case AllOf(parts):
            return [test for part in parts for test in _implied(part)]
        case AnyOf(parts):
            first, *others = ({test.feature: test.values for test in _implied(part)} for part in parts)
            shared = [feature for feature in first if all(feature in other for other in others)]
            return [
                Test(x, first[x] + tuple(value for other in others for value in other[x])) for x in shared
            ]
    return []


def _is_stored(test: Test) -> bool:
    """Traits hold only the forms that rules name, so they cannot tell the word "none" from any other."""
    return ABSENT not in test.values if test.feature == "form" else test.feature not in PROBES
