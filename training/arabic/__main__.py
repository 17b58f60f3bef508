"""Rebuild the Arabic tables and models, or train a level parser on your own bracketed trees.

python -m training.arabic CORPORA WORK [STEP ...]
python -m training.arabic CORPORA WORK bilstm --trees FILE ... --output FOLDER
"""

from __future__ import annotations

import argparse
import random
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import orjson

from training.arabic import clauses, constituents, padt
from training.arabic.clitics import train_splitter
from training.arabic.lexicon import build_lexicon
from training.arabic.tagger import train_features, train_tags
from unlgen.errors import UnlgenError
from unlgen.languages.ar import ARCHITECTURES, LANGUAGE
from unlgen.languages.ar.analysis import read_dictionary
from unlgen.languages.ar.morphology import Analyser
from unlgen.languages.ar.tagger import FeatureExtractor, leaf_tag
from unlgen.parse import Token
from unlgen.support.resources import MODELS

if TYPE_CHECKING:
    from torch import Tensor

FOLDER = MODELS / "noncommercial/ar"
STEPS = ("lexicon", "words", "dependencies", *ARCHITECTURES, "confidence")


class Steps:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options

    @cached_property
    def trees(self) -> dict[str, list[padt.Tree]]:
        return padt.read_trees(self.options.corpora)

    @cached_property
    def tagged(self) -> list[list[padt.Written]]:
        """The tagged training text, without the sentences of the trees."""
        trees = [tree for part in self.trees.values() for tree in part]
        return padt.without(trees, list(padt.read_tagged(self.options.corpora, "train")))

    @cached_property
    def analyser(self) -> Analyser:
        return Analyser(read_dictionary(FOLDER), LANGUAGE.load_lexicon())

    def parsed(self, part: str) -> list[list[Token]]:
        return [tree.tokens for tree in self.trees[part]]

    def lexicon(self) -> None:
        trees = [tree for part in self.trees.values() for tree in part]
        build_lexicon(self.options.corpora, self.options.wordnet, trees, FOLDER)

    def words(self) -> None:
        made, extractor = clauses.make(1500, seed=1), FeatureExtractor(self.analyser.hint)
        sentences = [*self.tagged, *map(clauses.written, made)]
        splitter = train_splitter((token for sentence in sentences for token in sentence), self.analyser)
        (FOLDER / "clitics.json").write_bytes(orjson.dumps(splitter))
        train_tags([(padt.words_of(x), padt.tags_of(x)) for x in sentences], extractor, FOLDER)
        train_features([*self.parsed("train"), *made], extractor, FOLDER)

    def dependencies(self) -> None:
        from training.arabic.parser import export_parser, train_parser

        _seed()
        trees = {"train": self.parsed("train"), "dev": self.parsed("dev"), "made": clauses.make(8000, seed=2)}
        train_parser(trees, LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()).words, self.options.work)
        export_parser(self.options.work, FOLDER / "dependencies")

    def confidence(self) -> None:
        """Write the dev and test trees as CoNLL-U, which benchmarks.confidence reads too, and calibrate."""
        from training.confidence import calibrate
        from training.neural import corpus
        from training.neural.label import as_words

        for part in ("dev", "test"):
            trees = [tree for tree in self.trees[part] if tree.text]
            sentences = (corpus.Sentence(as_words(x.tokens), {"text": x.text}) for x in trees)
            corpus.write(self.options.work / f"padt-{part}.conllu", sentences)
        calibrate(self.options.work / "padt-dev.conllu", "ar")

    def levels(self, architecture: str) -> None:
        from training.arabic.levels import CONFIG, train_levels
        from training.neural.config import Recipe

        _seed()
        recipe = Recipe(CONFIG, self.options.work)
        recipe.settings["minutes"] = self.options.minutes or recipe["minutes"][architecture]
        shares, dev = self.constituency_trees
        train_levels(
            recipe, architecture, shares, dev, self.vectors, self.options.output or FOLDER / architecture
        )

    @cached_property
    def constituency_trees(
        self,
    ) -> tuple[list[tuple[list[constituents.Tree], float]], list[constituents.Tree]]:
        """Return the training trees, each set with its share of a round, and those for development."""
        if self.options.trees:
            trees = [
                retagged(tree) for path in self.options.trees for tree in constituents.read_brackets(path)
            ]
            return [([tree for n, tree in enumerate(trees, 1) if n % 20], 1.0)], trees[19::20] or trees
        train, dev, made = (
            list(map(constituents.derive, x))
            for x in (self.parsed("train"), self.parsed("dev"), clauses.make(3000, seed=2))
        )
        return [(train, 0.7), (list(map(retagged, train)), 0.3), (made, 0.15)], dev

    @cached_property
    def vectors(self) -> tuple[list[str], Tensor]:
        from training.arabic.word2vec import train_vectors
        from unlgen.languages.ar.level_parser import word_key

        shares, _ = self.constituency_trees
        text = dict.fromkeys(
            tuple(x.word for x in tree if not x.size) for trees, _ in shares for tree in trees
        )
        return train_vectors(
            [list(map(word_key, words)) for words in (*text, *map(padt.words_of, self.tagged))]
        )


def retagged(tree: constituents.Tree) -> constituents.Tree:
    """Return a tree with the tags that its words would get in raw text."""
    analyser = LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()).words
    sentence = analyser.tag([Token(node.word) for node in tree if not node.size])
    tags = map(leaf_tag, sentence.tags, analyser.tagger.features(sentence.words, sentence.tags))
    return [node if node.size else node._replace(label=next(tags)) for node in tree]


def _seed() -> None:
    import torch

    random.seed(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"of {', '.join(STEPS)}; by default, all")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--trees", type=Path, nargs="+", help="Penn brackets, with words in Arabic script")
    parser.add_argument("--output", type=Path, help="the folder for a level parser")
    parser.add_argument("--minutes", type=float, help="how long to train a level parser")
    options = parser.parse_args()
    if unknown := set(options.steps) - set(STEPS):
        parser.error(f"there is no step {unknown.pop()}")
    is_one_parser = len(options.steps) == 1 and options.steps[0] in ARCHITECTURES
    if (options.trees or options.output) and not (options.output and is_one_parser):
        parser.error(f"--trees needs --output, and both need one step of {', '.join(ARCHITECTURES)}")
    for folder in (options.work, FOLDER):
        folder.mkdir(parents=True, exist_ok=True)
    steps = Steps(options)
    try:
        for step in options.steps or STEPS:
            steps.levels(step) if step in ARCHITECTURES else getattr(steps, step)()
    except (UnlgenError, OSError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
