"""Read from a line of JSON only what a query looks at, several times as fast as the reader of JSON Lines."""

from __future__ import annotations

from typing import Any

import msgspec
from msgspec.structs import astuple

from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.model import NO_RULES, Place
from unlgen.graph.validation import broken_references


class _Node(msgspec.Struct, gc=False):
    id: str
    headword: str
    uw: str
    attributes: tuple[str, ...]
    span: tuple[int, int] | None
    scope: str | None
    sense: str | None
    particle_span: tuple[int, int] | None = None


class _Scope(msgspec.Struct, gc=False):
    id: str
    entry: str
    attributes: tuple[str, ...]
    scope: str | None


class _Arc(msgspec.Struct, gc=False):
    relation: str
    source: str
    target: str
    scope: str | None


class _Place(msgspec.Struct, gc=False, kw_only=True):
    file: str | None = None
    line: int
    paragraph: int | None = None
    row: int | None = None


class _Record(msgspec.Struct, gc=False):
    id: str
    lang: str
    text: str
    error: None
    entry: str | None
    nodes: list[_Node]
    scopes: list[_Scope]
    arcs: list[_Arc]
    place: _Place | None = None
    fields: dict[str, Any] | None = None


_decode = msgspec.json.Decoder(_Record).decode
_new = tuple.__new__  # Twice as fast as a named tuple's own constructor.
_REST_OF_ARC = tuple(Arc("", "", "")[4:])


def skim(line: str) -> Graph | None:
    """Return a graph without its rules and confidence, or None if the line is not just as we write them."""
    try:
        record = _decode(line)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        return None
    nodes = [
        _new(
            Node,
            (id, headword, uw[len(headword) + 1 : -1], attributes, span, scope, NO_RULES, sense, particle),
        )
        for id, headword, uw, attributes, span, scope, sense, particle in map(astuple, record.nodes)
    ]
    graph = Graph(
        tuple(nodes),
        tuple([Scope(*astuple(scope)) for scope in record.scopes]),
        tuple([_new(Arc, arc + _REST_OF_ARC) for arc in map(astuple, record.arcs)]),
        record.entry,
        record.id,
        record.lang,
        record.text,
        place=Place(*astuple(record.place)) if record.place else None,
        fields=record.fields,
    )
    return graph if record.id and (_is_plainly_whole(record) or not broken_references(graph)) else None


def _is_plainly_whole(record: _Record) -> bool:
    """Whether every id names one thing, and every scope comes after the one that encloses it."""
    homes: set[str | None] = {None}
    for scope in record.scopes:
        if scope.scope not in homes:
            return False
        homes.add(scope.id)
    ids = homes.union([node.id for node in record.nodes])
    return (
        len(ids) == 1 + len(record.scopes) + len(record.nodes)
        and homes.issuperset([node.scope for node in record.nodes])
        and ids.issuperset([scope.entry for scope in record.scopes])
        and ids.issuperset([arc.source for arc in record.arcs] + [arc.target for arc in record.arcs])
    )
