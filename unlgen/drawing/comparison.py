"""Two graphs as one figure, with their differences marked."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import TypeVar

from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure, Tag, graph_figure
from unlgen.graph import Graph, Node

Member = TypeVar("Member", Box, Enclosure)


def compare(before: Graph, after: Graph) -> Figure:
    """Return the figure of `after` with its changes marked, followed by what only `before` has."""
    figure = graph_figure(after)
    figure.compares = True
    if before == after:
        figure.note = figure.note or "No differences"
        return figure

    old = graph_figure(before)
    pairs = _pair(before, after)
    taken = after.members()
    keys = {id: pairs.get(id) or (f"{id} (before)" if id in taken else id) for id in before.members()}
    if before.text != after.text:
        old.boxes = [box._replace(span=None) for box in old.boxes]
    figure.boxes = _merge_members(old.boxes, figure.boxes, keys)
    figure.frames = _merge_members(old.frames, figure.frames, keys)
    links = [link._replace(source=keys[link.source], target=keys[link.target]) for link in old.links]
    figure.links = _merge_links(links, figure.links)
    if before.text not in ("", after.text):
        figure.note = f"Before: {before.text}"
    return figure


def _pair(before: Graph, after: Graph) -> dict[str, str]:
    """Return the id in `after` of each node and scope of `before` that has one. The likest pair off first."""
    pairs: dict[str, str] = {}

    def pair_off(old: dict[str, Hashable], new: dict[str, Hashable]) -> None:
        taken = set(pairs.values())
        waiting = defaultdict(list)
        for id, likeness in reversed(new.items()):
            if id not in taken and likeness is not None:
                waiting[likeness].append(id)
        for id, likeness in old.items():
            if id not in pairs and waiting[likeness]:
                pairs[id] = waiting[likeness].pop()

    same_text = before.text == after.text
    likenesses: list[Callable[[Node, Hashable], Hashable]] = [
        lambda node, _: (node.headword, node.span) if same_text and node.span else None,
        lambda node, neighbours: (node.uw, node.attributes, neighbours),
        lambda node, neighbours: (node.headword, neighbours),
        lambda node, _: node.uw,
        lambda node, _: node.headword,
    ]
    old, new = _neighbourhoods(before), _neighbourhoods(after)
    for likeness in likenesses:
        pair_off(
            {node.id: likeness(node, old[node.id]) for node in before.nodes},
            {node.id: likeness(node, new[node.id]) for node in after.nodes},
        )
    old_words, new_words = before.words(), after.words()
    pair_off(
        {scope.id: pairs.get(old_words[scope.id].id) for scope in before.scopes if scope.id in old_words},
        {scope.id: new_words[scope.id].id for scope in after.scopes if scope.id in new_words},
    )
    pair_off({scope.id: scope.id for scope in before.scopes}, {scope.id: scope.id for scope in after.scopes})
    return pairs


def _neighbourhoods(graph: Graph) -> dict[str, Hashable]:
    headwords = {node.id: node.headword for node in graph.nodes}
    neighbours = defaultdict(set)
    for arc in graph.arcs:
        neighbours[arc.source].add((arc.relation, "to", headwords.get(arc.target)))
        neighbours[arc.target].add((arc.relation, "from", headwords.get(arc.source)))
    return {id: frozenset(neighbours[id]) for id in headwords}


def _merge_members(before: list[Member], after: list[Member], keys: dict[str, str]) -> list[Member]:
    old = {
        keys[member.key]: member._replace(key=keys[member.key], frame=member.frame and keys[member.frame])
        for member in before
    }
    merged = [
        _merge_member(old.pop(new.key), new) if new.key in old else new._replace(change="added")
        for new in after
    ]
    return merged + [member._replace(change="removed") for member in old.values()]


def _merge_member(old: Member, new: Member) -> Member:
    tags = _merge_tags(old.tags, new.tags)
    if old.frame != new.frame:
        tags += (Tag(f"was in {old.frame}" if old.frame else "was in no scope", "changed"),)
    merged = new._replace(tags=tags)
    if isinstance(merged, Box):
        merged = merged._replace(details=_merge_tags(old.details, new.details))
    return merged if merged == new else merged._replace(change="changed")


def _merge_tags(old: tuple[Tag, ...], new: tuple[Tag, ...]) -> tuple[Tag, ...]:
    removed = (Tag(tag.text, "removed") for tag in old if tag not in new)
    return (*removed, *(tag if tag in old else Tag(tag.text, "added") for tag in new))


def _merge_links(before: list[Arrow], after: list[Arrow]) -> list[Arrow]:
    old = Counter((link.source, link.target, link.label) for link in before)
    lost = old - Counter((link.source, link.target, link.label) for link in after)
    lost_labels = defaultdict(list)
    for source, target, label in lost.elements():
        lost_labels[source, target].append(label)

    merged = []
    for link in after:
        if old[link.source, link.target, link.label]:
            old[link.source, link.target, link.label] -= 1
            merged.append(link)
        elif labels := lost_labels[link.source, link.target]:
            merged.append(link._replace(was=labels.pop(), change="changed"))
        else:
            merged.append(link._replace(change="added"))
    return merged + [
        Arrow(*ends, label, change="removed") for ends, labels in lost_labels.items() for label in labels
    ]
