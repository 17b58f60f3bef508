"""Training files as flat arrays, so that tens of millions of words fit in memory."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from training.neural import corpus
from training.neural.config import Recipe
from training.neural.corpus import Word
from unlgen.neural.pieces import plain

MISSING = -1
FIELDS = TAG, UPOS, HEAD, LABEL, SENSE, MEANING, TRUSTED = range(7)
"""The columns of a word's targets. UPOS and MEANING are sets, with one bit for each class.

A link that is not TRUSTED is a parser's. It tells the meaning head where to look, and is not learnt.
"""
MAX_WORDS = 120


class Targets:
    """Turns a word's labels into numbers."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.senses = recipe.senses.ambiguous() if recipe.senses else {}
        self.tags = {tag: number for number, tag in enumerate(recipe.tags)}
        self.labels = {label: number for number, label in enumerate(recipe.labels)}
        self.classes = cache(self._classes)

    def _classes(self, upos: str, xpos: str, feats: str, meaning: str) -> tuple[int, int, int]:
        def bits(names: str, inventory: list[str]) -> int:
            return sum(1 << bit for bit, name in enumerate(inventory) if name in names.split(",")) or MISSING

        tag = self.tags.get(self.recipe.tag(Word("", "", upos, xpos, feats)), MISSING)
        return tag, bits(upos, self.recipe.upos), bits(meaning, self.recipe.meanings)

    def of(self, word: Word, *, parsed: bool) -> tuple[int, ...]:
        tag, upos, meaning = self.classes(word.upos, word.xpos, word.feats, word.meaning)
        label, sense = self.labels.get(word.label, MISSING), self.senses.get(word.sense, MISSING)
        if parsed:
            return MISSING, MISSING, word.head, label, sense, meaning, bool(word.meaning)
        return tag, upos, word.head, label, sense, meaning, True


class Packed:
    """Files of CoNLL-U and then, as they have no targets, files with a sentence's words on each line."""

    def __init__(self, recipe: Recipe, names: Iterable[str]) -> None:
        self._recipe, self._encoder, self._targets = recipe, Targets(recipe), array("q")
        numbers: dict[str, int] = {}
        words, lengths = array("i"), array("i")
        self.files: dict[str, np.ndarray] = {}
        """The numbers of each file's sentences."""
        for name in sorted(set(names), key=lambda name: (name.endswith(".txt"), name)):
            first = len(lengths)
            for forms in self._read(name):
                words.extend([numbers.setdefault(form, len(numbers)) for form in forms])
                lengths.append(len(forms))
            self.files[name] = np.arange(first, len(lengths))
        self.forms = list(map(plain, numbers))
        self.words, self.lengths = np.array(words), np.array(lengths, np.int64)
        self.offsets = self.lengths.cumsum() - self.lengths
        self.targets = np.array(self._targets).reshape(-1, len(FIELDS))

    def _read(self, name: str) -> Iterator[list[str]]:
        path, parsed = self._recipe.work / name, name in self._recipe.settings.get("parsed_by_a_model", ())
        if name.endswith(".txt"):
            lines = map(str.split, path.read_text(encoding="utf-8").splitlines())
            yield from (forms for forms in lines if 0 < len(forms) <= MAX_WORDS)
            return
        for sentence in corpus.read(path):
            if len(sentence.words) <= MAX_WORDS:
                for word in sentence.words:
                    self._targets.extend(self._encoder.of(word, parsed=parsed))
                yield sentence.forms
