"""What a picture shows, apart from how it looks: boxes, frames around boxes, and links."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from unlgen.errors import RecordError
from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.labels import RELATIONS

MAX_PARTS = 3_000
MAX_NESTING = 50
DOUBTFUL = 0.7
"""A link with less confidence than this is marked."""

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
    span: tuple[int, int] | None = None
    """Where its word stands in the caption."""
    lit: bool = False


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
    lit: bool = False


class Arrow(NamedTuple):
    """An arrow between the keys of two boxes or frames. `group` chooses its pen."""

    source: str
    target: str
    label: str = ""
    group: str = ""
    rules: tuple[str, ...] = ()
    tooltip: str = ""
    change: Change = ""
    was: str = ""
    """The label that a changed arrow had before."""
    confidence: float | None = None
    lit: bool = False

    @property
    def is_doubtful(self) -> bool:
        return self.confidence is not None and self.confidence < DOUBTFUL

    def fork(self, paths: Mapping[str, list[str]]) -> tuple[str, str] | None:
        """Return the two members of one frame that are, or hold, its ends."""
        pairs = zip(paths[self.source], paths[self.target], strict=False)
        return next((pair for pair in pairs if pair[0] != pair[1]), None)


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
    place: str = ""
    """The file and line of the record."""
    fired: Collection[str] = ()
    """Rules that fired on the record, beyond those of its parts."""
    confidence: float | None = None

    def members(self) -> dict[str, Box | Enclosure]:
        members: list[Box | Enclosure] = [*self.boxes, *self.frames]
        return {member.key: member for member in members}

    def paths(self) -> dict[str, list[str]]:
        """Return for each member the keys of the frames around it, from the outside in, and then its own."""
        members = self.members()
        paths = {key: [key] for key in members}
        for path in paths.values():
            while home := members[path[0]].frame:
                if len(path) > MAX_NESTING:
                    limit = f"the limit is {MAX_NESTING} levels"
                    raise RecordError(f"the scopes are nested too deeply to draw; {limit}")
                path.insert(0, home)
        return paths

    def check(self) -> None:
        """Raise if it cannot be drawn."""
        if (parts := len(self.boxes) + len(self.frames) + len(self.links)) > MAX_PARTS:
            raise RecordError(
                f"the picture has {parts:,} nodes and arcs; the limit is {MAX_PARTS:,} a picture"
            )
        members = self.members()
        for source, target, label, *_ in self.links:
            for end in {source, target} - members.keys():
                raise RecordError(
                    f'"{label}" links word {source} to word {target}, but there is no word {end}'
                )

    def lighting(self, parts: Collection[Node | Scope | Arc]) -> Figure:
        """Return a graph's figure with some of that graph's nodes, scopes and arcs lit, as by a search."""
        keys = {part.id for part in parts if not isinstance(part, Arc)}
        arcs = {(part.source, part.target, part.relation) for part in parts if isinstance(part, Arc)}
        return replace(
            self,
            boxes=[box._replace(lit=box.key in keys) for box in self.boxes],
            frames=[frame._replace(lit=frame.key in keys) for frame in self.frames],
            links=[link._replace(lit=link[:3] in arcs) for link in self.links],
        )

    def undrawn(self, reason: str) -> Figure:
        """Return what stands in for a figure that cannot be drawn."""
        return replace(self, boxes=[], frames=[], links=[], error=reason)


def graph_figure(graph: Graph) -> Figure:
    """Return the figure of a UNL graph. Its links stand in the order of the arcs."""
    boxes = [
        Box(node.id, node.headword, tags(node.restriction), *_marks(node, node.uw, graph), span=node.span)
        for node in graph.nodes
    ]
    frames = [
        Enclosure(scope.id, scope.entry, *_marks(scope, f"Scope {scope.id}", graph)) for scope in graph.scopes
    ]
    links = list(map(_link, graph.arcs))
    note = "" if boxes or frames or graph.error else "Empty graph"
    figure = Figure(boxes, frames, links, graph.id, graph.text, note, graph.error, str(graph))
    figure.confidence = graph.confidence
    return figure


def tags(*texts: str) -> tuple[Tag, ...]:
    return tuple(Tag(text) for text in texts if text)


def _link(arc: Arc) -> Arrow:
    known = RELATIONS.get(arc.relation)
    rules = (arc.rule,) if arc.rule else ()
    lines = [known.doc if known else arc.relation, *(f"Rule: {rule}" for rule in rules)]
    if (confidence := arc.confidence) is not None:
        lines.append(f"Confidence: {confidence:.0%}")
    group = known.group if known else ""
    return Arrow(arc.source, arc.target, arc.relation, group, rules, "\n".join(lines), confidence=confidence)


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
