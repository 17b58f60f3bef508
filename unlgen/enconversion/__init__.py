"""Relation and attribute rules, and the graph that they make."""

from unlgen.enconversion.assembly import enconvert

__all__ = ["enconvert"]
