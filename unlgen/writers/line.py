"""Write each graph on one short line, in an order that depends on the graph alone, for sequence models.

claim @past :agt Mary :obj [compose @past :agt she :obj (poem @indef :mod long)]
"""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from unlgen.graph.labels import RELATIONS
from unlgen.graph.model import Arc, Graph, Node
from unlgen.graph.notation import CACHE_SIZE, quote, spell_uw
from unlgen.support.memo import bounded_cache

HEADER = FOOTER = ""
SIGN = r"(?m)^\S.* :[a-z]{2,3}(?:-of)? \S"

_NEEDS_QUOTES = re.compile(r"#|\s\s|[^\S ]")
_ROUNDS = 8
"""How far along the arcs two words are compared, to settle which comes first."""


@dataclass(slots=True)
class _Mention:
    id: str
    is_entry: bool = False
    branches: list[tuple[str, _Mention]] = field(default_factory=list)


class _Number(NamedTuple):
    """The place for a member's number, which it has only if it is mentioned twice."""

    id: str
    space: str


_Pieces = Iterator["str | _Number | _Pieces"]


def encode(graph: Graph) -> str:
    """An empty record, or one that failed, is an empty line."""
    pieces = list(_Line(graph).pieces())
    counts = Counter(piece.id for piece in pieces if isinstance(piece, _Number))
    numbers: dict[str, int] = {}
    words = []
    for piece in pieces:
        if isinstance(piece, str):
            words.append(piece)
        elif counts[piece.id] > 1:
            words.append(f"{piece.space}#{numbers.setdefault(piece.id, len(numbers) + 1)}")
    return "".join(words) + "\n"


@bounded_cache(CACHE_SIZE)
def _spell(headword: str, restriction: str) -> str:
    uw = spell_uw(headword, restriction)
    return quote(headword) + uw[len(headword) :] if uw[0] != '"' and _NEEDS_QUOTES.search(headword) else uw


class _Line:
    """Each scope is written once, in brackets, with all the arcs that are in it."""

    def __init__(self, graph: Graph) -> None:
        self._members = graph.members()
        self._ranks = _ranks(graph)
        self._entries: dict[str | None, str | None] = {None: graph.entry} | {
            scope.id: scope.entry for scope in graph.scopes
        }
        self._marked = graph.entries()
        self._arcs: dict[str | None, list[Arc]] = {}
        for arc in sorted(graph.arcs, key=self._order):
            self._arcs.setdefault(arc.scope, []).append(arc)
        self._listed: dict[str | None, list[str]] = {}
        alone = [(x.id, x.scope) for x in graph.unlinked() if "entry" not in x.attributes]
        for id, home in sorted([*self._marked, *alone], key=lambda place: self._ranks[place[0]]):
            self._listed.setdefault(home, []).append(id)
        self._linked = graph.linked()
        self._written: set[str] = set()

    def _order(self, arc: Arc) -> tuple[object, ...]:
        rank = RELATIONS.ranks.get(arc.relation, len(RELATIONS))
        return rank, arc.relation, self._ranks[arc.source], self._ranks[arc.target]

    def pieces(self) -> Iterator[str | _Number]:
        """A stack stands in for recursion, as a graph may be deep."""
        stack = [self._scope(None)]
        while stack:
            piece = next(stack[-1], None)
            if piece is None:
                stack.pop()
            elif isinstance(piece, str | _Number):
                yield piece
            else:
                stack.append(piece)

    def _scope(self, home: str | None) -> _Pieces:
        entry = self._entries[home] if (self._entries[home], home) in self._marked else None
        for number, root in enumerate(
            chain(self._trees(home, entry), self._strays() if home is None else ())
        ):
            if number or entry is None:
                yield " ; " if number else "; "
            yield self._mention(root, is_root=True)

    def _strays(self) -> Iterator[_Mention]:
        """Yield the scopes that nothing outside them leads to."""
        for id in sorted(self._linked - self._written, key=self._ranks.__getitem__):
            if id not in self._written and id in self._entries:
                yield _Mention(id)

    def _mention(self, mention: _Mention, is_root: bool = False) -> _Pieces:
        member = self._members[mention.id]
        is_grouped = mention.branches and not is_root
        if is_grouped:
            yield "("
        if member.id not in self._written:
            self._written.add(member.id)
            if isinstance(member, Node):
                yield _spell(member.headword, member.restriction)
            else:
                yield from ("[", self._scope(member.id), "]")
            yield _Number(member.id, " ")
            yield "".join([f" @{name}" for name in member.attributes if name != "entry"])
        else:
            yield _Number(member.id, "")
        if mention.is_entry:
            yield " @entry"
        for role, child in mention.branches:
            yield f" :{role} "
            yield self._mention(child)
        if is_grouped:
            yield ")"

    def _trees(self, home: str | None, entry: str | None) -> Iterator[_Mention]:
        """Hang a scope's arcs from its entry, turning one round only if nothing else reaches it."""
        arcs = self._arcs.get(home, [])
        leaving: dict[str, list[int]] = {}
        arriving: dict[str, list[int]] = {}
        for number, arc in enumerate(arcs):
            leaving.setdefault(arc.source, []).append(number)
            arriving.setdefault(arc.target, []).append(number)
        placed: dict[str, _Mention] = {}
        used: set[int] = set()
        forward: deque[int] = deque()
        backward: deque[int] = deque()

        def place(id: str) -> _Mention:
            if id in placed:
                return _Mention(id)
            placed[id] = _Mention(id, id != entry and (id, home) in self._marked)
            forward.extend(leaving.get(id, ()))
            backward.extend(arriving.get(id, ()))
            return placed[id]

        for start in [entry, *self._listed.get(home, ()), *(arc.source for arc in arcs)]:
            if start is None or start in placed:
                continue
            root = place(start)
            while queue := forward or backward:
                if (number := queue.popleft()) not in used:
                    used.add(number)
                    role, parent, child = arcs[number][:3]
                    if queue is backward:
                        role, parent, child = f"{role}-of", child, parent
                    placed[parent].branches.append((role, place(child)))
            yield root


def _ranks(graph: Graph) -> dict[str, int]:
    """Order the members by their words and attributes and, where those are alike, by their neighbours."""
    words = graph.words()
    labels: dict[str, tuple[object, ...]] = {
        id: ((word.headword, word.restriction) if (word := words.get(id)) else (), x is word, x.attributes)
        for id, x in graph.members().items()
    }
    links = [(arc.relation, arc.source, arc.target) for arc in graph.arcs]
    links += [("", scope.id, scope.entry) for scope in graph.scopes if scope.entry is not None]
    distinct = 0
    for _ in range(_ROUNDS):
        order = {label: rank for rank, label in enumerate(sorted(set(labels.values())))}
        ranks = {id: order[label] for id, label in labels.items()}
        if len(order) in (distinct, len(labels)):
            break
        distinct = len(order)
        around: dict[str, list[tuple[str, bool, int]]] = {id: [] for id in ranks}
        for relation, source, target in links:
            around[source].append((relation, False, ranks[target]))
            around[target].append((relation, True, ranks[source]))
        labels = {id: (ranks[id], *sorted(around[id])) for id in ranks}
    return ranks
