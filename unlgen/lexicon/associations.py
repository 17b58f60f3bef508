"""How well English words go together, to choose among a word's translations.

The weights are those of a logistic model, fitted to which translation the English side of parallel text has.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from unlgen.lexicon.table import Table
from unlgen.support.resources import LEXICONS

TABLE = LEXICONS / "en" / "tables" / "associations.tsv"
"""How much more often than by chance two words are linked, in tenths of pointwise mutual information."""
TOPICS, TOPIC_BITS = TABLE.with_name("topics.tsv"), 384
_REMEMBERED_ROWS = 4096
_WORD_WEIGHT, _CLASS_WEIGHT, _TOPIC_WEIGHT = 0.075, 0.055, 1.0
_AGENTS, _AGENT_WEIGHT = ("#05", "#14", "#18"), 1.0
"""Animals, groups and people are likelier to act on something. This weight is set by hand."""


class Candidate(NamedTuple):
    """One translation of a word."""

    lemma: str
    supersense: str
    """WordNet's file of its sense, such as #13 for food."""
    topic: int
    """Its bits in the table of topics, or 0."""
    prior: float = 0
    """The logarithm of its odds against the first translation."""

    @classmethod
    def of(cls, lemma: str, key: str) -> Candidate:
        """`key` is that of its sense. A lemma of several words has the topic of the last."""
        bits = _table(TOPICS).get(lemma.rpartition(" ")[2])
        return cls(lemma, supersense(key), int(bits[0], 16) if bits else 0)


def supersense(key: str) -> str:
    return "#" + key.partition("%")[2][2:4]


def likeness(topic: int, others: Sequence[int]) -> float:
    """Sum how alike a topic is to each of the others: 1 for nearly the same, and 0 as by chance."""
    distances = [bits for other in others if other and (bits := (topic ^ other).bit_count())] if topic else []
    return len(distances) - 2 * sum(distances) / TOPIC_BITS


def best_fit(
    candidates: Sequence[Candidate],
    linked: Sequence[Sequence[Candidate]],
    nearby: Sequence[int],
    *,
    is_agent: bool,
) -> Candidate:
    """Return the one that goes best with the `linked` words' translations, and with the topics `nearby`."""
    topics = [*nearby, *(others[0].topic for others in linked)]

    def score(candidate: Candidate) -> float:
        ties = sum(_tie(candidate, x) / rank**2 for others in linked for rank, x in enumerate(others, 1))
        ties += _AGENT_WEIGHT * (is_agent and candidate.supersense in _AGENTS)
        return candidate.prior + ties + _TOPIC_WEIGHT * likeness(candidate.topic, topics)

    return max(candidates, key=score)


def _tie(one: Candidate, other: Candidate) -> float:
    """Two words stand in the row of the rarer. Where they have no entry, one may select the other's class."""
    its, others = _row(one.lemma), _row(other.lemma)
    if words := its.get(other.lemma) or others.get(one.lemma):
        return _WORD_WEIGHT * words
    return _CLASS_WEIGHT * max(its.get(other.supersense, 0), others.get(one.supersense, 0))


@lru_cache(_REMEMBERED_ROWS)
def _row(lemma: str) -> dict[str, int]:
    cells = (cell.partition(" ") for cell in _table(TABLE).get(lemma))
    return {word: int(strength) for strength, _, words in cells for word in words.split()}


@cache
def _table(path: Path) -> Table:
    return Table(path)
