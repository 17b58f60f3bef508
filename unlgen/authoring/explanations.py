"""Why each arc and attribute is there, and why a rule did not fire. All results are plain values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from unlgen.authoring.tracing import Trace, describe, trace
from unlgen.authoring.watching import Watcher
from unlgen.authoring.wording import is_built_in, place
from unlgen.engine.parser_rules import Choice, following
from unlgen.engine.rules import Mark, Relate, Rule, Text
from unlgen.engine.steps import Step, Variant
from unlgen.errors import UnlgenError, did_you_mean
from unlgen.graph import Graph
from unlgen.matching import Bindings
from unlgen.parse import Parse
from unlgen.pipeline.converter import Converter
from unlgen.words.entries import Link
from unlgen.words.matcher import named

MAX_EARLIER, MAX_LATER = 3, 2
LEXICAL_FEATURES = frozenset(
    {
        "is_a",
        "class",
        "marker_class",
        "verb_type",
        "control",
        "frames",
        "governed",
        "lexical_relation",
        "phrasal",
        "attachment",
    }
)


class Miss(NamedTuple):
    """How a rule fared on one link."""

    rule: Rule
    link: str
    failed: Sequence[str]
    """Each condition that failed, with the value found."""
    winner: Rule | None = None
    """Where all conditions held, the rule that fired: an earlier one, or this very one."""

    @property
    def why(self) -> str:
        if self.winner is None:
            return "; ".join(self.failed)
        if self.winner is self.rule:
            return "it fired"
        return f'it matches, but "{self.winner.id}" ({place(self.winner)}) comes first'

    @property
    def in_brief(self) -> str:
        """Like `why`, for a reader who has the winner in view."""
        return "; ".join(self.failed) or "it matches too, but comes later"

    def __str__(self) -> str:
        return f"on {self.link}: {self.why}"


class Reason(NamedTuple):
    """One firing of a rule."""

    rule: Rule
    link: str
    conditions: Sequence[str]
    """What the rule found in the parse."""
    facts: Sequence[str]
    """What it found in the lexicon."""
    near: Sequence[Miss] = ()
    """For an arc: earlier rules that one condition stopped, and later ones that match too.

    The user's own rules come first.
    """


class Explanation(NamedTuple):
    graph: Graph
    structure: Sequence[Reason]
    """The structure rules, as they fired."""
    arcs: Sequence[Reason]
    """One for each arc of the graph, in the same order."""
    attributes: Mapping[tuple[str, str], Reason]
    """By the id of the node or scope, and the attribute's name. No rule gives ``@entry``."""


def explain(converter: Converter, source: str | Parse, near: bool = True) -> Explanation:
    """Convert a text or a parse, and give the reason for all that the rules did.

    With `near`, each arc's reason has the rules that nearly made it, which takes most of the time.
    """
    recorder = _Recorder(converter.rules.steps["relations"].variants if near else ())
    graph = converter.observe(source, recorder)
    words = {id: word.id for id, word in graph.words().items()}
    arcs = [recorder.find(arc.rule, arc.relation, words[arc.source], words[arc.target]) for arc in graph.arcs]
    attributes = {
        (id, name): recorder.find(rule, f"@{name}", words[id])
        for id, member in graph.members().items()
        for name, rule in member.rules.items()
    }
    return Explanation(graph, recorder.structure, arcs, attributes)


def why_not(converter: Converter, source: str | Parse | Graph, rule: str) -> list[Miss]:
    """Return how a rule fared on each link that it was tried on, the nearest to firing first.

    Given a graph, it follows a deconversion rule.
    """
    followed = find_rule(converter, rule, isinstance(source, Graph))
    follower = _Follower(followed)
    if isinstance(source, Graph):
        converter.deconverter.observe(source, follower)
    elif converter.rules.steps[followed.step].stage == "parser":
        return _in_parser(followed, converter.parse(source), converter)
    else:
        converter.observe(source, follower)
    return [miss for _, miss in sorted(follower.tries.values(), key=lambda tried: tried[0])]


def _in_parser(rule: Rule, parse: Parse, converter: Converter) -> list[Miss]:
    """A parse keeps only which rules fired, so its text is parsed again to see what stopped this one."""
    with following(follower := _ParserFollower(rule, converter.rules.rules)):
        again = converter.parse(parse.text)
    if again.decisions and not parse.decisions:
        return []  # The parse was given, so no parser's rule has seen it.
    misses = {str(miss): miss for miss in follower.misses()}
    return [*(Miss(rule, link, (), rule) for link in parse.decided_by(rule.id)), *misses.values()]


def find_rule(converter: Converter, id: str, deconversion: bool = False) -> Rule:
    base = converter.deconverter.rules if deconversion else converter.rules
    base.refuse_disabled(id)
    rules = base.rules
    if id not in rules:
        command = "unlgen rules list" + " --deconversion" * deconversion
        hint = did_you_mean(id, rules) or f'; "{command}" shows them all'
        raise UnlgenError(f'no rule is called "{id}"{hint}')
    return rules[id]


def _texts(trace: Trace) -> list[str]:
    return [finding.text for finding in trace.failed]


class _Tracing(Watcher):
    def bindings(self, link: Link) -> Bindings:
        return {"sentence": self.sentence, "link": link}

    def nearest(self, variants: Iterable[Variant], link: Link) -> Trace:
        """Return the trace of the row that comes closest."""
        traces = (trace(variant.condition, link, self.bindings(link)) for variant in variants)
        return min(traces, key=lambda each: each.distance)


