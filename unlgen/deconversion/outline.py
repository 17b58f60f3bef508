"""Unfold a graph into trees, in a way that neither its ids nor the order of its arcs can change."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from unlgen.errors import RecordError
from unlgen.graph import Graph, Node, Scope

MAX_NODES = 2_000
"""For each sentence of a graph."""

_CONJOINING = frozenset({"and", "or", "int"})
_DESCRIBING = frozenset({"aoj", "iof", "icl", "equ"})
"""Between two things, these make an apposition."""
_FINITE = frozenset(
    "past present future ability obligation obligation-not need should may unreal certain imperative".split()
)
_ROUNDS = 12
"""How far away a difference may lie that tells two like words apart."""


class Concept:
    """A node, with the scopes whose entry it is folded into it."""

    __slots__ = (
        "attributes",
        "incoming",
        "is_entry",
        "is_placed",
        "key",
        "node",
        "outgoing",
        "phrase",
        "pos",
    )

    def __init__(self, node: Node, pos: str) -> None:
        self.node = node
        self.pos = pos
        self.attributes = node.attributes
        self.key: tuple[object, ...] = node[1:4]
        self.outgoing: list[Edge] = []
        self.incoming: list[Edge] = []
        self.is_entry = "entry" in node.attributes
        self.is_placed = False
        self.phrase = ""
        """For "drawer" in "the key is in the drawer", the relation that it says of its subject."""

    @property
    def is_finite(self) -> bool:
        return not _FINITE.isdisjoint(self.attributes)

    @property
    def is_thing(self) -> bool:
        # The lexicon takes a bare "that" for a conjunction, which would have a clause.
        is_pronoun = self.pos == "SCONJ" and all(edge.relation != "obj" for edge in self.outgoing)
        return is_pronoun or self.pos in ("NOUN", "PROPN", "PRON", "NUM", "DET")


class Edge:
    """An arc between two concepts."""

    __slots__ = ("head_marks", "key", "marks", "outside", "relation", "source", "target", "to_scope")

    def __init__(self, relation: str, source: Concept, target: Concept) -> None:
        self.relation = relation
        self.source = source
        self.target = target
        self.marks: tuple[str, ...] = ()
        """The attributes of the very node or scope that the arc names."""
        self.head_marks: tuple[str, ...] = ()
        """In "the plan was to go", the tense of the scope, which is not that of its entry."""
        self.outside = 0
        """How many of the source's scopes the arc stands outside."""
        self.to_scope = False
        self.key: tuple[object, ...] = ()


class Branch(NamedTuple):
    """One link of a tree. Each concept is the dependent of one branch that is not "shared" or a "gap"."""

    kind: str
    """Root, plain, shared, inverse (to a clause or phrase about the head) or gap (back to that head)."""
    head: Concept | None
    edge: Edge | None
    dependent: Concept


def outline(graph: Graph, pos_of: Callable[[Node], str]) -> Iterator[list[Branch]]:
    """Yield a tree for each sentence, and for each part that nothing connects, each head before its words."""
    if graph.entry is None:
        graph = _with_later_conjuncts_first(graph)
    concepts = {node.id: Concept(node, pos_of(node)) for node in graph.nodes}
    every = list(concepts.values())
    depths = _fold_scopes(graph, concepts) if graph.scopes else {}
    edges = _edges(graph, concepts, depths)
    _sort(edges, every)
    following: dict[Concept, list[Concept]] = {}
    for edge in edges:
        if edge.relation == "nxt":
            following.setdefault(edge.source, []).append(edge.target)
        else:
            edge.source.outgoing.append(edge)
            edge.target.incoming.append(edge)
    entry = concepts.get(graph.entry or "")
    for concept in [edge.target for edge in edges]:
        if concept.is_finite or (concept.is_entry and concept is not entry):
            _turn_predicate(concept)
    for start in _starts(entry, every, edges, following):
        waiting = [start]
        while waiting:
            if not (root := waiting.pop()).is_placed:
                tree = _grow(root)
                yield tree
                for branch in reversed(tree) if following else ():
                    waiting += reversed(following.get(branch.dependent, ()))
    # With no cycles left, all is freed at once and no garbage collection runs.
    for concept in every:
        del concept.incoming, concept.outgoing


