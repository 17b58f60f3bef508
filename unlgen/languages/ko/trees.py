"""Make trees head-final. UD heads a compound or a list by its first word, but Korean inflects the last."""

from __future__ import annotations

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from unlgen.errors import RecordError
from unlgen.languages.ko.morphology import Eojeol, Tree

_PARTS = ("flat", "aux", "case", "cop", "fixed", "mark")
_CONJUNCTS = ("conj",)


def head_final(words: Sequence[Eojeol], tree: Tree) -> Tree:
    """Chain the parts of each compound, then of each coordination, towards the last."""
    heads, labels = list(tree[0]), list(tree[1])
    for kinds in (_PARTS, _CONJUNCTS):
        firsts = {head - 1 for word, head in enumerate(heads) if labels[word].startswith(kinds) and head}
        for first in sorted(firsts):
            dependents = [word for word, head in enumerate(heads) if head == first + 1]
            parts = [word for word in dependents if word > first and labels[word].startswith(kinds)]
            if not parts:
                continue
            last = parts[-1]
            is_compound = kinds is _PARTS and words[first].morphemes[-1].tag[0] != "E"
            for word in dependents:
                if word > last or (is_compound and word < first):
                    heads[word] = last + 1
            heads[last], labels[last] = heads[first], labels[first]
            for earlier, later in pairwise([first, *parts]):
                heads[earlier] = later + 1
                labels[earlier] = "compound" if is_compound else "advcl" if kinds is _PARTS else "conj"
    return heads, labels


def from_the_top(words: Sequence[Eojeol], heads: Sequence[int]) -> list[int]:
    """Return the words' places, each after that of its head."""
    try:
        order = list(TopologicalSorter({word: [head - 1] for word, head in enumerate(heads)}).static_order())
    except CycleError as error:
        raise RecordError(f'the heads of "{words[error.args[1][0]].form}" lead to no root') from None
    return [word for word in order if 0 <= word < len(words)]
