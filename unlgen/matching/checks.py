"""Turn a condition into one Python function, which runs faster than a tree of small ones.

The source holds only numbered names and the domain's own attributes. Every feature, value and variable that
a user wrote reaches it as an argument, so a rule's text never becomes code.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, reduce
from itertools import count
from operator import or_
from sys import intern
from typing import Any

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
    is_join,
    variables_bound,
)
from unlgen.matching.domain import Check, Domain


def compile_check(condition: Condition, domain: Domain, search: Callable[[Condition], Check]) -> Check:
    """`search` gives the check of any part that has to try one binding after another."""
    source = _Source(domain, search)
    name = source.function(f"return {source.expression(condition, 'subject')}")
    parameters = ", ".join(f"c{number}" for number in range(len(source.constants)))
    return _factory("\n".join([f"def make({parameters}):", *source.lines, f" return {name}"]))(
        *source.constants
    )


@lru_cache(2048)
def _factory(source: str) -> Callable[..., Check]:
    """Conditions of one shape, such as the rows of a table, share their code."""
    namespace: dict[str, Any] = {}
    exec(compile(source, "<condition>", "exec"), namespace)
    factory: Callable[..., Check] = namespace["make"]
    return factory


def _values_wanted(condition: Condition, feature: str) -> tuple[str, ...]:
    parts = condition.parts if isinstance(condition, AllOf) else (condition,)
    tests = (x for x in parts if isinstance(x, Test) and x.feature == feature and not x.negated)
    return next((test.values for test in tests), ())


class _Source:
    def __init__(self, domain: Domain, search: Callable[[Condition], Check]) -> None:
        self._domain = domain
        self._search = search
        self._numbers = count()
        self._whole = f"bindings[{domain.whole!r}]"
        self.constants: list[object] = []
        self.lines: list[str] = []

    def function(self, *body: str) -> str:
        name = f"f{next(self._numbers)}"
        self.lines += [f" def {name}(subject, bindings):", *[f"  {line}" for line in body]]
        return name

    def expression(self, condition: Condition, subject: str) -> str:
        """Return an expression that is true where the local variable `subject` meets the condition."""
        match condition:
            case Test():
                return self._test(condition, subject)
            case AllOf(parts) if not (is_join(condition) and self._domain.branches(condition)):
                return f"({' and '.join([self.expression(part, subject) for part in parts]) or True})"
            case AnyOf(parts):
                return f"({' or '.join([self.expression(part, subject) for part in parts]) or False})"
            case Not(inner):
                return f"not {self.expression(inner, subject)}"
            case Follow():
                return self._follow(condition, subject)
            case At(variable, inner):
                return self._at(self._look_up(variable), inner)
            case Bind(variable):
                return f"not bindings.__setitem__({self._constant(variable)}, {subject})"
            case Same(variable):
                return f"{subject} is {self._look_up(variable)}"
            case Related(relation, variable):
                holds = self._constant(self._domain.relations[relation])
                return f"{holds}({subject}, {self._look_up(variable)}, {self._whole})"
            case AllOf(parts):
                # Most subjects fail before there is any binding to go back to.
                first = next(n for n, part in enumerate(parts) if variables_bound(part))
                possible = self.expression(AllOf(parts[: first + 1]), subject)
                return f"({possible} and {self._searched(AllOf(parts[first:]), subject)})"
            case Maybe():
                return self._searched(condition, subject)

    def _searched(self, condition: Condition, subject: str) -> str:
        return f"{self._constant(self._search(condition))}({subject}, bindings)"

    def _constant(self, value: object) -> str:
        # Interned text is compared by its address.
        self.constants.append(intern(value) if isinstance(value, str) else value)
        return f"c{len(self.constants) - 1}"

    def _look_up(self, variable: str) -> str:
        if alias := self._domain.aliases.get(variable):
            return f"bindings[{alias[0]!r}].{alias[1]}"
        return f"bindings.get({self._constant(variable)})"

    def _test(self, test: Test, subject: str) -> str:
        domain, values = self._domain, frozenset(map(intern, test.values))
        is_empty_too = ABSENT in values and test.feature in domain.attributes
        wanted = self._constant(values | {""} if is_empty_too else values)
        if test.feature in domain.attributes:
            return f"{subject}.{test.feature} {'not in' if test.negated else 'in'} {wanted}"
        if probe := domain.probes.get(test.feature):
            value = f"{self._constant(probe)}({subject}, {self._whole})"
        else:
            value = (
                f"{subject}.{domain.store_of(test.feature)}.get({self._constant(test.feature)}, {ABSENT!r})"
            )
        holds = (
            f"((value := {value}) in {wanted} or type(value) is not str and not {wanted}.isdisjoint(value))"
        )
        return f"not {holds}" if test.negated else holds

    def _follow(self, follow: Follow, subject: str) -> str:
        reach, many, summary = self._domain.paths[follow.path]
        start = "subject" if many else subject
        reached = (
            f"{start}.{reach}"
            if isinstance(reach, str)
            else f"{self._constant(reach)}({start}, {self._whole})"
        )
        if not many:
            return self._at(reached, follow.condition)
        holds = self.expression(follow.condition, "each")
        name = self.function(f"for each in {reached}:", f" if {holds}: return True", "return False")
        if summary and (values := _values_wanted(follow.condition, summary.feature)):
            bits = self._constant(reduce(or_, [summary.bits[value] for value in values]))
            return f"({subject}.{summary.attribute} & {bits} and {name}({subject}, bindings))"
        return f"{name}({subject}, bindings)"

    def _at(self, reached: str, condition: Condition) -> str:
        name = f"s{next(self._numbers)}"
        return f"(({name} := {reached}) is not None and {self.expression(condition, name)})"
