"""Train a conditional random field, and prune it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pycrfsuite

from unlgen.parsing.crf import Items

Sequences = Iterable[tuple[Items, Sequence[str]]]
"""The features and the labels of each sequence's items."""


@dataclass(frozen=True)
class Trainer:
    algorithm: str
    settings: Mapping[str, float]
    """For CRFsuite's algorithm."""
    most_features: int | None = None
    """A model takes 90 to 160 bytes for each."""

    def train(self, sequences: Callable[[], Sequences], path: Path) -> None:
        """Write a model. To prune it, train it again with only the features that mattered most."""
        self._fit(sequences(), path)
        if self.most_features is not None:
            kept = set(_by_importance(sequences(), path)[: self.most_features])
            pruned = (
                ([[feature for feature in item if feature in kept] for item in items], labels)
                for items, labels in sequences()
            )
            self._fit(pruned, path)

    def _fit(self, sequences: Sequences, path: Path) -> None:
        trainer = pycrfsuite.Trainer(self.algorithm, self.settings, verbose=False)
        for items, labels in sequences:
            trainer.append(items, labels)
        trainer.train(str(path))


def _by_importance(sequences: Sequences, path: Path) -> list[str]:
    """Rank a model's features by the size of their weights, with some favour to the frequent ones."""
    counts = Counter(feature for items, _ in sequences for item in items for feature in item)
    tagger, importance = pycrfsuite.Tagger(), Counter()
    with tagger.open(str(path)):
        for (feature, _), weight in tagger.info().state_features.items():
            importance[feature] += abs(weight) * counts[feature] ** 0.25
    return [feature for feature, _ in importance.most_common()]
