"""Write a trained network as ONNX graphs with integer matrix products."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from training.neural.config import Recipe
from training.neural.model import Model
from training.neural.network import REACH, Layer, Link

_RUNTIME = "com.microsoft"
_RUNTIME_OPERATORS = {"MatMulIntegerToFloat", "MultiHeadAttention", "FastGelu"}
# Processors without VNNI add pairs of products in 16 bits, which full 8-bit weights would overflow.
_LARGEST_WEIGHT = 63
_IMPOSSIBLE = -1e4
QUERY_SCALE = 1 / 12
"""One step of a sense query. It is fixed so that a student can share its teacher's senses."""

Ranges = dict[nn.Module, tuple[Tensor, Tensor]]
"""The least and greatest value of each input channel of each linear layer."""
Port = tuple[str, int, Sequence[int | str]]


class Graph:
    """A builder on which ``graph.Add(a, b)`` adds a node. Arrays and numbers become constants."""

    def __init__(self, ranges: Ranges) -> None:
        self.ranges = ranges
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def __getattr__(self, operator: str):
        def add(*inputs: object, **attributes: object) -> str:
            names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
            domain, output = _RUNTIME * (operator in _RUNTIME_OPERATORS), f"n{len(self.nodes)}"
            self.nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
            return output

        return add

    def _constant(self, value: object) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def linears(self, source: str, layer: nn.Linear, parts: Sequence[tuple[Tensor, Tensor]]) -> list[str]:
        """Quantise the input of `layer` with a fixed scale, and apply each weight and bias to it."""
        low, high = self.ranges[layer]
        low, high = min(float(low.min()), 0.0), float(high.max())
        scale = (high - low) / 255
        zero = np.uint8(round(-low / scale))
        source, outputs = self.QuantizeLinear(source, scale, zero), []
        for weight, bias in parts:
            integers, scales = quantise(weight, _LARGEST_WEIGHT)
            outputs.append(
                self.MatMulIntegerToFloat(source, integers.T.contiguous(), scale, scales, zero, "", bias)
            )
        return outputs

    def linear(self, source: str, layer: nn.Linear) -> str:
        return self.linears(source, layer, [(layer.weight, layer.bias)])[0]

    def together(self, source: str, *layers: nn.Linear) -> list[str]:
        return self.linears(source, layers[0], [(layer.weight, layer.bias) for layer in layers])

    def norm(self, source: str, layer: nn.LayerNorm) -> str:
        return self.LayerNormalization(source, layer.weight, layer.bias, epsilon=layer.eps)

    def lookup(self, table: Tensor, indices: str) -> str:
        integers, scales = quantise(table, 127)
        values = self.Cast(self.Gather(integers, indices), to=TensorProto.FLOAT)
        return self.Mul(values, self.Gather(scales[:, None], indices))

    def steps(self, batch: str) -> tuple[str, str]:
        """Return the positions in a batch's sequences, and the class of the distance between each two."""
        positions = self.Range(0, self.Gather(self.Shape(batch), 1), 1)
        gaps = self.Sub(self.Add(positions, REACH), self.Unsqueeze(positions, [1]))
        return positions, self.Clip(gaps, 0, 2 * REACH)

    def finish(self, inputs: Sequence[Port], outputs: Sequence[Port]) -> onnx.ModelProto:
        ports = ([helper.make_tensor_value_info(*port) for port in side] for side in (inputs, outputs))
        graph = helper.make_graph(self.nodes, "unlgen", *ports, self.constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)


