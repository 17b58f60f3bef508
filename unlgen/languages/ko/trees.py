"""Make trees head-final. UD heads a compound or a list by its first word, but Korean inflects the last."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from unlgen.languages.ko.morphology import Eojeol, Tree

FUNCTION_LABELS = ("aux", "case", "cc", "cop", "fixed", "mark", "punct")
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


def depths(heads: Sequence[int]) -> list[int]:
    """Return each word's distance from the root, or -1 where its heads lead to none."""
    below: dict[int, list[int]] = {}
    for word, head in enumerate(heads, 1):
        below.setdefault(head, []).append(word)
    found, reached = [-1] * len(heads), [(0, -1)]
    for head, depth in reached:
        for word in below.get(head, ()):
            found[word - 1] = depth + 1
            reached.append((word, depth + 1))
    return found
