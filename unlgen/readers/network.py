"""Find a tree in dependencies that may give a word several heads, or none, or run in a circle."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from unlgen.errors import RecordError
from unlgen.parse import Token
from unlgen.support.limits import MAX_WORDS, check_words

Dependency = tuple[int, str, int]
"""A head's position, a label and a dependent's position, counted from 1."""

MAX_LINKS = 5 * MAX_WORDS


def check_links(count: int) -> None:
    if count > MAX_LINKS:
        raise RecordError(f"the sentence has {count:,} links; the limit is {MAX_LINKS:,} links a sentence")


def plant(tokens: Sequence[Token], links: Iterable[Dependency], root: int = 0) -> list[Dependency]:
    """Give each token the head that is nearest to the root, and return the links that are left.

    The root gets the label "root". Unless it is given, it is the word with the most words below it.
    The top of each part that the root does not reach hangs from the root, with the label "fragment".
    """
    check_words(len(tokens))
    distinct = dict.fromkeys(link for link in links if link[0] != link[2])
    check_links(len(distinct))
    below: dict[int, list[Dependency]] = defaultdict(list)
    for link in distinct:
        below[link[0]].append(link)
    reached: set[int] = set()

    def tops() -> Iterator[int]:
        positions, dependents = range(1, len(tokens) + 1), {link[2] for link in distinct}
        yield from [root] if root else []
        yield from _largest_first([x for x in positions if x not in dependents and x != root], below)
        yield from _largest_first([x for x in positions if x not in reached], below)

    main = 0
    for top in tops():
        if top not in reached:
            tokens[top - 1].head, tokens[top - 1].label = main, "fragment" if main else "root"
            main = main or top
            for link in _descend(top, below, reached):
                tokens[link[2] - 1].head, tokens[link[2] - 1].label = link[:2]
                del distinct[link]
    return list(distinct)


def _largest_first(tops: list[int], below: Mapping[int, list[Dependency]]) -> list[int]:
    return sorted(tops, key=lambda top: -len(_descend(top, below, set()))) if len(tops) > 1 else tops


def _descend(top: int, below: Mapping[int, list[Dependency]], reached: set[int]) -> list[Dependency]:
    """Return the links that lead to words not yet reached, breadth first."""
    reached.add(top)
    taken = [(0, "", top)]
    for _, _, word in taken:
        for link in below.get(word, ()):
            if link[2] not in reached:
                reached.add(link[2])
                taken.append(link)
    return taken[1:]
