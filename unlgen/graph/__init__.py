"""UNL graphs. Writers, drawing and scoring know nothing else."""

from unlgen.graph.model import Arc, Graph, Node, Scope
from unlgen.graph.validation import defects

__all__ = ["Arc", "Graph", "Node", "Scope", "defects"]
