"""Find the rules that a set of features allows, at a cost that does not grow with their number.

Each rule is one bit. A word's features give a mask of the rules that accept it, worked out once for
each kind of word, and the candidates for a link are the AND of three masks.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from sys import intern

from unlgen.matching.conditions import ABSENT, Test
from unlgen.matching.domain import Value, Values

_REMEMBERED_SETS = 1024


class _Column(dict[Value, int]):
    """For each value of one feature, the rules that accept it."""

    def __init__(self, tests: Iterable[tuple[int, Test]], every_rule: int) -> None:
        self._naming: dict[str, int] = defaultdict(int)
        self._accept_others = every_rule
        for bit, test in tests:
            if not test.negated:
                self._accept_others ^= bit
            for value in test.values:
                self._naming[value] |= bit
        self._named = frozenset(self._naming)
        super().__init__({value: self._accept_others ^ bits for value, bits in self._naming.items()})

    def __missing__(self, value: Value) -> int:
        if isinstance(value, str):
            return self._accept_others
        named = self._named & value
        if (mask := self.get(named)) is None:
            bits = 0
            for member in named:
                bits |= self._naming[member]
            mask = self[named] = self._accept_others ^ bits
        return mask


class Index:
    """The tests that rules make of one part of a link. A rule has at most one for each feature."""

    def __init__(self, tests_by_rule: Sequence[Iterable[Test]]) -> None:
        self._every_rule = (1 << len(tests_by_rule)) - 1
        by_feature: dict[str, list[tuple[int, Test]]] = defaultdict(list)
        for number, tests in enumerate(tests_by_rule):
            for test in tests:
                by_feature[intern(test.feature)].append((1 << number, test))
        self._columns = {feature: _Column(tests, self._every_rule) for feature, tests in by_feature.items()}
        self._having_only = lru_cache(_REMEMBERED_SETS)(self._lacking_others)

    def mask(self, values: Values) -> int:
        """Return the rules whose tests these features pass."""
        mask, columns = self._having_only(*values)
        for feature, column in columns:
            mask &= column[values[feature]]
        return mask

    def _lacking_others(self, *features: str) -> tuple[int, list[tuple[str, _Column]]]:
        """Return the rules that do without every other feature, and the columns that are left to ask."""
        mask = self._every_rule
        for feature in self._columns.keys() - features:
            mask &= self._columns[feature][ABSENT]
        return mask, [(feature, self._columns[feature]) for feature in features if feature in self._columns]
