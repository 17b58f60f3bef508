"""One model's configuration file, and the work folder that holds its data and checkpoints."""

from __future__ import annotations

import json
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from huggingface_hub import hf_hub_download

from training.neural import corpus
from training.neural.senses import Inventory
from unlgen.neural.pieces import Pieces

MIN_COUNT = 3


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
        return Path(hf_hub_download(self["pretrained"], name))

    def checkpoint(self, name: str | None = None) -> Path:
        return self.work / f"{name or self.name}.pt"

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
        return Pieces(self.vocabulary, self["pieces_per_word"], self["specials"])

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

    @cached_property
    def meanings(self) -> list[str]:
        return list(self.settings.get("meanings", ()))

    @cached_property
    def senses(self) -> Inventory | None:
        return Inventory.load(self.work / self["senses"]) if self.settings.get("senses") else None
