"""Partial-credit arc F1, which is counted over the best one-to-one pairing of arcs."""

from __future__ import annotations

from functools import lru_cache
from math import fsum
from typing import TYPE_CHECKING

from unlgen.errors import UnlgenError
from unlgen.graph.notation import CACHE_SIZE
from unlgen.scoring.comparison import Content

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

MAX_ARCS = 5_000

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
    scores = _scores(rows, columns)
    choices = scores.argmax(axis=1).tolist()
    # The solver has nothing to do when no two arcs want the same partner.
    if len(set(choices)) < len(choices):
        from lap import lapjv

        choices = lapjv(_WHOLE - scores, extend_cost=True, return_cost=False)[0].tolist()
    return fsum(scores.item(place) for place in enumerate(choices)) / _WHOLE


def _arcs(content: Content) -> list[_Arc]:
    """Return the arcs sorted, so that their order cannot count. A lone word hangs from a nameless root."""
    arcs = []
    for fact in content.arcs:
        end = content.words[fact.ids[-1]]
        start = content.words[fact.ids[0]] if fact.label else end._replace(key="", attributes=())
        arcs.append((fact.label, start.key, end.key, start.attributes, end.attributes))
    return sorted(arcs)


def _scores(rows: list[_Arc], columns: list[_Arc]) -> NDArray[float64]:
    import numpy as np

    names: dict[str, int] = {}
    sets: dict[_Attributes, int] = {}
    coded = np.array(
        [
            (
                names.setdefault(relation, len(names)),
                names.setdefault(source, len(names)),
                names.setdefault(target, len(names)),
                sets.setdefault(of_source, len(sets)),
                sets.setdefault(of_target, len(sets)),
            )
            for relation, source, target, of_source, of_target in rows + columns
        ]
    ).T
    down, across = coded[:, : len(rows), None], coded[:, None, len(rows) :]
    overlap = np.array([[_f1(one, other) for other in sets] for one in sets])
    same = down[:3] == across[:3]
    scores: NDArray[float64] = overlap[down[3], across[3]] + overlap[down[4], across[4]]
    scores += same[0] * _RELATION + same[1] + same[2]
    return scores


@lru_cache(CACHE_SIZE)
def _f1(one: _Attributes, other: _Attributes) -> float:
    return 2 * len(set(one) & set(other)) / (len(one) + len(other)) if one or other else 1.0
