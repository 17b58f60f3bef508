"""Put the nodes of an f-structure in the order of the sentence, as far as it can be told."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from unlgen.limits import MAX_WORDS
from unlgen.parse import Span

_WORD = re.compile(r"\w+|[^\w\s]")
_LONGEST_ENDING = 4
_BEFORE_HEAD = frozenset(
    {"SUBJ", "POSS", "DET", "QUANT", "AQUANT", "NUMBER", "MOD", "NAME-MOD", "PCASE"}
    | {"DET-FORM", "PRECOORD-FORM", "COMP-FORM", "SUBORD-FORM"}
)
_WRONG_SIDE = 10


class Node(NamedTuple):
    """An f-structure, named by its index and its PRED."""

    number: int
    word: str


Link = tuple[Node, str, Node]
Places = dict[Node, float]
Neighbours = Mapping[Node, list[tuple[Node, int]]]
"""Each node's heads and dependents, with the side of it on which they are likely to stand."""


def in_order(
    words: Mapping[Node, str], links: Sequence[Link], text: str, spans: Mapping[Node, Span]
) -> tuple[list[Node], bool]:
    """Sort by `spans`, or by where the words stand in `text`, or else by index. Tell if that is word order."""
    neighbours: Neighbours = defaultdict(list)
    for head, name, dependent in links:
        side = -1 if name in _BEFORE_HEAD else 1
        neighbours[head].append((dependent, side))
        neighbours[dependent].append((head, -side))
    places: Places = {node: span[0] for node, span in spans.items()} or _find(words, neighbours, text)
    ordered = 2 * len(places) > len(words)
    places = _fill_in(places, words, links, neighbours) if ordered else {node: node.number for node in words}
    # Words that will be joined into a name, a number or a verb must be in order, whatever else is known.
    numbers = {dependent for _, name, dependent in links if name == "NUMBER"}
    for head, name, dependent in links:
        in_number = head in numbers and name == "ADJUNCT" and dependent.word[:1].isdigit()
        if in_number or (name == "NAME-MOD" and dependent not in spans):
            places[dependent] = places[head] - 0.1
        elif name == "PRT-FORM":
            places[dependent] = places[head] + 0.1
    return sorted(words, key=lambda node: (places[node], node)), ordered


def _find(words: Mapping[Node, str], neighbours: Neighbours, text: str) -> Places:
    """Of several places in the text, a word takes the nearest to a neighbour's."""
    by_stem: dict[str, list[int]] = defaultdict(list)
    for word in islice(_WORD.finditer(text.lower()), 4 * MAX_WORDS):
        by_stem[word[0]].append(word.start())
        for length in range(max(len(word[0]) - _LONGEST_ENDING, 2), len(word[0])):
            by_stem[word[0][:length] + "-"].append(word.start())
    options = {node: _occurrences(word, by_stem) for node, word in words.items()} if text else {}
    places: Places = {node: found[0] for node, found in options.items() if len(found) == 1}
    taken, queue = set(places.values()), list(places)
    for node in queue:
        for other, side in neighbours[node]:
            if other not in places:
                gaps = [x - places[node] for x in options[other] if x not in taken]
                if costs := [(abs(gap) * (1 if gap * side > 0 else _WRONG_SIDE), gap) for gap in gaps]:
                    places[other] = places[node] + min(costs)[1]
                    taken.add(places[other])
                    queue.append(other)
    return places


def _occurrences(lemma: str, by_stem: Mapping[str, list[int]]) -> list[int]:
    """A lemma may have gained an ending, and lost its last letter to it."""
    first = found[0] if (found := _WORD.search(lemma.lower())) else ""
    inflected = by_stem.get(first + "-", []) if len(first) > 2 else []
    return [*by_stem.get(first, []), *inflected] or by_stem.get(first[:-1] + "-", [])


def _fill_in(
    found: Places, words: Mapping[Node, str], links: Sequence[Link], neighbours: Neighbours
) -> Places:
    """Put each other node beside a neighbour, and a coordination before its last conjunct."""
    places = dict(found)
    for head, name, dependent in links:
        if head not in found and dependent in found and name in ("CONJ", "NUMBER", "SUBJ"):
            places[head] = max(places.get(head, -1), found[dependent] + (-0.5 if name == "CONJ" else 0.5))
    queue = list(places)
    for node in queue:
        for other, side in neighbours[node]:
            if other not in places:
                places[other] = places[node] + side / 2
                queue.append(other)
    return dict.fromkeys(words, 0.0) | places
