"""Draw one record. Fonts and Graphviz are loaded only when they are needed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from unlgen.drawing.figure import Figure, graph_figure
from unlgen.drawing.page import page_size
from unlgen.drawing.stages import parse_figure, srs_figure
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph import Graph
from unlgen.parse import Parse

if TYPE_CHECKING:
    from unlgen.srs import SRS

FORMATS = ("svg", "png", "pdf", "tex")

Drawable: TypeAlias = "Graph | Parse | SRS | Figure"


def as_figure(subject: Drawable) -> Figure:
    match subject:
        case Graph():
            return graph_figure(subject)
        case Parse():
            return parse_figure(subject)
        case Figure():
            return subject
    return srs_figure(subject)


class Style(NamedTuple):
    """The user's choices. `page` is as for ``--page``, and `sideways` lays out from left to right."""

    font: str | None = None
    sideways: bool = False
    page: str | None = None


class Drawn(NamedTuple):
    content: bytes
    missing: Mapping[str, str] = {}
    """The fonts that its letters need and that are not installed, each with a message."""


def draw(figure: Figure, format: str, style: Style) -> Drawn:
    """Draw in one of `FORMATS`, or as ``dot``."""
    if format == "dot":
        from unlgen.drawing.formats.dot import digraph

        size = page_size(style.page) if style.page else None
        return Drawn(digraph(figure, _families(style.font), style.sideways, size).encode())

    from unlgen.drawing.formats import svg, tikz
    from unlgen.drawing.scene import compose

    scene = compose(figure, *style)
    if format == "tex":
        return Drawn(tikz.paint(scene), tikz.missing(scene))
    if format == "svg":
        return Drawn(svg.paint(scene), scene.fonts.missing(scene.text()))

    from unlgen.drawing.formats import xdot

    return Drawn(xdot.paint(scene, format), scene.fonts.missing(scene.text()))


def picture(
    subject: Drawable,
    format: str,
    *,
    font: str | None = None,
    sideways: bool = False,
    page: str | None = None,
) -> bytes:
    """Return a picture as ``svg``, ``png``, ``pdf`` or ``tex``. Only SVG can do without a letter's font."""
    if format not in FORMATS:
        raise UnlgenError(f'unknown picture format "{format}"; the formats are {", ".join(FORMATS)}')
    content, missing = draw(as_figure(subject), format, Style(font, sideways, page))
    if missing and format != "svg":
        raise RecordError("; ".join(missing.values()))
    return content


def svg(
    subject: Drawable, *, font: str | None = None, sideways: bool = False, page: str | None = None
) -> str:
    """Return an ``<svg>`` element, fit for a file or for a page."""
    return picture(subject, "svg", font=font, sideways=sideways, page=page).decode()


def dot(
    subject: Drawable, *, font: str | None = None, sideways: bool = False, page: str | None = None
) -> str:
    """Return a ``digraph`` in Graphviz's DOT."""
    return draw(as_figure(subject), "dot", Style(font, sideways, page)).content.decode()


def _families(font: str | None) -> list[str]:
    if not font:
        return []
    from unlgen.drawing.fonts import fonts

    return fonts(font).chosen
