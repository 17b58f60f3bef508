"""Encoders: a large teacher, the first layers of a small BERT, and a tiny one with only its embeddings."""

from __future__ import annotations

from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import AutoModel

from training.neural.config import Recipe
from training.neural.network import IMPOSSIBLE, REACH, Dropout, Layer, zero_embedding
from unlgen.neural.pieces import ENDINGS, SHAPES

_POSITIONS = 512
_BERT_PIECES = "embeddings.word_embeddings.weight"
_BERT_NAMES = {
    "qkv": [f"attention.self.{part}" for part in ("query", "key", "value")],
    "mix": ["attention.output.dense"],
    "mix_norm": ["attention.output.LayerNorm"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
    "down_norm": ["output.LayerNorm"],
}


class Teacher(nn.Module):
    """Any encoder of the BERT family that `transformers` loads. It reads only pieces, and is not exported."""

    def __init__(self, name: str, dropout: float) -> None:
        super().__init__()
        self.network = AutoModel.from_pretrained(name, add_pooling_layer=False, hidden_dropout_prob=dropout)
        self.network.get_input_embeddings().requires_grad_(False)
        self.width = self.network.config.hidden_size

    @property
    def layers(self) -> nn.ModuleList:
        return self.network.encoder.layer

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        present = torch.arange(rows.shape[1]) < lengths[:, None]
        return self.network(input_ids=rows[..., 0], attention_mask=present).last_hidden_state


class Encoder(nn.Module):
    def __init__(
        self, pieces: Tensor, inner: int, layers: int, heads: int, dropout: float, frozen_pieces: bool = False
    ) -> None:
        super().__init__()
        self.pieces = nn.Parameter(pieces, requires_grad=not frozen_pieces)
        self.width = width = pieces.shape[1]
        self.positions = nn.Parameter(torch.zeros(_POSITIONS, width))
        self.shapes, self.endings = zero_embedding(SHAPES, width), zero_embedding(ENDINGS, width)
        self.norm, self.dropout = nn.LayerNorm(width, 1e-12), Dropout(dropout)
        self.layers = nn.ModuleList(Layer(width, inner, heads, self.dropout) for _ in range(layers))

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        length = rows.shape[1]
        pieces = nn.functional.embedding(rows[..., 0], self.pieces)
        states = pieces + self.shapes(rows[..., 1]) + self.endings(rows[..., 2])
        states = self.dropout(self.norm(states + self.positions[:length]))
        padding = (torch.arange(length) >= lengths[:, None])[:, None, None] * IMPOSSIBLE
        for layer in self.layers:
            states = layer(states, padding)
        return states


def teacher(recipe: Recipe, dropout: float) -> Teacher:
    return Teacher(recipe["pretrained"], dropout)


def pretrained(recipe: Recipe, layers: int, **options: Any) -> Encoder:
    """Return the first layers of a BERT."""
    bert = load_file(recipe.pretrained("model.safetensors"))
    inner = len(bert["encoder.layer.0.intermediate.dense.bias"])
    encoder = Encoder(bert[_BERT_PIECES], inner, layers, **options)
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


def tiny(recipe: Recipe, width: int, **options: Any) -> Encoder:
    """Return a new encoder on the principal components of a BERT's embeddings.

    Its heads start by looking left and right, some near and some far.
    """
    pieces = load_file(recipe.pretrained("model.safetensors"))[_BERT_PIECES]
    pieces = pieces - pieces.mean(0)
    pieces = pieces @ torch.linalg.eigh(pieces.T @ pieces).eigenvectors[:, -width:]
    encoder = Encoder(0.3 * pieces / pieces.std(), **options)
    offsets = torch.arange(-REACH, REACH + 1)
    for number, layer in enumerate(encoder.layers):
        for head in range(layer.heads):
            slope, gaps = 3 / (1 + number / 2) / 5 ** (head // 2), offsets * (-1) ** head
            layer.distance.data[head] = -(slope * (gaps - 1).abs()).clamp(max=6) - 2 * (gaps <= 0)
    return encoder


def build(recipe: Recipe) -> Teacher | Encoder:
    options = dict(recipe["encoder"])
    return {"teacher": teacher, "pretrained": pretrained, "tiny": tiny}[options.pop("kind")](
        recipe, **options
    )
