"""Write RDF as Turtle. Each arc is a plain triple, and a statement that gives its scope and rule."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote as percent_encode

from unlgen.graph.model import Graph, Node
from unlgen.graph.notation import encodable, quote
from unlgen.writers import jsonl

_BASE = "urn:unlgen:"
HEADER = f"""\
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix unl: <{_BASE}schema#> .
@prefix relation: <{_BASE}relation#> .
@prefix attribute: <{_BASE}attribute#> .
"""
FOOTER = ""
SIGN = r"(?m)^@prefix "


def encode(graph: Graph) -> str:
    # Named by content, the records of different runs can share one store even if their ids are the same.
    digest = sha256(jsonl.encode(replace(graph, place=None, fields=None)).encode()).hexdigest()[:20]
    members = graph.members()
    names: dict[str | None, str | None] = {None: None} | {id: f":n{n}" for n, id in enumerate(members, 1)}
    about = _literals(id=graph.id, lang=graph.lang or None, text=graph.text, error=graph.error)
    about |= {"confidence": _decimal(graph.confidence), "doubtful": "true" if graph.doubtful else None}
    lines = [
        f"\n@prefix : <{_BASE}graph:{digest}#> .\n",
        _describe(":graph", "unl:Graph", **about, entry=names[graph.entry]),
    ]
    for id, member in members.items():
        if isinstance(member, Node):
            kind, own = "unl:Node", _literals(headword=member.headword, uw=member.uw, sense=member.sense)
            own |= zip(("start", "end"), map(str, member.span or ()), strict=False)
        else:
            kind, own = "unl:Scope", {"entry": names[member.entry]}
        attributes = ", ".join(_label("attribute", name) for name in member.attributes)
        lines.append(
            _describe(names[id], kind, **own, attribute=attributes, scope=names[member.scope], graph=":graph")
        )
    for number, (relation, source, target, scope, rule, confidence) in enumerate(graph.arcs, 1):
        start, predicate, end = names[source], _label("relation", relation), names[target]
        statement = f"rdf:Statement ; rdf:subject {start} ; rdf:predicate {predicate} ; rdf:object {end}"
        lines.append(f"{start} {predicate} {end} .\n")
        own = _literals(rule=rule) | {"confidence": _decimal(confidence)}
        lines.append(_describe(f":a{number}", statement, scope=names[scope], **own, graph=":graph"))
    return "".join(lines)


def _describe(subject: str | None, kind: str, **properties: str | None) -> str:
    rest = "".join([f" ; unl:{key} {value}" for key, value in properties.items() if value])
    return f"{subject} a {kind}{rest} .\n"


def _decimal(number: float | None) -> str | None:
    return None if number is None else str(number)


def _literals(**texts: str | None) -> dict[str, str | None]:
    return {key: quote(encodable(text)) for key, text in texts.items() if text is not None}


@lru_cache
def _label(kind: str, name: str) -> str:
    local = percent_encode(name, safe="")
    return f"{kind}:{local}" if local.isalnum() else f"<{_BASE}{kind}#{local}>"
