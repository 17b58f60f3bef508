"""Take graphs apart into arcs and attributes, and list those that two graphs do not share."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, Protocol, TypeVar

from unlgen.graph import Graph, Node
from unlgen.graph.notation import CACHE_SIZE, fold, spell_uw

_HEADLESS_SCOPE = "[scope]"


class Fact(NamedTuple):
    """An arc, an attribute, or a word that is in no arc."""

    label: str
    """A relation, an attribute with its ``@``, or "" for a lone word."""
    words: tuple[str, ...]
    """The UWs at the ends of an arc, or else the one UW. A scope appears as its entry word."""
    ids: tuple[str, ...]
    """The ids behind `words`, in the fact's own graph."""
    rule: str | None
    key: tuple[str, ...]
    """What is compared: the label, then the words."""

    @property
    def is_attribute(self) -> bool:
        return self.label.startswith("@")

    def __str__(self) -> str:
        if self.is_attribute:
            return f"{self.words[0]}.{self.label}"
        return f"{self.label}({', '.join(self.words)})" if self.label else self.words[0]


class Difference(NamedTuple):
    """A fact that one graph lacks, or an arc that has another relation there.

    With neither fact, the graphs differ only in their scopes or in which mentions are one node.
    """

    expected: Fact | None
    found: Fact | None

    @property
    def kind(self) -> Literal["missing", "extra", "relabelled", "restructured"]:
        if self.expected:
            return "relabelled" if self.found else "missing"
        return "extra" if self.found else "restructured"

    @property
    def rule(self) -> str | None:
        """The rule behind what was found, or else behind what was expected."""
        fact = self.found or self.expected
        return fact.rule if fact else None

    def __str__(self) -> str:
        return {
            "missing": f"- {self.expected}",
            "extra": f"+ {self.found}",
            "relabelled": f"~ {self.expected} -> {self.found}",
            "restructured": "~ the same arcs, with other scopes, shared nodes or repeats",
        }[self.kind]


class ComparedNode(NamedTuple):
    """What a node or a scope is compared as."""

    id: str
    shown: str
    key: str
    attributes: tuple[str, ...]


@lru_cache(CACHE_SIZE)
def _spell(headword: str, restriction: str, bare: bool) -> tuple[str, str]:
    if bare:
        return spell_uw(headword), spell_uw(fold(headword))
    return (spell_uw(headword, restriction),) * 2


class Content:
    """A graph's facts. An arc that is repeated between the same two words counts once."""

    def __init__(self, graph: Graph, bare: bool = False) -> None:
        self.words = {
            s.id: ComparedNode(s.id, _HEADLESS_SCOPE, _HEADLESS_SCOPE, s.attributes) for s in graph.scopes
        }
        for id, node in graph.words().items():
            self.words[id] = ComparedNode(
                node.id, *_spell(node.headword, node.restriction, bare), node.attributes
            )
        self.arcs = self._arcs(graph)
        self._members = graph.members().values()

    @cached_property
    def attributes(self) -> list[Fact]:
        return [
            self._fact(f"@{name}", x.id, x.rules.get(name)) for x in self._members for name in x.attributes
        ]

    def attribute_counts(self) -> Counter[tuple[str, str]]:
        """Count the keys of `attributes`, in less time than making them takes."""
        return Counter([(name, self.words[x.id].key) for x in self._members for name in x.attributes])

    def _arcs(self, graph: Graph) -> list[Fact]:
        arcs: dict[tuple[str, str, str], Fact] = {}
        for relation, source, target, _, rule, _ in graph.arcs:
            start, end = self.words[source], self.words[target]
            fact = Fact(
                relation, (start.shown, end.shown), (source, target), rule, (relation, start.key, end.key)
            )
            arcs.setdefault((relation, start.id, end.id), fact)
        linked = {id for arc in arcs for id in arc[1:]}
        return [*arcs.values(), *[self._fact("", n.id, None) for n in graph.nodes if n.id not in linked]]

    def _fact(self, label: str, id: str, rule: str | None) -> Fact:
        word = self.words[id]
        return Fact(label, (word.shown,), (id,), rule, (label, word.key))


def facts(graph: Graph, bare: bool = False) -> list[Fact]:
    """Return a graph's arcs, its lone words and its attributes."""
    content = Content(graph, bare)
    return content.arcs + content.attributes


def differences(expected: Graph, found: Graph, bare: bool = False) -> list[Difference]:
    """Return how `found` departs from `expected`, arcs first. The list is empty only if they are equal.

    With `bare`, words are compared by headword, whatever their restrictions, letter case and underscores.
    """
    wanted, got = Content(expected, bare), Content(found, bare)
    missing, extra = surplus(wanted.arcs, got.arcs), surplus(got.arcs, wanted.arcs)
    partners = relabellings(missing, extra)
    taken = set(partners.values())
    listed = [Difference(fact, partners.get(fact)) for fact in missing]
    listed += [Difference(None, fact) for fact in extra if fact not in taken]
    listed += [Difference(fact, None) for fact in surplus(wanted.attributes, got.attributes)]
    listed += [Difference(None, fact) for fact in surplus(got.attributes, wanted.attributes)]
    if listed or (_folded(expected) == _folded(found) if bare else expected == found):
        return listed
    return [Difference(None, None)]


def relabellings(missing: Sequence[Fact], extra: Sequence[Fact]) -> dict[Fact, Fact]:
    """Pair missing arcs with extra arcs between the same two words."""
    # Sorting makes the pairing of parallel arcs independent of the order in which they were written.
    between: dict[tuple[str, ...], deque[Fact]] = {}
    for fact in sorted(extra, key=lambda fact: fact.label):
        between.setdefault(fact.key[1:], deque()).append(fact)
    return {
        fact: others.popleft()
        for fact in sorted(missing, key=lambda fact: fact.label)
        if (others := between.get(fact.key[1:]))
    }


class _Keyed(Protocol):
    @property
    def key(self) -> tuple[str, ...]: ...


Item = TypeVar("Item", bound=_Keyed)


def surplus(these: Iterable[Item], those: Iterable[Item]) -> list[Item]:
    """Return what is left of `these` when each of `those` has cancelled one that is like it."""
    unused: dict[tuple[str, ...], int] = {}
    for item in those:
        unused[item.key] = unused.get(item.key, 0) + 1
    left = []
    for item in these:
        if unused.get(item.key):
            unused[item.key] -= 1
        else:
            left.append(item)
    return left


def _folded(graph: Graph) -> Graph:
    nodes = [
        Node(node.id, fold(node.headword), "", node.attributes, None, node.scope) for node in graph.nodes
    ]
    return replace(graph, nodes=tuple(nodes))
