"""What a language's parser offers its rules, and the faults of rules that ask for more."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from unlgen.engine.rules import Row, Rule, SetFeatures
from unlgen.errors import UnlgenError, did_you_mean
from unlgen.matching import ABSENT, Follow, Path, Test
from unlgen.matching.conditions import walk
from unlgen.parsing.language import Language
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import RULES

_NUMBER = re.compile(r"[-+]?\d*\.?\d+")


class ParserInterface(NamedTuple):
    """Words have a `form` and a `start`. Setting a feature that holds several values adds one, or removes it
    if it starts with a minus.
    """

    sets: Mapping[str, Collection[str]]
    """For each step, the attributes of words and links that it heeds if they are set. Any step tests them."""
    key: str
    """A feature that every word has, and that should tell most rules apart."""
    probes: Mapping[str, Callable[[Any, Any], Any]]
    """These work out the other features."""
    paths: Mapping[str, Path]
    """These lead from a word to its neighbours."""
    plain: frozenset[str] = frozenset()
    """The features that are always text, which is faster to test."""
    given: Collection[str] = ()
    """The attributes that only the parser sets."""

    def faults(self, rules: Iterable[Rule]) -> Iterator[UnlgenError]:
        """Yield what those of the rules that run in the parser ask for in vain."""
        for rule in (rule for rule in rules if rule.step in self.sets):
            problems = {problem for row in rule.rows for problem in self._problems(row, rule.step)}
            yield from (UnlgenError(f'"{rule.id}" {x}', rule.source, rule.line) for x in sorted(problems))

    def _problems(self, row: Row, step: str) -> Iterator[str]:
        readable = {"side", "shared", *self.given, *self.probes}.union(*self.sets.values())
        tests = [part for part in walk(row.condition) if isinstance(part, Test)]
        read = [test.feature for test in tests]
        values = [(test.feature, value) for test in tests for value in test.values]
        for action in row.actions:
            if not isinstance(action, SetFeatures) or action.target == "marker":
                yield "runs in the parser, where the only action is set(link or a named word, ...)"
                continue
            read += [copy.its_feature for copy in action.copies]
            values += action.values
            for name in (name for name in features_set(action) if name not in self.sets[step]):
                yield f'cannot set "{name}" in the step {step}, which takes only {", ".join(self.sets[step])}'
        for name in (name for name in read if name not in readable):
            yield f'runs in the parser, which has no feature "{name}"{did_you_mean(name, readable)}'
        for part in walk(row.condition):
            if isinstance(part, Follow) and part.path not in ("head", "dependent", *self.paths):
                yield f'runs in the parser, which has no "{part.path}"'
        yield from filter(None, (_value_problem(*pair) for pair in values))


class RuleGuidedLanguage(Language):
    """A language whose parser asks rules of the stage "parser"."""

    def parser_interface(self) -> ParserInterface:
        raise NotImplementedError


def features_set(action: SetFeatures) -> list[str]:
    return [feature for feature, _ in action.values] + [copy.feature for copy in action.copies]


def _value_problem(feature: str, value: str) -> str:
    if feature == "weight" and not _NUMBER.fullmatch(value):
        return f'has a bad weight: a weight is a number, not "{value}"'
    if feature == "label" and value != ABSENT:
        # These parsers make UD trees, where a relation may have any subtype.
        labels = cached_yaml(RULES / "schemes" / "ud.yaml")["labels"]
        if value.partition(":")[0] not in labels:
            return f'has the label "{value}", which Universal Dependencies lacks{did_you_mean(value, labels)}'
    return ""
