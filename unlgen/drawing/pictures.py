"""Draw one record. Graphviz is imported only when it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from unlgen.drawing.figure import Figure, graph_figure
from unlgen.drawing.stages import parse_figure, srs_figure
from unlgen.errors import UnlgenError
from unlgen.graph import Graph
from unlgen.parse import Parse

if TYPE_CHECKING:
    from unlgen.srs import SRS

FORMATS = ("svg", "png", "pdf")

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


def picture(subject: Drawable, format: str, *, font: str | None = None, sideways: bool = False) -> bytes:
    """Return a picture as ``svg``, ``png`` or ``pdf``. `sideways` lays it out from left to right."""
    from unlgen.drawing.layout import render

    if format not in FORMATS:
        raise UnlgenError(f'unknown picture format "{format}"; the formats are {", ".join(FORMATS)}')
    return render(as_figure(subject), format, font, sideways)


def svg(subject: Drawable, *, font: str | None = None, sideways: bool = False) -> str:
    """Return an ``<svg>`` element, fit for a file or for a page."""
    return picture(subject, "svg", font=font, sideways=sideways).decode()


def dot(subject: Drawable, *, font: str | None = None, sideways: bool = False) -> str:
    """Return a ``digraph`` in Graphviz's DOT."""
    from unlgen.drawing.compose import compose

    return compose(as_figure(subject), font, sideways)
