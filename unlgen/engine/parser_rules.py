"""Rules that a language's own parser asks before there is a tree.

The parser proposes a link between two of its words or phrases, in a step whose stage is "parser". The step's
rules are tried in order until one sets the link's label. A word keeps its features as plain attributes, and
lacks those for which it has only its class's default.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

from unlgen.engine.parser_interface import RuleGuidedLanguage, features_set
from unlgen.engine.rulebase import compiled_rules
from unlgen.engine.rules import Row, Rule, SetFeatures, weight_name
from unlgen.errors import RuleError
from unlgen.lexicon import Lexicon
from unlgen.matching import ABSENT, AllOf, Bindings, Check, Condition, Domain, Follow, Matcher, Path, Test
from unlgen.parse import Decision
from unlgen.support.overlays import GLOSSARY_SUFFIXES
from unlgen.words.matcher import ENDS, named

_UNSET = (ABSENT, "no")

Follower = Callable[["Choice", Bindings], None]
"""Hears of each row of a step when its turn comes."""
_follower: ContextVar[Follower | None] = ContextVar("follower", default=None)


@contextmanager
def following(follower: Follower) -> Iterator[None]:
    """Follow the parsing that this thread does meanwhile. Other threads may share the parser."""
    token = _follower.set(follower)
    try:
        yield
    finally:
        _follower.reset(token)


class Proposal:
    """A link that the parser could make. Rules give it its label, and any other features."""

    label = ""

    def __init__(self, head: Any, dependent: Any, side: str = "before") -> None:
        self.head, self.dependent, self.side = head, dependent, side

    def get(self, feature: str) -> str:
        return str(vars(self).get(feature, ""))


class ParserRules:
    """The rules of a language's parser, with those among the lexicon's overlays."""

    def __init__(self, language: RuleGuidedLanguage, lexicon: Lexicon) -> None:
        interface = language.parser_interface()
        own = [path for path in lexicon.overlays if path.suffix.lower() not in GLOSSARY_SUFFIXES]
        compiled = compiled_rules(*language.rule_layers(), own)
        # Checking takes a tenth of the start, and the built-in rules are checked along with any user's.
        if own and (faults := list(interface.faults(compiled.rules))):
            raise RuleError(faults)
        relations = {
            "precedes": lambda word, other, _: other is not None and word.start < other.start,
            "follows": lambda word, other, _: other is not None and word.start > other.start,
        }
        paths = {"head": Path("head"), "dependent": Path("dependent"), **interface.paths}
        probes, plain = interface.probes, interface.plain
        matcher = Matcher(Domain("context", paths, probes, relations, plain, stored="__dict__", aliases=ENDS))
        self._key = interface.key
        self._steps: dict[str, list[Choice]] = {
            name: [] for name, (stage, _) in compiled.steps.items() if stage == "parser"
        }
        self._candidates: dict[tuple[str, ...], list[Choice]] = {}
        for rule in (rule for rule in compiled.rules if rule.step in self._steps):
            self._steps[rule.step] += [Choice(rule, row, matcher, lexicon.weights) for row in rule.rows]

    def ask(self, step: str, link: Proposal, log: list[Decision], context: Any = None) -> Proposal:
        """Run the step's rules on the link, and return it. Probes and paths get the `context`."""
        bindings = {"link": link, "context": context}
        for choice in self._choices(step, link, bindings):
            if choice.check(link, bindings):
                choice.act(bindings)
                log.append((choice.rule, link.head.form, link.dependent.form, link.label))
                if choice.decides:
                    break
        return link

    def matching(self, step: str, link: Proposal, context: Any = None) -> list[Choice]:
        """Return every row of the step that matches, without acting."""
        bindings = {"link": link, "context": context}
        return [choice for choice in self._choices(step, link, bindings) if choice.check(link, bindings)]

    def _choices(self, step: str, link: Proposal, bindings: Bindings) -> Iterable[Choice]:
        if follower := _follower.get():
            return _announced(self._steps[step], follower, bindings)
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
        self.rule, self.step, self.condition, self.matcher = rule.id, rule.step, row.condition, matcher
        self._plain = matcher.domain.attributes | {"label"}
        self._actions = [action for action in row.actions if isinstance(action, SetFeatures)]
        own = dict(pair for x in self._actions if x.target == "link" for pair in x.values).get("weight", "0")
        self.weight = weights.get(weight_name(rule), float(own))
        self.decides = any(x.target == "link" and "label" in features_set(x) for x in self._actions)

    @cached_property
    def check(self) -> Check:
        return self.matcher.check(self.condition)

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
                found = self.matcher.domain.value(copy.its_feature, source, bindings["context"])
                for member in [found] if isinstance(found, str) else found:
                    _set(target, copy.feature, member)


def _set(target: Any, feature: str, value: str) -> None:
    if value in _UNSET:
        vars(target).pop(feature, None)
    elif isinstance(before := getattr(target, feature, ""), frozenset):
        setattr(target, feature, before - {value[1:]} if value[0] == "-" else before | {value})
    else:
        setattr(target, feature, value)


def _announced(choices: Iterable[Choice], follower: Follower, bindings: Bindings) -> Iterator[Choice]:
    for choice in choices:
        follower(choice, bindings)
        yield choice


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
