"""Sentences as tensors, in batches of similar length."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import torch
from torch import Tensor

from training.neural.config import Recipe
from training.neural.corpus import Sentence, Word
from unlgen.neural.pieces import EDGE, INSIDE

MISSING = -1
FIELDS = TAG, UPOS, HEAD, LABEL, SENSE, MEANING = range(6)
"""The columns of a word's targets. UPOS and MEANING are sets, with one bit for each class."""
MAX_WORDS = 120


@dataclass(slots=True)
class Batch:
    rows: Tensor
    lengths: Tensor
    firsts: Tensor
    """The position of each word's first piece. Word 0 is the root."""
    present: Tensor
    targets: Tensor


def vary(sentence: Sentence) -> Sentence:
    """Now and then write a sentence as people also do: in one letter case, or with no final stop."""
    words, draw = sentence.words, random.random()
    if draw < 0.06:
        change = str.lower if draw < 0.045 else str.upper if draw < 0.052 else str.capitalize
        words = [replace(word, form=change(word.form)) for word in words]
    is_stop = words[-1].upos == "PUNCT" and all(word.head != len(words) for word in words)
    return Sentence(words[:-1] if random.random() < 0.08 and is_stop and len(words) > 3 else words)


class Batcher:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.senses = recipe.senses.ambiguous() if recipe.senses else {}
        self.rows = cache(recipe.pieces.rows)
        self.tags = {tag: number for number, tag in enumerate(recipe.tags)}
        self.labels = {label: number for number, label in enumerate(recipe.labels)}
        self.classes = cache(self._classes)

    def _classes(self, upos: str, xpos: str, feats: str, meaning: str) -> tuple[int, int, int]:
        def bits(names: str, inventory: list[str]) -> int:
            return sum(1 << bit for bit, name in enumerate(inventory) if name in names.split(",")) or MISSING

        tag = self.tags.get(self.recipe.tag(Word("", "", upos, xpos, feats)), MISSING)
        return tag, bits(upos, self.recipe.upos), bits(meaning, self.recipe.meanings)

    def encode(self, sentence: Sentence) -> tuple[np.ndarray, np.ndarray]:
        rows, targets = [self.recipe.pieces.start], [(MISSING,) * len(FIELDS)]
        for word in sentence.words:
            rows += self.rows(word.form)
            tag, upos, meaning = self.classes(word.upos, word.xpos, word.feats, word.meaning)
            label, sense = self.labels.get(word.label, MISSING), self.senses.get(word.sense, MISSING)
            targets.append((tag, upos, word.head, label, sense, meaning))
        return np.array([*rows, self.recipe.pieces.end]), np.array(targets)

    def batches(self, sentences: Sequence[Sentence]) -> Iterator[Batch]:
        encoded = [self.encode(sentence) for sentence in sentences if len(sentence.words) <= MAX_WORDS]
        encoded.sort(key=lambda example: len(example[0]) + 2 * random.random())
        groups: list[list[tuple[np.ndarray, np.ndarray]]] = [[]]
        for example in encoded:
            if len(groups[-1]) * len(example[0]) >= self.recipe["batch_pieces"]:
                groups.append([])
            groups[-1].append(example)
        random.shuffle(groups)
        return map(_pad, groups)


def _pad(examples: list[tuple[np.ndarray, np.ndarray]]) -> Batch:
    lengths = np.array([len(rows) for rows, _ in examples])
    counts = np.array([len(targets) for _, targets in examples])
    rows = np.full((len(examples), lengths.max(), 3), EDGE)
    firsts = np.zeros((len(examples), counts.max()), int)
    targets = np.full((*firsts.shape, len(FIELDS)), MISSING)
    for number, (own_rows, own_targets) in enumerate(examples):
        rows[number, : len(own_rows)] = own_rows
        firsts[number, : len(own_targets)] = np.flatnonzero(own_rows[:-1, 1] != INSIDE)
        targets[number, : len(own_targets)] = own_targets
    present = np.arange(counts.max()) < counts[:, None]
    return Batch(*map(torch.from_numpy, (rows, lengths, firsts, present, targets)))
