"""A graph as plain data, with the keys of JSON Lines."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from unlgen.graph.model import Arc, Graph


def to_record(graph: Graph) -> dict[str, Any]:
    record: dict[str, Any] = {
        "id": graph.id,
        "lang": graph.lang,
        "text": graph.text,
        "error": graph.error,
        "entry": graph.entry,
        "fallbacks": graph.fallbacks,
        "confidence": graph.confidence,
        "nodes": [
            {
                "id": id,
                "headword": headword,
                "uw": f"{headword}({restriction})" if restriction else headword,
                "attributes": attributes,
                "span": span,
                "scope": scope,
                "rules": rules,
                "sense": sense,
            }
            for id, headword, restriction, attributes, span, scope, rules, sense, _ in graph.nodes
        ],
        "scopes": [
            {"id": id, "entry": entry, "attributes": attributes, "scope": scope, "rules": rules}
            for id, entry, attributes, scope, rules in graph.scopes
        ],
        "arcs": [
            {
                "relation": relation,
                "source": source,
                "target": target,
                "scope": scope,
                "rule": rule,
                "confidence": confidence,
            }
            for relation, source, target, scope, rule, confidence in graph.arcs
        ],
    }
    if graph.doubtful:
        record["doubtful"] = True
    for node, described in zip(graph.nodes, record["nodes"], strict=True):
        if node.particle_span:
            described["particle_span"] = node.particle_span
    if graph.place:
        record["place"] = {key: value for key, value in graph.place._asdict().items() if value is not None}
    if graph.fields:
        record["fields"] = graph.fields
    return record


def plain(data: Any) -> Any:
    """Return a copy that has only lists and dictionaries, and so shares nothing with the graph."""
    if isinstance(data, Mapping):
        return {key: plain(value) for key, value in data.items()}
    return list(map(plain, data)) if isinstance(data, list | tuple) else data


def containment(graph: Graph) -> list[Arc]:
    """Return an ``entry`` edge from each scope to its entry, and a ``member`` edge to all else in it."""
    entries = {scope.id: scope.entry for scope in graph.scopes}
    return [Arc("entry", id, entry) for id, entry in entries.items() if entry is not None] + [
        Arc("member", member.scope, id)
        for id, member in graph.members().items()
        if member.scope is not None and entries[member.scope] != id
    ]
