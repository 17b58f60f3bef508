"""Say how a graph falls short of well-formed UNL."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from unlgen.errors import did_you_mean
from unlgen.graph.model import Graph, Node, Scope
from unlgen.graph.notation import quote, spell_attributes, spell_uw
from unlgen.support.limits import MAX_DEPTH

_NAMED = 5


def defects(graph: Graph) -> list[str]:
    """Return a message for each defect. A well-formed graph, or an empty one, has none."""
    if graph.error is not None:
        return [graph.error]
    if faults := broken_references(graph):
        return faults
    return [*_unknown_labels(graph), *_entry_faults(graph), *_arc_faults(graph), *_disconnection(graph)]


def broken_references(graph: Graph) -> list[str]:
    """Return the defects that make a graph unusable: ids that name nothing, or two things."""
    ids = Counter([node.id for node in graph.nodes] + [scope.id for scope in graph.scopes])
    parents = {scope.id: scope.scope for scope in graph.scopes}
    ends = {*graph.linked(), graph.entry, *(scope.entry for scope in graph.scopes)}
    homes = {*parents.values(), *(node.scope for node in graph.nodes), *(arc.scope for arc in graph.arcs)}
    faults = [
        *(f"the id {quote(id)} is given {count} times" for id, count in ids.items() if count > 1),
        *sorted(
            f"no node or scope has the id {quote(id)}" for id in ends if id is not None and id not in ids
        ),
        *sorted(f"no scope has the id {quote(id)}" for id in homes if id is not None and id not in parents),
    ]
    return faults or list(_nesting_faults(parents))


def _nesting_faults(parents: dict[str, str | None]) -> Iterator[str]:
    inner: dict[str | None, list[str]] = {}
    for id, parent in parents.items():
        inner.setdefault(parent, []).append(id)
    level, depth = inner.pop(None, []), 0
    while level:
        level, depth = [id for parent in level for id in inner.pop(parent, ())], depth + 1
    if depth > MAX_DEPTH:
        yield f"the record is nested too deeply; the limit is {MAX_DEPTH:,} levels"
    if inner:
        yield f"scopes enclose each other: {_some(quote(str(id)) for id in inner)}"


def _name(member: Node | Scope) -> str:
    if isinstance(member, Scope):
        return member.id
    return spell_uw(member.headword) + ("" if member.headword else spell_attributes(member.attributes))


def _some(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")


def _unknown_labels(graph: Graph) -> Iterator[str]:
    from unlgen.graph.labels import ATTRIBUTES, RELATIONS

    for name in dict.fromkeys(arc.relation for arc in graph.arcs):
        if name not in RELATIONS:
            yield f'unknown relation "{name}"{did_you_mean(name, RELATIONS)}'
    for name in dict.fromkeys(name for member in graph.members().values() for name in member.attributes):
        if name not in ATTRIBUTES:
            hint = did_you_mean(name, ATTRIBUTES).replace('"', '"@', 1)
            yield f'unknown attribute "@{name}"{hint}'


def _entry_faults(graph: Graph) -> Iterator[str]:
    marked: dict[str | None, list[Node | Scope]] = {None: []} if graph.nodes else {}
    marked |= {scope.id: [] for scope in graph.scopes}
    for (_, home), member in graph.entries().items():
        marked.setdefault(home, []).append(member)
    words = graph.words()
    for home, members in marked.items():
        place = "the top level" if home is None else f"scope {home}"
        if not members:
            yield f"{place} has no @entry"
        elif len(members) > 1:
            yield f"{place} has more than one @entry: {_some(map(_name, members))}"
        elif members[0].scope != home:
            yield f"the @entry of {place}, {_name(members[0])}, belongs to another scope"
        elif home is not None and home not in words:
            yield f"the @entry of {place} leads to no word"


def _arc_faults(graph: Graph) -> Iterator[str]:
    members = graph.members()
    # UNL 2010 writes a pronoun as attributes alone.
    empty = {node.id for node in graph.nodes if not node.uw and set(node.attributes) <= {"entry"}}
    for (relation, source, target), count in Counter(arc[:3] for arc in graph.arcs).items():
        if count > 1 or source in empty or target in empty:
            arc = f"{relation}({_name(members[source])}, {_name(members[target])})"
            yield (
                f"{arc} is written {count} times"
                if count > 1
                else f"{arc} has an end that is neither a word nor a scope with arcs"
            )


def _disconnection(graph: Graph) -> Iterator[str]:
    """A scope is connected to its entry or, if it has none, to all that is in it."""
    members = graph.members()
    entries = {scope.id: scope.entry for scope in graph.scopes}
    links = [(arc.source, arc.target) for arc in graph.arcs]
    links += [(id, entry) for id, entry in entries.items() if entry is not None]
    links += [(m.scope, m.id) for m in members.values() if m.scope is not None and entries[m.scope] is None]
    neighbours: dict[str, list[str]] = {id: [] for id in members}
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    parts = []
    for start in members:
        if start in neighbours:
            parts.append(_name(members[start]))
            reached = [start]
            while reached:
                reached += neighbours.pop(reached.pop(), ())
    if len(parts) > 1:
        yield f"the graph falls into {len(parts):,} disconnected parts, which hold {_some(parts)}"
