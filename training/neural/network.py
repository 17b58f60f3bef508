"""The parts of the network in PyTorch. graphs.py writes the same computation as ONNX."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

REACH = 32
"""Distances are told apart up to this many positions."""
IMPOSSIBLE = -1e4
"""The score of what cannot be."""


class Dropout(nn.Module):
    """Dropout cut from a mask drawn once, because drawing one is slow on a CPU."""

    SIZE = 1 << 22

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate
        mask = ((torch.rand(2 * self.SIZE) >= rate) / (1 - rate)).bfloat16()
        self.register_buffer("mask", mask, persistent=False)

    def forward(self, values: Tensor) -> Tensor:
        if not (self.training and self.rate):
            return values
        if values.is_cuda or values.numel() > self.SIZE:
            return functional.dropout(values, self.rate)
        start = int(torch.randint(self.SIZE, ()))
        return values * self.mask[start : start + values.numel()].view(values.shape)


def zero_embedding(count: int, width: int) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.zeros(count, width), freeze=False)


def distances(length: int) -> Tensor:
    steps = torch.arange(length)
    return (steps[None] - steps[:, None]).clamp(-REACH, REACH) + REACH


class Layer(nn.Module):
    """A BERT layer, whose attention also has a learnt bias for each distance."""

    def __init__(self, width: int, inner: int, heads: int, dropout: Dropout) -> None:
        super().__init__()
        self.heads, self.dropout = heads, dropout
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.mix_norm, self.down_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)
        self.distance = nn.Parameter(torch.zeros(heads, 2 * REACH + 1))

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        batch, length, width = states.shape
        query, key, value = self.qkv(states).view(batch, length, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        bias = self.distance[:, distances(length)] + padding
        mixed = functional.scaled_dot_product_attention(query, key, value, bias.to(query.dtype))
        mixed = mixed.transpose(1, 2).reshape(batch, length, width)
        states = self.mix_norm(states + self.dropout(self.mix(mixed)))
        return self.down_norm(states + self.dropout(self.down(functional.gelu(self.up(states)))))


class Arcs(nn.Module):
    """Score each word as the head of each other. Position 0 is the root."""

    def __init__(self, width: int, size: int, dropout: Dropout) -> None:
        super().__init__()
        self.size, self.dropout = size, dropout
        self.dependent, self.head = nn.Linear(width, size), nn.Linear(width, size)
        self.bilinear = nn.Linear(size, size)
        self.distance = nn.Linear(size, 2 * REACH + 1)
        for weight in (*self.bilinear.parameters(), *self.distance.parameters()):
            nn.init.zeros_(weight)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        dependents = self.dropout(self.dependent(states).relu())
        heads = self.dropout(self.head(states).relu())
        scores = self.bilinear(dependents) @ heads.transpose(1, 2) * self.size**-0.5
        steps = distances(states.shape[1]).expand(len(states), -1, -1)
        scores = scores.float() + self.distance(dependents).float().gather(2, steps)
        return scores.masked_fill(~present[:, None] | (steps == REACH), IMPOSSIBLE)


class Link(nn.Module):
    """Classify the link from a word to its head."""

    def __init__(self, width: int, size: int, classes: int, dropout: Dropout) -> None:
        super().__init__()
        self.dropout = dropout
        self.dependent, self.head = nn.Linear(width, size), nn.Linear(width, size)
        self.output = nn.Linear(2 * size, classes)

    def forward(self, dependents: Tensor, heads: Tensor, context: Tensor | float = 0.0) -> Tensor:
        dependent, head = self.dependent(dependents) + context, self.head(heads)
        return self.output(self.dropout(torch.cat([dependent + head, dependent * head], -1).relu()))


class Meanings(Link):
    """Classify what a phrase is to its head, knowing its label and the words that mark it."""

    def __init__(
        self, width: int, size: int, classes: int, dropout: Dropout, *, is_marker: Tensor, fits: Tensor
    ) -> None:
        """For each label, `is_marker` says whether it marks its head, and `fits` whether it has a meaning."""
        super().__init__(width, size, classes, dropout)
        self.marker, self.function = nn.Linear(width, size), zero_embedding(len(fits), size)
        self.register_buffer("is_marker", is_marker, persistent=False)
        self.register_buffer("fits", fits, persistent=False)

    def forward(self, states: Tensor, heads: Tensor, labels: Tensor, asked: Tensor) -> Tensor:
        """Return the scores of the `asked` rows. `heads` are row numbers."""
        markers = self.is_marker[labels]
        context = self.function(labels).index_add(0, heads[markers], self.marker(states[markers]).float())
        return super().forward(states[asked], states[heads[asked]], context[asked])

    def is_marked(self, heads: Tensor, labels: Tensor) -> Tensor:
        return heads[self.is_marker[labels]].bincount(minlength=len(heads)) > 0
