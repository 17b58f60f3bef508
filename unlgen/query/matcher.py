"""UNL graphs, as the matcher reads them. A subject is an arc, a node or a scope."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.notation import fold
from unlgen.matching import Condition, Domain, Matcher, Path, Value

Part = TypeVar("Part", bound=Arc | Node | Scope)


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


GRAPHS = Matcher(
    Domain(
        whole="graph",
        paths={
            "source": Path(lambda arc, graph: graph.members.get(arc.source)),
            "target": Path(lambda arc, graph: graph.members.get(arc.target)),
            "word": Path(lambda member, graph: graph.words.get(member.id)),
        },
        probes={
            "kind": lambda member, _: "scope" if isinstance(member, Scope) else "node",
            "attributes": lambda member, _: frozenset(member.attributes),
            "headword": _headword,
            "restriction": _restriction,
        },
        attributes=frozenset({"relation"}),
    )
)
