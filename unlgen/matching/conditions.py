"""The nodes of a compiled condition. Each is about one subject."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

ABSENT = "none"
"""The value of a feature that a subject lacks."""


class Compiled(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """A base for the parts of compiled rules, which are immutable and are cached as JSON."""


class Test(Compiled, frozen=True):
    """The feature has one of the values or, when negated, none of them."""

    feature: str
    values: tuple[str, ...]
    negated: bool = False


class AllOf(Compiled, frozen=True):
    parts: tuple[Condition, ...]


class AnyOf(Compiled, frozen=True):
    parts: tuple[Condition, ...]


class Not(Compiled, frozen=True):
    condition: Condition


class Maybe(Compiled, frozen=True):
    """Always holds. Where the condition does not, its variables are bound to None."""

    condition: Condition


class Follow(Compiled, frozen=True):
    """Something that the path reaches meets the condition."""

    path: str
    condition: Condition


class At(Compiled, frozen=True):
    """What the variable is bound to meets the condition."""

    variable: str
    condition: Condition


class Bind(Compiled, frozen=True):
    """Binds the variable to the subject."""

    variable: str


class Same(Compiled, frozen=True):
    """The variable is bound to the subject already."""

    variable: str


class Related(Compiled, frozen=True):
    """One of the domain's relations holds between the subject and what the variable is bound to."""

    relation: str
    variable: str


Condition = Test | AllOf | AnyOf | Not | Maybe | Follow | At | Bind | Same | Related


def walk(condition: Condition) -> Iterator[Condition]:
    """Yield a condition and all those inside it."""
    yield condition
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from walk(part)
    elif isinstance(condition, Not | Maybe | Follow | At):
        yield from walk(condition.condition)


def variables_bound(condition: Condition) -> set[str]:
    return {part.variable for part in walk(condition) if isinstance(part, Bind)}


def variables_read(condition: Condition) -> set[str]:
    return {part.variable for part in walk(condition) if isinstance(part, Same | Related | At)}


def is_join(condition: Condition) -> bool:
    """Whether one of its parts reads what an earlier part binds, so that the first binding may not do."""
    bound: set[str] = set()
    for part in condition.parts if isinstance(condition, AllOf) else ():
        if bound and not bound.isdisjoint(variables_read(part)):
            return True
        # A variable that is bound to the subject itself has no other choice.
        if not isinstance(part, Bind):
            bound |= variables_bound(part)
    return False
