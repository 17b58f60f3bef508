"""Turn a compiled condition into a function.

A condition is a nested list, ``[operator, *operands]``, about a link or a word:

    ["test", feature, values, negated]
    ["all" | "any", *conditions]      ["not", condition]      ["as" | "is", name]
    [path, condition]                 some word or link that the path reaches meets the condition
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from unlgen.matching.index import ABSENT
from unlgen.words.entries import Link, Sentence, WordEntry
from unlgen.words.probes import PROBES, neighbour

Condition = Sequence[Any]
Names = dict[str, Any]
"""The words that a match has named, with the "sentence" and the matched "link"."""
Check = Callable[[Any, Names], bool]

_ENDS = {"head": "head", "dependent": "dependent", "word": "dependent", "marker": "marker"}


def _beside(direction: int) -> Callable[[WordEntry, Sentence], list[WordEntry]]:
    return lambda word, sentence: [found] if (found := neighbour(word, sentence, direction)) else []


PATHS: dict[str, Callable[[Any, Sentence], Iterable[WordEntry | Link]]] = {
    "head": lambda link, _: (link.head,),
    "dependent": lambda link, _: (link.dependent,),
    "has": lambda word, _: word.links,
    "under": lambda word, sentence: () if word is sentence.top else (word.link,),
    "within": lambda word, sentence: sentence.links_above(word),
    "previous": _beside(-1),
    "next": _beside(1),
}


def named(name: str, names: Names) -> Any:
    """Return the word or link that a rule calls `name`."""
    end = _ENDS.get(name)
    return getattr(names["link"], end) if end else names.get(name)


def build(condition: Condition) -> Check:
    operator, *operands = condition
    match operator:
        case "test":
            return _test(*operands)
        case "all":
            return _all([build(operand) for operand in operands])
        case "any":
            return _any([build(operand) for operand in operands])
        case "not":
            check = build(operands[0])
            return lambda subject, names: not check(subject, names)
        case "as":
            return _bind(operands[0])
        case "is":
            return lambda subject, names: subject is named(operands[0], names)
    return _follow(operator, operands[0])


def _test(feature: str, listed: Sequence[str], negated: bool) -> Check:
    values, probe = frozenset(listed), PROBES.get(feature)

    def check(subject: WordEntry | Link, names: Names) -> bool:
        value = probe(subject, names["sentence"]) if probe else subject.traits.values.get(feature, ABSENT)
        return (value in values if value.__class__ is str else not values.isdisjoint(value)) != negated

    return check


def _all(checks: Sequence[Check]) -> Check:
    if len(checks) == 1:
        return checks[0]

    def check(subject: WordEntry | Link, names: Names) -> bool:
        for part in checks:  # noqa: SIM110 (a generator costs more than the tests do)
            if not part(subject, names):
                return False
        return True

    return check


def _any(checks: Sequence[Check]) -> Check:
    def check(subject: WordEntry | Link, names: Names) -> bool:
        for part in checks:  # noqa: SIM110
            if part(subject, names):
                return True
        return False

    return check


def _bind(name: str) -> Check:
    def check(subject: WordEntry | Link, names: Names) -> bool:
        names[name] = subject
        return True

    return check


def _follow(path: str, condition: Condition) -> Check:
    if (
        path == "has"
        and condition[1:2]
        and (first := condition[1])[:2] == ["test", "function"]
        and not first[3]
    ):
        return _has_function(frozenset(first[2]), build(["all", *condition[2:]]))
    inner = build(condition)
    if path == "head":
        return lambda link, names: inner(link.head, names)
    if path == "dependent":
        return lambda link, names: inner(link.dependent, names)
    reach = PATHS[path]

    def check(subject: WordEntry | Link, names: Names) -> bool:
        for reached in reach(subject, names["sentence"]):  # noqa: SIM110
            if inner(reached, names):
                return True
        return False

    return check


def _has_function(functions: frozenset[str], inner: Check) -> Check:
    """The commonest condition of all, so it looks at each link's function without a call."""

    def check(word: WordEntry, names: Names) -> bool:
        for link in word.links:  # noqa: SIM110
            if link.function in functions and inner(link, names):
                return True
        return False

    return check