def _with_later_conjuncts_first(graph: Graph) -> Graph:
    """UNL 2010, which marks no entry, writes ``and(earlier, later)``."""
    arcs = (
        x._replace(source=x.target, target=x.source) if x.relation in _CONJOINING else x for x in graph.arcs
    )
    return replace(graph, arcs=tuple(arcs))


def _fold_scopes(graph: Graph, concepts: dict[str, Concept]) -> dict[str, int]:
    """Let each scope's id name its entry word. Return how many scopes deep that word lies in it."""
    depths: dict[str, int] = {}
    headed: dict[str | None, list[Scope]] = {}
    entries = _guessed_entries(graph, concepts) if any(x.entry is None for x in graph.scopes) else {}
    for scope in graph.scopes:
        headed.setdefault(scope.entry or entries.get(scope.id), []).append(scope)
    predicates = {arc.source for arc in graph.arcs if arc.relation == "aoj"}
    waiting = [id for id in headed if id in concepts]
    for id in waiting:
        for scope in headed.pop(id, ()):
            concept = concepts[scope.id] = concepts[id]
            depths[scope.id] = depths.get(id, 0) + 1
            if scope.attributes:
                outer = _outer_tense(scope.attributes, concept) if scope.id in predicates else ()
                concept.attributes = tuple(sorted({*concept.attributes, *{*scope.attributes} - {*outer}}))
            waiting.append(scope.id)
    return depths


def _outer_tense(attributes: tuple[str, ...], entry: Concept) -> tuple[str, ...]:
    is_clause = entry.pos == "VERB" or not _FINITE.isdisjoint(entry.node.attributes)
    return tuple(x for x in attributes if is_clause and (x in _FINITE or x in ("not", "complete")))


def _guessed_entries(graph: Graph, concepts: dict[str, Concept]) -> dict[str, str]:
    """Other tools may mark no entry. Take the member of each scope that is most a source of its arcs."""
    balances: dict[str | None, dict[str, int]] = {}
    for member in graph.members().values():
        balances.setdefault(member.scope, {})[member.id] = -len(graph.arcs) - 1
    for arc in graph.arcs:
        for end in (arc.source, arc.target):
            balances.setdefault(arc.scope, {})[end] = 0
    for arc in graph.arcs:
        balances[arc.scope][arc.source] += 1
        balances[arc.scope][arc.target] -= 2
    return {
        scope: max(own, key=lambda id: (own[id], concepts[id].key if id in concepts else ()))
        for scope, own in balances.items()
        if scope
    }


def _edges(graph: Graph, concepts: dict[str, Concept], depths: dict[str, int]) -> list[Edge]:
    marks = {scope.id: scope.attributes for scope in graph.scopes}
    edges = []
    for arc in graph.arcs:
        source, target = concepts.get(arc.source), concepts.get(arc.target)
        if source and target and source is not target:
            edge = Edge(arc.relation, source, target)
            # A later conjunct will hang from the earlier one, so its link carries its own marks.
            id, concept = (arc.source, source) if arc.relation in _CONJOINING else (arc.target, target)
            edge.marks = marks.get(id, concept.node.attributes)
            edge.outside, edge.to_scope = depths.get(arc.source, 0), arc.target in depths
            if edge.outside and arc.relation == "aoj":
                edge.head_marks = _outer_tense(marks[arc.source], source)
            edges.append(edge)
    return edges


