"""One model's configuration file, and the work folder that holds its data and checkpoints."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import yaml
from huggingface_hub import hf_hub_download
from torch import Tensor

from training.neural import corpus
from training.neural.senses import Inventory
from unlgen.neural.pieces import Pieces, Row

MIN_COUNT = 3
_CLITICS = {*".,;:!?)%", "n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}


class SpacedPieces(Pieces):
    """For a vocabulary such as RoBERTa's, in which the space before a word is part of its first piece."""

    def rows(self, word: str) -> list[Row]:
        return super().rows(word if word in _CLITICS else f" {word}")


class Recipe:
    def __init__(self, config: Path, work: Path) -> None:
        self.name = config.stem
        self.work = work
        self.settings = yaml.safe_load(config.read_text(encoding="utf-8"))
        if base := self.settings.get("extends"):
            self.settings = Recipe(config.parent / base, work).settings | self.settings

    def __getitem__(self, name: str) -> Any:
        return self.settings[name]

    def pretrained(self, name: str) -> Path:
        """Return a file of the pretrained encoder, which is a folder or a name on the Hugging Face Hub."""
        source = self["pretrained"]
        return Path(source, name) if Path(source).is_dir() else Path(hf_hub_download(source, name))

    @property
    def checkpoint(self) -> Path:
        return self.work / f"{self.name}.pt"

    @property
    def lessons(self) -> Path:
        """What this model teaches, or what its teacher does."""
        return self.work / f"{self.settings.get('teacher', self.name)}-lessons.safetensors"

    def files(self, *patterns: str) -> list[str]:
        """Return the work folder's files that match. Each pattern must match some."""
        names = []
        for pattern in patterns:
            if not (paths := sorted(self.work.glob(pattern))):
                raise FileNotFoundError(f"{self.name} needs {self.work / pattern}")
            names += [path.relative_to(self.work).as_posix() for path in paths]
        return list(dict.fromkeys(names))

    def read(self, *names: str) -> list[corpus.Sentence]:
        return list(corpus.read(*(self.work / name for name in names)))

    def tag(self, word: corpus.Word) -> tuple[str, str, str]:
        """Return the word's tags and features, which the network predicts as one class."""
        kept = (pair for pair in word.feats.split("|") if pair.split("=")[0] not in self["dropped_features"])
        return word.upos, word.xpos, "|".join(kept)

    @cached_property
    def vocabulary(self) -> Path:
        tokenizer = json.loads(self.pretrained("tokenizer.json").read_bytes())
        path = self.work / f"{self.name}-pieces.json"
        path.write_text(json.dumps(tokenizer | {"padding": None, "truncation": None, "added_tokens": []}))
        return path

    @cached_property
    def pieces(self) -> Pieces:
        reader = SpacedPieces if self.settings.get("spaced_pieces") else Pieces
        return reader(self.vocabulary, self["pieces_per_word"], self["specials"])

    @cached_property
    def treebank(self) -> list[corpus.Word]:
        return [word for sentence in self.read(*self["treebank"]) for word in sentence.words]

    @cached_property
    def tags(self) -> list[tuple[str, str, str]]:
        counts = Counter(map(self.tag, self.treebank))
        return sorted(tag for tag, count in counts.items() if count >= MIN_COUNT)

    @cached_property
    def upos(self) -> list[str]:
        return sorted({tag[0] for tag in self.tags})

    @cached_property
    def labels(self) -> list[str]:
        return sorted({word.label for word in self.treebank})

    def label_flags(self, setting: str) -> Tensor:
        """Return, for each label, whether a setting lists it."""
        return torch.tensor([label in self[setting] for label in self.labels])

    @cached_property
    def meanings(self) -> list[str]:
        return list(self.settings.get("meanings", ()))

    @cached_property
    def senses(self) -> Inventory | None:
        return Inventory.load(self.work / self["senses"]) if self.settings.get("senses") else None


def from_command_line(description: str, *more_paths: str) -> tuple[Recipe, *tuple[Path, ...]]:
    """Return the recipe that the first two arguments name, and then any further paths."""
    parser = argparse.ArgumentParser(description=description)
    for name in ("config", "work", *more_paths):
        parser.add_argument(name, type=Path)
    config, work, *paths = vars(parser.parse_args()).values()
    return Recipe(config, work), *paths
