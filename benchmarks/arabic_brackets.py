"""Labelled brackets, counted as evalb counts them: without punctuation, function tags or tags of words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from unlgen.languages.ar.levels import phrases_of
from unlgen.languages.ar.spelling import fold
from unlgen.parse import Constituent


def _words(tree: Sequence[Constituent]) -> list[str]:
    return [fold(node.word) for node in tree if not node.size]


def _brackets(tree: Sequence[Constituent], edges: Sequence[int | None], functions: bool) -> Counter:
    return Counter(
        (label, edges[phrase.start], edges[phrase.end], phrase.function * (functions and not depth))
        for phrase in phrases_of(tree)
        for depth, label in enumerate(phrase.category.split("+"))
    )


def brackets(
    gold: Sequence[Constituent], found: Sequence[Constituent], *, functions: bool = False
) -> tuple[Counter, Counter]:
    """Return the brackets of both trees. An edge that the gold words do not have makes a bracket wrong."""
    words = _words(gold)
    is_word = (not node.label.startswith("PUNCT") for node in gold if not node.size)
    edges = list(accumulate(is_word, initial=0))
    theirs: list[int | None] = [None] * (len(_words(found)) + 1)
    for kind, start, end, first, last in SequenceMatcher(None, words, _words(found), False).get_opcodes():
        theirs[first], theirs[last] = edges[start], edges[end]
        if kind == "equal":
            theirs[first:last] = edges[start:end]
    return _brackets(gold, edges, functions), _brackets(found, theirs, functions)
