"""A linear model, kept as a table of whole-number weights."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

OUTCOMES = "="
"""Starts the key of a row that lists a group's outcomes."""

PLAIN = "plain"
"""In place of weights, says that a feature all but always has the first outcome."""

_LANE = 16
_ZERO = 1 << (_LANE - 1)


class Weights:
    """Rows of ``feature<TAB>outcome:weight outcome:weight``, where outcomes are numbered within their group.

    A row's weights are packed into one integer on first use, so one addition scores all outcomes.
    """

    def __init__(self, path: Path) -> None:
        lines = path.read_text(encoding="utf-8").splitlines()[1:] if path.is_file() else []
        self._rows: dict[str, Any] = dict([line.split("\t", 1) for line in lines])
        self.outcomes = {
            key[1:]: row.split("\t") for key, row in self._rows.items() if key.startswith(OUTCOMES)
        }
        """For each group, the commonest first."""
        self._zeros = {size: _packed(dict.fromkeys(range(size), _ZERO).items()) for size in range(1, 100)}

    def is_plain(self, feature: str) -> bool:
        return self._rows.get(feature) == PLAIN

    def total(self, features: Iterable[str]) -> int:
        """Return the sum of the features' weights, where there is just one outcome."""
        rows, total = self._rows, 0
        for feature in features:
            if row := rows.get(feature):
                if row.__class__ is str:
                    row = rows[feature] = _packed(map(_cell, row.split()))
                total += row
        return total

    def scores(self, features: Iterable[str], outcomes: int) -> Sequence[int]:
        total = self.total(features) + self._zeros[outcomes]
        return memoryview(total.to_bytes(outcomes * _LANE // 8, "little")).cast("H").tolist()


def _cell(text: str) -> tuple[int, int]:
    outcome, _, weight = text.rpartition(":")
    return int(outcome or 0), int(weight)


def _packed(weights: Iterable[tuple[int, int]]) -> int:
    return sum([weight << (_LANE * outcome) for outcome, weight in weights])
