"""What a picture shows, apart from how it looks: boxes, frames around boxes, and links."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from unlgen.graph import Graph, Node, Scope
from unlgen.graph.labels import RELATIONS

Change = Literal["", "added", "removed", "changed"]


class Tag(NamedTuple):
    """A piece of small print, such as an attribute."""

    text: str
    change: Change = ""


class Box(NamedTuple):
    """A word. `key` is its id in what is drawn, and `frame` is the key of the frame around it."""

    key: str
    title: str
    details: tuple[Tag, ...] = ()
    tags: tuple[Tag, ...] = ()
    frame: str | None = None
    entry: bool = False
    rules: tuple[str, ...] = ()
    tooltip: str = ""
    change: Change = ""
    minor: bool = False
    """Whether it is drawn small, as a function word or the label of a phrase is."""


class Enclosure(NamedTuple):
    """A scope. `anchor` is the key of its entry."""

    key: str
    anchor: str | None = None
    tags: tuple[Tag, ...] = ()
    frame: str | None = None
    entry: bool = False
    rules: tuple[str, ...] = ()
    tooltip: str = ""
    change: Change = ""


class Arrow(NamedTuple):
    """An arrow between the keys of two boxes or frames. `group` chooses its pen."""

    source: str
    target: str
    label: str = ""
    group: str = ""
    rules: tuple[str, ...] = ()
    tooltip: str = ""
    change: Change = ""


@dataclass(slots=True)
class Figure:
    """One record's picture."""

    boxes: list[Box] = field(default_factory=list)
    frames: list[Enclosure] = field(default_factory=list)
    links: list[Arrow] = field(default_factory=list)
    id: str = "1"
    caption: str = ""
    note: str = ""
    """A line under the caption."""
    error: str | None = None
    listing: str = ""
    """The record as text, which a report shows beside the picture."""
    compares: bool = False
    """Whether colour stands for changes, and not for groups of links."""
    ordered: bool = False
    """Whether the links that leave a box keep their order from left to right."""

    def undrawn(self, reason: str) -> Figure:
        """Return what stands in for a figure that cannot be drawn."""
        return Figure(id=self.id, caption=self.caption, error=reason, listing=self.listing)


def graph_figure(graph: Graph) -> Figure:
    """Return the figure of a UNL graph. Its links stand in the order of the arcs."""
    boxes = [
        Box(node.id, node.headword, tags(node.restriction), *_marks(node, node.uw, graph))
        for node in graph.nodes
    ]
    frames = [
        Enclosure(scope.id, scope.entry, *_marks(scope, f"Scope {scope.id}", graph)) for scope in graph.scopes
    ]
    links = [_link(arc.source, arc.target, arc.relation, arc.rule) for arc in graph.arcs]
    note = "" if boxes or frames or graph.error else "Empty graph"
    return Figure(boxes, frames, links, graph.id, graph.text, note, graph.error, str(graph))


def tags(*texts: str) -> tuple[Tag, ...]:
    return tuple(Tag(text) for text in texts if text)


def _link(source: str, target: str, relation: str, rule: str | None) -> Arrow:
    known = RELATIONS.get(relation)
    rules = (rule,) if rule else ()
    tooltip = "\n".join([known.doc if known else relation, *(f"Rule: {rule}" for rule in rules)])
    return Arrow(source, target, relation, known.group if known else "", rules, tooltip)


def _marks(
    member: Node | Scope, name: str, graph: Graph
) -> tuple[tuple[Tag, ...], str | None, bool, tuple[str, ...], str]:
    """Return the fields that a box and a frame share."""
    return (
        tags(*(f"@{attribute}" for attribute in member.attributes)),
        member.scope,
        member.id == graph.entry or "entry" in member.attributes,
        tuple(member.rules.values()),
        "\n".join([name, *(f"@{attribute}: {rule}" for attribute, rule in member.rules.items())]),
    )
