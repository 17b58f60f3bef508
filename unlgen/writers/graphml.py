"""Write GraphML: one ``<graph>`` for each record, with the keys of JSON Lines."""

from __future__ import annotations

import re
from html import escape

from unlgen.graph.model import Graph, Node
from unlgen.graph.notation import spell_attributes

_KEYS = {
    "graph": ("id", "lang", "text", "error", "entry", "confidence", "doubtful"),
    "node": ("label", "kind", "headword", "uw", "attributes", "start", "end", "sense", "entry", "scope"),
    "edge": ("label", "relation", "scope", "rule", "confidence"),
}
_TYPES = {"start": "int", "end": "int", "confidence": "double", "doubtful": "boolean"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_ID = re.compile(r"[^0-9A-Za-z:-]")

HEADER = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    + "".join(
        f'  <key id="{kind}.{key}" for="{kind}" attr.name="{key}" attr.type="{_TYPES.get(key, "string")}"/>\n'
        for kind, keys in _KEYS.items()
        for key in keys
    )
)
FOOTER = "</graphml>\n"
NUMBERED = True
SIGN = r"<graphml\b"


def encode(graph: Graph, number: int = 1) -> str:
    # Ids must be unique in the whole file, where two records may have the same.
    record = graph.id if graph.id == str(number) else f"{_token(graph.id)}.{number}"
    members = graph.members()
    ids: dict[str | None, str | None] = {None: None} | {id: f"{_token(id)}.{record}" for id in members}
    about = _data(
        "graph",
        id=graph.id,
        lang=graph.lang,
        text=graph.text,
        error=graph.error,
        entry=ids[graph.entry],
        confidence=graph.confidence,
        doubtful="true" if graph.doubtful else None,
    )
    lines = [f'  <graph id="g{record}" edgedefault="directed">', f"    {about}"]
    for id, member in members.items():
        marks = spell_attributes(member.attributes)
        if isinstance(member, Node):
            start, end = member.span or (None, None)
            data = _data(
                "node",
                label=member.headword + marks,
                kind="node",
                headword=member.headword,
                uw=member.uw,
                start=start,
                end=end,
                sense=member.sense,
            )
        else:
            data = _data("node", label=id + marks, kind="scope", entry=ids[member.entry])
        data += _data("node", attributes=" ".join(member.attributes), scope=ids[member.scope])
        lines.append(f'    <node id="{ids[id]}">{data}</node>')
    for relation, source, target, scope, rule, confidence in graph.arcs:
        data = _data(
            "edge", label=relation, relation=relation, scope=ids[scope], rule=rule, confidence=confidence
        )
        lines.append(f'    <edge source="{ids[source]}" target="{ids[target]}">{data}</edge>')
    return "\n".join([*lines, "  </graph>\n"])


def _token(id: str) -> str:
    return _NOT_IN_ID.sub(lambda match: f"_{ord(match[0]):x}_", id)


def _data(element: str, **values: str | float | None) -> str:
    return "".join(
        [
            f'<data key="{element}.{key}">{_text(str(value))}</data>'
            for key, value in values.items()
            if value is not None
        ]
    )


def _text(text: str) -> str:
    text = escape(text, quote=False)
    return text if text.isprintable() else _NOT_IN_XML.sub("\ufffd", text).replace("\r", "&#13;")
