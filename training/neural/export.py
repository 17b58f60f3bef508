"""Write a trained model as a model folder that unlgen loads."""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import orjson
import torch
from torch import Tensor, nn

from training.neural import graphs, lemmas
from training.neural.batches import Batcher
from training.neural.config import Recipe, from_command_line
from training.neural.model import Model
from training.neural.packed import Packed
from training.neural.senses import QUERY_SCALE, prior
from unlgen.neural.network import WINDOW
from unlgen.neural.settings import VERSION

_CALIBRATION_SENTENCES = 300
# Sense vectors need few bits, and small integers compress well.
_SENSE_STEPS_PER_DEVIATION = 4


def watch_ranges(model: nn.Module) -> graphs.Ranges:
    """Return the ranges of the linear layers' inputs, which fill as the model runs."""
    ranges: graphs.Ranges = {}

    def watch(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        if len(values := inputs[0].flatten(0, -2)):
            low, high = ranges.get(layer, (values[0], values[0]))
            ranges[layer] = torch.minimum(low, values.amin(0)), torch.maximum(high, values.amax(0))

    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            layer.register_forward_pre_hook(watch)
    return ranges


def calibrate(model: Model, recipe: Recipe) -> graphs.Ranges:
    ranges, batcher = watch_ranges(model), Batcher(recipe, Packed(recipe, recipe["treebank"][:1]))
    sample = batcher.random.permutation(len(batcher.packed.lengths))[:_CALIBRATION_SENTENCES]
    for batch in batcher.batches(sample):
        list(model(batcher.labelled(batch)))
    if model.senses:
        ranges[model.query] = ranges[model.tags]
    return ranges


def _array(values: Tensor, dtype: type) -> bytes:
    np.save(buffer := io.BytesIO(), values.numpy().astype(dtype))
    return buffer.getvalue()


def tables(model: Model, recipe: Recipe) -> Iterator[tuple[str, bytes]]:
    yield "pieces.json", orjson.dumps(orjson.loads(recipe.vocabulary.read_bytes()))
    inflected, headwords = [], {}
    if dictionary := recipe.settings.get("dictionary"):
        inflected = [word for sentence in recipe.read(dictionary["inflected"]) for word in sentence.words]
        headwords = orjson.loads((recipe.work / dictionary["headwords"]).read_bytes())
    yield "lemmas.json", orjson.dumps(lemmas.learn(recipe.treebank, inflected, headwords))
    if inventory := recipe.senses:
        vectors = model.senses.vectors()
        scale = float(vectors.std()) / _SENSE_STEPS_PER_DEVIATION
        vectors = (vectors / scale).round().clamp(-127, 127)
        priors = prior(inventory.counts, inventory.ranks()) / (scale * QUERY_SCALE)
        groups = {name: number for number, name in enumerate(inventory.groups) if number}
        yield "senses/index.json", orjson.dumps({"groups": groups, "keys": inventory.keys})
        yield "senses/vectors.npy", _array(vectors, np.int8)
        yield "senses/priors.npy", _array(priors.round(), np.int32)
        yield "senses/starts.npy", _array(inventory.starts, np.int32)
        yield "senses/synsets.npy", _array(inventory.synsets, np.int32)


@torch.no_grad()
def files(recipe: Recipe) -> Iterator[tuple[str, bytes]]:
    model = Model.trained(recipe)
    ranges = calibrate(model, recipe)
    yield "encoder.onnx", graphs.encoder(model, ranges, WINDOW).SerializeToString()
    yield "arcs.onnx", graphs.arcs(model, ranges).SerializeToString()
    yield "words.onnx", graphs.words(model, ranges).SerializeToString()
    if model.meanings:
        yield "meanings.onnx", graphs.meanings(model.meanings, ranges).SerializeToString()
    if "tables" not in recipe.settings:
        yield from tables(model, recipe)
    settings = {"version": VERSION} | {name: recipe[name] for name in ("lang", "pieces_per_word", "specials")}
    settings |= {
        "tables": recipe.settings.get("tables", "."),
        "senses": bool(recipe.senses),
        "particle_label": recipe.labels.index(recipe["particle_label"]),
    }
    settings |= {"labels": recipe.labels, "meanings": recipe.meanings, "tags": recipe.tags}
    yield "model.json", orjson.dumps(settings, option=orjson.OPT_APPEND_NEWLINE)


def export(recipe: Recipe, folder: Path) -> None:
    for name, content in dict(files(recipe)).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(content)
        partial.replace(path)


if __name__ == "__main__":
    export(*from_command_line(__doc__, "folder"))
