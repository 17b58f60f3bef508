"""Lay a figure out to the shape of a page.

Graphviz cannot aim at a shape, and leaves most of a sentence's picture empty. But a sentence's graph is
nearly a tree. So a spanning forest is packed like nested boxes, with a place for every label, and the few
other links are routed around it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from unlgen.drawing.figure import Figure
from unlgen.drawing.layout.forest import span
from unlgen.drawing.layout.geometry import Area, Point, Route
from unlgen.drawing.layout.packing import pack
from unlgen.drawing.layout.placement import Placement
from unlgen.drawing.layout.routing import Router


class Layout(NamedTuple):
    areas: Mapping[str, Area]
    """Of each box and frame, by key."""
    routes: Sequence[Route]
    """Of each link."""


def lay_out(
    figure: Figure, sizes: Mapping[str, Point], labels: Sequence[Point], room: Point, flow: int
) -> Layout:
    """`sizes` are those of the boxes and of the frames' headings, and `labels` those of the links' labels."""
    stubs = {number for number, link in enumerate(figure.links) if link.source == link.target}
    cramped: set[int] = set()
    for attempt in count():
        plan = pack(span(figure, sizes, labels, cramped - stubs, sorted(stubs)), room, flow, figure.ordered)
        placed = Placement(plan)
        loose = [n for n in range(len(figure.links)) if n in stubs or n not in placed.routes]
        unseated = _route(figure, placed, plan.size, sizes, labels, loose) if loose else []
        if not unseated:
            break
        # A label that found no place gets room near its ends, and then a place of its own.
        stubs.update(cramped.intersection(unseated) if attempt < 3 else loose)
        cramped.update(unseated)
    return Layout(placed.areas, [placed.routes[number] for number in range(len(figure.links))])


def _route(
    figure: Figure,
    placed: Placement,
    size: Point,
    sizes: Mapping[str, Point],
    labels: Sequence[Point],
    loose: list[int],
) -> list[int]:
    """Add the routes of the loose links, and return those whose labels have no place."""
    router, paths, areas = Router(size), figure.paths(), placed.areas
    for box in figure.boxes:
        router.add_solid(areas[box.key])
    for frame in figure.frames:
        router.add_outline(areas[frame.key])
        router.add_solid(Area.at(areas[frame.key][:2], sizes[frame.key]).grown(-4))
    for route in placed.routes.values():
        router.add_route(route)

    unseated = []
    for number in loose:
        source, target = figure.links[number][:2]
        is_inside = target in paths[source][:-1]
        if stub := placed.routes.get(number):
            start = stub.label or Area.around(stub.points[-1], (8, 8))
            onward = router.find(start, areas[target], False, is_inside)
            route = Route([*stub.points, *onward], stub.label)
        else:
            points = router.find(areas[source], areas[target], source in paths[target], is_inside)
            route = Route(points, router.seat(points, labels[number]) if labels[number][0] else None)
            if labels[number][0] and not route.label:
                unseated.append(number)
        placed.routes[number] = route
        router.add_route(route)
    return unseated
