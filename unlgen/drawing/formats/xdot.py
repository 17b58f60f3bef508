"""Paint a scene as PNG or PDF, by handing xdot operations to the Graphviz that pygraphviz bundles."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from pathlib import Path

import pygraphviz

from unlgen.drawing.layout.geometry import Point
from unlgen.drawing.shapes import Curve, Polygon, Rectangle, Scene, Shape, Text, cubics, rounded
from unlgen.drawing.text import is_right_to_left

_PNG_DPI = 192
_PNG_MAX_INCHES = 40
_BACKSLASHES = re.compile(r"\\+")
# Graphviz keeps its state in globals.
_GRAPHVIZ = threading.Lock()


def paint(scene: Scene, format: str) -> bytes:
    width, height = scene.bounds.size
    scale = min(scene.scale, 72 * _PNG_MAX_INCHES / max(width, height)) if format == "png" else scene.scale
    painter = _Painter(scene, scale)
    corners = f'a [pos="0,0"]; b [pos="{width * scale:.2f},{height * scale:.2f}"]'
    source = (
        f"digraph {{ pad=0; margin=0; notranslate=true; node [style=invis shape=point width=0]; {corners} }}"
    )
    with _GRAPHVIZ:
        _load_fonts()
        with closing(pygraphviz.AGraph(string=source)) as graph:
            graph.graph_attr["_background"] = " ".join(map(painter.operations, scene.shapes()))
            graph.graph_attr["dpi"] = _PNG_DPI if format == "png" else 72
            drawn: bytes = graph.draw(format=format, prog="nop2")
    return drawn


class _Painter:
    def __init__(self, scene: Scene, scale: float) -> None:
        self.bounds, self.scale = scene.bounds, scale
        self.families = ",".join(scene.fonts.families(scene.text()))

    def operations(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            font = _string(f"{self.families}, {'Bold' if shape.bold else ''}")
            text = f"T {self._point(shape.place)} 0 0 {_string(_guarded(shape))}"
            return f"F {shape.size * self.scale:.2f} {font} c {_string(shape.colour)} {text}"
        fill, outline, thickness, is_dashed = shape.paint
        style = f"setlinewidth({thickness * self.scale:.2f}),{'dashed' if is_dashed else 'solid'}"
        pen = f"S {_string(style)} c {_string(outline)} C {_string(fill or outline)}"
        if isinstance(shape, Polygon):
            return f"{pen} P {self._points(shape.points)}"
        curve = _outline(shape) if isinstance(shape, Rectangle) else shape
        points = [curve.start, *(point for step in cubics(curve.start, curve.steps) for point in step)]
        return f"{pen} {'b' if fill else 'B'} {self._points(points)}"

    def _point(self, point: Point) -> str:
        x, y = point[0] - self.bounds.left, self.bounds.bottom - point[1]
        return f"{x * self.scale:.2f} {y * self.scale:.2f}"

    def _points(self, points: Iterable[Point]) -> str:
        spelt = list(map(self._point, points))
        return f"{len(spelt)} {' '.join(spelt)}"


def _outline(rectangle: Rectangle) -> Curve:
    left, top, right, bottom = rectangle.area
    start = (left + right) / 2, top
    corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
    return rounded([start, *corners, start], rectangle.paint, rectangle.radius * 1.15)


def _guarded(line: Text) -> str:
    """Pango takes a line's direction from its first letter, and Graphviz drops a last backslash."""
    if line.right_to_left:
        return f"\u200f{line.text}\u200f"
    needs_marks = line.text.endswith("\\") or any(map(is_right_to_left, line.text))
    return f"\u200e{line.text}\u200e" if needs_marks else line.text


def _string(text: str) -> str:
    """Graphviz counts bytes, but not the first backslash of a run."""
    return f"{len(text.encode()) - len(_BACKSLASHES.findall(text))} -{text}"


@cache
def _load_fonts() -> None:
    """Start Fontconfig unheard: the bundled version complains about newer systems' harmless settings."""
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as silence:
            os.dup2(silence.fileno(), 2)
            pygraphviz.AGraph(string="digraph { a }").layout("dot")
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
