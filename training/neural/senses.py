"""The inventory of word senses, and a vector for each synset."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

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
        self.inventory, self.ranks = inventory, inventory.ranks()
        self.gloss = nn.Linear(inventory.glosses.shape[1], size, bias=False)
        self.kinds = nn.EmbeddingBag(int(inventory.kinds.max()) + 1, size, mode="sum", padding_idx=0)
        nn.init.zeros_(self.kinds.weight)
        self.scale = size**-0.5
        self.table: Tensor | None = None

    def freeze(self) -> None:
        self.requires_grad_(False)
        self.table = self.vectors(torch.arange(len(self.inventory.glosses)))

    def vectors(self, synsets: Tensor) -> Tensor:
        if self.table is not None:
            return self.table[synsets]
        return (
            self.gloss(self.inventory.glosses[synsets]) + self.kinds(self.inventory.kinds[synsets])
        ) * self.scale

    def forward(self, queries: Tensor, senses: Tensor) -> tuple[Tensor, Tensor]:
        """Return the scores of each word's candidates, and the place of the right one among them."""
        senses = senses.contiguous()
        firsts = senses - self.ranks[senses]
        sizes = self.inventory.starts[torch.searchsorted(self.inventory.starts, senses, right=True)] - firsts
        exists = torch.arange(int(sizes.max())) < sizes[:, None]
        words, ranks = exists.nonzero().unbind(1)
        candidates = firsts[words] + ranks
        # A training example must not see its own contribution to the counts.
        counts = self.inventory.counts[candidates] - (candidates == senses[words]).float() * self.training
        products = (self.vectors(self.inventory.synsets[candidates]) * queries[words]).sum(
            1, dtype=torch.float
        )
        scores = torch.full(exists.shape, -1e4).index_put((words, ranks), products + prior(counts, ranks))
        return scores, senses - firsts
