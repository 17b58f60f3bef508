"""Train the Korean dependency parser with the shared recipe, on a pruned multilingual encoder.

python -m training.korean.parser CORPORA WORK
"""

from __future__ import annotations

import argparse
import random
import time
from functools import cached_property
from pathlib import Path

import torch

from training.korean.treebank import read_treebank
from training.neural import corpus, export
from training.neural.pruned import PrunedRecipe
from training.neural.train import train
from unlgen.languages.ko.syntax import AnnotatedPieces, annotate
from unlgen.support.resources import MODELS

CONFIG = Path(__file__).with_suffix(".yaml")


class KoreanRecipe(PrunedRecipe):
    @cached_property
    def pieces(self) -> AnnotatedPieces:
        return AnnotatedPieces(self.vocabulary, self["pieces_per_word"], self["specials"])


def prepare(corpora: Path, work: Path) -> None:
    """Write the treebank with each word annotated by the same analyser as at run time."""
    for part in ("train", "dev"):
        sentences = [
            corpus.Sentence(
                [
                    corpus.Word(annotate(word), upos=token.upos, head=token.head, label=token.label)
                    for word, token in zip(words, parse.tokens, strict=True)
                ]
            )
            for parse, words in read_treebank(corpora / f"korean/ud-gsd/ko_gsd-ud-{part}.conllu")
        ]
        corpus.write(work / f"gsd-{part}.conllu", sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--config", type=Path, default=CONFIG)
    parser.add_argument("--output", type=Path, default=MODELS / "noncommercial/ko/parser")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)
    options.work.mkdir(parents=True, exist_ok=True)
    prepare(options.corpora, options.work)
    recipe = KoreanRecipe(options.config, options.work)
    train(recipe, clock=time.process_time)
    torch.set_grad_enabled(False)
    options.output.mkdir(parents=True, exist_ok=True)
    for name, content in export.files(recipe):
        if name != "lemmas.json":
            (options.output / name).write_bytes(content)


if __name__ == "__main__":
    main()
