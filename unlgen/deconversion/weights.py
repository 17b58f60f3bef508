"""A linear model, kept as a table of whole-number weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

OUTCOMES = "="
"""Starts the key of a row that lists a group's outcomes."""

PLAIN = "plain"
"""In place of weights, says that a feature all but always has the first outcome."""

_LANE = 16
_ZERO = 1 << (_LANE - 1)


def read_rows(path: Path) -> dict[str, str]:
    """Return all that follows the first tab of each line after the heading, by what precedes it."""
    lines = path.read_text(encoding="utf-8").split("\n")[1:-1] if path.is_file() else []
    return dict([line.split("\t", 1) for line in lines])


class Weights:
    """Rows of ``feature<TAB>outcome:weight outcome:weight``, where outcomes are numbered within their group.

    A row's weights are packed into one integer on first use, so one addition scores all outcomes.
    """

    def __init__(self, path: Path) -> None:
        self._rows: dict[str, Any] = read_rows(path)
        self.outcomes = {
            key[1:]: row.split("\t") for key, row in self._rows.items() if key.startswith(OUTCOMES)
        }
        """For each group, the commonest first."""
        self._zeros = cache(lambda size: sum(_ZERO << (_LANE * outcome) for outcome in range(size)))

    def is_plain(self, feature: str) -> bool:
        return self._rows.get(feature) == PLAIN

    def total(self, features: Sequence[str]) -> int:
        """Return the sum of the features' weights, where there is just one outcome."""
        rows, total = self._rows, 0
        for feature in filter(rows.__contains__, features):
            if (row := rows[feature]).__class__ is str:
                row = rows[feature] = _parsed(row)
            total += row
        return total

    def scores(self, features: Sequence[str], outcomes: int) -> Sequence[int]:
        total = self.total(features) + self._zeros(outcomes)
        return memoryview(total.to_bytes(outcomes * _LANE // 8, "little")).cast("H").tolist()


@lru_cache(1 << 15)
def _parsed(row: str) -> int:
    cells = (cell.rpartition(":") for cell in row.split())
    return sum([int(weight) << (_LANE * int(outcome or 0)) for outcome, _, weight in cells])
