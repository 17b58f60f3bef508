"""Train the level-by-level parser with the shared loop, and write it as ONNX."""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np
import orjson
import torch
from onnx import TensorProto
from torch import Tensor, nn

from training.arabic.constituents import Tree
from training.neural.config import Recipe
from training.neural.graphs import Graph
from training.neural.losses import Outcome, one_of
from training.neural.network import Dropout
from training.neural.packed import MAX_WORDS, MISSING
from training.neural.train import fit
from unlgen.languages.ar import level_parser
from unlgen.languages.ar.level_parser import ALONE, BEGIN, END, INSIDE, PLACES, UNKNOWN, WHOLE
from unlgen.languages.ar.levels import Bracket, join, leaves, phrases_of

CONFIG = Path(__file__).with_suffix(".yaml")
ARCHITECTURES = {"lstm": (nn.LSTM, 1), "gru": (nn.GRU, 1), "bilstm": (nn.LSTM, 2)}
"""The kind of cell, and the number of directions."""
MIN_COUNT = 5

# ONNX has the gates in another order than PyTorch.
_GATES = {"LSTM": [0, 3, 1, 2], "GRU": [1, 0, 2]}
_GROUPS = 3


@dataclass
class Example:
    """A sentence after preprocessing."""

    words: list[str]
    tags: list[str]
    phrases: list[Bracket]
    """From the lowest level up."""

    @classmethod
    def of(cls, tree: Tree) -> Example:
        tags, _, words = zip(*(node for node in tree if not node.size), strict=True)
        return cls(list(words), list(tags), sorted(phrases_of(tree), key=lambda x: (x.level, x.start)))


@dataclass
class Batch:
    rows: Tensor
    lengths: Tensor
    levels: list[Tensor]
    """Levels of similar length. A node has its first and last words, its category, and three targets."""


class Inventory:
    """The numbers of words, features, categories and functions."""

    def __init__(self, examples: Sequence[Example], words: list[str], vectors: Tensor) -> None:
        features = Counter(
            feature
            for x in examples
            for pair in zip(x.words, x.tags, strict=True)
            for feature in level_parser.word_features(*pair)
        )
        phrases = [phrase for example in examples for phrase in example.phrases]
        categories = Counter(phrase.category for phrase in phrases)
        self.vectors = torch.cat([torch.zeros(UNKNOWN + 1, vectors.shape[1]), vectors])
        self.features = [feature for feature, count in features.items() if count >= MIN_COUNT]
        self.numbers = {key: n for keys in (words, self.features) for n, key in enumerate(keys, UNKNOWN + 1)}
        tops = {category.partition("+")[0] for category in categories}
        self.categories = sorted(
            {"", *tops, *(name for name, count in categories.items() if count >= MIN_COUNT)}
        )
        self.functions = sorted({"", *(phrase.function for phrase in phrases)})

    def encode(self, example: Example) -> tuple[np.ndarray, list[np.ndarray]]:
        categories = {name: number for number, name in enumerate(self.categories)}
        nodes, levels, phrases = leaves(len(example.words)), [], list(map(replace, example.phrases))
        for phrase in phrases:
            if phrase.category not in categories:
                phrase.category = phrase.category.partition("+")[0]
        for _, members in groupby(phrases, lambda phrase: phrase.level):
            found = list(members)
            parents = {position: phrase for phrase in found for position in range(phrase.start, phrase.end)}
            targets = [(MISSING,) * 3]
            for node in nodes:
                if parent := parents.get(node.start):
                    place = [[INSIDE, END], [BEGIN, WHOLE]][node.start == parent.start][
                        node.end == parent.end
                    ]
                    function = self.functions.index(node.function) if node.category else MISSING
                    targets.append((place, categories[parent.category], function))
                else:
                    targets.append((ALONE, MISSING, MISSING))
            levels.append(np.hstack([level_parser.encode_nodes(nodes, categories), [*targets, targets[0]]]))
            nodes = join(nodes, found)
        return level_parser.encode_rows(example.words, example.tags, self.numbers), levels


def _padded(arrays: Sequence[np.ndarray]) -> Tensor:
    """Sequences end in an edge, which is repeated."""
    steps = np.arange(max(map(len, arrays)))
    return torch.from_numpy(np.stack([array.take(steps, 0, mode="clip") for array in arrays]))


