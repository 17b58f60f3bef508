"""Turn a constituency tree into dependencies, by the head rules of its scheme."""

from unlgen.entries.trees.percolation import percolate
from unlgen.entries.trees.rules import TreeRules

__all__ = ["TreeRules", "percolate"]
