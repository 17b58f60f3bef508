"""Write Graphviz's DOT: a ``digraph`` for each record."""

from unlgen.drawing import dot
from unlgen.drawing.figure import graph_figure
from unlgen.graph import Graph

HEADER = FOOTER = ""
SIGN = r"(?m)^digraph\b"


def encode(graph: Graph) -> str:
    return ("// doubtful\n" if graph.doubtful else "") + dot(graph_figure(graph))
