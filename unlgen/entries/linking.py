"""Give heads to the words of a parse whose relations name words, and so are open where a word repeats."""

from __future__ import annotations

import heapq
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from unlgen.parse import OpenLink, Parse, Token
from unlgen.readers.network import Dependency, plant

if TYPE_CHECKING:
    from unlgen.entries.scheme import Scheme

_CLOSERS = {"(": ")", "[": "]", "``": "''", '"': '"', "“": "”"}
# What each sign of a wrong choice costs, in words of link length.
_WRONG_SIDE = 12
_SECOND_HEAD = _NO_HEAD = 15
_CROSSING = 6
_TWO_ALIKE = 4
_REPEATED = 20
# Bounds on the search: tokens tried on each side, earlier choices compared, and choices kept over all links.
_NEAREST = 3
_RECENT = 40
_WIDTH = 40
_WORK = 1_000


def choose_links(parse: Parse, scheme: Scheme) -> Parse:
    """Return the parse with a head and a label for each token."""
    tokens = [replace(token) for token in parse.tokens]
    links = _choose(parse.open_links or (), scheme)
    more_heads = plant(tokens, [*links, *_leftovers(tokens, links)])
    _raise_punctuation(tokens)
    return replace(parse, tokens=tokens, more_heads=more_heads, open_links=None)


def _choose(open_links: Sequence[OpenLink], scheme: Scheme) -> list[Dependency]:
    """Find the cheapest choice of links by a beam search. A link with only one option costs nothing."""
    choices = sorted(filter(None, _options(open_links)), key=len)
    sure = [options[0] for options in choices if len(options) == 1]
    touching = defaultdict(list)
    for link in sure:
        touching[link[0]].append(link)
        touching[link[2]].append(link)

    def own_cost(link: Dependency) -> int:
        head, label, dependent = link
        near = {x for end in range(min(head, dependent), max(head, dependent) + 1) for x in touching[end]}
        is_wrong_side = (dependent - head) * scheme.side(label) < 0
        return abs(dependent - head) + _WRONG_SIDE * is_wrong_side + sum(_clash(link, x) for x in near)

    width = max(1, min(_WIDTH, _WORK // (len(choices) - len(sure) + 1)))
    beam: list[tuple[int, tuple[Dependency, ...]]] = [(0, ())]
    for options in choices[len(sure) :]:
        priced = [(own_cost(link), link) for link in options]
        extended = (
            (cost + price + sum(_clash(link, x) for x in taken[-_RECENT:]), (*taken, link))
            for cost, taken in beam
            for price, link in priced
        )
        beam = heapq.nsmallest(width, extended)
    _, best = min(beam, key=lambda found: found[0] + _NO_HEAD * _count_tops([*sure, *found[1]]))
    return [*sure, *best]


def _options(open_links: Sequence[OpenLink]) -> Iterator[list[Dependency]]:
    """Pair tokens of each link's rarer word with the nearest of the other. Like links take turns."""
    for (heads, label, dependents), copies in Counter(open_links).items():
        few, many = sorted((heads, dependents), key=len)
        for copy in range(copies):
            pairs = (
                (one, other) if few is heads else (other, one)
                for one in _around(few, copy * len(few) // copies)
                for other in _around(many, bisect(many, one))
            )
            yield [(head, label, dependent) for head, dependent in pairs if head != dependent]


def _around(positions: Sequence[int], index: int) -> Sequence[int]:
    return positions[max(index - _NEAREST, 0) : index + _NEAREST]


def _clash(link: Dependency, other: Dependency) -> int:
    (head, label, dependent), (its_head, its_label, its_dependent) = link, other
    if dependent == its_dependent:
        return _REPEATED if link == other else _SECOND_HEAD
    if head == its_head:
        return _TWO_ALIKE * (label == its_label and (dependent < head) == (its_dependent < head))
    if head == its_dependent or dependent == its_head:
        return 0
    left, right = min(head, dependent), max(head, dependent)
    return _CROSSING * ((left < its_head < right) != (left < its_dependent < right))


def _count_tops(links: Sequence[Dependency]) -> int:
    """Count the words with no head. Words that only head each other add one."""
    below = defaultdict(list)
    for head, _, dependent in links:
        below[head].append(dependent)
    unreached = {dependent for _, _, dependent in links}
    tops = [head for head in below if head not in unreached]
    reached = tops[:]
    for word in reached:
        reached += unreached.intersection(below[word])
        unreached.difference_update(below[word])
    return len(tops) + bool(unreached)


def _leftovers(tokens: Sequence[Token], links: Sequence[Dependency]) -> Iterator[Dependency]:
    """Hang each token that no link has from the last word of its name, or else from a word before it."""
    letters = [sum(map(str.isalnum, token.form)) for token in tokens]
    used = {end for head, _, dependent in links for end in (head, dependent)}
    used = used or {letters.index(max(letters)) + 1}
    hosts, name = sorted(used), 0
    leftovers = []
    for position in range(len(tokens), 0, -1):
        name = (position if position in used else name) if tokens[position - 1].form[:1].isupper() else 0
        if position not in used:
            host = name or hosts[max(bisect(hosts, position) - 1, 0)]
            leftovers.append((host, "unattached" if letters[position - 1] else "punct", position))
    return reversed(leftovers)


def _raise_punctuation(tokens: Sequence[Token]) -> None:
    """Hang an opening mark from the top of what it encloses, and any other from that of what it follows."""
    closers: dict[str, int] = {}
    for position, token in reversed(list(enumerate(tokens, 1))):
        if token.label != "punct":
            continue
        end = closers.pop(_CLOSERS.get(token.form, ""), 0)
        if end and tokens[position].label != "punct":
            word, phrase = position + 1, range(position, end)
        else:
            word, phrase = token.head, range(1, position)
            closers |= {} if end else {token.form: position}
        while word and tokens[word - 1].head in phrase:
            word = tokens[word - 1].head
        token.head = word
