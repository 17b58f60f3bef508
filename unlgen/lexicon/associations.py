"""How much more often than by chance two English words are linked, to choose among a word's translations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from unlgen.lexicon.table import Table
from unlgen.support.resources import LEXICONS

TABLE = LEXICONS / "en" / "tables" / "associations.tsv"
_REMEMBERED_ROWS = 4096
_WORD_WEIGHT, _CLASS_WEIGHT = 0.06, 0.04
"""The table holds tenths of pointwise mutual information."""


class Candidate(NamedTuple):
    """One translation of a word."""

    lemma: str
    supersense: str
    """WordNet's file of its sense, such as #13 for food."""
    prior: float
    """The logarithm of its odds against the first translation."""


def supersense(key: str) -> str:
    return "#" + key.partition("%")[2][2:4]


def prior(rank: int) -> float:
    return -log(1 + rank)


def best_fit(candidates: Sequence[Candidate], neighbours: Sequence[Sequence[Candidate]]) -> Candidate:
    """Return the candidate that goes best with the words linked to it, whose translations are open too."""

    def score(candidate: Candidate) -> float:
        return candidate.prior + sum(
            _association(candidate, other) / rank**2
            for others in neighbours
            for rank, other in enumerate(others, 1)
        )

    return max(candidates, key=score)


def _association(one: Candidate, other: Candidate) -> float:
    """Two words stand in the row of the rarer. Where they have no entry, one may select the other's class."""
    its, others = _row(one.lemma), _row(other.lemma)
    if words := its.get(other.lemma) or others.get(one.lemma):
        return _WORD_WEIGHT * words
    return _CLASS_WEIGHT * max(its.get(other.supersense, 0), others.get(one.supersense, 0))


@lru_cache(_REMEMBERED_ROWS)
def _row(lemma: str) -> dict[str, int]:
    cells = (cell.partition(" ") for cell in _table().get(lemma))
    return {word: int(strength) for strength, _, words in cells for word in words.split()}


@cache
def _table() -> Table:
    return Table(TABLE)
