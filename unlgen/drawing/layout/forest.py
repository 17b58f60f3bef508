"""Choose the links that give a figure its shape: a spanning forest in each frame."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from unlgen.drawing.figure import Figure
from unlgen.drawing.layout.geometry import Point


@dataclass(slots=True, eq=False)
class Limb:
    """A box or a frame, and what hangs from it. With no `key`, it only holds trees, or a label's place."""

    key: str | None
    size: Point
    """Of a box, or of a frame's heading."""
    content: Limb | None = None
    """What a frame holds."""
    children: list[Limb] = field(default_factory=list)
    link: int | None = None
    """The number of the link that joins it to its parent, if one does so directly."""
    label: Point = (0, 0)
    """The room for that link's label."""
    backward: bool = False
    """Whether that link points at the parent."""
    needs_room: bool = False
    """Whether a label must fit between it and its siblings."""


def span(
    figure: Figure,
    sizes: Mapping[str, Point],
    labels: Sequence[Point],
    cramped: Collection[int],
    stubs: Collection[int],
) -> list[Limb]:
    """Return every limb, each before those that it holds. The first holds the trees outside all frames.

    `cramped` and `stubs` are links outside the forest. The ends of the first get more room around them. The
    labels of the second get places of their own, under their sources.
    """
    members = figure.members()
    limbs = {key: Limb(key, sizes[key]) for key in members}
    holders: dict[str | None, Limb] = {None: Limb(None, (0, 0))}
    for frame in figure.frames:
        holders[frame.key] = limbs[frame.key].content = Limb(None, (0, 0))

    paths = figure.paths()
    ways = _ways(figure, paths, stubs)
    entries = {frame.anchor for frame in figure.frames}
    targets = {link.target for link in figure.links}
    reached: set[str] = set()
    turn = count()
    for root in sorted(members, key=lambda k: (not (members[k].entry or k in entries), k in targets)):
        waiting = [(0, 0, holders[members[root].frame], root, -1, False)]
        while waiting:
            _, _, parent, key, number, is_direct = heappop(waiting)
            if key in reached:
                continue
            reached.add(key)
            parent.children.append(limb := limbs[key])
            if number >= 0:
                limb.label = labels[number]
            if is_direct:
                limb.link, limb.backward = number, figure.links[number].source == key
            for way in ways[key]:
                heappush(waiting, (way[0], next(turn), limb, *way[1:]))

    places = _reading_order(figure)
    for limb in limbs.values():
        limb.children.sort(key=lambda child: places[child.key])
    for number in cramped:
        for key in figure.links[number].fork(paths) or ():
            limbs[key].needs_room = True
    for number in stubs:
        stub = Limb(None, (0, 0), link=number, label=labels[number])
        limbs[figure.links[number].source].children.append(stub)
    ordered = [holders[None]]
    for limb in ordered:
        ordered += [limb.content, *limb.children] if limb.content else limb.children
    return ordered


def _ways(
    figure: Figure, paths: Mapping[str, list[str]], stubs: Collection[int]
) -> dict[str, list[tuple[int, str, int, bool]]]:
    """Return each member's ways to others in its frame: a rank, the other, the link, and if it is direct.

    A link that reaches into a frame keeps that frame near, though it has to be routed.
    """
    ways = defaultdict(list)
    for number, link in enumerate(figure.links):
        if fork := link.fork(paths):
            is_direct = fork == (link.source, link.target) and number not in stubs
            rank = 4 * (not is_direct) + 2 * (link.change == "removed" or link.group == "secondary")
            ways[fork[0]].append((rank, fork[1], number, is_direct))
            ways[fork[1]].append((rank + 1, fork[0], number, is_direct))
    return ways


def _reading_order(figure: Figure) -> dict[str | None, tuple[int, int]]:
    """Return a place for each member. A frame stands where its first word does."""
    homes = {frame.key: frame.frame for frame in figure.frames}
    places: dict[str | None, tuple[int, int]] = dict.fromkeys(homes, (0, 0))
    starts = [
        (box.span[0] if box.span and not figure.ordered else 0, n) for n, box in enumerate(figure.boxes)
    ]
    for place in sorted(starts, reverse=True):
        box = figure.boxes[place[1]]
        places[box.key], home = place, box.frame
        while home:
            places[home], home = place, homes[home]
    return places
