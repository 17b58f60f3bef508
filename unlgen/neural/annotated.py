"""Run the network on words that a language has cut and annotated itself."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from unlgen.neural.network import Network
from unlgen.neural.pieces import Pieces
from unlgen.neural.settings import read_settings
from unlgen.parse import Probabilities

_REMEMBERED_WORDS = 1 << 16


class Tree(NamedTuple):
    heads: list[int]
    """Counted from 1, with 0 for the root."""
    labels: list[str]
    tags: list[Sequence[str]]
    """The universal tag, the language's tag and the features of each word."""
    probabilities: list[Probabilities]


class AnnotatedParser:
    """`reader` turns an annotated word into rows, as it did in training."""

    def __init__(self, folder: Path, reader: type[Pieces]) -> None:
        self._settings = settings = read_settings(folder)
        pieces = reader(folder / "pieces.json", settings["pieces_per_word"], settings["specials"])
        self._network = Network(folder, settings, pieces, _REMEMBERED_WORDS)

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """Return the tree of each sentence. None may be empty."""
        if not sentences:
            return []
        order = sorted(range(len(sentences)), key=lambda number: len(sentences[number]))
        analysis = self._network.analyse([sentences[number] for number in order])
        trees = {}
        for number, root in zip(order, analysis.roots.tolist(), strict=True):
            own = slice(root + 1, root + 1 + len(sentences[number]))
            labels = [self._settings["labels"][label] for label in analysis.labels[own].tolist()]
            tags = [self._settings["tags"][tag] for tag in analysis.tags[own].tolist()]
            trees[number] = Tree(
                (analysis.heads[own] - root).tolist(), labels, tags, analysis.probabilities[own]
            )
        return [trees[number] for number in range(len(sentences))]
