"""Train an exported model's meaning head further, on its frozen encoder, and replace its meanings.onnx."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor

from training.neural import graphs
from training.neural.config import Recipe, from_command_line
from training.neural.corpus import Sentence
from training.neural.export import watch_ranges
from training.neural.losses import any_of, members
from training.neural.model import Model
from training.neural.network import Meanings
from training.neural.packed import HEAD, LABEL, MEANING, MISSING, Targets
from unlgen.languages import find_language
from unlgen.neural import load_parser
from unlgen.neural.parser import Parser

_SENTENCES_AT_ONCE = 500
_CALIBRATION_PHRASES = 3_000
_MARKERS = 3


@dataclass
class Phrases:
    """Each phrase is a little tree of its own: its head word, that word's head, and its markers."""

    states: Tensor
    labels: Tensor
    accepted: Tensor

    def __len__(self) -> int:
        return len(self.states)

    def __getitem__(self, chosen: Tensor) -> Phrases:
        return Phrases(self.states[chosen], self.labels[chosen], self.accepted[chosen])

    @staticmethod
    def joined(parts: list[Phrases]) -> Phrases:
        return Phrases(*map(torch.cat, zip(*(vars(part).values() for part in parts), strict=True)))

    def scores(self, network: Meanings) -> Tensor:
        rows = torch.arange(self.labels.numel())
        places = rows % self.labels.shape[1]
        heads = rows - places + (places <= 1).long()
        return network(self.states.flatten(0, 1).float(), heads, self.labels.flatten(), places == 0)


def _encode(sentences: list[Sentence], recipe: Recipe, parser: Parser) -> Phrases:
    analysis, targets = parser.analyse([sentence.forms for sentence in sentences]), Targets(recipe)
    is_marker, root = recipe.label_flags("marker_labels").tolist(), recipe.labels.index("root")
    rows, labels, meanings = [], [], []
    for sentence, start in zip(sentences, analysis.roots.tolist(), strict=True):
        words = dict(enumerate((targets.of(word, parsed=True) for word in sentence.words), 1))
        for place, word in words.items():
            if MISSING not in (word[MEANING], word[LABEL]):
                markers = [n for n, x in words.items() if x[HEAD] == place and is_marker[x[LABEL]]][:_MARKERS]
                padding = _MARKERS - len(markers)
                rows.append([start + n for n in (place, word[HEAD], *markers, *[0] * padding)])
                labels.append([word[LABEL], root, *(words[n][LABEL] for n in markers), *[root] * padding])
                meanings.append(word[MEANING])
    states = torch.from_numpy(analysis.states).half()[torch.tensor(rows)]
    return Phrases(states, torch.tensor(labels), members(torch.tensor(meanings), len(recipe.meanings)))


def read_phrases(name: str, recipe: Recipe, parser: Parser) -> Phrases:
    labelled = [sentence for sentence in recipe.read(name) if any(word.meaning for word in sentence.words)]
    labelled.sort(key=lambda sentence: len(sentence.words))
    starts = range(0, len(labelled), _SENTENCES_AT_ONCE)
    return Phrases.joined([_encode(labelled[n : n + _SENTENCES_AT_ONCE], recipe, parser) for n in starts])


def _batches(files: Mapping[str, Phrases], counts: Mapping[str, int]) -> Iterator[Phrases]:
    while True:
        yield Phrases.joined(
            [files[x][torch.randint(len(files[x]), (count,))] for x, count in counts.items()]
        )


@torch.no_grad()
def _accuracy(network: Meanings, phrases: Phrases) -> str:
    return f"{any_of('', phrases.scores(network.eval()), phrases.accepted, 1.0)[2].float().mean():.1%}"


def fit(network: Meanings, files: Mapping[str, Phrases], settings: dict) -> None:
    optimizer = torch.optim.AdamW(network.parameters(), settings["rate"])
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, settings["steps"])
    network.train()
    for batch in islice(_batches(files, settings["batch"]), settings["steps"]):
        batch.states = torch.nn.functional.dropout(batch.states.float(), settings["dropout"])
        _, loss, _ = any_of("meaning", batch.scores(network), batch.accepted, 1 / len(batch))
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    network.eval()


@torch.no_grad()
def write(network: Meanings, files: Mapping[str, Phrases], folder: Path) -> None:
    ranges = watch_ranges(network)
    for phrases in files.values():
        phrases[torch.randperm(len(phrases))[:_CALIBRATION_PHRASES]].scores(network)
    (folder / "meanings.onnx").write_bytes(graphs.meanings(network, ranges).SerializeToString())


def tune(recipe: Recipe, folder: Path) -> None:
    settings, parser = recipe["tuning"], load_parser(find_language(recipe["lang"]), str(folder))
    files = {name: read_phrases(name, recipe, parser) for name in settings["batch"]}
    network, dev = Model.trained(recipe).meanings, read_phrases(settings["dev"], recipe, parser)
    before = _accuracy(network, dev)
    fit(network, files, settings)
    print(f"{settings['dev']}: {before} before, {_accuracy(network, dev)} after")
    write(network, files, folder)


if __name__ == "__main__":
    torch.manual_seed(0)
    tune(*from_command_line(__doc__, "folder"))
