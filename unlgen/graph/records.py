"""Check a record that comes from outside, as JSON Lines or a NetworkX graph, and make a graph of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, NotRequired

from pydantic import (
    ConfigDict,
    Field,
    OnErrorOmit,
    StrictBool,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    with_config,
)
from typing_extensions import TypedDict

from unlgen.errors import RecordError
from unlgen.graph.labels import in_order
from unlgen.graph.model import NO_RULES, Arc, Graph, Node, Place, Scope
from unlgen.graph.validation import broken_references

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

_Relation = Annotated[str, StringConstraints(pattern=r"^[\p{L}_][\p{L}\p{N}_-]*$")]
_Attribute = Annotated[str, StringConstraints(pattern=r"^[\p{L}\p{N}_-]+$")]
_Confidence = Annotated[float, Field(ge=0, le=1)]


class _Member(TypedDict):
    id: str
    attributes: NotRequired[list[_Attribute]]
    scope: NotRequired[str | None]
    rules: NotRequired[dict[str, str]]


class NodeRecord(_Member):
    headword: str
    uw: NotRequired[str]
    span: NotRequired[tuple[int, int] | None]
    sense: NotRequired[str | None]
    particle_span: NotRequired[tuple[int, int] | None]


class ScopeRecord(_Member):
    entry: NotRequired[str | None]


class ArcRecord(TypedDict):
    relation: _Relation
    source: str
    target: str
    scope: NotRequired[str | None]
    rule: NotRequired[str | None]
    confidence: NotRequired[OnErrorOmit[_Confidence | None]]


class PlaceRecord(TypedDict):
    line: int
    file: NotRequired[str | None]
    paragraph: NotRequired[int | None]
    row: NotRequired[int | None]


@with_config(ConfigDict(coerce_numbers_to_str=True))
class GraphRecord(TypedDict):
    nodes: list[NodeRecord]
    arcs: list[ArcRecord]
    scopes: NotRequired[list[ScopeRecord]]
    entry: NotRequired[str | None]
    id: NotRequired[str]
    lang: NotRequired[str]
    text: NotRequired[str]
    error: NotRequired[str | None]
    fallbacks: NotRequired[int]
    # Users may have added keys of these names, with other content, and that is passed over.
    confidence: NotRequired[OnErrorOmit[_Confidence | None]]
    doubtful: NotRequired[OnErrorOmit[StrictBool]]
    place: NotRequired[OnErrorOmit[PlaceRecord]]
    fields: NotRequired[OnErrorOmit[dict[str, Any]]]


_RECORD = TypeAdapter(GraphRecord)


def from_record(data: Any) -> Graph:
    """Return the graph that a JSON Lines object describes. Keys that it does not know are passed over."""
    try:
        record = _RECORD.validate_python(data)
    except ValidationError as error:
        raise RecordError(_explain(error.errors()[0])) from None
    nodes = tuple(map(_node, record["nodes"]))
    scopes = tuple(
        Scope(s["id"], s.get("entry"), _attributes(s), s.get("scope"), _rules(s))
        for s in record.get("scopes", ())
    )
    arcs = tuple(
        Arc(a["relation"], a["source"], a["target"], a.get("scope"), a.get("rule"), a.get("confidence"))
        for a in record["arcs"]
    )
    members: list[Node | Scope] = [*nodes, *scopes]
    entries = {m.scope: m.id for m in members if "entry" in m.attributes}
    graph = Graph(
        nodes,
        tuple(scope if scope.entry else scope._replace(entry=entries.get(scope.id)) for scope in scopes),
        arcs,
        record.get("entry", entries.get(None)),
        record.get("id", ""),
        record.get("lang", ""),
        record.get("text", ""),
        record.get("error"),
        record.get("fallbacks", 0),
        record.get("confidence"),
        place=_place(record["place"]) if "place" in record else None,
        fields=record.get("fields"),
        doubtful=record.get("doubtful", False),
    )
    if faults := broken_references(graph):
        raise RecordError(faults[0])
    return graph


def _place(place: PlaceRecord) -> Place:
    return Place(place.get("file"), place["line"], place.get("paragraph"), place.get("row"))


def _attributes(member: _Member) -> tuple[str, ...]:
    attributes = member.get("attributes")
    return in_order(attributes) if attributes else ()


def _rules(member: _Member) -> Any:
    return member.get("rules") or NO_RULES


def _node(node: NodeRecord) -> Node:
    headword = node["headword"]
    uw = node.get("uw", headword)
    if uw != headword and not (uw.startswith(f"{headword}(") and uw.endswith(")")):
        raise RecordError(
            f'the "uw" of node {node["id"]!r} must be its "headword", or that and a restriction'
        )
    restriction = uw[len(headword) + 1 : -1]
    return Node(
        node["id"],
        headword,
        restriction,
        _attributes(node),
        node.get("span"),
        node.get("scope"),
        _rules(node),
        node.get("sense"),
        node.get("particle_span"),
    )


def _explain(fault: ErrorDetails) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    subject = f'"{path[1:]}"' if path else "the record"
    if fault["type"] == "missing":
        return f"{subject} is missing"
    if fault["type"] == "string_pattern_mismatch":
        return f'{subject} must be a label of letters, digits, "-" and "_", without an "@"'
    return f"{subject} {fault['msg'].removeprefix('Input ').replace('valid dictionary', 'JSON object')}"
