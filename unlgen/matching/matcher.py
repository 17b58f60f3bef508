"""Find the bindings under which a condition holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from functools import lru_cache
from typing import Any

from unlgen.matching.checks import compile_check
from unlgen.matching.conditions import (
    AllOf,
    AnyOf,
    At,
    Bind,
    Condition,
    Follow,
    Maybe,
    Not,
    is_join,
    variables_bound,
    variables_read,
)
from unlgen.matching.domain import Bindings, Check, Domain

Solutions = Callable[[Any, Bindings], Iterator[Bindings]]
"""Yields the bindings that it was given, changed in place, once for each solution."""
Reach = Callable[[Any, Bindings], Iterable[Any]]


class Matcher:
    """It backtracks only over the choices that a later part, or the caller, can tell apart."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.check = lru_cache(4096)(self._check)
        """Returns a function that finds a condition's first solution."""

    def _check(self, condition: Condition) -> Check:
        return compile_check(condition, self.domain, self._first_solution)

    def _first_solution(self, condition: Condition) -> Check:
        solutions = self.solutions(condition, frozenset())
        return lambda subject, bindings: next(solutions(subject, bindings), None) is not None

    def solutions(self, condition: Condition, wanted: Set[str]) -> Solutions:
        """Return a function that finds every way to bind the `wanted` variables, some more than once."""
        if not self.domain.branches(condition):
            return _once(self.check(condition))
        has_choices = not isinstance(condition, Bind | Not) and wanted & variables_bound(condition)
        match condition:
            case Maybe(inner):
                return _or_unbound(self.solutions(inner, wanted), variables_bound(inner))
            case AllOf(parts) if has_choices or is_join(condition):
                first, rest = parts[0], AllOf(parts[1:]) if parts[2:] else parts[-1]
                if not parts[1:]:
                    return self.solutions(first, wanted)
                return _both(
                    self.solutions(first, wanted | variables_read(rest)), self.solutions(rest, wanted)
                )
            case AnyOf(parts) if has_choices:
                return _each([self.solutions(part, wanted) for part in parts])
            case Follow(name, inner) if has_choices:
                path, whole = self.domain.paths[name], self.domain.whole
                return self._from(lambda x, bindings: path.follow(x, bindings[whole]), inner, wanted)
            case At(variable, inner) if has_choices:
                look_up = self.domain.look_up
                return self._from(lambda _, bindings: [look_up(variable, bindings)], inner, wanted)
        return _once(self.check(condition))

    def _from(self, reach: Reach, inner: Condition, wanted: Set[str]) -> Solutions:
        if self.domain.branches(inner):
            return _at_each(reach, self.solutions(inner, wanted))
        return _those_that_pass(reach, self.check(inner))


def _once(check: Check) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        if check(subject, bindings):
            yield bindings

    return solutions


def _both(first: Solutions, second: Solutions) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        for _ in first(subject, bindings):
            yield from second(subject, bindings)

    return solutions


def _each(choices: list[Solutions]) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        for choice in choices:
            yield from choice(subject, bindings)

    return solutions


def _those_that_pass(reach: Reach, check: Check) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        for reached in reach(subject, bindings):
            if reached is not None and check(reached, bindings):
                yield bindings

    return solutions


def _at_each(reach: Reach, inner: Solutions) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        for reached in reach(subject, bindings):
            if reached is not None:
                yield from inner(reached, bindings)

    return solutions


def _or_unbound(inner: Solutions, variables: Set[str]) -> Solutions:
    def solutions(subject: Any, bindings: Bindings) -> Iterator[Bindings]:
        is_met = False
        for _ in inner(subject, bindings):
            is_met = True
            yield bindings
        if not is_met:
            bindings.update(dict.fromkeys(variables))
            yield bindings

    return solutions
