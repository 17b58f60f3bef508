"""A tree as the phrases of each level, and back.

A phrase of words alone is on level 1, and any other is one level above its highest child. A phrase that is
the only child of another shares its level and its label, as in ``S+VP``.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from unlgen.parse import Constituent


@dataclass(slots=True)
class Bracket:
    start: int
    end: int
    category: str = ""
    """A word alone has none."""
    function: str = ""
    level: int = 0

    @property
    def label(self) -> str:
        return f"{self.category}-{self.function}" if self.function else self.category


def phrases_of(tree: Sequence[Constituent]) -> list[Bracket]:
    """Return the phrases of a tree, each after its children."""
    phrases, stack = list[Bracket](), list[Bracket]()
    for label, size, _ in tree:
        category, _, function = label.partition("-")
        if not size:
            start = stack[-1].end if stack else 0
            stack.append(Bracket(start, start + 1))
        elif size == 1 and stack[-1].category:
            stack[-1].category, stack[-1].function = f"{category}+{stack[-1].category}", function
        else:
            level = 1 + max(child.level for child in stack[-size:])
            phrases.append(Bracket(stack[-size].start, stack[-1].end, category, function, level))
            stack[-size:] = phrases[-1:]
    return phrases


def tree_of(phrases: Iterable[Bracket], words: Sequence[str], tags: Sequence[str]) -> list[Constituent]:
    """Return the tree of nested phrases. Of two with the same words, the inner one must come first."""
    ending: list[list[Bracket]] = [[] for _ in words]
    for phrase in sorted(phrases, key=lambda phrase: -phrase.start):
        ending[phrase.end - 1].append(phrase)
    tree, starts = [], []
    for position, (word, tag) in enumerate(zip(words, tags, strict=True)):
        tree.append(Constituent(tag, 0, word))
        starts.append(position)
        for phrase in ending[position]:
            size = 1
            while starts[-1] > phrase.start:
                size += 1
                starts.pop()
            top, *inner = phrase.category.split("+")
            for label in [*reversed(inner), top + phrase.label[len(phrase.category) :]]:
                tree.append(Constituent(label, size, ""))
                size = 1
    return tree


def join(nodes: Sequence[Bracket], phrases: Iterable[Bracket]) -> list[Bracket]:
    """Return the nodes of the next level: these `phrases`, and the nodes that are in none of them."""
    starting, joined = {phrase.start: phrase for phrase in phrases}, list[Bracket]()
    for node in nodes:
        if not joined or node.start >= joined[-1].end:
            joined.append(starting.get(node.start, node))
    return joined


def leaves(length: int) -> list[Bracket]:
    return [Bracket(position, position + 1) for position in range(length)]