def _batch(encoded: Sequence[tuple[np.ndarray, list[np.ndarray]]]) -> Batch:
    rows = _padded([rows for rows, _ in encoded])
    offsets = np.array([rows.shape[1]] * 2 + [0] * 4)
    levels = sorted((level + n * offsets for n, (_, own) in enumerate(encoded) for level in own), key=len)
    groups = groupby(levels, lambda level: (_GROUPS * len(level) - 1) // len(levels[-1]))
    return Batch(
        rows, torch.tensor([len(rows) for rows, _ in encoded]), [_padded(list(x)) for _, x in groups]
    )


def batches(encoded: Sequence[tuple[np.ndarray, list[np.ndarray]]], size: int) -> Iterator[Batch]:
    groups = [[]]
    for example in sorted(encoded, key=lambda example: len(example[0]) + 3 * random.random()):
        if len(groups[-1]) * len(example[0]) >= size:
            groups.append([])
        groups[-1].append(example)
    random.shuffle(groups)
    return map(_batch, groups)


class Network(nn.Module):
    """Every architecture sees one node ahead, or a forward one could not tell where a phrase ends."""

    def __init__(self, recipe: Recipe, architecture: str, inventory: Inventory) -> None:
        super().__init__()
        (cell, directions), sizes = ARCHITECTURES[architecture], recipe["sizes"]
        options = {"batch_first": True, "bidirectional": directions == 2}
        self.vectors, self.dropout = inventory.vectors, Dropout(recipe["dropout"])
        self.features = nn.Embedding(UNKNOWN + 1 + len(inventory.features), sizes["cues"])
        nn.init.normal_(self.features.weight, std=0.3)
        widths = [self.vectors.shape[1] + sizes["cues"], *[directions * sizes["width"]] * sizes["layers"]]
        self.encoder = nn.ModuleList(cell(width, sizes["width"], **options) for width in widths[:-1])
        self.firsts, self.lasts = nn.Linear(widths[-1], sizes["node"]), nn.Linear(widths[-1], sizes["node"])
        self.categories = nn.Embedding(len(inventory.categories), sizes["node"])
        nn.init.normal_(self.categories.weight, std=0.3)
        self.tagger = cell(sizes["node"], sizes["level"], **options)
        self.own, self.next = (nn.Linear(directions * sizes["level"], sizes["output"]) for _ in range(2))
        counts = {
            "place": len(PLACES),
            "category": len(inventory.categories),
            "function": len(inventory.functions),
        }
        self.outputs = nn.ModuleDict(
            {name: nn.Linear(sizes["output"], count) for name, count in counts.items()}
        )

    def forward(self, batch: Batch) -> Iterator[Outcome]:
        # A masked word hides its identity among the features too.
        features = batch.rows[..., 1:].clone()
        features[..., 0][batch.rows[..., 0] == UNKNOWN] = UNKNOWN
        states = torch.cat([self.vectors[batch.rows[..., 0]], self.features(features).sum(2)], -1)
        for layer in self.encoder:
            states = layer(self.dropout(states))[0]
        states = self.dropout(states).flatten(0, 1)
        firsts, lasts, hidden, targets = self.firsts(states), self.lasts(states), [], []
        for level in batch.levels:
            ends = (nn.functional.embedding(level[..., n], table) for n, table in enumerate((firsts, lasts)))
            tagged = self.tagger(self.dropout(sum(ends) + self.categories(level[..., 2])))[0]
            hidden.append((self.own(tagged[:, 1:-1]) + self.next(tagged[:, 2:])).flatten(0, 1))
            targets.append(level[:, 1:-1, 3:].flatten(0, 1))
        hidden = self.dropout(torch.cat(hidden).relu())
        for (name, output), target in zip(self.outputs.items(), torch.cat(targets).T, strict=True):
            yield one_of(name, output(hidden)[target != MISSING], target[target != MISSING])


def _recurrent(graph: Graph, states: str, layer: nn.RNNBase) -> str:
    def stacked(*names: str) -> Tensor:
        sides = ["", "_reverse"][: 1 + layer.bidirectional]
        gates = _GATES[layer.mode]
        chunks = [[getattr(layer, f"{name}_l0{side}").chunk(len(gates)) for name in names] for side in sides]
        return torch.stack([torch.cat([parts[gate] for parts in side for gate in gates]) for side in chunks])

    options = {
        "hidden_size": layer.hidden_size,
        "direction": "bidirectional" if layer.bidirectional else "forward",
    }
    options |= {"linear_before_reset": 1} if layer.mode == "GRU" else {}
    weights = stacked("weight_ih"), stacked("weight_hh"), stacked("bias_ih", "bias_hh")
    return graph.Reshape(
        getattr(graph, layer.mode)(graph.Unsqueeze(states, [1]), *weights, **options), [0, -1]
    )


def _linear(graph: Graph, states: str, layer: nn.Linear) -> str:
    return graph.Gemm(states, layer.weight, layer.bias, transB=1)


def _words_graph(network: Network) -> bytes:
    graph = Graph({})
    vectors = graph.lookup(network.vectors, graph.Gather("rows", 0, axis=1))
    features = graph.lookup(
        network.features.weight, graph.Gather("rows", np.arange(level_parser.FEATURES) + 1, axis=1)
    )
    states = graph.Concat(vectors, graph.ReduceSum(features, [1], keepdims=0), axis=1)
    for layer in network.encoder:
        states = _recurrent(graph, states, layer)
    ends = [
        (_linear(graph, states, x), TensorProto.FLOAT, ["words", None])
        for x in (network.firsts, network.lasts)
    ]
    return graph.finish([("rows", TensorProto.INT64, ["words", None])], ends).SerializeToString()


def _levels_graph(network: Network) -> bytes:
    graph, tables = Graph({}), ("firsts", "lasts", network.categories.weight)
    nodes = graph.Sum(
        *(graph.Gather(table, graph.Gather("nodes", n, axis=1)) for n, table in enumerate(tables))
    )
    tagged = _recurrent(graph, nodes, network.tagger)
    own = _linear(graph, graph.Slice(tagged, [1], [-1]), network.own)
    hidden = graph.Relu(graph.Add(own, _linear(graph, graph.Slice(tagged, [2], [1 << 30]), network.next)))
    places, categories, functions = (_linear(graph, hidden, output) for output in network.outputs.values())
    inputs = [(name, TensorProto.FLOAT, ["words", None]) for name in tables[:2]]
    outputs = [(name, TensorProto.FLOAT, ["count", None]) for name in (places, categories)]
    outputs.append((graph.ArgMax(functions, axis=1, keepdims=0), TensorProto.INT64, ["count"]))
    return graph.finish([*inputs, ("nodes", TensorProto.INT64, ["nodes", 3])], outputs).SerializeToString()


def train_levels(
    recipe: Recipe,
    architecture: str,
    shares: Sequence[tuple[Sequence[Tree], float]],
    dev: Sequence[Tree],
    vectors: tuple[list[str], Tensor],
    folder: Path,
) -> None:
    """Train on `shares`: sets of trees, each with the part of it that one round takes."""
    sets = [[x for x in map(Example.of, trees) if len(x.words) <= MAX_WORDS] for trees, _ in shares]
    inventory = Inventory([example for examples in sets for example in examples], *vectors)
    encoded = [list(map(inventory.encode, examples)) for examples in sets]
    network, size = Network(recipe, architecture, inventory), recipe["batch_pieces"]

    def stream() -> Iterator[Batch]:
        while True:
            drawn = (
                random.sample(x, round(share * len(x))) for x, (_, share) in zip(encoded, shares, strict=True)
            )
            yield from batches([example for examples in drawn for example in examples], size)

    held_out = list(batches([inventory.encode(Example.of(tree)) for tree in dev], size))
    fit(recipe, network, stream(), {"dev": held_out}, time.process_time)
    settings = {name: getattr(inventory, name) for name in ("numbers", "categories", "functions")}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "levels.json").write_bytes(orjson.dumps(settings))
    (folder / "words.onnx").write_bytes(_words_graph(network))
    (folder / "levels.onnx").write_bytes(_levels_graph(network))
