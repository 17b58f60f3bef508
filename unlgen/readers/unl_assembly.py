"""Build a graph from what UNL text says: which mentions are one node, and where each node lives."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import NamedTuple

from unlgen.graph.labels import in_order
from unlgen.graph.model import Arc, Node, Scope
from unlgen.support.limits import check_depth

_in_order = lru_cache(1024)(in_order)


class Mention(NamedTuple):
    """A node or a scope, as it is written in one place."""

    headword: str | None
    restriction: str
    ids: tuple[str, ...]
    attributes: frozenset[str]


Statement = tuple[str | None, str | None, tuple[Mention, ...]]
"""A relation, its scope and its ends. With no relation, it only says that the mentions stand in the scope."""


@dataclass(slots=True, eq=False)
class _Member:
    id: str
    headword: str = ""
    restriction: str = ""
    attributes: frozenset[str] = frozenset()
    used_in: dict[str | None, None] = field(default_factory=dict)
    marked_in: dict[str | None, None] = field(default_factory=dict)
    """The scopes in which it has ``@entry``."""

    def homes(self) -> list[str | None]:
        """Return the scopes that its own scope must enclose."""
        return [scope for scope in self.marked_in or self.used_in if scope != self.id]


class _Members:
    """The nodes and scopes that the mentions so far stand for."""

    def __init__(self, scope_ids: Iterable[str]) -> None:
        self.scopes = {id: _Member(id) for id in scope_ids}
        self.nodes: dict[Hashable, _Member] = {}
        self._restrictions: dict[Hashable, str] = {}
        self._found: dict[Mention, _Member] = {}

    def note(self, mention: Mention, scope: str | None) -> str:
        member = self._found.get(mention)
        if member is None:
            member = self._found[mention] = self._find(mention)
            member.attributes |= mention.attributes
        member.used_in[scope] = None
        if "entry" in mention.attributes:
            member.marked_in[scope] = None
        return member.id

    def _find(self, mention: Mention) -> _Member:
        headword, restriction, ids, attributes = mention
        # ":3F.@1" is a pronoun unless some arc is written in a scope :3F.
        if headword is None and not restriction and ids and f":{ids[0]}" in self.scopes:
            return self.scopes[f":{ids[0]}"]
        key: Hashable
        if ids:
            # With an id, the restriction need be given only once.
            known = self._restrictions.get((headword, ids)) or restriction
            self._restrictions[headword, ids] = known
            key = (headword, ids, restriction if restriction not in ("", known) else None)
        else:
            # Only attributes tell ".@1" from ".@3".
            key = (headword, restriction, None if headword else attributes - {"entry"})
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = _Member(str(len(self.nodes) + 1), headword or "")
        node.restriction = node.restriction or restriction
        return node


class _Nesting:
    """Which scope encloses which."""

    def __init__(self, scopes: dict[str, _Member]) -> None:
        self.parents: dict[str | None, str | None] = {}
        self._depths: dict[str | None, int] = {None: 0}
        waiting = {id: set(scope.homes()) - {None} for id, scope in scopes.items()}
        inner: dict[str | None, list[str]] = {}
        for id, scope in scopes.items():
            for home in scope.homes():
                inner.setdefault(home, []).append(id)
        ready = deque(id for id in scopes if not waiting[id])
        # Where scopes use each other, one that is used from outside goes first.
        reached, others = deque(inner.get(None, ())), deque(scopes)
        while queue := ready or reached or others:
            id = queue.popleft()
            if id in self._depths:
                continue
            self.parents[id] = self.enclosing(scopes[id].homes())
            self._depths[id] = self._depths[self.parents[id]] + 1
            check_depth(self._depths[id])
            for child in inner.get(id, ()):
                waiting[child].discard(id)
                (reached if waiting[child] else ready).append(child)

    def enclosing(self, scopes: list[str | None]) -> str | None:
        """Return the innermost scope that encloses all of `scopes`."""
        if len(scopes) == 1 and scopes[0] in self._depths:
            return scopes[0]
        known = [scope for scope in scopes if scope in self._depths]
        return reduce(self._meet, known) if known else None

    def _meet(self, one: str | None, other: str | None) -> str | None:
        while one != other:
            if self._depths[one] < self._depths[other]:
                one, other = other, one
            one = self.parents[one]
        return one


def _choose_entries(members: Iterable[_Member]) -> dict[str | None, str]:
    """Other tools repeat a shared node's ``@entry`` in every scope, so prefer a node marked only once."""
    marked = [member for member in members if member.marked_in]
    marked.sort(key=lambda member: (len(member.marked_in), member.headword, member.restriction), reverse=True)
    return {scope: member.id for member in marked for scope in member.marked_in}


def assemble(
    statements: list[Statement],
) -> tuple[tuple[Node, ...], tuple[Scope, ...], tuple[Arc, ...], str | None]:
    """Return a graph's nodes, scopes, arcs and entry."""
    members = _Members([scope for _, scope, _ in statements if scope])
    arcs = []
    for relation, scope, mentions in statements:
        if relation:
            arcs.append(
                Arc(relation, members.note(mentions[0], scope), members.note(mentions[1], scope), scope)
            )
        elif mentions:
            members.note(mentions[0], scope)
    entries = _choose_entries([*members.nodes.values(), *members.scopes.values()])
    homes: dict[str | None, str | None] = {}
    if members.scopes:
        nesting = _Nesting(members.scopes)
        homes = nesting.parents | {
            node.id: nesting.enclosing(node.homes()) for node in members.nodes.values()
        }
    nodes = [
        Node(n.id, n.headword, n.restriction, _in_order(n.attributes), None, homes.get(n.id))
        for n in members.nodes.values()
    ]
    scopes = [
        Scope(id, entries.get(id), _in_order(s.attributes), homes[id]) for id, s in members.scopes.items()
    ]
    return tuple(nodes), tuple(scopes), tuple(arcs), entries.get(None)
