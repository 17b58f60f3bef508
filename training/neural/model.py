"""An encoder with all its heads, and how they learn from labels or from a teacher."""

from __future__ import annotations

from collections.abc import Iterator

import torch
from safetensors import safe_open
from torch import Tensor, nn

from training.neural import encoders
from training.neural.batches import Batch
from training.neural.config import Recipe
from training.neural.losses import Outcome, any_of, as_taught, members, one_of
from training.neural.network import Arcs, Dropout, Link, Meanings
from training.neural.packed import HEAD, LABEL, MEANING, MISSING, SENSE, TAG, TRUSTED, UPOS
from training.neural.senses import QUERY_SCALE, SenseVectors

_CONTENT_WORDS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV"}


def as_rows(heads: Tensor) -> Tensor:
    """Return a batch's heads as row numbers, once its sentences are laid end to end."""
    return (heads + torch.arange(len(heads))[:, None] * heads.shape[1]).flatten()


class Model(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder, sizes = encoders.build(recipe), recipe["sizes"]
        width, self.dropout = self.encoder.width, Dropout(recipe["head_dropout"])
        self.tags = nn.Linear(width, len(recipe.tags))
        self.arcs = Arcs(width, sizes["arc"], self.dropout)
        self.labels = Link(width, sizes["label"], len(recipe.labels), self.dropout)
        self.root = recipe.labels.index("root")
        self._keep("upos_of_tag", [recipe.upos.index(tag[0]) for tag in recipe.tags])
        self._keep("is_content", [tag[0] in _CONTENT_WORDS for tag in recipe.tags])
        self.meanings = self.senses = None
        if recipe.meanings:
            is_marker, fits = recipe.label_flags("marker_labels"), recipe.label_flags("meaningful_labels")
            self.meanings = Meanings(
                width, sizes["meaning"], len(recipe.meanings), self.dropout, is_marker=is_marker, fits=fits
            )
            self._keep("meaning_weights", [float(weight) for weight in recipe["meanings"].values()])
        if recipe.senses:
            self.query = nn.Linear(width, sizes["sense"])
            self.senses = SenseVectors(recipe.senses, sizes["sense"])
            if "teacher" in recipe.settings:
                with safe_open(recipe.lessons, "pt") as lessons:
                    self.senses.freeze(lessons.get_tensor("sense_vectors"))

    @classmethod
    def trained(cls, recipe: Recipe) -> Model:
        model = cls(recipe)
        model.load_state_dict(torch.load(recipe.checkpoint, "cpu"))
        return model.eval()

    def _keep(self, name: str, values: list) -> None:
        self.register_buffer(name, torch.tensor(values), persistent=False)

    def states(self, batch: Batch) -> Tensor:
        pieces = self.encoder(batch.rows, batch.lengths)
        return self.dropout(pieces[torch.arange(len(pieces))[:, None], batch.firsts])

    def forward(self, batch: Batch) -> Iterator[Outcome]:
        states = self.states(batch)
        learn = self._from_lessons if batch.lessons else self._from_targets
        yield from learn(states.flatten(0, 1), self.arcs(states, batch.present).flatten(0, 1), batch)

    def _links(self, heads: Tensor, labels: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Return each row's head and label, and whether it has them. A head may be a stop that was cut."""
        linked = (heads != MISSING) & (heads < batch.present.sum(1, keepdim=True)) & (labels != MISSING)
        return as_rows(heads * linked), labels.where(linked, self.root).flatten(), linked.flatten()

    def _from_targets(self, states: Tensor, arcs: Tensor, batch: Batch) -> Iterator[Outcome]:
        heads, labels, linked = self._links(batch.targets[..., HEAD], batch.targets[..., LABEL], batch)
        targets = batch.targets.flatten(0, 1)
        known = targets[:, UPOS] != MISSING
        scores, tags = self.tags(states[known]), targets[known, TAG]
        accepted = members(targets[known, UPOS], int(self.upos_of_tag.max()) + 1)[:, self.upos_of_tag]
        yield any_of("upos", scores, accepted, 0.5)
        yield one_of("tag", scores[tags != MISSING], tags[tags != MISSING], 0.5)
        known = linked & (targets[:, TRUSTED] == 1)
        yield one_of("head", arcs[known], targets[known, HEAD])
        yield one_of("label", self.labels(states[known], states[heads[known]]), labels[known])
        if (known := linked & (targets[:, MEANING] != MISSING)).any():
            accepted = members(targets[known, MEANING], len(self.meaning_weights))
            weights = (accepted * self.meaning_weights).sum(1) / accepted.sum(1)
            yield any_of("meaning", self.meanings(states, heads, labels, known), accepted, 1.3 * weights)
        if (known := targets[:, SENSE] != MISSING).any():
            groups, ranks = self.senses.locate(targets[known, SENSE])
            yield one_of("sense", self.senses(self.query(states[known]), groups, ranks), ranks)

    def _from_lessons(self, states: Tensor, arcs: Tensor, batch: Batch) -> Iterator[Outcome]:
        is_word = torch.as_tensor(batch.places != MISSING)
        best = (batch.lessons[name][..., 0].long().where(is_word, MISSING) for name in ("head", "label"))
        (heads, labels, linked), is_word = self._links(*best, batch), is_word.flatten()
        lessons = {name: values.flatten(0, 1) for name, values in batch.lessons.items()}

        def taught(name: str, rows: Tensor) -> tuple[Tensor, Tensor]:
            return lessons[name][rows].long(), lessons[f"{name}_probabilities"][rows].float()

        yield as_taught("tag", self.tags(states[is_word]), *taught("tag", is_word), 0.6)
        classes, wanted = taught("head", is_word)
        sentences, words = is_word.view_as(batch.present).nonzero().unbind(1)
        possible = (classes < batch.present.sum(1)[sentences, None]) & (classes != words[:, None])
        yield as_taught("head", arcs[is_word], classes * possible, wanted * possible, 1.5)
        scores = self.labels(states[linked], states[heads[linked]])
        yield as_taught("label", scores, *taught("label", linked), 1.0)
        if self.meanings:
            weights = 0.6 * self.meanings.fits[labels] + 1.4 * self.meanings.is_marked(heads, labels)
            asked = linked & (weights > 0)
            scores = self.meanings(states, heads, labels, asked)
            yield as_taught("meaning", scores, *taught("meaning", asked), weights[asked])
        if self.senses:
            ours, theirs = self.query(states[is_word]).float(), lessons["query"][is_word] * QUERY_SCALE
            errors = (ours - theirs).square().mean(1)[self.is_content[taught("tag", is_word)[0][:, 0]]]
            yield "query", 0.1 * errors.sum(), errors[:0]
            if (known := (groups := lessons["group"][is_word].long()) > 0).any():
                wanted, classes = self.senses(theirs[known], groups[known]).softmax(1).sort(descending=True)
                yield as_taught("sense", self.senses(ours[known], groups[known]), classes, wanted, 0.8)
