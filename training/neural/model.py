"""An encoder with all its heads, and their losses."""

from __future__ import annotations

from collections.abc import Iterator

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from training.neural.batches import HEAD, LABEL, MEANING, MISSING, SENSE, TAG, UPOS, Batch
from training.neural.config import Recipe
from training.neural.encoders import ENCODERS
from training.neural.network import Arcs, Dropout, Link, zero_embedding
from training.neural.senses import SenseVectors

Outcome = tuple[str, Tensor, Tensor]
"""A task's name, its summed loss, and which of its answers were right."""


def one_of(name: str, scores: Tensor, targets: Tensor) -> Outcome:
    loss = functional.cross_entropy(scores.float(), targets, reduction="sum")
    return name, loss, scores.argmax(-1) == targets


def _part(weights: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {name: weight for name, weight in weights.items() if name.startswith(prefix)}


def _members(sets: Tensor, count: int) -> Tensor:
    return (sets[:, None] >> torch.arange(count)) & 1 == 1


def _any_of(name: str, scores: Tensor, accepted: Tensor, weights: Tensor | float = 1.0) -> Outcome:
    """The marginal likelihood of a set of accepted classes."""
    scores = scores.float()
    losses = scores.logsumexp(-1) - scores.masked_fill(~accepted, -1e4).logsumexp(-1)
    return name, (losses * weights).sum(), accepted.gather(1, scores.argmax(-1, keepdim=True))[:, 0]


class Model(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        options, sizes = dict(recipe["encoder"]), recipe["sizes"]
        self.encoder = ENCODERS[options.pop("kind")](
            load_file(recipe.pretrained("model.safetensors")), **options
        )
        width, self.dropout = self.encoder.width, Dropout(recipe["head_dropout"])
        self.tags = nn.Linear(width, len(recipe.tags))
        self.arcs = Arcs(width, sizes["arc"], self.dropout)
        self.labels = Link(width, sizes["label"], len(recipe.labels), self.dropout)
        self.upos_of_tag = torch.tensor([recipe.upos.index(tag[0]) for tag in recipe.tags])
        self.meanings = self.senses = None
        if recipe.meanings:
            self.meanings = Link(width, sizes["meaning"], len(recipe.meanings), self.dropout)
            self.marker = nn.Linear(width, sizes["meaning"])
            self.function = zero_embedding(len(recipe.labels), sizes["meaning"])
            self.is_marker = torch.tensor([label in recipe["marker_labels"] for label in recipe.labels])
            self.meaning_weights = torch.tensor([float(weight) for weight in recipe["meanings"].values()])
        if recipe.senses:
            self.query = nn.Linear(width, sizes["sense"])
            self.senses = SenseVectors(recipe.senses, sizes["sense"])
            if teacher := recipe.settings.get("teacher"):
                self.load_state_dict(
                    _part(torch.load(recipe.checkpoint(teacher["checkpoint"])), "senses."), strict=False
                )
                self.senses.freeze()

    def forward(self, batch: Batch) -> Iterator[Outcome]:
        pieces = self.encoder(batch.rows, batch.lengths)
        states = self.dropout(pieces[torch.arange(len(pieces))[:, None], batch.firsts])
        targets = batch.targets
        yield from self._tags(states, targets)
        parsed = (targets[..., HEAD] != MISSING).any(1)
        if parsed.any():
            yield from self._tree(states[parsed], targets[parsed], batch.present[parsed])
        if (sensed := targets[..., SENSE] != MISSING).any():
            yield one_of("sense", *self.senses(self.query(states[sensed]), targets[sensed][:, SENSE]))

    def _tags(self, states: Tensor, targets: Tensor) -> Iterator[Outcome]:
        known = targets[..., UPOS] != MISSING
        scores, targets = self.tags(states[known]), targets[known]
        accepted = _members(targets[:, UPOS], int(self.upos_of_tag.max()) + 1)[:, self.upos_of_tag]
        yield _any_of("upos", scores, accepted)
        whole = targets[:, TAG] != MISSING
        yield one_of("tag", scores[whole], targets[whole, TAG])

    def _tree(self, states: Tensor, targets: Tensor, present: Tensor) -> Iterator[Outcome]:
        impossible = ~present[:, None] | torch.eye(present.shape[1], dtype=torch.bool)
        attached = targets[..., HEAD] != MISSING
        yield one_of(
            "head", self.arcs(states).masked_fill(impossible, -1e4)[attached], targets[attached][:, HEAD]
        )
        heads = states[torch.arange(len(states))[:, None], targets[..., HEAD]]
        labelled = targets[..., LABEL] != MISSING
        yield one_of("label", self.labels(states[labelled], heads[labelled]), targets[labelled][:, LABEL])
        if (known := labelled & (targets[..., MEANING] != MISSING)).any():
            markers = labelled & self.is_marker[targets[..., LABEL]]
            sentences = markers.nonzero()[:, 0]
            marks = self.marker(states[markers]).float()
            context = self.function(targets[..., LABEL].clamp(min=0))
            context = context.index_put((sentences, targets[markers][:, HEAD]), marks, accumulate=True)
            accepted = _members(targets[known][:, MEANING], len(self.meaning_weights))
            weights = (accepted * self.meaning_weights).sum(1) / accepted.sum(1)
            yield _any_of(
                "meaning", self.meanings(states[known], heads[known], context[known]), accepted, weights
            )
