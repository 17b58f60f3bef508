"""A graph as plain data, with the keys of JSON Lines."""

from __future__ import annotations

from typing import Any

from unlgen.graph.model import Graph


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
            for id, headword, restriction, attributes, span, scope, rules, sense in graph.nodes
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
    if graph.place:
        record["place"] = {key: value for key, value in graph.place._asdict().items() if value is not None}
    if graph.fields:
        record["fields"] = graph.fields
    return record
