"""Lay a figure out and render it, with the Graphviz that pygraphviz bundles."""

from __future__ import annotations

import os
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

import pygraphviz

from unlgen.drawing.annotation import annotate
from unlgen.drawing.compose import compose
from unlgen.drawing.figure import Figure
from unlgen.drawing.seating import seat_labels

_PNG_DPI = 192
_PNG_MAX_INCHES = 40
# Graphviz keeps its state in globals.
_GRAPHVIZ = threading.Lock()


def render(figure: Figure, format: str, font: str | None = None, sideways: bool = False) -> bytes:
    """Return the figure as ``svg``, ``png`` or ``pdf``."""
    source = compose(figure, font, sideways)
    with _GRAPHVIZ:
        _load_fonts()
        with closing(pygraphviz.AGraph(string=source)) as graph:
            if figure.links:
                graph.layout("dot")
                seat_labels(graph, figure)
            if format == "png":
                graph.graph_attr.update(dpi=_PNG_DPI, size=_PNG_MAX_INCHES)
            drawn: bytes = graph.draw(
                format="svg_inline" if format == "svg" else format, prog=None if figure.links else "dot"
            )
    return annotate(drawn, figure) if format == "svg" else drawn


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
