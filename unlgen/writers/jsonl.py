"""Write JSON Lines: one object a line, with everything that a graph holds."""

from __future__ import annotations

from typing import Any

import orjson

from unlgen.graph.model import Graph

HEADER = FOOTER = ""


def encode(graph: Graph) -> str:
    record = to_record(graph)
    try:
        line = orjson.dumps(record, dict, orjson.OPT_APPEND_NEWLINE).decode()
    except orjson.JSONEncodeError:
        # Only the standard library escapes a lone surrogate.
        import json

        return json.dumps(record, default=dict, separators=(",", ":")) + "\n"
    if line.isascii():
        return line
    # JSON allows these three in a string, but many programs end a line at them.
    return line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def to_record(graph: Graph) -> dict[str, Any]:
    """Return the object that `encode` writes."""
    return {
        "id": graph.id,
        "lang": graph.lang,
        "text": graph.text,
        "error": graph.error,
        "entry": graph.entry,
        "fallbacks": graph.fallbacks,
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
            {"relation": relation, "source": source, "target": target, "scope": scope, "rule": rule}
            for relation, source, target, scope, rule in graph.arcs
        ],
    }
