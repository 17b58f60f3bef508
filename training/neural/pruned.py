"""A recipe for one language on a multilingual encoder, most of whose vocabulary the language never uses."""

from __future__ import annotations

import json
import re
from functools import cached_property
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import save_file

from training.neural.config import Recipe

EMBEDDINGS = "embeddings.word_embeddings.weight"


class PrunedRecipe(Recipe):
    """Keeps the special pieces, and those of a unigram vocabulary that match the pattern `kept_pieces`."""

    def pretrained(self, name: str) -> Path:
        return self._pruned / name

    @cached_property
    def _pruned(self) -> Path:
        tokenizer = json.loads(super().pretrained("tokenizer.json").read_bytes())
        pieces, last_special = tokenizer["model"]["vocab"], max(self["specials"].values())
        is_kept = re.compile(self["kept_pieces"]).fullmatch
        kept = [
            number for number, (piece, _) in enumerate(pieces) if number <= last_special or is_kept(piece)
        ]
        tokenizer["model"]["vocab"] = [pieces[number] for number in kept]
        # The encoder's own normaliser is a large table that does little more than this.
        tokenizer |= {"normalizer": {"type": "NFKC"}, "post_processor": None}
        (self.work / "tokenizer.json").write_text(json.dumps(tokenizer))
        with safe_open(super().pretrained("model.safetensors"), "pt") as file:
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        save_file(weights | {EMBEDDINGS: weights[EMBEDDINGS][kept]}, self.work / "model.safetensors")
        return self.work
