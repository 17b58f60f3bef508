"""Decide whether two graphs are the same, however their nodes are numbered and ordered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import TYPE_CHECKING

from unlgen.graph.model import Graph, Node

if TYPE_CHECKING:
    import networkx as nx


class _Shape:
    """A graph as labelled vertices and as links among them. Vertex 0 is the top level."""

    def __init__(self, graph: Graph) -> None:
        links: list[tuple[str, tuple[str | None, ...]]] = [
            (arc.relation, (arc.source, arc.target, arc.scope)) for arc in graph.arcs
        ]
        links += [("@entry", place) for place in graph.entries()]
        # Arcs and @entry settle the scope of everything else.
        links += [("@in", (m.id, m.scope)) for m in graph.unlinked() if "entry" not in m.attributes]
        vertices: dict[str | None, int] = {None: 0}
        self.links = [
            (name, tuple([vertices.setdefault(id, len(vertices)) for id in ends])) for name, ends in links
        ]
        labels: dict[str | None, Hashable] = {
            id: (
                (member.headword, member.restriction) if isinstance(member, Node) else None,
                frozenset(member.attributes),
            )
            for id, member in graph.members().items()
        }
        self.labels = [labels.get(id, id is None) for id in vertices]
        # Vertices of different colours cannot correspond.
        self.colours = list(map(hash, self.labels))

    def refine(self) -> bool:
        """Colour each vertex by its neighbours too. Say whether that told any more of them apart."""
        old, new = self.colours, self.colours.copy()
        for name, ends in self.links:
            link = hash((name, *[old[end] for end in ends]))
            for role, end in enumerate(ends):
                new[end] += hash(f"{link} {role}")
        self.colours = list(map(hash, new))
        return len(set(self.colours)) > len(set(old))

    def renumbered(self) -> object:
        """Return the shape with its vertices in the order of their colours, and else of their first use."""
        order = sorted(range(len(self.labels)), key=self.colours.__getitem__)
        ranks = {vertex: rank for rank, vertex in enumerate(order)}
        links = sorted((name, [ranks[end] for end in ends]) for name, ends in self.links)
        return [self.labels[vertex] for vertex in order], links

    def network(self) -> nx.Graph[Hashable]:
        import networkx as nx

        network: nx.Graph[Hashable] = nx.Graph()
        for vertex, label in enumerate(zip(self.labels, self.colours, strict=True)):
            network.add_node(vertex, label=label)
        for link, count in Counter(self.links).items():
            name, ends = link
            network.add_node(link, label=(name, count, *[self.colours[end] for end in ends]))
            for role, end in enumerate(ends):
                # Every link touches the top level, which its colours already say.
                if end:
                    network.add_node((link, role), label=role)
                    network.add_edges_from([(link, (link, role)), ((link, role), end)])
        return network


def equal(first: Graph, second: Graph) -> bool:
    one, other = _Shape(first), _Shape(second)
    while sorted(one.colours) == sorted(other.colours):
        if one.renumbered() == other.renumbered():
            return True
        if not one.refine() | other.refine():
            return sorted(one.colours) == sorted(other.colours) and _search(one, other)
    return False


def _search(one: _Shape, other: _Shape) -> bool:
    """Settle a symmetric graph, whose colours leave several ways to pair the vertices."""
    import networkx as nx

    return bool(nx.vf2pp_is_isomorphic(one.network(), other.network(), node_label="label"))


def digest(graph: Graph) -> int:
    shape = _Shape(graph)
    shape.refine()
    return hash(tuple(sorted(shape.colours)))
