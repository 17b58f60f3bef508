"""Words that stand side by side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from unlgen.words import edits
from unlgen.words.entries import MARKING, PUNCT, Sentence, WordEntry

_INFLECTION = tuple((feature, "none") for feature in ("sense", "num", "degree", "proper", "ordinal"))


def touch(*words: WordEntry) -> bool:
    """Tell whether no space parts the words, as far as the input shows."""
    return all(a.span and b.span and a.span[1] == b.span[0] for a, b in pairwise(words))


def is_phrase(words: Sequence[WordEntry]) -> bool:
    """Tell whether only one of the words has its head elsewhere."""
    return sum(word.link.head not in words and word.link.function != PUNCT for word in words) == 1


def join(sentence: Sentence, words: Sequence[WordEntry], lemma: str, pos: str) -> WordEntry:
    """Make the words one, in the place of the highest content word among them."""

    def rank(word: WordEntry) -> tuple[bool, int, int]:
        depth = sum(1 for _ in sentence.links_above(word))
        return word.link.function in MARKING, depth, -len(word.links)

    top = min((word for word in words if word.link.function), key=rank)
    edits.merge(sentence, top, *words)
    edits.set_features(sentence, top, (("lemma", lemma), ("pos", pos), *_INFLECTION))
    return top
