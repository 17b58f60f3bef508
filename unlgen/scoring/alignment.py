"""Partial-credit arc F1, which is counted over the best one-to-one pairing of arcs."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from unlgen.errors import UnlgenError
from unlgen.scoring.comparison import Content

MAX_ARCS = 5_000
_REMEMBERED_SETS = 512

# An arc is its relation, then the word and the attributes of each end.
_Attributes = tuple[str, ...]
_Arc = tuple[str, str, str, _Attributes, _Attributes]
# In sixths of an arc: the relation is a third, and each end's word and attributes are a sixth.
_RELATION, _WHOLE = 2, 6


def partial_credit(system: Content, gold: Content) -> float:
    """Return the sum of the arcs' scores under the best pairing."""
    rows, columns = sorted((_arcs(system), _arcs(gold)), key=len)
    if not rows or rows == columns:
        return len(rows)
    if len(columns) > MAX_ARCS:
        raise UnlgenError(f"a graph has {len(columns):,} arcs; the limit for scoring is {MAX_ARCS:,} arcs")
    scores = [_scores(arc, columns) for arc in rows]
    choices = [row.index(max(row)) for row in scores]
    # The solver has nothing to do when no two arcs want the same partner.
    if len(set(choices)) < len(choices):
        import numpy as np
        from lap import lapjv

        choices = lapjv(_WHOLE - np.array(scores), extend_cost=True, return_cost=False)[0].tolist()
    return fsum(row[choice] for row, choice in zip(scores, choices, strict=True)) / _WHOLE


def _arcs(content: Content) -> list[_Arc]:
    """Return the arcs sorted, so that their order cannot count. A lone word hangs from a nameless root."""
    arcs = []
    for fact in content.arcs:
        end = content.words[fact.ids[-1]]
        start = content.words[fact.ids[0]] if fact.label else end._replace(key="", attributes=())
        arcs.append((fact.label, start.key, end.key, start.attributes, end.attributes))
    return sorted(arcs)


def _scores(arc: _Arc, others: list[_Arc]) -> Sequence[float]:
    relation, source, target, of_source, of_target = arc
    source_f1, target_f1 = _attribute_f1(of_source), _attribute_f1(of_target)
    scores = [
        source_f1[of_start]
        + target_f1[of_end]
        + ((relation == label) * _RELATION + (source == start) + (target == end))
        for label, start, end, of_start, of_end in others
    ]
    return array("d", scores)


class _AttributeF1(dict[_Attributes, float]):
    """The F1 of one set of attributes against each other set that has been asked for."""

    def __init__(self, own: _Attributes) -> None:
        self._own = frozenset(own)

    def __missing__(self, other: _Attributes) -> float:
        size = len(self._own) + len(other)
        f1 = 2 * len(self._own.intersection(other)) / size if size else 1.0
        if len(self) < _REMEMBERED_SETS:
            self[other] = f1
        return f1


_attribute_f1 = lru_cache(_REMEMBERED_SETS)(_AttributeF1)
