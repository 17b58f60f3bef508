"""Rules that a language's own parser asks before there is a tree.

The parser proposes a link between two of its words or phrases, in a step whose stage is "parser". The step's
rules are tried in order until one sets the link's label. A word keeps its features as plain attributes, and
lacks those for which it has only its class's default.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from unlgen.engine.rulebase import compiled_rules
from unlgen.engine.rules import Row, Rule, SetFeatures
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.lexicon import Lexicon
from unlgen.matching import ABSENT, AllOf, Bindings, Check, Condition, Domain, Follow, Matcher, Path, Test
from unlgen.matching.conditions import walk
from unlgen.parse import Decision
from unlgen.parsing.language import Language
from unlgen.support.overlays import GLOSSARY_SUFFIXES
from unlgen.words.matcher import ENDS, named

_UNSET = (ABSENT, "no")


class Proposal:
    """A link that the parser could make. Rules give it its label, and any other features."""

    label = ""

    def __init__(self, head: Any, dependent: Any, side: str = "before") -> None:
        self.head, self.dependent, self.side = head, dependent, side

    def get(self, feature: str) -> str:
        return str(vars(self).get(feature, ""))


class ParserRules:
    """`features` are the attributes of words and links that rules may test and set.

    `probes` work out others, and `paths` lead from a word to its neighbours. Words have a `form`, a
    `start` and a value of the feature `key`, which should tell most rules apart. Setting a feature that holds
    several values adds one, or removes it if it starts with a minus. The `plain` features are
    always text, which is faster to test.
    """

    def __init__(
        self,
        language: Language,
        lexicon: Lexicon,
        features: Collection[str],
        key: str,
        probes: Mapping[str, Callable[[Any, Any], Any]],
        paths: Mapping[str, Path],
        plain: frozenset[str] = frozenset(),
    ) -> None:
        own = [path for path in lexicon.overlays if path.suffix.lower() not in GLOSSARY_SUFFIXES]
        compiled = compiled_rules(*language.rule_layers(), own)
        relations = {
            "precedes": lambda word, other, _: other is not None and word.start < other.start,
            "follows": lambda word, other, _: other is not None and word.start > other.start,
        }
        paths = {"head": Path("head"), "dependent": Path("dependent"), **paths}
        matcher = Matcher(Domain("context", paths, probes, relations, plain, stored="__dict__", aliases=ENDS))
        self._key = key
        self._steps: dict[str, list[Choice]] = {
            name: [] for name, (stage, _) in compiled.steps.items() if stage == "parser"
        }
        self._candidates: dict[tuple[str, ...], list[Choice]] = {}
        settable = {"label", *features}
        faults: list[UnlgenError] = []
        for rule in (rule for rule in compiled.rules if rule.step in self._steps):
            self._steps[rule.step] += [Choice(rule, row, matcher, lexicon.weights) for row in rule.rows]
            # Checking takes a tenth of the start, and the built-in rules are checked along with any user's.
            problems = {x for row in rule.rows if own for x in _problems(row, settable, matcher.domain)}
            faults += [UnlgenError(f'"{rule.id}" {x}', rule.source, rule.line) for x in sorted(problems)]
        if faults:
            raise RuleError(faults)

    def ask(self, step: str, link: Proposal, log: list[Decision], context: Any = None) -> Proposal:
        """Run the step's rules on the link, and return it. Probes and paths get the `context`."""
        bindings = {"link": link, "context": context}
        for choice in self._choices(step, link):
            if choice.check(link, bindings):
                choice.act(bindings)
                log.append((choice.rule, link.head.form, link.dependent.form, link.label))
                if choice.decides:
                    break
        return link

    def matching(self, step: str, link: Proposal, context: Any = None) -> list[Choice]:
        """Return every row of the step that matches, without acting."""
        bindings = {"link": link, "context": context}
        return [choice for choice in self._choices(step, link) if choice.check(link, bindings)]

    def _choices(self, step: str, link: Proposal) -> list[Choice]:
        key = step, link.side, getattr(link.head, self._key), getattr(link.dependent, self._key)
        if (choices := self._candidates.get(key)) is None:
            known = {("", "side"): key[1], ("head", self._key): key[2], ("dependent", self._key): key[3]}
            choices = self._candidates[key] = [
                x for x in self._steps[step] if _allows(x.condition, "", known)
            ]
        return choices


class Choice:
    """One row of a rule."""

    def __init__(self, rule: Rule, row: Row, matcher: Matcher, weights: Mapping[str, float]) -> None:
        self.rule, self.condition, self._matcher = rule.id, row.condition, matcher
        self._plain = matcher.domain.attributes | {"label"}
        self._actions = [action for action in row.actions if isinstance(action, SetFeatures)]
        own = dict(pair for x in self._actions if x.target == "link" for pair in x.values).get("weight", "0")
        if not re.fullmatch(r"[-+]?\d*\.?\d+", own):
            raise RuleError([UnlgenError(f'a weight is a number, not "{own}"', rule.source, rule.line)])
        self.weight = weights.get(rule.id.removeprefix(f"{rule.step}-"), float(own))
        self.decides = any(x.target == "link" and "label" in _features_set(x) for x in self._actions)

    @cached_property
    def check(self) -> Check:
        return self._matcher.check(self.condition)

    def act(self, bindings: Bindings) -> None:
        for action in self._actions:
            target = named(action.target, bindings)
            for feature, value in action.values:
                if feature in self._plain and value not in _UNSET:
                    setattr(target, feature, value)
                else:
                    _set(target, feature, value)
            for copy in action.copies:
                source = named(copy.source, bindings)
                found = self._matcher.domain.value(copy.its_feature, source, bindings["context"])
                for member in [found] if isinstance(found, str) else found:
                    _set(target, copy.feature, member)


def _set(target: Any, feature: str, value: str) -> None:
    if value in _UNSET:
        vars(target).pop(feature, None)
    elif isinstance(before := getattr(target, feature, ""), frozenset):
        setattr(target, feature, before - {value[1:]} if value[0] == "-" else before | {value})
    else:
        setattr(target, feature, value)


def _features_set(action: SetFeatures) -> list[str]:
    return [feature for feature, _ in action.values] + [copy.feature for copy in action.copies]


def _allows(condition: Condition, end: str, known: Mapping[tuple[str, str], str]) -> bool:
    """Whether a condition can hold, given some features of the link and its ends."""
    match condition:
        case AllOf(parts):
            return all(_allows(part, end, known) for part in parts)
        case Follow(path, inner) if not end:
            return _allows(inner, path, known)
        case Test(feature, values, negated) if (end, feature) in known:
            return (known[end, feature] in values) != negated
    return True


def _problems(row: Row, settable: Collection[str], domain: Domain) -> Iterator[str]:
    """Yield what a row asks for that the parser does not have."""
    readable: Sequence[str] = [*settable, *domain.probes, "side", "shared"]
    read = [part.feature for part in walk(row.condition) if isinstance(part, Test)]
    for action in row.actions:
        if not isinstance(action, SetFeatures) or action.target == "marker":
            yield "runs in the parser, where the only action is set(link or a named word, ...)"
            continue
        read += [copy.its_feature for copy in action.copies]
        yield from (f'cannot set "{x}" in the parser' for x in _features_set(action) if x not in settable)
    for name in (name for name in read if name not in readable):
        yield f'runs in the parser, which has no feature "{name}"{did_you_mean(name, readable)}'
    for part in walk(row.condition):
        if isinstance(part, Follow) and part.path not in domain.paths:
            yield f'runs in the parser, which has no "{part.path}"'
