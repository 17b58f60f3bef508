"""One matcher, with variables and backtracking, for word entries and for UNL graphs.

A `Condition` says what must hold of a subject: a word, a link, a node or an arc. A `Domain` says how to read
a subject's features and reach its neighbours. A `Matcher` joins the two.
"""

from unlgen.matching.conditions import (
    ABSENT,
    AllOf,
    AnyOf,
    At,
    Bind,
    Condition,
    Follow,
    Maybe,
    Not,
    Related,
    Same,
    Test,
)
from unlgen.matching.domain import Bindings, Check, Domain, Path, Value, Values
from unlgen.matching.matcher import Matcher

__all__ = [
    "ABSENT",
    "AllOf",
    "AnyOf",
    "At",
    "Bind",
    "Bindings",
    "Check",
    "Condition",
    "Domain",
    "Follow",
    "Matcher",
    "Maybe",
    "Not",
    "Path",
    "Related",
    "Same",
    "Test",
    "Value",
    "Values",
]
