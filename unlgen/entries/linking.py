"""Give heads to the words of a parse whose relations name words, and so are open where a word repeats."""

from __future__ import annotations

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
_WRONG_SIDE = 12
"""How many words further off a dependent counts on the side of its head where it does not usually stand."""
_NEAREST = 3


def choose_links(parse: Parse, scheme: Scheme) -> Parse:
    """Return the parse with a head and a label for each token."""
    tokens = [replace(token) for token in parse.tokens]
    links = list(_choose(parse.open_links or (), scheme))
    more_heads = plant(tokens, [*links, *_leftovers(tokens, links)])
    _raise_punctuation(tokens)
    return replace(parse, tokens=tokens, more_heads=more_heads, open_links=None)


def _choose(open_links: Sequence[OpenLink], scheme: Scheme) -> Iterator[Dependency]:
    """Take the shortest links. At first, avoid a second head, crossed links, and two alike on one side."""
    wanted = Counter(open_links)
    options = sorted(
        (*option, number, each) for number, each in enumerate(wanted) for option in _options(each, scheme)
    )
    heads: dict[int, set[int]] = defaultdict(set)
    ends: dict[int, set[int]] = defaultdict(set)
    filled: set[tuple[int, str, bool]] = set()
    for tolerance in range(4):
        for cost, head, dependent, _, each in options:
            if not wanted[each]:
                continue
            slot = head, each.label, dependent < head
            # A noun may be an argument in the clause that modifies it.
            has_head = bool(heads[dependent]) and dependent not in heads[head]
            if cost and (
                (tolerance < 1 and slot in filled)
                or (tolerance < 2 and _crosses(ends, *sorted((head, dependent))))
                or (tolerance < 3 and has_head)
            ):
                continue
            wanted[each] -= 1
            filled.add(slot)
            heads[dependent].add(head)
            ends[head].add(dependent)
            ends[dependent].add(head)
            yield head, each.label, dependent


def _options(open_link: OpenLink, scheme: Scheme) -> Iterator[tuple[int, int, int]]:
    """Pair each token of the rarer word with the nearest tokens of the other. A sure pair costs nothing."""
    heads, label, dependents = open_link
    few, many = sorted((heads, dependents), key=len)
    side = scheme.side(label)
    for one in few:
        middle = bisect(many, one)
        for other in many[max(middle - _NEAREST, 0) : middle + _NEAREST]:
            head, dependent = (one, other) if few is heads else (other, one)
            cost = abs(dependent - head) + _WRONG_SIDE * ((dependent - head) * side < 0)
            if head != dependent:
                yield cost if len(many) > 1 else 0, head, dependent


def _crosses(ends: dict[int, set[int]], left: int, right: int) -> bool:
    return any(not left <= end <= right for inside in range(left + 1, right) for end in ends[inside])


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