def quantise(table: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Return a table as integers, and the scale of each row."""
    scales = table.detach().abs().amax(1).clamp(min=1e-8) / largest
    return (table / scales[:, None]).round().to(torch.int8), scales


def _layer(graph: Graph, states: str, steps: str, layer: Layer) -> str:
    parts = list(zip(layer.qkv.weight.chunk(3), layer.qkv.bias.chunk(3), strict=True))
    bias = graph.Gather(layer.distance[None], steps, axis=2)
    mixed = graph.MultiHeadAttention(
        *graph.linears(states, layer.qkv, parts), "", "", bias, num_heads=layer.heads
    )
    states = graph.norm(graph.Add(states, graph.linear(mixed, layer.mix)), layer.mix_norm)
    inner = graph.Gelu(graph.linear(states, layer.up))
    return graph.norm(graph.Add(states, graph.linear(inner, layer.down)), layer.down_norm)


def encoder(model: Model, ranges: Ranges, window: int) -> onnx.ModelProto:
    graph, network = Graph(ranges), model.encoder
    pieces, shapes, endings = (graph.Gather("rows", column, axis=2) for column in range(3))
    positions, steps = graph.steps("rows")
    states = graph.Add(
        graph.lookup(network.adapt(network.pieces), pieces), graph.lookup(network.endings.weight, endings)
    )
    states = graph.Add(states, graph.Gather(network.shapes.weight, shapes))
    states = graph.norm(graph.Add(states, graph.Gather(network.positions[:window], positions)), network.norm)
    for layer in network.layers:
        states = _layer(graph, states, steps, layer)
    rows = ("rows", TensorProto.INT32, ["sentences", "pieces", 3])
    return graph.finish([rows], [(states, TensorProto.FLOAT, ["sentences", "pieces", network.width])])


def arcs(model: Model, ranges: Ranges) -> onnx.ModelProto:
    graph, network = Graph(ranges), model.arcs
    dependents, heads = map(graph.Relu, graph.together("states", network.dependent, network.head))
    scale, distance = network.size**-0.5, network.distance
    parts = [
        (network.bilinear.weight * scale, network.bilinear.bias * scale),
        (distance.weight, distance.bias),
    ]
    dependents, by_distance = graph.linears(dependents, network.bilinear, parts)
    by_distance = graph.Add(by_distance, _IMPOSSIBLE * (torch.arange(2 * REACH + 1) == REACH))
    scores = graph.MatMul(dependents, graph.Transpose(heads, perm=[0, 2, 1]))
    steps = graph.Expand(graph.steps("states")[1], graph.Shape(scores))
    scores = graph.LogSoftmax(graph.Add(scores, graph.GatherElements(by_distance, steps, axis=2)))
    best, shape = graph.ArgMax(scores, axis=2, keepdims=0), ["sentences", "words"]
    outputs = [(scores, TensorProto.FLOAT, [*shape, "words"]), (best, TensorProto.INT64, shape)]
    return graph.finish([("states", TensorProto.FLOAT, [*shape, model.encoder.width])], outputs)


def _link(graph: Graph, link: Link, dependent: str, head: str) -> str:
    head = graph.Gather(head, "heads")
    return graph.linear(
        graph.Relu(graph.Concat(graph.Add(dependent, head), graph.Mul(dependent, head), axis=1)), link.output
    )


def _best(graph: Graph, scores: str) -> str:
    return graph.ArgMax(scores, axis=1, keepdims=0)


def _meanings(graph: Graph, model: Model, recipe: Recipe, labels: str) -> str:
    """Return each word's meaning, from 1. Only a phrase with a marker or a fitting label has one."""
    dependent, head, marks = graph.together(
        "states", model.meanings.dependent, model.meanings.head, model.marker
    )
    markers = graph.Squeeze(graph.NonZero(graph.Gather(model.is_marker, labels)), [0])
    marked = graph.Unsqueeze(graph.Gather("heads", markers), [1])
    dependent = graph.Add(dependent, graph.Gather(model.function.weight, labels))
    dependent = graph.ScatterND(dependent, marked, graph.Gather(marks, markers), reduction="add")
    fits = graph.Gather([int(label in recipe["meaningful_labels"]) for label in recipe.labels], labels)
    fits = graph.ScatterND(fits, marked, graph.Expand(1, graph.Shape(markers)))
    return graph.Mul(graph.Add(_best(graph, _link(graph, model.meanings, dependent, head)), 1), fits)


def words(model: Model, ranges: Ranges, recipe: Recipe) -> onnx.ModelProto:
    graph = Graph(ranges)
    tags, dependent, head = graph.together("states", model.tags, model.labels.dependent, model.labels.head)
    root = recipe.labels.index("root")
    scores = graph.Add(
        _link(graph, model.labels, dependent, head), _IMPOSSIBLE * (torch.arange(len(recipe.labels)) == root)
    )
    labels = graph.Where(graph.Equal(graph.Gather("heads", "heads"), "heads"), root, _best(graph, scores))
    meanings = _meanings(graph, model, recipe, labels) if model.meanings else graph.Mul(labels, 0)
    queries = graph.linear("states", model.query) if model.senses else "states"
    queries = graph.QuantizeLinear(queries, QUERY_SCALE, np.int8(0))
    outputs: list[Port] = [
        (name, TensorProto.INT64, ["words"]) for name in (_best(graph, tags), labels, meanings)
    ]
    inputs = [
        ("states", TensorProto.FLOAT, ["words", model.encoder.width]),
        ("heads", TensorProto.INT64, ["words"]),
    ]
    return graph.finish(inputs, [*outputs, (queries, TensorProto.INT8, ["words", None])])
