"""UNL graphs, as the matcher reads them. A subject is an arc, an edge, a node or a scope."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.notation import fold
from unlgen.matching import Condition, Domain, Matcher, Path, Value

if TYPE_CHECKING:
    from unlgen.query.edges import Edge, SearchedGraph

Part = TypeVar("Part", bound=Arc | Node | Scope)

_BETWEEN_WORDS = re.compile(r"[\s-]+")


class IndexedGraph:
    """A graph with its members and their words by id."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.members = graph.members()
        self.words = graph.words()

    def matching(self, condition: Condition, parts: Iterable[Part]) -> list[Part]:
        check, bindings = GRAPHS.check(condition), {"graph": self}
        return [part for part in parts if check(part, bindings)]


def _headword(member: Node | Scope, graph: IndexedGraph) -> Value:
    return fold(word.headword) if (word := graph.words.get(member.id)) else frozenset()


def _restriction(member: Node | Scope, graph: IndexedGraph) -> Value:
    return word.restriction if (word := graph.words.get(member.id)) else frozenset()


def _sense(member: Node | Scope, graph: IndexedGraph) -> Value:
    return fold(word.sense) if (word := graph.words.get(member.id)) and word.sense else frozenset()


def _kinds(member: Node | Scope, graph: SearchedGraph) -> Value:
    return graph.kinds.of(word) if (word := graph.words.get(member.id)) else frozenset()


def words_in(headword: str) -> list[str]:
    return _BETWEEN_WORDS.split(fold(headword))


def _parts(member: Node | Scope, graph: SearchedGraph) -> Value:
    """Return the runs of words in a headword that are as long as those that the query has."""
    words = words_in(word.headword) if (word := graph.words.get(member.id)) else []
    return frozenset(" ".join(words[at : at + size]) for size in graph.part_sizes for at in range(len(words)))


def _entered(edge: Edge, graph: IndexedGraph) -> Value:
    """Return the ends of an edge that stand for a whole scope."""
    ends = ("start", edge.start, edge.arc.source), ("end", edge.end, edge.arc.target)
    return frozenset(
        name
        for name, member, id in ends
        if isinstance(graph.members[id], Scope) and (member.id == id or member is graph.words.get(id))
    )


GRAPHS = Matcher(
    Domain(
        whole="graph",
        paths={
            "source": Path(lambda arc, graph: graph.members.get(arc.source)),
            "target": Path(lambda arc, graph: graph.members.get(arc.target)),
            "word": Path(lambda member, graph: graph.words.get(member.id)),
            # The rest need a `SearchedGraph`.
            "start": Path("start"),
            "end": Path("end"),
            "name": Path(lambda member, graph: graph.names.get(member.id)),
            "members": Path(lambda _, graph: graph.spend(graph.members.values()), many=True),
            "edges": Path(lambda _, graph: graph.spend(graph.edges), many=True),
            "leaving": Path(lambda member, graph: graph.spend(graph.leaving.get(member.id, ())), many=True),
            "arriving": Path(lambda member, graph: graph.spend(graph.arriving.get(member.id, ())), many=True),
        },
        probes={
            "kind": lambda member, _: "scope" if isinstance(member, Scope) else "node",
            "attributes": lambda member, _: frozenset(member.attributes),
            "headword": _headword,
            "restriction": _restriction,
            "sense": _sense,
            "is_a": _kinds,
            "parts": _parts,
            "entered": _entered,
            "all_attributes": lambda member, graph: graph.attributes(member),
        },
        attributes=frozenset({"relation"}),
    )
)
