"""Run a model's ONNX graphs on sentences of words.

Only sequences of equal length share a call, and every scale is fixed, so no sentence affects another.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from struct import Struct
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from unlgen.neural import trees
from unlgen.neural.pieces import INSIDE, Pieces
from unlgen.neural.trees import Indices
from unlgen.parse import Probabilities

WINDOW = 160
"""The encoder reads this many pieces at once. Longer sentences are read in overlapping windows."""
_MARGIN = 32
_PIECES_PER_CALL = 512
_DIGITS = 4
"""Probabilities are rounded, so that a parse gives the same confidence after it is written and read."""
_ROW = Struct("3i")

States = NDArray[np.float32]


@dataclass(slots=True)
class Analysis:
    """One row for each sentence's root and then for each of its words. `heads` are row numbers."""

    roots: Indices
    heads: Indices
    tags: Indices
    labels: Indices
    meanings: Indices
    queries: NDArray[np.int8]
    states: States
    probabilities: list[Probabilities]


def open_session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # The graphs are written in their final form, and a memory plan for each new shape would pile up.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Network:
    def __init__(self, folder: Path, settings: dict[str, Any], pieces: Pieces, remembered_words: int) -> None:
        self._version: int = settings["version"]
        has_own_graph = self._version > 1 and settings["meanings"]
        self._meanings = open_session(folder / "meanings.onnx") if has_own_graph else None
        self._encoder, self._arcs, self._words = (
            open_session(folder / f"{name}.onnx") for name in ("encoder", "arcs", "words")
        )
        self._width: int = self._words.get_inputs()[0].shape[1]
        self._pieces = pieces
        self._packed = lru_cache(remembered_words)(self._pack)

    def analyse(self, sentences: Sequence[Sequence[str]]) -> Analysis:
        """Analyse sentences of words, given shortest first."""
        start, end = _ROW.pack(*self._pieces.start), _ROW.pack(*self._pieces.end)
        rows = [b"".join([start, *map(self._packed, words), end]) for words in sentences]
        sizes = [len(words) + 1 for words in sentences]
        counts = np.array(sizes)
        roots = counts.cumsum() - counts
        states = self._encode(rows, roots, sum(sizes))
        heads, of_heads = self._attach(states, roots, counts)
        inputs = {"states": states, "heads": heads}
        of_tags = of_labels = of_meanings = np.ones_like(of_heads)
        if self._version == 1:
            tags, labels, meanings, queries = self._words.run(None, inputs)
        else:
            tags, of_tags, labels, of_labels, queries = self._words.run(None, inputs)
            meanings = np.zeros_like(labels)
        if self._meanings:
            meanings, of_meanings = self._meanings.run(None, inputs | {"labels": labels})
        columns = np.array([of_heads, of_tags * of_labels, of_meanings], np.float64).round(_DIGITS).tolist()
        return Analysis(
            roots, heads, tags, labels, meanings, queries, states, list(zip(*columns, strict=True))
        )

    def forget_words(self) -> None:
        self._packed.cache_clear()

    def _pack(self, word: str) -> bytes:
        return b"".join([_ROW.pack(*row) for row in self._pieces.rows(word)])

    def _encode(self, sentences: Sequence[bytes], roots: Indices, total: int) -> States:
        states = np.empty((total, self._width), np.float32)
        by_length: dict[int, list[int]] = defaultdict(list)
        for number, sentence in enumerate(sentences):
            by_length[len(sentence) // _ROW.size].append(number)
        for length, members in by_length.items():
            step = max(1, _PIECES_PER_CALL // length)
            for first in range(0, len(members), step):
                batch = members[first : first + step]
                rows = np.frombuffer(b"".join([sentences[number] for number in batch]), np.int32)
                rows = rows.reshape(len(batch), length, 3)
                firsts = rows[..., 1] != INSIDE
                firsts[:, -1] = False
                places = firsts.cumsum(1) + (roots[batch, None] - 1)
                states[places[firsts]] = self._read(rows)[firsts]
        return states

    def _read(self, rows: NDArray[np.int32]) -> States:
        length = rows.shape[1]
        if length <= WINDOW:
            states: States = self._encoder.run(None, {"rows": rows})[0]
            return states
        states = np.empty((len(rows), length, self._width), np.float32)
        last = length - WINDOW
        for start in [*range(0, last, WINDOW - 2 * _MARGIN), last]:
            window = rows[:, start : start + WINDOW].copy()
            window[:, 0], window[:, -1] = rows[:, 0], rows[:, -1]
            skip = _MARGIN if start else 0
            states[:, start + skip : start + WINDOW] = self._read(window)[:, skip:]
        return states

    def _attach(self, states: States, roots: Indices, sizes: Indices) -> tuple[Indices, NDArray[np.float32]]:
        scores: list[States] = []
        best, highest, start = [], [], 0
        for size, members in groupby(sizes.tolist()):
            end = start + size * len(list(members))
            batch, heads = self._arcs.run(None, {"states": states[start:end].reshape(-1, size, self._width)})
            scores.extend(batch)
            best.append(heads.ravel())
            highest.append(batch.max(2).ravel())
            start = end
        heads, logarithms = np.concatenate(best) + np.repeat(roots, sizes), np.concatenate(highest)
        heads[roots] = roots
        for number in trees.malformed(heads, roots, sizes).tolist():
            root, tree = roots[number], trees.best_tree(scores[number])
            heads[root : root + len(tree)] = root + tree
            logarithms[root : root + len(tree)] = scores[number][np.arange(len(tree)), tree]
        return heads, np.exp(logarithms)
