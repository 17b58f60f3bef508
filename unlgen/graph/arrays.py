"""A graph as NumPy arrays, for graph networks."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from unlgen.graph.export import containment
from unlgen.graph.model import Graph, Node

# A trained model depends on these numbers. A new label goes at the end, and none is ever moved or removed.
EDGE_LABELS = tuple(
    """unknown entry member agt obj aoj ben ptn cag cob cao ins met man pur rsn con src gol plc plf plt via
    opl scn frm to tim tmf tmt dur coo seq mod pos pof qua nam cnt per bas fmt and or int icl iof equ
    shd nxt""".split()
)
ATTRIBUTE_LABELS = tuple(
    """unknown entry past present future progress complete custom soon just yet begin continue end repeat
    experience state ability obligation obligation-not need should may unreal certain probable possible grant
    intention want wish def indef generic pl ordinal not untranslated topic contrast although emphasis qfocus
    title passive interrogative confirmation imperative request invitation exclamation vocative polite respect
    parenthesis square_bracket double_quote single_quote""".split()
)
EDGE_TYPES = 64
ATTRIBUTE_COLUMNS = 96
"""These two leave room for new labels, so that a model's shapes stay the same too."""

_EDGE_IDS = {name: number for number, name in enumerate(EDGE_LABELS)}
_ATTRIBUTE_IDS = {name: number for number, name in enumerate(ATTRIBUTE_LABELS)}


class Arrays(NamedTuple):
    """The vertices are the nodes and then the scopes. The edges are the arcs, and then scopes' content."""

    headwords: list[str]
    """Empty for a scope."""
    uws: list[str]
    is_scope: NDArray[np.bool_]
    attributes: NDArray[np.float32]
    """Vertices by `ATTRIBUTE_COLUMNS`: 1 in the columns of a vertex's `ATTRIBUTE_LABELS`."""
    spans: NDArray[np.int64]
    """Vertices by 2: start and end in the text, or -1."""
    particle_spans: NDArray[np.int64]
    edge_index: NDArray[np.int64]
    """2 by edges: sources and targets."""
    edge_type: NDArray[np.int64]
    """Indexes into `EDGE_LABELS`."""


def to_arrays(graph: Graph) -> Arrays:
    members = list(graph.members().values())
    numbers = {member.id: number for number, member in enumerate(members)}
    words = [member if isinstance(member, Node) else Node("", "") for member in members]
    edges = [*graph.arcs, *containment(graph)]
    attributes = np.zeros((len(members), ATTRIBUTE_COLUMNS), np.float32)
    for number, member in enumerate(members):
        for name in member.attributes:
            attributes[number, _ATTRIBUTE_IDS.get(name, 0)] = 1
    return Arrays(
        [word.headword for word in words],
        [word.uw for word in words],
        np.arange(len(members)) >= len(graph.nodes),
        attributes,
        np.array([word.span or (-1, -1) for word in words], np.int64).reshape(-1, 2),
        np.array([word.particle_span or (-1, -1) for word in words], np.int64).reshape(-1, 2),
        np.array([[numbers[x.source] for x in edges], [numbers[x.target] for x in edges]], np.int64),
        np.array([_EDGE_IDS.get(edge.relation, 0) for edge in edges], np.int64),
    )
