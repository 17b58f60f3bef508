"""Write each graph as a line of English. A record that failed is an empty line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from unlgen.deconversion import deconvert

if TYPE_CHECKING:
    from unlgen.deconversion import Deconverter
    from unlgen.graph import Graph

HEADER = FOOTER = ""
SIGN = r"\A(?![\[{(<#;@/]|digraph\b|\w+(?::\w+)?\()[^\t\n]*(?:\n|\Z)"
DECONVERTS = True


def encode(graph: Graph, deconverter: Deconverter | None = None) -> str:
    return f"{deconverter.deconvert(graph) if deconverter else deconvert(graph)}\n"
