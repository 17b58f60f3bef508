"""A finished picture as plain shapes, which every format can paint."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from unlgen.drawing import theme
from unlgen.drawing.figure import Arrow, Box, Enclosure
from unlgen.drawing.layout.geometry import Area, Point, towards

if TYPE_CHECKING:
    from unlgen.drawing.fonts import Fonts

_CORNER = 7
# Each arrowhead's outline as (back from the tip, to the side), and how far back its line ends.
_ARROWHEADS: dict[str, tuple[list[Point], float]] = {
    "normal": ([(0.8, 0), (8, 3), (8, -3)], 7),
    "onormal": ([(1, 0), (8, 3), (8, -3)], 8),
    "vee": ([(0.8, 0), (8.5, 3.6), (5.5, 0), (8.5, -3.6)], 5),
    "diamond": ([(0.8, 0), (5, 2.8), (9.2, 0), (5, -2.8)], 8),
}


class Paint(NamedTuple):
    fill: str | None
    outline: str
    thickness: float
    is_dashed: bool = False


class Rectangle(NamedTuple):
    area: Area
    radius: float
    paint: Paint


class Curve(NamedTuple):
    """Each step is the end of a line, or the control point and end of a quadratic curve."""

    start: Point
    steps: Sequence[tuple[Point, ...]]
    paint: Paint


class Polygon(NamedTuple):
    points: Sequence[Point]
    paint: Paint


class Text(NamedTuple):
    """One line. `place` is the middle of its baseline."""

    place: Point
    text: str
    size: float
    colour: str
    bold: bool
    right_to_left: bool


Shape = Rectangle | Curve | Polygon | Text


class Part(NamedTuple):
    """The shapes of a box, a frame or a link. A link's key is its number."""

    key: str
    subject: Box | Enclosure | Arrow
    shapes: list[Shape]


class Scene(NamedTuple):
    """The parts in the order of painting. `scale` makes them fit the page that was asked for."""

    parts: list[Part]
    caption: list[Text]
    bounds: Area
    scale: float
    fonts: Fonts

    def shapes(self) -> Iterator[Shape]:
        for part in self.parts:
            yield from part.shapes
        yield from self.caption

    def text(self) -> str:
        return "".join([shape.text for shape in self.shapes() if isinstance(shape, Text)])


def rounded(points: Sequence[Point], paint: Paint, radius: float = _CORNER) -> Curve:
    """Return a line through points, with its corners rounded."""
    steps: list[tuple[Point, ...]] = []
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        cut = min(radius, dist(before, corner) / 2, dist(corner, after) / 2)
        steps += [(towards(corner, before, cut),), (corner, towards(corner, after, cut))]
    return Curve(points[0], [*steps, (points[-1],)], paint)


def arrow(points: Sequence[Point], pen: theme.Pen) -> list[Shape]:
    """Return the line of a link and its head."""
    outline, length = _ARROWHEADS[pen.arrowhead]
    x, y = tip = points[-1]
    back = towards(tip, points[-2], 1)
    dx, dy = back[0] - x, back[1] - y
    head = [(x + along * dx - aside * dy, y + along * dy + aside * dx) for along, aside in outline]
    line = [*points[:-1], (x + length * dx, y + length * dy)]
    return [
        rounded(line, Paint(None, pen.colour, pen.width, pen.style == "dashed")),
        Polygon(head, Paint(theme.PAPER if pen.arrowhead == "onormal" else pen.colour, pen.colour, 1.1)),
    ]


def cubics(here: Point, steps: Sequence[tuple[Point, ...]]) -> Iterator[tuple[Point, Point, Point]]:
    """Yield the two control points and the end of each step, for formats that have only cubic curves."""
    for step in steps:
        control, end = step[0], step[-1]
        first, second = (towards(side, control, 2 / 3 * dist(side, control)) for side in (here, end))
        yield first, second, end
        here = end
