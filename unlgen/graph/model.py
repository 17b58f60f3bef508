"""The UNL graph: a small immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

NO_RULES: Mapping[str, str] = {}


class Node(NamedTuple):
    """A Universal Word in a graph."""

    id: str
    headword: str
    restriction: str = ""
    """What stands in brackets after the headword, such as ``icl>consume>do``."""
    attributes: tuple[str, ...] = ()
    """Without the ``@``, in the fixed order."""
    span: tuple[int, int] | None = None
    scope: str | None = None
    rules: Mapping[str, str] = NO_RULES
    """The id of the rule behind each attribute."""
    sense: str | None = None
    """The WordNet sense key."""

    @property
    def uw(self) -> str:
        return f"{self.headword}({self.restriction})" if self.restriction else self.headword


class Scope(NamedTuple):
    """A part of a graph that acts as one node. Its id starts with a colon."""

    id: str
    entry: str | None
    attributes: tuple[str, ...] = ()
    scope: str | None = None
    rules: Mapping[str, str] = NO_RULES


class Arc(NamedTuple):
    """``relation(source, target)``. Each end is the id of a node or a scope."""

    relation: str
    source: str
    target: str
    scope: str | None = None
    rule: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Graph:
    """The meaning of one record. A record that failed is an empty graph with an `error`."""

    nodes: tuple[Node, ...] = ()
    scopes: tuple[Scope, ...] = ()
    arcs: tuple[Arc, ...] = ()
    entry: str | None = None
    id: str = "1"
    lang: str = ""
    text: str = ""
    error: str | None = None
    fallbacks: int = 0
    """How many arcs a last-resort rule made."""
