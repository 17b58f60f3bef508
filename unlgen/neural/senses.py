"""Choose among a lemma's senses by comparing their vectors with the word's."""

from __future__ import annotations

from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from unlgen.neural.trees import Indices

NO_GROUP = 0
_MOST_SENSES = 128


class Senses:
    """Senses are numbered from 1, in one group for each lemma and part of speech. Sense 0 is none."""

    def __init__(self, folder: Path) -> None:
        index = msgspec.json.decode((folder / "index.json").read_bytes())
        self._groups: dict[str, int] = index["groups"]
        self.keys = np.array(index["keys"], dtype=object)
        self._starts, self._synsets, self._priors, self._vectors = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("starts", "synsets", "priors", "vectors")
        )

    def group(self, lemma: str, upos: str) -> int:
        return self._groups.get(f"{lemma.lower()} {upos}", NO_GROUP)

    def choose(self, groups: Indices, queries: NDArray[np.int8]) -> Indices:
        """Return the best sense of each group. The sums are of integers, so they are exact."""
        chosen = np.zeros(len(groups), np.int64)
        if len(words := np.flatnonzero(groups)):
            firsts = self._starts[groups[words]]
            counts = self._starts[groups[words] + 1] - firsts
            offsets = counts.cumsum() - counts
            ranks = np.arange(counts.sum()) - np.repeat(offsets, counts)
            senses = np.repeat(firsts, counts) + ranks
            vectors = self._vectors.take(self._synsets[senses], 0)
            products = np.einsum("ij,ij->i", vectors, np.repeat(queries[words], counts, 0), dtype=np.int32)
            scores = (products + self._priors[senses]).astype(np.int64) * _MOST_SENSES - ranks
            chosen[words] = firsts + -np.maximum.reduceat(scores, offsets) % _MOST_SENSES
        return chosen
