"""Write Graphviz's DOT: a ``digraph`` for each record."""

from unlgen.drawing import dot
from unlgen.graph import Graph

HEADER = FOOTER = ""


def encode(graph: Graph) -> str:
    return dot(graph)
