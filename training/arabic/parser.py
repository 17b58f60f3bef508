"""Train the dependency parser with the shared recipe, on a pruned multilingual encoder."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

import torch

from training.neural import corpus, export
from training.neural.pruned import PrunedRecipe
from training.neural.train import train
from unlgen.languages.ar.analysis import WordAnalyser
from unlgen.languages.ar.spelling import fold
from unlgen.languages.ar.syntax import TaggedPieces, annotate
from unlgen.languages.ar.tagger import context_features
from unlgen.parse import Token

CONFIG = Path(__file__).with_suffix(".yaml")


class ArabicRecipe(PrunedRecipe):
    @cached_property
    def vocabulary(self) -> Path:
        """Fold the alefs of the pieces, as those of the words are. The likeliest spelling stands for all."""
        path = super().vocabulary
        tokenizer, seen = json.loads(path.read_bytes()), set()
        for number, piece in sorted(enumerate(tokenizer["model"]["vocab"]), key=lambda item: -item[1][1]):
            piece[0] = f"<unused {number}>" if fold(piece[0]) in seen else fold(piece[0])
            seen.add(piece[0])
        path.write_text(json.dumps(tokenizer))
        return path

    @cached_property
    def pieces(self) -> TaggedPieces:
        return TaggedPieces(self.vocabulary, self["pieces_per_word"], self["specials"])


def _annotated(tokens: Sequence[Token], analyser: WordAnalyser) -> corpus.Sentence:
    """The tagger has not seen these sentences, so the parser learns how far to trust it."""
    guesses = analyser.tag([Token(token.form) for token in tokens]).tags
    return corpus.Sentence(
        [
            corpus.Word(
                annotate(token.form, guess),
                "",
                token.upos,
                "",
                context_features(token.feats),
                token.head,
                token.label,
            )
            for token, guess in zip(tokens, guesses, strict=True)
        ]
    )


def train_parser(trees: Mapping[str, Iterable[Sequence[Token]]], analyser: WordAnalyser, work: Path) -> None:
    for name, sentences in trees.items():
        corpus.write(work / f"{name}.conllu", (_annotated(tokens, analyser) for tokens in sentences))
    train(ArabicRecipe(CONFIG, work), clock=time.process_time)


@torch.no_grad()
def export_parser(work: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in export.files(ArabicRecipe(CONFIG, work)):
        if name != "lemmas.json":
            (folder / name).write_bytes(content)
