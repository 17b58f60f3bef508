"""Write a trained model as a model folder that unlgen loads."""

from __future__ import annotations

import argparse
import io
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import orjson
import torch
from torch import Tensor, nn

from training.neural import graphs, lemmas
from training.neural.batches import Batcher
from training.neural.config import Recipe
from training.neural.model import Model
from training.neural.senses import prior
from unlgen.neural.network import WINDOW

_CALIBRATION_SENTENCES = 300
# Sense vectors need few bits, and small integers compress well.
_SENSE_STEPS_PER_DEVIATION = 4


def calibrate(model: Model, recipe: Recipe) -> graphs.Ranges:
    """Return the ranges of the linear layers' inputs."""
    ranges: graphs.Ranges = {}

    def watch(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        if len(values := inputs[0].flatten(0, -2)):
            low, high = ranges.get(layer, (values[0], values[0]))
            ranges[layer] = torch.minimum(low, values.amin(0)), torch.maximum(high, values.amax(0))

    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            layer.register_forward_pre_hook(watch)
    for batch in Batcher(recipe).batches(
        random.sample(recipe.read(recipe["treebank"][0]), _CALIBRATION_SENTENCES)
    ):
        list(model(batch))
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
        vectors = model.senses.vectors(torch.arange(len(inventory.glosses)))
        scale = float(vectors.std()) / _SENSE_STEPS_PER_DEVIATION
        vectors = (vectors / scale).round().clamp(-127, 127)
        priors = prior(inventory.counts, inventory.ranks()) / (scale * graphs.QUERY_SCALE)
        groups = {name: number for number, name in enumerate(inventory.groups) if number}
        yield "senses/index.json", orjson.dumps({"groups": groups, "keys": inventory.keys})
        yield "senses/vectors.npy", _array(vectors, np.int8)
        yield "senses/priors.npy", _array(priors.round(), np.int32)
        yield "senses/starts.npy", _array(inventory.starts, np.int32)
        yield "senses/synsets.npy", _array(inventory.synsets, np.int32)


def files(recipe: Recipe) -> Iterator[tuple[str, bytes]]:
    model = Model(recipe).eval()
    model.load_state_dict(torch.load(recipe.checkpoint()))
    ranges = calibrate(model, recipe)
    yield "encoder.onnx", graphs.encoder(model, ranges, WINDOW).SerializeToString()
    yield "arcs.onnx", graphs.arcs(model, ranges).SerializeToString()
    yield "words.onnx", graphs.words(model, ranges, recipe).SerializeToString()
    teacher = recipe.settings.get("teacher")
    if not teacher:
        yield from tables(model, recipe)
    settings = {name: recipe[name] for name in ("lang", "pieces_per_word", "specials")}
    settings |= {
        "tables": teacher["folder"] if teacher else ".",
        "senses": bool(recipe.senses),
        "particle_label": recipe.labels.index(recipe["particle_label"]),
    }
    settings |= {"labels": recipe.labels, "meanings": recipe.meanings, "tags": recipe.tags}
    yield "model.json", orjson.dumps(settings, option=orjson.OPT_APPEND_NEWLINE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    random.seed(0)
    torch.set_grad_enabled(False)
    for name, content in dict(files(Recipe(arguments.config, arguments.work))).items():
        path = arguments.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(content)
        partial.replace(path)
