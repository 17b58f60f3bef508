"""Have a trained teacher answer for every word that its students will read."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from training.neural.batches import Batch, Batcher
from training.neural.config import Recipe, from_command_line
from training.neural.devices import best_device, mixed_precision
from training.neural.model import Model, as_rows
from training.neural.network import IMPOSSIBLE
from training.neural.packed import MISSING, Packed
from training.neural.senses import QUERY_SCALE
from unlgen.languages import find_language
from unlgen.neural import load_parser

_ANSWERS = {"tag": 3, "head": 3, "label": 3, "meaning": 5}
# A teacher is surer of itself than it should be, which a temperature undoes.
_TEMPERATURE = 1.5


def syllabus(recipe: Recipe) -> Packed:
    """Return the files that lessons are about. A teacher and its students must list the same."""
    return Packed(recipe, recipe.files(*recipe["syllabus"]))


def with_lessons(recipe: Recipe, packed: Packed, batches: Iterator[Batch]) -> Iterator[Batch]:
    lessons = load_file(recipe.lessons, str(torch.get_default_device()))
    lessons.pop("sense_vectors", None)
    if len(lessons["tag"]) != len(packed.words):
        raise ValueError(f"{recipe.lessons} is about other files than the syllabus: teach again")
    for batch in batches:
        places = torch.as_tensor(batch.places)
        batch.lessons = {name: values[places] for name, values in lessons.items()}
        yield batch


def _answers(model: Model, batch: Batch, is_word: Tensor) -> dict[str, Tensor]:
    states = model.states(batch)
    arcs = model.arcs(states, batch.present)
    states, heads = states.flatten(0, 1), as_rows(arcs.argmax(-1))
    scores = {"tag": model.tags(states), "head": arcs.flatten(0, 1)}
    scores["label"] = model.labels(states, states[heads])
    labels = scores["label"].argmax(-1).where(is_word, model.root)
    if model.meanings:
        scores["meaning"] = model.meanings(states, heads, labels, torch.ones_like(is_word))
    answers = {}
    for name, values in scores.items():
        padded = torch.nn.functional.pad(values.float(), (0, _ANSWERS[name]), value=IMPOSSIBLE)
        likeliest, classes = (padded / _TEMPERATURE).topk(_ANSWERS[name])
        answers[name] = classes.clamp(max=values.shape[1] - 1).short()
        answers[f"{name}_probabilities"] = likeliest.softmax(1).half()
    if model.senses:
        answers["query"] = (model.query(states).float() / QUERY_SCALE).round().clamp(-127, 127).char()
    return answers


def _sense_groups(recipe: Recipe, packed: Packed, lessons: dict[str, Tensor]) -> Tensor:
    """Return each word's group of senses. A phrasal verb, which has a group of its own, gets none."""
    lemmas = load_parser(find_language(recipe["lang"])).lemmas
    numbers = {name: number for number, name in enumerate(recipe.senses.groups)}

    @cache
    def group(word: int, tag: int) -> int:
        upos, xpos, _ = recipe.tags[tag]
        return numbers.get(f"{lemmas.find(packed.forms[word], upos, xpos).lower()} {upos}", 0)

    tags, heads, labels = (lessons[name][:, 0].numpy() for name in ("tag", "head", "label"))
    groups = np.fromiter(map(group, packed.words.tolist(), tags.tolist()), np.int32)
    particles = (labels == recipe.labels.index(recipe["particle_label"])) & (heads > 0)
    groups[(np.repeat(packed.offsets, packed.lengths) + heads - 1)[particles]] = 0
    return torch.from_numpy(groups)


@torch.no_grad()
def teach(recipe: Recipe) -> None:
    device, packed = best_device(), syllabus(recipe)
    model, lessons = Model.trained(recipe).to(device), {}
    with device, mixed_precision(device):
        for batch in Batcher(recipe, packed).batches(np.arange(len(packed.lengths))):
            places = torch.as_tensor(batch.places).flatten()
            is_word = places != MISSING
            for name, values in _answers(model, batch, is_word).items():
                if name not in lessons:
                    lessons[name] = values.new_zeros(len(packed.words), values.shape[1])
                lessons[name][places[is_word]] = values[is_word]
    lessons = {name: values.cpu() for name, values in lessons.items()}
    if model.senses:
        lessons["group"] = _sense_groups(recipe, packed, lessons)
        lessons["sense_vectors"] = model.senses.vectors().cpu()
    save_file(lessons, recipe.lessons)
    print(f"taught {len(packed.words):,} words")


if __name__ == "__main__":
    teach(*from_command_line(__doc__))
