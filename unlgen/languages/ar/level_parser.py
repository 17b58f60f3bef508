"""Build a tree one level at a time, with a recurrent tagger on ONNX Runtime.

One network reads the words. A second tags the nodes of a level: the words and phrases that are not yet
inside a phrase. Its tags say which neighbours join, into what, and with which functions.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray

from unlgen.languages.ar.levels import Bracket, join, leaves
from unlgen.languages.ar.spelling import fold
from unlgen.languages.ar.tagger import outline
from unlgen.neural.network import open_session
from unlgen.neural.pieces import EDGE

PLACES = ALONE, BEGIN, INSIDE, END, WHOLE = range(5)
"""Where a node stands in the phrase that it joins. `WHOLE` makes a phrase of one word."""
UNKNOWN = EDGE + 1
FEATURES = 7
MAX_LEVELS = 120
"""Whatever is left above this is joined at once, so that time stays linear in the sentence's length."""

_TAG_PARTS = 3

Encoded = dict[str, NDArray[np.float32]]
Run = tuple[int, int]


def word_key(word: str) -> str:
    return "0" * min(len(word), 5) if word[0].isdigit() else fold(word)


def word_features(word: str, tag: str) -> list[str]:
    """Return what the network is told beside a word's vector. A tag has parts: ``NOUN+Gen+Def``."""
    word, parts = word_key(word), [*tag.split("+"), *[""] * _TAG_PARTS][:_TAG_PARTS]
    return [f"={word}", f"<{word[:2]}", f">{word[-2:]}", f"~{outline(word)}", *(f"/{part}" for part in parts)]


def encode_rows(words: Sequence[str], tags: Sequence[str], numbers: Mapping[str, int]) -> NDArray[np.int64]:
    """Return for each word, and for both edges, the number of its vector and those of its features."""
    rows = [
        [numbers.get(key, UNKNOWN) for key in (word_key(word), *word_features(word, tag))]
        for word, tag in zip(words, tags, strict=True)
    ]
    return np.array([[EDGE] * (1 + FEATURES), *rows, [EDGE] * (1 + FEATURES)])


def encode_nodes(nodes: Sequence[Bracket], categories: Mapping[str, int]) -> list[tuple[int, int, int]]:
    """Return for each node, and for both edges, the rows of its first and last words and its category."""
    last = nodes[-1].end + 1
    return [(0, 0, 0), *((x.start + 1, x.end, categories.get(x.category, 0)) for x in nodes), (last, last, 0)]


def best_runs(scores: Sequence[Sequence[float]], is_word: Sequence[bool]) -> list[Run]:
    """Return the runs of nodes that the best well-formed tagging joins, and never none."""
    closed, opened, opening = 0.0, -inf, 0
    surest, choices = (-inf, (0, len(scores))), list[int | None]()
    for n, (alone, begin, inside, end, whole) in enumerate(scores):
        ways = [(opened + end - alone, opening), (closed + whole - alone if is_word[n] else -inf, n)]
        score, start = max(ways)
        surest = max(surest, (score, (start, n + 1)))
        opened, opening = max((opened + inside - alone, opening), (closed + begin - alone, n))
        choices.append(start if score > closed else None)
        closed = max(closed, score)
    runs, end = [], len(scores)
    while end:
        if (first := choices[end - 1]) is not None:
            runs.append((first, end))
        end = end - 1 if first is None else first
    return runs[::-1] or [surest[1]]


class LevelParser:
    def __init__(self, folder: Path) -> None:
        settings = orjson.loads((folder / "levels.json").read_bytes())
        self._numbers: dict[str, int] = settings["numbers"]
        self._categories: list[str] = settings["categories"]
        self._functions: list[str] = settings["functions"]
        self._category_numbers = {name: number for number, name in enumerate(self._categories)}
        self._words, self._levels = (open_session(folder / f"{name}.onnx") for name in ("words", "levels"))

    def parse(self, words: Sequence[str], tags: Sequence[str]) -> list[Bracket]:
        """Return the phrases of a well-formed tree, each after its children."""
        encoded, nodes, phrases = self.encode(words, tags), leaves(len(words)), list[Bracket]()
        for _ in range(MAX_LEVELS):
            phrases += (found := self.tag(encoded, nodes))
            if len(nodes := join(nodes, found)) == 1:
                return phrases
        return [*phrases, Bracket(0, len(words), "S", "", 1 + max(node.level for node in nodes))]

    def encode(self, words: Sequence[str], tags: Sequence[str]) -> Encoded:
        firsts, lasts = self._words.run(None, {"rows": encode_rows(words, tags, self._numbers)})
        return {"firsts": firsts, "lasts": lasts}

    def tag(self, encoded: Encoded, nodes: Sequence[Bracket]) -> list[Bracket]:
        """Return the phrases of one level, and give their children functions."""
        inputs = encoded | {"nodes": np.array(encode_nodes(nodes, self._category_numbers))}
        places, categories, functions = self._levels.run(None, inputs)
        phrases = []
        for start, end in best_runs(places.tolist(), [not node.category for node in nodes]):
            children = nodes[start:end]
            for child, function in zip(children, functions[start:end].tolist(), strict=True):
                child.function = self._functions[function]
            category = self._categories[1 + categories[start:end, 1:].sum(0).argmax()]
            level = 1 + max(child.level for child in children)
            phrases.append(Bracket(children[0].start, children[-1].end, category, "", level))
        return phrases
