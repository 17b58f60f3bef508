"""Seat each label on its edge. Graphviz puts it alongside, where it can be taken for a neighbour's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import dist
from typing import NamedTuple
from unicodedata import east_asian_width

import pygraphviz

from unlgen.drawing.compose import link_label
from unlgen.drawing.figure import Figure
from unlgen.drawing.markup import PILL_WIDTH, wrap

_POINTS_AN_INCH = 72
_STEP = 4
_CELL = 96
# How much it matters to cover a thing: text most, then an arrowhead, then the outline of a frame.
_TEXT, _ARROWHEAD, _OUTLINE = 100, 10, 1

Point = tuple[float, float]


class _Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: _Area) -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)

    def cells(self) -> Iterator[tuple[int, int]]:
        for column in range(
            int((self.x - self.width / 2) // _CELL), int((self.x + self.width / 2) // _CELL) + 1
        ):
            for row in range(
                int((self.y - self.height / 2) // _CELL), int((self.y + self.height / 2) // _CELL) + 1
            ):
                yield column, row


class _Obstacles:
    """What a label should not cover, filed on a grid."""

    def __init__(self) -> None:
        self.grid: dict[tuple[int, int], list[tuple[_Area, int]]] = defaultdict(list)

    def add(self, area: _Area, weight: int) -> None:
        for cell in area.cells():
            self.grid[cell].append((area, weight))

    def cost(self, area: _Area) -> float:
        near = {obstacle for cell in area.cells() for obstacle in self.grid.get(cell, ())}
        return round(sum(area.overlap(other) * weight for other, weight in near), 3)


def seat_labels(graph: pygraphviz.AGraph, figure: Figure) -> None:
    """Move the labels of a graph that is laid out, each to the free spot nearest the middle of its edge."""
    obstacles = _Obstacles()
    for node in graph.nodes_iter():
        obstacles.add(_area(node.attr["pos"], node.attr["width"], node.attr["height"]), _TEXT)
    _add_frames(graph, obstacles)

    labelled = []
    for edge in graph.edges_iter():
        if not (spline := edge.attr["pos"]):
            continue
        points = spline.split(";")[0].split()
        controls = [_point(point) for point in points if not point.startswith("e,")]
        tip = _point(points[0].removeprefix("e,"))
        obstacles.add(_Area((tip[0] + controls[-1][0]) / 2, (tip[1] + controls[-1][1]) / 2, 9, 9), _ARROWHEAD)
        if edge.attr["lp"]:
            labelled.append((_from_the_middle(controls), edge))

    # A short edge has the fewest spots, so it chooses first.
    for spots, edge in sorted(labelled, key=lambda each: len(each[0])):
        size = _label_size(link_label(figure.links[int(edge.attr["id"].removeprefix("link"))]))
        seat = _cheapest((_Area(*spot, *size) for spot in [*spots, _point(edge.attr["lp"])]), obstacles)
        obstacles.add(seat, _TEXT)
        edge.attr["lp"] = f"{seat.x:.2f},{seat.y:.2f}"


def _add_frames(graph: pygraphviz.AGraph, obstacles: _Obstacles) -> None:
    for cluster in graph.subgraphs_iter():
        look = cluster.graph_attr
        obstacles.add(_area(look["lp"], look["lwidth"], look["lheight"]), _TEXT)
        left, bottom, right, top = map(float, look["bb"].split(","))
        for x in (left, right):
            obstacles.add(_Area(x, (bottom + top) / 2, 1, top - bottom), _OUTLINE)
        for y in (bottom, top):
            obstacles.add(_Area((left + right) / 2, y, right - left, 1), _OUTLINE)
        _add_frames(cluster, obstacles)


def _cheapest(seats: Iterator[_Area], obstacles: _Obstacles) -> _Area:
    costs = {}
    for seat in seats:
        costs[seat] = obstacles.cost(seat)
        if not costs[seat]:
            return seat
    # The last seat is Graphviz's own, off the edge: it is worth taking only to spare some text.
    *on_edge, beside = costs
    costs[beside] += 20 * _TEXT * bool(on_edge)
    return min(costs, key=costs.__getitem__)


def _label_size(text: str) -> Point:
    """Return a generous guess, as Graphviz does not tell."""
    lines = wrap(text, PILL_WIDTH)
    widths = [sum(11 if east_asian_width(c) == "W" or c in "mwMW→" else 7 for c in line) for line in lines]
    return max(widths, default=0) + 16, 18 * len(lines) + 6


def _from_the_middle(controls: list[Point]) -> list[Point]:
    """Return spots along a spline, those nearest its middle first."""
    spots = [controls[0]]
    for start in range(0, len(controls) - 1, 3):
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls[start : start + 4]
        count = min(int(dist((x0, y0), (x3, y3)) / _STEP) + 1, 100)
        for step in range(1, count + 1):
            t = step / count
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            spots.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return [spots[place] for place in sorted(range(len(spots)), key=lambda i: abs(i - len(spots) // 2))]


def _area(centre: str, width: str, height: str) -> _Area:
    return _Area(*_point(centre), float(width) * _POINTS_AN_INCH, float(height) * _POINTS_AN_INCH)


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), float(y)
