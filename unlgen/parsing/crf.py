"""Conditional random fields, by CRFsuite."""

from __future__ import annotations

import threading
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

Items = Sequence[Sequence[str]]
"""The features of each item of a sequence."""


class CRF:
    """A trained model, read on first use. It may serve several threads."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()  # A tagger holds the sequence that it is working on.

    def tag(self, items: Items) -> list[str]:
        """Return the likeliest sequence of labels."""
        with self._lock:
            return list(self._tagger.tag(items))

    def marginals(self, items: Items, labels: Collection[str]) -> list[dict[str, float]]:
        """Return the probability of each of the `labels` for each item."""
        with self._lock:
            (tagger := self._tagger).set(items)
            return [{label: tagger.marginal(label, n) for label in labels} for n in range(len(items))]

    @cached_property
    def _tagger(self) -> Any:
        import pycrfsuite

        # CRFsuite cannot open every path itself, and does not copy the bytes that it is given.
        self._model = self._path.read_bytes()
        tagger = pycrfsuite.Tagger()
        tagger.open_inmemory(self._model)
        return tagger
