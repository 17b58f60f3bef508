"""How far to trust each arc, by the parser's probabilities and the rule that fired."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp, log, prod
from operator import attrgetter, mul
from pathlib import Path
from typing import NamedTuple

import orjson

from unlgen.graph import Arc, Graph
from unlgen.parse import CERTAIN, Token
from unlgen.support import noncommercial
from unlgen.support.resources import MODELS

_LEAST_DOUBT = 0.003
"""The parser is never as sure as it says."""
_MEANING_WEIGHT = 0.3
"""Much of the doubt about a meaning is between meanings that give the same relation."""
_MARKERS = ("ADP", "SCONJ")
_DIGITS = 3
_PROBABILITIES = attrgetter("probabilities")


class Evidence(NamedTuple):
    """What speaks against an arc. A doubt is 1 minus a probability, and all but the last are logarithms."""

    heads: float
    """The summed doubt about the heads on the parse's path between the arc's two words."""
    labels: float
    """The same for labels and parts of speech."""
    top: float
    """The doubt about the word at the top of that path."""
    neighbours: float
    """The doubt about the words next to the two."""
    distance: float
    merged: float
    """How many of the two are made of several words."""


def evidence(graph: Graph, tokens: Sequence[Token]) -> Iterator[Evidence]:
    """Yield the evidence about each arc of the graph that was made of these tokens."""
    heads = [0, *[token.head for token in tokens]]
    probabilities = [CERTAIN, *[token.probabilities or CERTAIN for token in tokens], CERTAIN]
    doubts = [1 - head * label for head, label, _ in probabilities]
    words = graph.words()
    for arc in graph.arcs:
        source, target = words[arc.source], words[arc.target]
        first, second = sorted((int(source.id), int(target.id)))
        if second > len(tokens):
            # A word that a rule added is as sure as the link of the word that it joins.
            first, second = (heads[first], first) if first <= len(tokens) else (0, 0)
        top, path = _path(first, second, heads)
        of_heads = of_labels = _LEAST_DOUBT
        for word in path:
            of_heads += 1 - probabilities[word][0]
            of_labels += 1 - probabilities[word][1]
        around = doubts[first - 1] + doubts[first + 1] + doubts[second - 1] + doubts[second + 1]
        yield Evidence(
            log(of_heads),
            log(of_labels),
            log(doubts[top] + _LEAST_DOUBT),
            log(around + _LEAST_DOUBT),
            log(abs(second - first) + 1),
            (" " in source.headword) + (" " in target.headword),
        )


def _path(first: int, second: int, heads: Sequence[int]) -> tuple[int, Sequence[int]]:
    """Return the lowest word above both words, and the words whose links lead from them to it."""
    if heads[first] == second:
        return second, (first,)
    if heads[second] == first:
        return first, (second,)
    # Climbing from both in turn takes no longer than the path is, however deep the tree.
    ours, theirs = {first: 0}, {second: 0}
    while first not in theirs:
        ours.setdefault(first := heads[first], len(ours))
        if first not in theirs:
            first, second, ours, theirs = second, first, theirs, ours
    return first, [*[*ours][: ours[first]], *[*theirs][: theirs[first]]]


@dataclass(frozen=True)
class Calibration:
    """A logistic regression on `Evidence`, which `training.confidence` fits."""

    intercept: float
    weights: dict[str, float]
    rules: dict[str, float]
    """What each rule adds to the log odds. Any other rule adds nothing."""
    exponent: float
    """Faults come together, so a whole graph is surer than the product of its arcs, by this power."""

    def chances(self, graph: Graph, tokens: Sequence[Token]) -> list[float]:
        """Return the chance that each arc links the right two words."""
        weights = [self.weights[name] for name in Evidence._fields]
        return [
            1 / (1 + exp(-self.intercept - self.rules.get(arc.rule or "", 0) - sum(map(mul, weights, own))))
            for arc, own in zip(graph.arcs, evidence(graph, tokens), strict=True)
        ]


def calibration_path(lang: str) -> Path:
    return (noncommercial.find(lang) or MODELS / lang) / "confidence.json"


@cache
def load_calibration(lang: str) -> Calibration:
    """A language that has none of its own borrows English's."""
    path = calibration_path(lang)
    return Calibration(**orjson.loads((path if path.is_file() else calibration_path("en")).read_bytes()))


def with_confidence(graph: Graph, tokens: Sequence[Token]) -> Graph:
    """Return the graph with its confidence and its arcs', if a model parsed its tokens."""
    if not any(map(_PROBABILITIES, tokens)):
        return graph
    calibration = load_calibration(graph.lang)
    marked = {token.head for token in tokens if token.upos in _MARKERS}
    of_meanings = {
        str(position): 1 - _MEANING_WEIGHT * (1 - (tokens[position - 1].probabilities or CERTAIN)[2])
        for position in marked - {0}
    }
    chances = [
        chance * of_meanings.get(arc.target, 1)
        for arc, chance in zip(graph.arcs, calibration.chances(graph, tokens), strict=True)
    ]
    arcs = [Arc(*arc[:-1], round(chance, _DIGITS)) for arc, chance in zip(graph.arcs, chances, strict=True)]
    whole = round(prod(chances, start=1.0) ** calibration.exponent, _DIGITS)
    return replace(graph, arcs=tuple(arcs), confidence=whole)
