"""Encoders: a pretrained transformer, and a small one that starts from only its word embeddings."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from training.neural.network import REACH, Dropout, Layer, zero_embedding
from unlgen.neural.pieces import ENDINGS, SHAPES

_POSITIONS = 512
_BERT_NAMES = {
    "qkv": [f"attention.self.{part}" for part in ("query", "key", "value")],
    "mix": ["attention.output.dense"],
    "mix_norm": ["attention.output.LayerNorm"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
    "down_norm": ["output.LayerNorm"],
}


class Encoder(nn.Module):
    """The pretrained embeddings of the `pieces` stay frozen. `adapt` is folded into them on export."""

    def __init__(
        self, pieces: Tensor, width: int, inner: int, layers: int, heads: int, dropout: float
    ) -> None:
        super().__init__()
        self.pieces, self.width, self.adapt = pieces, width, nn.Sequential()
        self.positions = nn.Parameter(torch.zeros(_POSITIONS, width))
        self.shapes, self.endings = zero_embedding(SHAPES, width), zero_embedding(ENDINGS, width)
        self.norm, self.dropout = nn.LayerNorm(width, 1e-12), Dropout(dropout)
        self.layers = nn.ModuleList(Layer(width, inner, heads, self.dropout) for _ in range(layers))

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        length = rows.shape[1]
        states = (
            self.adapt(self.pieces[rows[..., 0]]) + self.shapes(rows[..., 1]) + self.endings(rows[..., 2])
        )
        states = self.dropout(self.norm(states + self.positions[:length]))
        padding = (torch.arange(length) >= lengths[:, None])[:, None, None] * -1e4
        for layer in self.layers:
            states = layer(states, padding)
        return states


def pretrained(bert: dict[str, Tensor], layers: int, heads: int, dropout: float) -> Encoder:
    """Return the first layers of a BERT."""
    pieces, inner = (
        bert["embeddings.word_embeddings.weight"],
        len(bert["encoder.layer.0.intermediate.dense.bias"]),
    )
    encoder = Encoder(pieces, pieces.shape[1], inner, layers, heads, dropout)
    sources = {"norm": ["embeddings.LayerNorm"]} | {
        f"layers.{number}.{ours}": [f"encoder.layer.{number}.{name}" for name in theirs]
        for number in range(layers)
        for ours, theirs in _BERT_NAMES.items()
    }
    weights = {
        f"{ours}.{kind}": torch.cat([bert[f"{name}.{kind}"] for name in theirs])
        for ours, theirs in sources.items()
        for kind in ("weight", "bias")
    }
    positions = bert["embeddings.position_embeddings.weight"][:_POSITIONS]
    weights["positions"] = positions + bert["embeddings.token_type_embeddings.weight"][0]
    encoder.load_state_dict(weights, strict=False)
    return encoder


def student(
    bert: dict[str, Tensor], width: int, inner: int, layers: int, heads: int, dropout: float
) -> Encoder:
    """Return a new encoder. Its heads start by looking left and right, some near and some far."""
    pieces = bert["embeddings.word_embeddings.weight"]
    pieces = (pieces - pieces.mean(0)) / pieces.std()
    encoder, size = Encoder(pieces, width, inner, layers, heads, dropout), pieces.shape[1]
    encoder.adapt.extend([nn.Linear(size, size), nn.GELU(), nn.Linear(size, width)])
    offsets = torch.arange(-REACH, REACH + 1)
    for number, layer in enumerate(encoder.layers):
        for head in range(heads):
            slope, gaps = 3 / (1 + number / 2) / 5 ** (head // 2), offsets * (-1) ** head
            layer.distance.data[head] = -(slope * (gaps - 1).abs()).clamp(max=6) - 2 * (gaps <= 0)
    return encoder


ENCODERS = {"pretrained": pretrained, "student": student}
