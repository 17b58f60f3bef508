"""The inventory of word senses, and a vector for each synset."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from training.neural.network import IMPOSSIBLE

QUERY_SCALE = 1 / 12
"""One step of a sense query. It is fixed so that students can share their teacher's senses."""
_COUNT_WEIGHT = 0.6
_RANK_WEIGHT = 0.35


@dataclass
class Inventory:
    """Senses in groups, as `unlgen.neural.senses` reads them. Group 0 holds only sense 0, which is none."""

    groups: list[str]
    starts: Tensor
    keys: list[str]
    synsets: Tensor
    counts: Tensor
    """How often each sense occurs in the training corpus."""
    glosses: Tensor
    """A sentence embedding of each synset's definition."""
    kinds: Tensor
    """For each synset, the numbers of the broad classes that it belongs to. 0 is none."""

    @classmethod
    def load(cls, path: Path) -> Inventory:
        return cls(**torch.load(path))

    def ambiguous(self) -> dict[str, int]:
        sizes = self.starts.diff()
        has_rivals = (sizes.repeat_interleave(sizes) > 1).tolist()
        return {key: number for number, key in enumerate(self.keys) if has_rivals[number]}

    def ranks(self) -> Tensor:
        return torch.arange(len(self.keys)) - self.starts[:-1].repeat_interleave(self.starts.diff())


def prior(counts: Tensor, ranks: Tensor) -> Tensor:
    return _COUNT_WEIGHT * counts.clamp(min=0).log1p() - _RANK_WEIGHT * ranks.log1p()


class SenseVectors(nn.Module):
    """A synset's vector comes from its gloss and its classes, so unseen senses have one too."""

    def __init__(self, inventory: Inventory, size: int) -> None:
        super().__init__()
        for name in ("starts", "synsets", "counts", "glosses", "kinds"):
            self.register_buffer(name, getattr(inventory, name), persistent=False)
        self.register_buffer("table", None)
        self.of_gloss = nn.Linear(inventory.glosses.shape[1], size, bias=False)
        self.of_kinds = nn.EmbeddingBag(int(inventory.kinds.max()) + 1, size, mode="sum", padding_idx=0)
        nn.init.zeros_(self.of_kinds.weight)

    def freeze(self, table: Tensor) -> None:
        """Keep the given vectors from now on, as a student does its teacher's."""
        self.table = table
        del self.of_gloss, self.of_kinds

    def vectors(self, synsets: Tensor | slice = slice(None)) -> Tensor:
        if self.table is not None:
            return self.table[synsets]
        vectors = self.of_gloss(self.glosses[synsets]) + self.of_kinds(self.kinds[synsets])
        return vectors * vectors.shape[1] ** -0.5

    def locate(self, senses: Tensor) -> tuple[Tensor, Tensor]:
        """Return the group of each sense, and its rank there."""
        groups = torch.searchsorted(self.starts, senses.contiguous(), right=True) - 1
        return groups, senses - self.starts[groups]

    def forward(self, queries: Tensor, groups: Tensor, answers: Tensor | None = None) -> Tensor:
        """Return the scores of the senses of each word's group. `answers` are the right ones' ranks."""
        sizes = self.starts[groups + 1] - self.starts[groups]
        exists = torch.arange(int(sizes.max())) < sizes[:, None]
        words, ranks = exists.nonzero().unbind(1)
        senses = self.starts[groups[words]] + ranks
        counts = self.counts[senses]
        if self.training and answers is not None:
            # A training example must not see its own contribution to the counts.
            counts = counts - (ranks == answers[words]).float()
        products = (self.vectors(self.synsets[senses]) * queries[words]).sum(1, dtype=torch.float)
        return torch.full(exists.shape, IMPOSSIBLE).index_put((words, ranks), products + prior(counts, ranks))
