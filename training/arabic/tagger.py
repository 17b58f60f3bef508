"""Train the two taggers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

import pycrfsuite

from unlgen.languages.ar.tagger import FeatureExtractor, context_features
from unlgen.parse import Token

Tagged = tuple[Sequence[str], Sequence[str]]
_INFLECTED = ("NOUN", "ADJ", "VERB")


def train_tags(
    sentences: Iterable[Tagged], extractor: FeatureExtractor, folder: Path, passes: int = 8
) -> None:
    trainer = _trainer(passes)
    for words, tags in sentences:
        trainer.append(extractor.for_tags(words), tags)
    trainer.train(str(folder / "tags.crf"))


def train_features(
    sentences: Iterable[Sequence[Token]], extractor: FeatureExtractor, folder: Path, passes: int = 8
) -> None:
    """Words that the treebank's analyser failed on have no features, so sentences are cut at them."""
    trainer = _trainer(passes)
    for tokens in sentences:
        rows = extractor.for_features([token.form for token in tokens], [token.upos for token in tokens])
        labels = [context_features(token.feats) if token.upos in _INFLECTED else "_" for token in tokens]
        for is_known, run in groupby(zip(rows, labels, strict=True), lambda pair: bool(pair[1])):
            if is_known:
                trainer.append(*zip(*run, strict=True))
    trainer.train(str(folder / "features.crf"))


def _trainer(passes: int) -> pycrfsuite.Trainer:
    return pycrfsuite.Trainer("pa", {"max_iterations": passes, "c": 0.05}, verbose=False)
