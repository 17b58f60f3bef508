"""Have a teacher label the sentences that its student learns from."""

from __future__ import annotations

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from training.neural import corpus
from training.neural.config import Recipe
from training.neural.corpus import UNKNOWN_HEAD, Sentence, Word
from training.neural.label import parse

_CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"}
_SWAP_RATE = 0.25


def merge(given: Sentence, taught: Sentence) -> Sentence:
    """Keep what the corpus says, and let the teacher say the rest."""
    for ours, theirs in zip(given.words, taught.words, strict=True):
        if ours.head == UNKNOWN_HEAD:
            ours.upos, ours.xpos, ours.feats = theirs.upos, theirs.xpos, theirs.feats
            ours.head, ours.label = theirs.head, theirs.label
        ours.sense = ours.sense or theirs.sense
        if ours.head == theirs.head and (not ours.meaning or theirs.meaning in ours.meaning.split(",")):
            ours.meaning = theirs.meaning
    return given


def variants(sentences: list[Sentence], copies: int) -> Iterator[Sentence]:
    """Yield unlabelled copies in which some content words are swapped for others of their kind."""
    kinds = defaultdict(list)
    for word in (word for sentence in sentences for word in sentence.words if word.upos in _CONTENT):
        kinds[word.xpos, word.label].append(word.form)
    for sentence in sentences * copies:
        swaps = [word.upos in _CONTENT and random.random() < _SWAP_RATE for word in sentence.words]
        if any(swaps):
            pairs = zip(sentence.words, swaps, strict=True)
            yield Sentence(
                [
                    Word(random.choice(kinds[word.xpos, word.label]) if swap else word.form)
                    for word, swap in pairs
                ]
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--teacher", default="default")
    arguments = parser.parse_args()
    random.seed(0)
    recipe = Recipe(arguments.config, arguments.work)
    (recipe.work / "taught").mkdir(exist_ok=True)
    for name in (Path(file).name for file in recipe["data"] if file.startswith("taught/")):
        source = name.removeprefix("varied-")
        sentences = recipe.read(source)
        if source != name:
            sentences = list(variants(sentences, recipe["varied_copies"][source]))
        taught = parse([sentence.forms for sentence in sentences], recipe["lang"], arguments.teacher)
        corpus.write(recipe.work / "taught" / name, map(merge, sentences, taught))
        print(name, len(sentences), flush=True)