def _sort(edges: list[Edge], concepts: Iterable[Concept]) -> None:
    """Sort by content alone, the outermost first. Where that leaves a tie, look at the neighbours too."""
    kinds = 0
    for _ in range(_ROUNDS):
        for edge in edges:
            edge.key = (
                -edge.outside,
                edge.relation,
                edge.target.key,
                edge.source.key,
                edge.marks,
                edge.to_scope,
            )
        edges.sort(key=attrgetter("key"))
        keys = dict.fromkeys([edge.key for edge in edges])
        if len(keys) in (len(edges), kinds):
            return
        kinds, ranks = len(keys), {key: rank for rank, key in enumerate(keys)}
        around: dict[Concept, list[int]] = {concept: [] for concept in concepts}
        for edge in edges:
            around[edge.source].append(ranks[edge.key])
            around[edge.target].append(~ranks[edge.key])
        for concept, neighbours in around.items():
            concept.key = (*concept.node[1:4], *sorted(neighbours))


def _turn_predicate(concept: Concept) -> None:
    """Read ``plc(key, drawer.@entry)`` as a predicate "in the drawer" whose subject is the key."""
    if concept.pos == "VERB" or any(edge.relation == "aoj" for edge in concept.outgoing):
        return
    for edge in concept.incoming:
        is_said_of = edge.relation not in _DESCRIBING and edge.relation not in _CONJOINING
        if is_said_of and not edge.to_scope and edge.source.is_thing:
            subject = edge.source
            subject.outgoing.remove(edge)
            concept.incoming.remove(edge)
            concept.phrase, edge.relation = edge.relation, "aoj"
            edge.source, edge.target, edge.marks = concept, subject, subject.node.attributes
            concept.outgoing.append(edge)
            subject.incoming.append(edge)
            return


def _starts(
    entry: Concept | None, concepts: list[Concept], edges: list[Edge], following: dict[Concept, list[Concept]]
) -> Iterator[Concept]:
    if entry:
        yield entry
    if rest := [concept for concept in concepts if not concept.is_placed]:
        ranks = {
            end: (edge.key, end is edge.source)
            for edge in reversed(edges)
            for end in (edge.source, edge.target)
        }
        later = {concept for concepts in following.values() for concept in concepts}
        yield from sorted(
            rest, key=lambda x: (x in later, bool(x.incoming), not x.is_finite, x.key, ranks.get(x, ()))
        )


def _grow(root: Concept) -> list[Branch]:
    """Follow the arcs from the root, and then take in whatever points at a word that is placed."""
    tree = [Branch("root", None, None, root)]
    _descend(root, tree, None)
    for kind, _, _, concept in tree:
        if kind in ("shared", "gap"):
            continue
        for edge in concept.incoming:
            if not edge.source.is_placed:
                top = _climb(edge)
                tree.append(Branch("inverse", concept, edge, top))
                _descend(top, tree, concept)
    return tree


def _descend(top: Concept, tree: list[Branch], antecedent: Concept | None) -> None:
    """Go breadth first, so that a shared word is said in the highest clause that has it."""
    top.is_placed = True
    waiting = deque([top])
    while waiting:
        head = waiting.popleft()
        for edge in head.outgoing:
            target = edge.target
            if target.is_placed:
                tree.append(Branch("gap" if target is antecedent else "shared", head, edge, target))
            else:
                target.is_placed = True
                tree.append(Branch("plain", head, edge, target))
                waiting.append(target)
    if len(tree) > MAX_NODES:
        raise RecordError(f"a sentence of this graph is too large to say; the limit is {MAX_NODES:,} arcs")


def _climb(edge: Edge) -> Concept:
    """Return the head of the clause that holds an arc. In "books I want to read", that is "want"."""
    concept, seen = edge.source, {edge.source}
    while True:
        is_apposition = concept.is_thing and edge.relation in _DESCRIBING
        for above in concept.incoming:
            leads_on = above.to_scope or above.relation in _CONJOINING or not is_apposition
            if leads_on and not above.source.is_placed and above.source not in seen:
                edge, concept = above, above.source
                seen.add(concept)
                break
        else:
            return concept
