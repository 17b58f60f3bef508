"""Train the two taggers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from training.crf import Sequences, Trainer
from unlgen.languages.ar.tagger import FeatureExtractor, context_features
from unlgen.parse import Token

Tagged = tuple[Sequence[str], Sequence[str]]
_INFLECTED = ("NOUN", "ADJ", "VERB")
_PASSIVE_AGGRESSIVE = {"max_iterations": 8, "c": 0.05}


def train_tags(sentences: Sequence[Tagged], extractor: FeatureExtractor, folder: Path) -> None:
    def sequences() -> Sequences:
        return ((extractor.for_tags(words), tags) for words, tags in sentences)

    Trainer("pa", _PASSIVE_AGGRESSIVE, most_features=20_000).train(sequences, folder / "tags.crf")


def train_features(sentences: Sequence[Sequence[Token]], extractor: FeatureExtractor, folder: Path) -> None:
    """Words that the treebank's analyser failed on have no features, so sentences are cut at them."""

    def sequences() -> Sequences:
        for tokens in sentences:
            rows = extractor.for_features([token.form for token in tokens], [token.upos for token in tokens])
            labels = [context_features(token.feats) if token.upos in _INFLECTED else "_" for token in tokens]
            for is_known, run in groupby(zip(rows, labels, strict=True), lambda pair: bool(pair[1])):
                if is_known:
                    yield tuple(zip(*run, strict=True))

    Trainer("pa", _PASSIVE_AGGRESSIVE).train(sequences, folder / "features.crf")
