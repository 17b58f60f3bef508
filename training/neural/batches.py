"""Sentences as tensors, in batches of similar length."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from training.neural.config import Recipe
from training.neural.packed import MISSING, Packed
from unlgen.neural.pieces import EDGE

# Now and then a sentence is written as people also do: in one letter case, or with no final stop.
_CASES = {str: 0.935, str.lower: 0.042, str.upper: 0.008, str.capitalize: 0.015}
_WITHOUT_STOP = 0.08
_MAX_PIECES = 500


@dataclass(slots=True)
class Batch:
    rows: Tensor
    lengths: Tensor
    firsts: Tensor
    """The position of each word's first piece. Word 0 is the root."""
    present: Tensor
    places: np.ndarray
    """Where each word is in the packed files. It is MISSING for the root and for padding."""
    targets: Tensor | None = None
    lessons: dict[str, Tensor] | None = None
    """A teacher's answers, which take the place of `targets`."""


class Batcher:
    def __init__(self, recipe: Recipe, packed: Packed) -> None:
        self.recipe, self.packed, self.random = recipe, packed, np.random.default_rng(0)
        numbers: dict[str, int] = {}
        self.spellings = np.array(
            [[numbers.setdefault(case(form), len(numbers)) for form in packed.forms] for case in _CASES]
        )
        rows = [*map(recipe.pieces.rows, numbers), [recipe.pieces.start], [recipe.pieces.end], []]
        self.start, self.end, self.nothing = range(len(numbers), len(rows))
        self.counts = np.array([len(own) for own in rows])
        self.table = np.zeros((len(rows), self.counts.max(), 3), np.int32)
        self.table[np.arange(self.counts.max()) < self.counts[:, None]] = [row for own in rows for row in own]
        self.sizes = np.stack(
            [np.add.reduceat(self.counts[case][packed.words], packed.offsets) + 2 for case in self.spellings]
        )
        # An annotated word ends with its form.
        is_stop = np.array([form.rpartition(" ")[2] in (".", "!", "?") for form in packed.forms])
        self.has_stop = is_stop[packed.words[packed.offsets + packed.lengths - 1]] & (packed.lengths > 3)

    def stream(self, shares: Mapping[str, float]) -> Iterator[Batch]:
        """Yield varied batches for ever. Each round takes its share of each file."""
        files = [(self.packed.files[name], share) for name, share in shares.items()]
        while True:
            drawn = [np.resize(self.random.permutation(own), round(share * len(own))) for own, share in files]
            yield from self.batches(np.concatenate(drawn), vary=True)

    def batches(self, sentences: np.ndarray, *, vary: bool = False) -> Iterator[Batch]:
        count = len(sentences)
        cases = self.random.choice(len(_CASES), count, p=list(_CASES.values())) * vary
        stopless = self.has_stop[sentences] & (self.random.random(count) < _WITHOUT_STOP * vary)
        lengths, sizes = self.packed.lengths[sentences] - stopless, self.sizes[cases, sentences]
        order = np.argsort(sizes + 2 * self.random.random(count))
        order = order[sizes[order] <= _MAX_PIECES]
        ends = np.flatnonzero(np.diff(sizes[order].cumsum() // self.recipe["batch_pieces"])) + 1
        groups = np.split(order, ends)
        self.random.shuffle(groups)
        return (self._pad(sentences[own], lengths[own, None], cases[own, None]) for own in groups)

    def labelled(self, batch: Batch) -> Batch:
        batch.targets = torch.as_tensor(
            np.where(batch.places[..., None] == MISSING, MISSING, self.packed.targets[batch.places])
        )
        return batch

    def _pad(self, sentences: np.ndarray, lengths: np.ndarray, cases: np.ndarray) -> Batch:
        columns = np.arange(lengths.max() + 2)
        is_word = (columns > 0) & (columns <= lengths)
        places = np.where(is_word, self.packed.offsets[sentences, None] + columns - 1, MISSING)
        spellings = np.select(
            [is_word, columns == 0, columns == lengths + 1],
            [self.spellings[cases, self.packed.words[places]], self.start, self.end],
            self.nothing,
        )
        counts = self.counts[spellings]
        sizes = counts.sum(1)
        rows = np.full((len(sentences), sizes.max(), 3), EDGE)
        pieces = self.table[spellings][np.arange(self.table.shape[1]) < counts[..., None]]
        rows[np.arange(sizes.max()) < sizes[:, None]] = pieces
        firsts, present = (counts.cumsum(1) - counts) * is_word, columns <= lengths
        return Batch(*map(torch.as_tensor, (rows, sizes, firsts[:, :-1], present[:, :-1])), places[:, :-1])
