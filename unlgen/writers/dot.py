"""Write Graphviz's DOT: a ``digraph`` for each record."""

from unlgen.drawing import dot
from unlgen.drawing.figure import graph_figure
from unlgen.errors import RecordError
from unlgen.graph import Graph

HEADER = FOOTER = ""


def encode(graph: Graph) -> str:
    figure = graph_figure(graph)
    try:
        return dot(figure)
    except RecordError as error:
        return dot(figure.undrawn(error.message))