class _Follower(_Tracing):
    """Follows one rule."""

    def __init__(self, rule: Rule) -> None:
        super().__init__()
        self._rule = rule
        self.tries: dict[Link, tuple[tuple[int, int], Miss]] = {}

    def trying(self, step: Step, link: Link) -> None:
        if step.name == self._rule.step:
            found = self.nearest((variant for variant in step.variants if variant.rule is self._rule), link)
            failed = _texts(found) or ["an earlier rule of the same step changed the link first"]
            self.tries[link] = found.distance, Miss(self._rule, describe(link), failed)

    def firing(self, variant: Variant, link: Link) -> None:
        if variant.rule.step == self._rule.step and link in self.tries:
            distance, miss = self.tries[link]
            if variant.rule is self._rule:
                self.tries[link] = (-1, 0), miss._replace(failed=(), winner=self._rule)
            elif self._rule.phase == "relations" and not distance[0] and not miss.winner:
                self.tries[link] = distance, miss._replace(failed=(), winner=variant.rule)


class _ParserFollower:
    """Follows one rule through the links that a parser proposes."""

    def __init__(self, rule: Rule, rules: Mapping[str, Rule]) -> None:
        self._rule, self._rules = rule, rules
        self._tries: dict[object, tuple[str, Trace]] = {}
        self._rivals: dict[object, Rule | None] = {}
        """The last rule that each link was offered to, until this one has its turn."""

    def __call__(self, choice: Choice, bindings: Bindings) -> None:
        link, is_own = bindings["link"], choice.rule == self._rule.id
        if choice.step != self._rule.step or self._rivals.get(link, self._rule) is None:
            return
        self._rivals[link] = None if is_own else self._rules[choice.rule]
        # Earlier rules may change the words, or decide before its turn comes.
        if is_own or link not in self._tries:
            rows = (trace(x.condition, link, dict(bindings), "", choice.matcher) for x in self._rule.rows)
            self._tries[link] = describe(link), min(rows, key=lambda each: each.distance)

    def misses(self) -> Iterator[Miss]:
        """Yield the links on which it did not fire, the nearest first."""
        for link, (name, found) in sorted(self._tries.items(), key=lambda each: each[1][1].distance):
            if found.failed:
                yield Miss(self._rule, name, _texts(found))
            elif rival := self._rivals[link]:
                yield Miss(self._rule, name, (), rival)


class _Recorder(_Tracing):
    """Keeps a reason for every firing, under what that firing makes."""

    def __init__(self, rivals: Iterable[Variant]) -> None:
        super().__init__()
        self.structure: list[Reason] = []
        self._made: dict[tuple[str | None, ...], Reason] = {}
        self._rows: dict[str, list[Variant]] = defaultdict(list)
        for variant in rivals:
            self._rows[variant.rule.id].append(variant)

    def find(self, rule: str | None, label: str, *words: str) -> Reason:
        """A node that the rule added has no position yet when it fires, and is kept as None."""
        keys = [words, (None, *words[1:]), (words[0], None), (None, None), ()]
        return next(reason for key in keys if (reason := self._made.get((rule, label, *key))))

    def firing(self, variant: Variant, link: Link) -> None:
        rule, bindings = variant.rule, self.bindings(link)
        held = trace(variant.condition, link, bindings).held
        reason = Reason(
            rule,
            describe(link),
            [x.text for x in held if x.feature not in LEXICAL_FEATURES and x.feature != "shared"],
            [x.text for x in held if x.feature in LEXICAL_FEATURES],
            self._near(variant, link) if rule.phase == "relations" else (),
        )
        if rule.phase == "structure":
            self.structure.append(reason)
            return
        for label, *words in _products(variant, bindings):
            self._made.setdefault((rule.id, label, *words), reason)
            self._made.setdefault((rule.id, label), reason)

    def _near(self, winner: Variant, link: Link) -> list[Miss]:
        # A rule that fails on two of the link, its head and its dependent is not near.
        own, head, dependent = link.traits.mask, link.head.traits.head_mask, link.dependent.traits.mask
        possible = (own & head) | (own & dependent) | (head & dependent)
        misses = []
        for all_rows in self._rows.values():
            rule, rows = all_rows[0].rule, [row for row in all_rows if row.bit & possible]
            if not rows or rule is winner.rule or rule.last_resort:
                continue
            found = self.nearest(rows, link)
            failures, affirmed = found.distance
            is_earlier = rows[0].bit > winner.bit
            if affirmed and failures == is_earlier:
                miss = Miss(rule, describe(link), _texts(found), None if failures else winner.rule)
                misses.append(((is_built_in(rule), affirmed), miss))
        ranked = [miss for _, miss in sorted(misses, key=lambda each: each[0])]
        return [x for x in ranked if x.failed][:MAX_EARLIER] + [x for x in ranked if x.winner][:MAX_LATER]


def _products(variant: Variant, bindings: Bindings) -> Iterator[tuple[str | None, ...]]:
    """Yield the label of each arc or attribute that a firing makes, with the positions of its words."""

    def position(name: str | Text) -> str | None:
        word = None if isinstance(name, Text) else named(name, bindings)
        return str(word.position) if word else None

    for action in variant.actions:
        if isinstance(action, Relate):
            yield action.relation, position(action.source), position(action.target)
        elif isinstance(action, Mark):
            yield from ((f"@{attribute}", position(action.word)) for attribute in action.attributes)
