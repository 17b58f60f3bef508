"""The embedded parser's network, fed with morphology. It links words as UD Korean GSD does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

from unlgen.languages.ko.morphology import Eojeol, Morpheme, Tree
from unlgen.neural.annotated import AnnotatedParser
from unlgen.neural.pieces import ENDINGS, INSIDE, Pieces, Row

_OPEN_CLASSES = frozenset({"NNG", "NNP", "SL", "SH", "SN", "XR", "VV", "VA"})
# Hangul has no letter case, so the column for a word's shape holds the kind of its first morpheme.
_KINDS = ("NNG", "NNP SL SH", "SN NR", "VV VA XR", "VX NNB", "", "MM MAG MAJ")
_KIND_OF_TAG = {tag: kind for kind, tags in enumerate(_KINDS, 1) for tag in tags.split()}
_OTHER_KIND = 6
_LONGEST_WORD = 40
_parser = cache(AnnotatedParser)


def annotate(word: Eojeol) -> str:
    """Return all that the network is told of a word: its form, its kind, and up to three features."""

    def feature(morpheme: Morpheme) -> str:
        return morpheme.tag if morpheme.tag in _OPEN_CLASSES else f"{morpheme.form[:8]}/{morpheme.tag}"

    first, last = word.morphemes[0], word.morphemes[-1]
    kind = _KIND_OF_TAG.get(first.tag, _OTHER_KIND)
    tags = "+".join(morpheme.tag for morpheme in word.morphemes[-3:])
    features = feature(last), tags, "<" + "".join(map(feature, word.morphemes[-2:-1]))
    return " ".join(part.replace(" ", "") for part in (str(kind), *features, word.form[:_LONGEST_WORD]))


class AnnotatedPieces(Pieces):
    """Reads annotated words. Each piece of a word has one feature, where English has the word's ending."""

    def rows(self, word: str) -> list[Row]:
        kind, *features, form = word.split(" ", 4)
        return [
            (row[0], INSIDE + (0 if number else int(kind)), crc32(feature.lower().encode()) % ENDINGS)
            for number, (row, feature) in enumerate(zip(super().rows(form), features, strict=False))
        ]


def parse(folder: Path, sentences: Sequence[Sequence[Eojeol]]) -> list[Tree]:
    """Return the tree of each sentence, by the model in the folder. None may be empty."""
    trees = _parser(folder, AnnotatedPieces).parse([list(map(annotate, words)) for words in sentences])
    for words, tree in zip(sentences, trees, strict=True):
        for word, probabilities in zip(words, tree.probabilities, strict=True):
            word.probabilities = probabilities
    return [(tree.heads, tree.labels) for tree in trees]
