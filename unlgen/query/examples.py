"""Make a query from the graph of a sentence."""

from __future__ import annotations

import re

from unlgen.errors import UnlgenError
from unlgen.graph import Graph, Node
from unlgen.query.edges import COORDINATION, SearchedGraph, Viewpoint
from unlgen.query.kinds import Kinds
from unlgen.query.view import spell_headword

_ANYONE = frozenset(
    "someone somebody something somewhere sometime somehow anyone anybody anything anywhere "
    "who whom what when where why how".split()
)


def query_like(graph: Graph, kinds: Kinds) -> str:
    """In the query, "someone" and "what" are anything, and a noun or verb is any word of its kind."""
    view = SearchedGraph(graph, Viewpoint(kinds))
    names: dict[str, str] = {}
    limits = []
    for word in graph.nodes:
        stem = re.sub(r"\W+", "_", word.headword.lower()).strip("_")
        stem = stem if stem.isidentifier() else "word"
        name, number = f"${stem}", 1
        while name in names.values():
            name = f"${stem}{(number := number + 1)}"
        names[word.id] = name
        if limit := _limit(word, kinds):
            limits.append(f"{name} {limit}")
    edges = [edge for edge in view.edges if edge.start.id in names and edge.end.id in names]
    # Conjuncts that have a role are found through it.
    edges = [x for x in edges if x.relation not in COORDINATION or x.arc.scope is None]
    arcs = [f"{edge.relation}({names[edge.start.id]}, {names[edge.end.id]})" for edge in edges]
    if not arcs and not limits:
        raise UnlgenError(f'"{graph.text}" has no word to look for')
    return "; ".join([*dict.fromkeys(arcs), *limits])


def _limit(word: Node, kinds: Kinds) -> str:
    negation = " @not" if "not" in word.attributes else ""
    if word.headword.lower() in _ANYONE:
        return negation.strip()
    if not word.headword.islower() and any(map(str.isalpha, word.headword)) and word.headword != "I":
        return f"~ {spell_headword(word.headword)}{negation}"
    kind = kinds.class_of(word)
    return f"{'<' if kind else '='} {spell_headword(kind or word.headword)}{negation}"
