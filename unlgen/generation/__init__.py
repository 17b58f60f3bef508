"""Relation and attribute rules, and the graph that they make."""

from unlgen.generation.assembly import generate

__all__ = ["generate"]
