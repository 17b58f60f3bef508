"""Paint a scene as SVG for files and pages: with tooltips, ``data-`` attributes, and no ids to clash."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from html import escape

from unlgen.drawing import theme
from unlgen.drawing.figure import Arrow, Box
from unlgen.drawing.layout.geometry import Point
from unlgen.drawing.shapes import Curve, Paint, Part, Rectangle, Scene, Shape, Text
from unlgen.drawing.text import printable


def paint(scene: Scene) -> bytes:
    (left, top, _, _), (width, height) = scene.bounds, scene.bounds.size
    families = ",".join(f"'{family}'" for family in scene.fonts.families(scene.text()))
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scene.scale:.1f}pt" '
            f'height="{height * scene.scale:.1f}pt" viewBox="{left:.1f} {top:.1f} {width:.1f} {height:.1f}" '
            f'font-family="{families},sans-serif" text-anchor="middle" stroke-linejoin="round">\n'
            f'<rect x="{left:.1f}" y="{top:.1f}" width="100%" height="100%" fill="{theme.PAPER}"/>\n',
            *map(_group, scene.parts),
            *map(element, scene.caption),
            "</svg>\n",
        ]
    ).encode()


def element(shape: Shape) -> str:
    if isinstance(shape, Text):
        (x, y), text, *style = shape
        return f'<text x="{x:.1f}" y="{y:.1f}"{_lettering(*style)}>{escape(text, quote=False)}</text>'
    if isinstance(shape, Rectangle):
        left, top, right, bottom = shape.area
        size = f'width="{right - left:.1f}" height="{bottom - top:.1f}" rx="{shape.radius}"'
        return f'<rect x="{left:.1f}" y="{top:.1f}" {size}{_paint(shape.paint)}/>'
    if isinstance(shape, Curve):
        steps = [("Q" if len(step) > 1 else "L") + _points(step) for step in shape.steps]
        return f'<path d="M{_points([shape.start])}{"".join(steps)}"{_paint(shape.paint)}/>'
    return f'<polygon points="{_points(shape.points)}"{_paint(shape.paint)}/>'


def _group(part: Part) -> str:
    subject = part.subject
    kind, fields = "cluster", {"key": part.key, "rules": " ".join(subject.rules), "change": subject.change}
    if isinstance(subject, Arrow):
        kind, fields["relation"], fields["was"] = "edge", subject.label, subject.was
    elif isinstance(subject, Box):
        kind, fields["word"] = "node", subject.title
    data = "".join([f' data-{name}="{_escaped(value)}"' for name, value in fields.items() if value])
    title = "\n".join(map(_escaped, subject.tooltip.split("\n")))
    shapes = "".join(map(element, part.shapes))
    return f'<g class="{kind}"{data}>{title and f"<title>{title}</title>"}{shapes}</g>\n'


@lru_cache(1 << 12)
def _escaped(text: str) -> str:
    return escape(printable(text))


def _points(points: Sequence[Point]) -> str:
    return " ".join([f"{x:.1f},{y:.1f}" for x, y in points])


@lru_cache(256)
def _paint(paint: Paint) -> str:
    dashes = ' stroke-dasharray="4 2.5"' if paint.is_dashed else ""
    return f' fill="{paint.fill or "none"}" stroke="{paint.outline}" stroke-width="{paint.thickness}"{dashes}'


@lru_cache(256)
def _lettering(size: float, colour: str, bold: bool, right_to_left: bool) -> str:
    weight = ' font-weight="bold"' if bold else ""
    direction = ' direction="rtl"' if right_to_left else ""
    return f' font-size="{size}" fill="{colour}"{weight}{direction}'
