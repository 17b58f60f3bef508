"""The UNL graph: a small immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import networkx as nx

    from unlgen.graph.arrays import Arrays

NO_RULES: Mapping[str, str] = {}


class Node(NamedTuple):
    """A Universal Word in a graph."""

    id: str
    headword: str
    restriction: str = ""
    """What stands in brackets after the headword, such as ``icl>consume>do``."""
    attributes: tuple[str, ...] = ()
    """Without the ``@``, in the fixed order."""
    span: tuple[int, int] | None = None
    scope: str | None = None
    rules: Mapping[str, str] = NO_RULES
    """The id of the rule behind each attribute."""
    sense: str | None = None
    """The WordNet sense key."""
    particle_span: tuple[int, int] | None = None
    """Where the rest of the word is, if it stands apart from `span`, as in "turned the lamp off"."""

    @property
    def uw(self) -> str:
        return f"{self.headword}({self.restriction})" if self.restriction else self.headword


class Scope(NamedTuple):
    """A part of a graph that acts as one node. Its id starts with a colon."""

    id: str
    entry: str | None
    attributes: tuple[str, ...] = ()
    scope: str | None = None
    rules: Mapping[str, str] = NO_RULES


class Arc(NamedTuple):
    """``relation(source, target)``. Each end is the id of a node or a scope."""

    relation: str
    source: str
    target: str
    scope: str | None = None
    rule: str | None = None
    confidence: float | None = None
    """From 0 to 1: how likely it is to be right. None where no model took part."""


class Place(NamedTuple):
    """Where a record came from. All numbers count from 1."""

    file: str | None
    line: int
    paragraph: int | None = None
    row: int | None = None
    """Among the rows, cues or translation units of its file."""


@dataclass(frozen=True, slots=True, eq=False)
class Graph:
    """The meaning of one record. A record that failed is an empty graph with an `error`.

    Two graphs are equal when their UWs, attributes, arcs and scopes are. Ids, order, text, spans, rules
    and confidence do not count.
    """

    nodes: tuple[Node, ...] = ()
    scopes: tuple[Scope, ...] = ()
    arcs: tuple[Arc, ...] = ()
    entry: str | None = None
    id: str = "1"
    lang: str = ""
    text: str = ""
    error: str | None = None
    fallbacks: int = 0
    """How many arcs a last-resort rule made."""
    confidence: float | None = None
    """From 0 to 1: how likely all the arcs are to be right. None where no model took part."""
    place: Place | None = None
    fields: Mapping[str, Any] | None = None
    """What else the record's row, cue or translation unit held."""
    doubtful: bool = False
    """Whether its confidence was below the least that a run asked for."""

    def members(self) -> dict[str, Node | Scope]:
        """Return the nodes and the scopes by id."""
        return {member.id: member for member in self._members()}

    def words(self) -> dict[str, Node]:
        """Return the word that each id stands for: a node itself, or the entry word of a scope.

        A scope that has no entry is left out.
        """
        words = {node.id: node for node in self.nodes}
        headed: dict[str | None, list[str]] = {}
        for scope in self.scopes:
            headed.setdefault(scope.entry, []).append(scope.id)
        waiting = [id for id in headed if id in words]
        for entry in waiting:
            for id in headed.pop(entry, ()):
                words[id] = words[entry]
                waiting.append(id)
        return words

    def entries(self) -> dict[tuple[str, str | None], Node | Scope]:
        """Return everything marked ``@entry``, by its id and the id of the scope that it is marked in."""
        opened: dict[str | None, list[str | None]] = {self.entry: [None]}
        for scope in self.scopes:
            opened.setdefault(scope.entry, []).append(scope.id)
        return {
            (member.id, home): member
            for member in self._members()
            if "entry" in member.attributes
            for home in opened.get(member.id) or (member.scope,)
        }

    def linked(self) -> set[str]:
        """Return the ids at the ends of the arcs."""
        return {arc[1] for arc in self.arcs} | {arc[2] for arc in self.arcs}

    def unlinked(self) -> list[Node | Scope]:
        """Return the nodes and scopes that no arc touches, such as the word of a one-word sentence."""
        linked = self.linked()
        return [member for member in self._members() if member[0] not in linked]

    def bare(self) -> Graph:
        """Return the graph with headwords in place of restricted UWs."""
        return replace(self, nodes=tuple(node._replace(restriction="") for node in self.nodes))

    def triples(self) -> list[tuple[str, str, str]]:
        """Return each arc as (source, relation, target), by headword. A scope is its entry in brackets."""
        names = {scope.id: "[]" for scope in self.scopes}
        names |= {id: x.headword if x.id == id else f"[{x.headword}]" for id, x in self.words().items()}
        return [(names[arc.source], arc.relation, names[arc.target]) for arc in self.arcs]

    def to_dict(self) -> dict[str, Any]:
        """Return plain lists and dictionaries, as a line of JSON Lines has them."""
        from unlgen.graph.export import plain, to_record

        record: dict[str, Any] = plain(to_record(self))
        return record

    def to_arrays(self) -> Arrays:
        """Return NumPy arrays for a graph network, with label ids that no release changes."""
        from unlgen.graph.arrays import to_arrays

        return to_arrays(self)

    def to_networkx(self, scope_edges: bool = False) -> nx.MultiDiGraph[str]:
        """Return the nodes and scopes as vertices and the arcs as edges, with the keys of JSON Lines.

        With `scope_edges`, an ``entry`` or ``member`` edge leads from each scope to all that is in it.
        """
        from unlgen.graph.networks import to_networkx

        return to_networkx(self, scope_edges)

    @staticmethod
    def from_networkx(network: nx.DiGraph[Any]) -> Graph:
        """Undo `to_networkx`. An edge needs only a ``relation``; a vertex's name is its default headword."""
        from unlgen.graph.networks import from_networkx

        return from_networkx(network)

    def tree(self) -> str:
        """Return the graph drawn for a terminal."""
        from unlgen.drawing import tree

        return tree(self)

    def _repr_svg_(self) -> str:
        from unlgen.drawing import svg

        return svg(self)

    def __str__(self) -> str:
        from unlgen.writers.unl import encode_arcs

        return encode_arcs(self).removesuffix("\n")

    def __eq__(self, other: object) -> bool:
        from unlgen.graph.equality import equal

        return equal(self, other) if isinstance(other, Graph) else NotImplemented

    def __hash__(self) -> int:
        from unlgen.graph.equality import digest

        return digest(self)

    def _members(self) -> tuple[Node | Scope, ...]:
        return (*self.nodes, *self.scopes)
