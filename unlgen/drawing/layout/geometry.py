"""Points and rectangles, in points from the top left. An axis is 0 for across and 1 for down."""

from __future__ import annotations

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

Point = tuple[float, float]
ACROSS, DOWN = 0, 1


def on_axis(axis: int, along: float, other: float) -> Point:
    """Return the point that has `along` on an axis, and `other` on the other."""
    return (other, along) if axis else (along, other)


def plus(one: Point, other: Point) -> Point:
    return one[0] + other[0], one[1] + other[1]


def towards(start: Point, end: Point, length: float) -> Point:
    """Return the point at a distance from `start`, on the way to `end`."""
    share = length / (dist(start, end) or 1)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


class Area(NamedTuple):
    """``area[axis]`` is its low edge on an axis, and ``area[axis + 2]`` its high edge."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def at(corner: Point, size: Point) -> Area:
        return Area(*corner, corner[0] + size[0], corner[1] + size[1])

    @staticmethod
    def around(centre: Point, size: Point) -> Area:
        return Area.at((centre[0] - size[0] / 2, centre[1] - size[1] / 2), size)

    @staticmethod
    def holding(points: Iterable[Point]) -> Area:
        xs, ys = zip(*points, strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def grown(self, margin: float) -> Area:
        return Area(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


class Route(NamedTuple):
    """The corners of a link from its source to its target, and where its label sits."""

    points: list[Point]
    label: Area | None
