"""The loss of a task, against one answer, a set of answers, or a teacher's likeliest answers."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from training.neural.network import IMPOSSIBLE

Outcome = tuple[str, Tensor, Tensor]
"""A task's name, its summed loss, and which of its answers were right."""


def members(sets: Tensor, count: int) -> Tensor:
    """Return, for sets of one bit for each class, whether each class is in each set."""
    return (sets[:, None] >> torch.arange(count)) & 1 == 1


def one_of(name: str, scores: Tensor, targets: Tensor, weight: float = 1.0) -> Outcome:
    loss = functional.cross_entropy(scores.float(), targets, reduction="sum")
    return name, loss * weight, scores.argmax(-1) == targets


def any_of(name: str, scores: Tensor, accepted: Tensor, weights: Tensor | float) -> Outcome:
    """The marginal likelihood of a set of accepted classes."""
    scores = scores.float()
    losses = scores.logsumexp(-1) - scores.masked_fill(~accepted, IMPOSSIBLE).logsumexp(-1)
    return name, (losses * weights).sum(), accepted.gather(1, scores.argmax(-1, keepdim=True))[:, 0]


def as_taught(name: str, scores: Tensor, classes: Tensor, wanted: Tensor, weights: Tensor | float) -> Outcome:
    """The cross entropy with `classes`, likeliest first, whose probabilities are `wanted`."""
    losses = -(scores.float().log_softmax(-1).gather(1, classes) * wanted).sum(1)
    return name, (losses * weights).sum(), scores.argmax(-1) == classes[:, 0]
