"""Write JSON Lines: one object a line, with everything that a graph holds."""

from __future__ import annotations

import orjson

from unlgen.graph.export import to_record
from unlgen.graph.model import Graph

HEADER = FOOTER = ""
SIGN = r'\A\{.*"(?:nodes|arcs)":'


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
