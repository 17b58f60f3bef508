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
                new[end] += hash((link, role))
        self.colours = list(map(hash, new))
        return len(set(self.colours)) > len(set(old))

    def renumbered(self) -> object:
        """Return the shape with its vertices numbered by a walk from the rarest colour."""
        colours = self.colours
        steps: list[list[tuple[int, tuple[int, ...]]]] = [[] for _ in colours]
        for name, ends in self.links:
            for role, end in enumerate(ends):
                steps[end].append((hash((name, role, *[colours[other] for other in ends])), ends))
        counts = Counter(colours)
        ranks = {0: 0}
        for start in sorted(
            range(len(colours)), key=lambda vertex: (counts[colours[vertex]], colours[vertex])
        ):
            walk = [] if start in ranks else [start]
            ranks.setdefault(start, len(ranks))
            for vertex in walk:
                for end in [end for _, ends in sorted(steps[vertex]) for end in ends]:
                    if end not in ranks:
                        ranks[end] = len(ranks)
                        walk.append(end)
        links = sorted([(name, [ranks[end] for end in ends]) for name, ends in self.links])
        return [self.labels[vertex] for vertex in ranks], links

    def tangles(self) -> list[nx.Graph[Hashable]]:
        """Return the connected pieces that are left without the vertices whose colour is unique."""
        import networkx as nx

        counts = Counter(self.colours)
        network: nx.Graph[Hashable] = nx.Graph()
        for vertex, label in enumerate(zip(self.labels, self.colours, strict=True)):
            network.add_node(vertex, label=label)
        for link, count in Counter(self.links).items():
            name, ends = link
            network.add_node(link, label=(name, count, *[self.colours[end] for end in ends]))
            for role, end in enumerate(ends):
                if counts[self.colours[end]] > 1:
                    network.add_node((link, role), label=role)
                    network.add_edges_from([(link, (link, role)), ((link, role), end)])
        return [network.subgraph(piece).copy() for piece in nx.connected_components(network)]


def equal(first: Graph, second: Graph) -> bool:
    one, other = _Shape(first), _Shape(second)
    if (one.labels, one.links) == (other.labels, other.links):
        return True
    rounds, settled = 0, False
    while sorted(one.colours) == sorted(other.colours):
        # Equal walks prove equality. Unequal ones may only have broken a tie differently.
        if (settled or rounds.bit_count() <= 1) and one.renumbered() == other.renumbered():
            return True
        if settled:
            return _search(one, other)
        rounds, settled = rounds + 1, not one.refine() | other.refine()
    return False


def _search(one: _Shape, other: _Shape) -> bool:
    """Settle a symmetric graph, whose colours leave several ways to pair the vertices."""
    import networkx as nx

    # Piece by piece, as a search of the whole would try every order of the pieces that are alike.
    unpaired = other.tangles()
    for piece in one.tangles():
        twins = (twin for twin in unpaired if nx.vf2pp_is_isomorphic(piece, twin, node_label="label"))
        if (twin := next(twins, None)) is None:
            return False
        unpaired.remove(twin)
    return not unpaired


def digest(graph: Graph) -> int:
    shape = _Shape(graph)
    shape.refine()
    return hash(tuple(sorted(shape.colours)))
