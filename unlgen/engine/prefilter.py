"""Split a rule's condition into the tests that the index settles, and the rest."""

from __future__ import annotations

from math import inf

from msgspec.structs import replace

from unlgen.engine.rules import Action, Row
from unlgen.matching import ABSENT, AllOf, AnyOf, Condition, Follow, Not, Test
from unlgen.matching.conditions import variables_bound, variables_read, walk
from unlgen.words.matcher import ENDS, WORDS
from unlgen.words.probes import PROBES

_WORDS_OF_A_LINK = ("head", "dependent")

_Place = tuple[str, str]
"""The "link", its "head" or its "dependent", and a feature."""


def row_of(condition: AllOf, actions: tuple[Action, ...]) -> Row:
    """The index takes one test of each feature of the link, its head and its dependent."""
    taken: dict[_Place, Test] = {}
    rest = _set_aside(condition, "link", taken)
    taken = _implied(rest, "link") | taken
    tests = {
        end: [test for (its, _), test in taken.items() if its == end] for end in ("link", *_WORDS_OF_A_LINK)
    }
    return Row(condition, actions, tests, _cheapest_first(rest))


def _set_aside(condition: AllOf, subject: str, taken: dict[_Place, Test]) -> AllOf:
    rest: list[Condition] = []
    for part in condition.parts:
        if isinstance(part, Follow) and part.path in _WORDS_OF_A_LINK and isinstance(part.condition, AllOf):
            if (inner := _set_aside(part.condition, part.path, taken)).parts:
                rest.append(Follow(part.path, inner))
        elif isinstance(part, Test) and _is_stored(part) and (subject, part.feature) not in taken:
            taken[subject, part.feature] = part
        else:
            rest.append(part)
    return AllOf(tuple(rest))


def _implied(condition: Condition, subject: str) -> dict[_Place, Test]:
    """Return a test of each stored feature of which every choice wants some value."""
    match condition:
        case Test(feature, negated=False) if _is_stored(condition):
            return {(subject, feature): condition}
        case Follow(path, inner) if subject == "link" and path in _WORDS_OF_A_LINK:
            return _implied(inner, path)
        case AllOf(parts):
            return {place: test for part in parts for place, test in _implied(part, subject).items()}
        case AnyOf(parts):
            choices = [_implied(part, subject) for part in parts]
            return {
                place: Test(place[1], tuple(value for choice in choices for value in choice[place].values))
                for place in choices[0]
                if all(place in choice for choice in choices)
            }
    return {}


def _cheapest_first(condition: AllOf) -> AllOf:
    """Put the parts that search the fewest links first. Those that name words stay last, in their order."""

    def ordered(part: Condition) -> Condition:
        match part:
            case AllOf():
                return _cheapest_first(part)
            case AnyOf(choices):
                return AnyOf(tuple(map(ordered, choices)))
            case Follow() | Not():
                return replace(part, condition=ordered(part.condition))
        return part

    def cost(part: Condition) -> float:
        if variables_bound(part) or variables_read(part) - ENDS.keys():
            return inf
        return sum(isinstance(x, Follow) and WORDS.domain.paths[x.path].many for x in walk(part))

    return AllOf(tuple(sorted(map(ordered, condition.parts), key=cost)))


def _is_stored(test: Test) -> bool:
    """Traits hold only the forms that rules name, so they cannot tell the word "none" from any other."""
    return ABSENT not in test.values if test.feature == "form" else test.feature not in PROBES
