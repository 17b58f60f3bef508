"""A graph as a query sees it: an arc to a scope is an edge to each word that the scope stands for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Set
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from unlgen.errors import RecordError
from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.query.view import GraphView

if TYPE_CHECKING:
    from unlgen.query.kinds import Kinds

Member = Node | Scope
Choices = TypeVar("Choices", bound=Collection[object])

COORDINATION = frozenset({"and", "or"})

_STEPS = 100_000
_STEPS_FOR_AN_ARC = 100
"""A graph of any size leaves room for a query that goes over it a few times."""
_new = tuple.__new__  # Twice as fast as a named tuple's own constructor.


class ExplosionError(RecordError):
    """A query has too many ways to match one graph."""


class Edge(NamedTuple):
    relation: str
    start: Member
    end: Member
    arc: Arc


class Viewpoint(NamedTuple):
    """What a query needs to see of every graph."""

    kinds: Kinds
    exact: bool = False
    relations: Set[str] | None = None
    """None for all."""
    part_sizes: Set[int] = frozenset()


class SearchedGraph(GraphView):
    def __init__(self, graph: Graph, viewpoint: Viewpoint) -> None:
        super().__init__(graph)
        self.kinds, self._exact, relations, self.part_sizes = viewpoint
        self.renew_steps()
        self._stood_for: dict[str, list[Member]] = {}
        self.edges: list[Edge] = []
        self.leaving: dict[str, list[Edge]] = defaultdict(list)
        members = self.members
        for arc in graph.arcs if relations is None else [x for x in graph.arcs if x[0] in relations]:
            source, target = members[arc[1]], members[arc[2]]
            if self._exact or type(source) is type(target) is Node:
                self.edges.append(_new(Edge, (arc[0], source, target, arc)))
                continue
            ends = self.stood_for(target)
            for start in self.stood_for(source):
                self.edges += [_new(Edge, (arc[0], start, end, arc)) for end in self.spend(ends)]
        for edge in self.edges:
            self.leaving[edge[1][0]].append(edge)

    @cached_property
    def arriving(self) -> dict[str, list[Edge]]:
        arriving = defaultdict(list)
        for edge in self.edges:
            arriving[edge.end.id].append(edge)
        return arriving

    def renew_steps(self) -> None:
        self._steps_left = _STEPS + _STEPS_FOR_AN_ARC * len(self.graph.arcs)

    def spend(self, choices: Choices) -> Choices:
        """Count the choices that are about to be tried, and give up on the graph when they are too many."""
        self._steps_left -= len(choices)
        if self._steps_left < 0:
            raise ExplosionError("the query has too many ways to match; name more words or relations")
        return choices

    def stood_for(self, member: Member) -> list[Member]:
        """Return the words that a member stands for: itself, or a scope's entry and all its conjuncts."""
        if isinstance(member, Node):
            return [member]
        if member.id not in self._stood_for:
            self._stood_for[member.id] = self._open(member)
        return self._stood_for[member.id]

    def _open(self, scope: Scope) -> list[Member]:
        found: list[Member] = []
        waiting: list[tuple[str, str | None]] = [(scope.id, None)]
        seen = set()
        for id, home in waiting:
            if id in seen:
                continue
            seen.add(id)
            each = self.members[id]
            if isinstance(each, Scope) and each.entry is not None:
                waiting.append((each.entry, id))
            else:
                found.append(each)
            if home is not None:
                waiting += [(earlier, home) for earlier in self._conjuncts.get((id, home), ())]
        # The last conjunct is the head, and a reader expects the order of the text.
        return self.spend(found)[::-1]

    def attributes(self, member: Member) -> frozenset[str]:
        """Return a member's attributes and, unless the view is exact, those of the scopes that it heads."""
        return self._inherited.get(member.id, frozenset()).union(member.attributes)

    @cached_property
    def names(self) -> dict[str, Member]:
        """The name behind each title, as Lee is behind "Mr."."""
        arcs = () if self._exact else self.graph.arcs
        return {arc[1]: self.members[arc[2]] for arc in arcs if arc[0] == "nam"}

    @cached_property
    def _conjuncts(self) -> dict[tuple[str, str | None], list[str]]:
        earlier: dict[tuple[str, str | None], list[str]] = {}
        for arc in self.graph.arcs:
            if arc[0] in COORDINATION:
                earlier.setdefault((arc.source, arc.scope), []).append(arc.target)
        return earlier

    @cached_property
    def _inherited(self) -> dict[str, frozenset[str]]:
        inherited: dict[str, frozenset[str]] = {}
        for scope in () if self._exact else self.graph.scopes:
            if marks := frozenset(scope.attributes) - {"entry"}:
                for word in self.stood_for(scope):
                    inherited[word.id] = marks.union(inherited.get(word.id, ()))
        return inherited
