"""Write a trained network as ONNX graphs with integer matrix products."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from training.neural.model import Model
from training.neural.network import IMPOSSIBLE, REACH, Layer, Link, Meanings
from training.neural.senses import QUERY_SCALE

_RUNTIME = "com.microsoft"
# ONNX Runtime 1.23, the last for Intel Macs, has QuantizeLinear for this opset only in its own domain.
_RUNTIME_OPERATORS = {"MatMulIntegerToFloat", "QuantizeLinear"}
# Processors without VNNI add pairs of products in 16 bits, which full 8-bit weights would overflow.
_LARGEST_WEIGHT = 63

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
        versions = [helper.make_opsetid("", 23), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=11)


def quantise(table: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Return a table as integers, and the scale of each row."""
    scales = table.detach().abs().amax(1).clamp(min=1e-8) / largest
    return (table / scales[:, None]).round().to(torch.int8), scales


def _layer(graph: Graph, states: str, steps: str, layer: Layer) -> str:
    parts = list(zip(layer.qkv.weight.chunk(3), layer.qkv.bias.chunk(3), strict=True))
    # Gathering whole rows and then transposing is twice as fast as gathering single values.
    bias = graph.Transpose(graph.Gather(layer.distance.T, steps), perm=[0, 3, 1, 2])
    heads = {"q_num_heads": layer.heads, "kv_num_heads": layer.heads}
    mixed = graph.Attention(*graph.linears(states, layer.qkv, parts), bias, **heads)
    states = graph.norm(graph.Add(states, graph.linear(mixed, layer.mix)), layer.mix_norm)
    inner = graph.Gelu(graph.linear(states, layer.up))
    return graph.norm(graph.Add(states, graph.linear(inner, layer.down)), layer.down_norm)


def encoder(model: Model, ranges: Ranges, window: int) -> onnx.ModelProto:
    graph, network = Graph(ranges), model.encoder
    pieces, shapes, endings = (graph.Gather("rows", column, axis=2) for column in range(3))
    positions, steps = graph.steps("rows")
    steps = graph.Unsqueeze(steps, [0])
    states = graph.Add(graph.lookup(network.pieces, pieces), graph.lookup(network.endings.weight, endings))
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
    by_distance = graph.Add(by_distance, IMPOSSIBLE * (torch.arange(2 * REACH + 1) == REACH))
    scores = graph.MatMul(dependents, graph.Transpose(heads, perm=[0, 2, 1]))
    steps = graph.Expand(graph.steps("states")[1], graph.Shape(scores))
    scores = graph.LogSoftmax(graph.Add(scores, graph.GatherElements(by_distance, steps, axis=2)))
    best, shape = graph.ArgMax(scores, axis=2, keepdims=0), ["sentences", "words"]
    outputs = [(scores, TensorProto.FLOAT, [*shape, "words"]), (best, TensorProto.INT64, shape)]
    return graph.finish([("states", TensorProto.FLOAT, [*shape, model.encoder.width])], outputs)


def _link(graph: Graph, link: Link, dependent: str, head: str) -> str:
    return graph.linear(
        graph.Relu(graph.Concat(graph.Add(dependent, head), graph.Mul(dependent, head), axis=1)), link.output
    )


def _best(graph: Graph, scores: str) -> tuple[str, str]:
    """Return each row's best class, and its probability."""
    return graph.ArgMax(scores, axis=1, keepdims=0), graph.ReduceMax(graph.Softmax(scores), [1], keepdims=0)


def _per_word(classes: str, probabilities: str) -> list[Port]:
    return [(classes, TensorProto.INT64, ["words"]), (probabilities, TensorProto.FLOAT, ["words"])]


def _linked_states(width: int) -> list[Port]:
    return [("states", TensorProto.FLOAT, ["words", width]), ("heads", TensorProto.INT64, ["words"])]


def words(model: Model, ranges: Ranges) -> onnx.ModelProto:
    graph, root = Graph(ranges), model.root
    scores, dependent, head = graph.together("states", model.tags, model.labels.dependent, model.labels.head)
    tags = graph.ArgMax(scores, axis=1, keepdims=0)
    same_upos = graph.Gather((model.upos_of_tag == model.upos_of_tag[:, None]).float(), tags)
    of_tags = graph.ReduceSum(graph.Mul(graph.Softmax(scores), same_upos), [1], keepdims=0)
    scores = _link(graph, model.labels, dependent, graph.Gather(head, "heads"))
    is_root_label = torch.arange(model.labels.output.out_features) == root
    labels, of_labels = _best(graph, graph.Add(scores, IMPOSSIBLE * is_root_label))
    is_root = graph.Equal(graph.Gather("heads", "heads"), "heads")
    queries = graph.linear("states", model.query) if model.senses else "states"
    outputs = [
        *_per_word(tags, of_tags),
        *_per_word(graph.Where(is_root, root, labels), graph.Where(is_root, 1.0, of_labels)),
        (graph.QuantizeLinear(queries, QUERY_SCALE, np.int8(0)), TensorProto.INT8, ["words", None]),
    ]
    return graph.finish(_linked_states(model.encoder.width), outputs)


def meanings(network: Meanings, ranges: Ranges) -> onnx.ModelProto:
    """Meanings count from 1. Only a phrase with a marker or a fitting label has one."""
    graph = Graph(ranges)

    def rows_of(flags: str) -> str:
        return graph.Squeeze(graph.NonZero(flags), [0])

    markers = rows_of(graph.Gather(network.is_marker, "labels"))
    marked = graph.Unsqueeze(graph.Gather("heads", markers), [1])
    marks = graph.linear(graph.Gather("states", markers), network.marker)
    context = graph.ScatterND(graph.Gather(network.function.weight, "labels"), marked, marks, reduction="add")
    fits = graph.Gather(network.fits, "labels")
    asked = rows_of(graph.ScatterND(fits, marked, graph.Expand(True, graph.Shape(markers))))
    dependent = graph.linear(graph.Gather("states", asked), network.dependent)
    head = graph.linear(graph.Gather("states", graph.Gather("heads", asked)), network.head)
    best, probabilities = _best(
        graph, _link(graph, network, graph.Add(dependent, graph.Gather(context, asked)), head)
    )
    everywhere = (
        graph.ScatterElements(graph.Expand(default, graph.Shape("labels")), asked, values)
        for default, values in ((0, graph.Add(best, 1)), (1.0, probabilities))
    )
    inputs = [*_linked_states(network.head.in_features), ("labels", TensorProto.INT64, ["words"])]
    return graph.finish(inputs, _per_word(*everywhere))
