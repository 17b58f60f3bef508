"""Levels 2 and 3: join syllables into words, and give each its part of speech."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from unlgen.languages.my.features import Known, syllable_features, word_features
from unlgen.parsing.crf import CRF

DICTIONARY, SEGMENTER, TAGGER = "words.tsv", "segmenter.crfsuite", "tagger.crfsuite"

_KINDS = {"n": "n", "v": "v", "adj": "v", "adv": "a", "part": "p", "ppm": "m", "conj": "m"}


def boundary_labels(syllables: int, tag: str) -> list[str]:
    """Label a word's syllables as single, or begin, inside and end. A coarse tag helps to find the edges."""
    places = "S" if syllables == 1 else f"B{'I' * (syllables - 2)}E"
    return [place + _KINDS.get(tag, "o") for place in places]


class WordModel:
    def __init__(self, folder: Path) -> None:
        rows = (line.split("\t") for line in (folder / DICTIONARY).read_text(encoding="utf-8").splitlines())
        self._dictionary = {word: Known(tags, cohesion) for word, tags, cohesion in rows}
        self._segmenter, self._tagger = CRF(folder / SEGMENTER), CRF(folder / TAGGER)

    def segment(self, syllables: Sequence[str]) -> list[tuple[int, int]]:
        """Return each word as a range of syllables."""
        labels = self._segmenter.tag(syllable_features(syllables, self._dictionary))
        starts = [at for at, label in enumerate(labels) if label[0] in "SB" or not at]
        return list(pairwise([*starts, len(labels)]))

    def tag(self, words: Sequence[Sequence[str]]) -> list[str]:
        """Return the myPOS tag of each word, given as its syllables."""
        return self._tagger.tag(word_features(words, self._dictionary))
