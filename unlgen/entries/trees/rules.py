"""Decide, for one phrase, which children belong together, which one heads, and what the others are to it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from unlgen.entries.trees.patterns import NAME, Kind, Kinds
from unlgen.errors import RecordError
from unlgen.parse import EMPTY

_REMEMBERED = 20_000
_FIRST_LETTER = 0xE000
_CONTEXT = ("in", "is", "head", "previous", "next", "across", "before")


class Analysis(NamedTuple):
    kind: Kind
    head: int
    """Which child heads."""
    labels: Sequence[str]
    """A label for each child, and "" for the head."""


def patterns(data: Mapping[str, Any]) -> Iterator[str]:
    """Yield every pattern that the rules use."""
    yield from (data["lift"], data["silent"], *data["heads"])
    yield from (search.partition(" ")[2] for searches in data["heads"].values() for search in searches)
    for group in data["groups"]:
        yield from (group["in"], *NAME.findall(group["match"]))
    for link in data["links"]:
        yield from (*(link[key] for key in _CONTEXT), *link["parallel"])


def sequence(match: str) -> tuple[list[str], re.Pattern[str]]:
    """Turn a regular expression over named patterns into one over letters, a letter for each name."""
    names = list(dict.fromkeys(NAME.findall(match)))
    spelt = NAME.sub(lambda name: chr(_FIRST_LETTER + names.index(name[0])), match)
    return names, re.compile(spelt.replace(" ", ""))


class TreeRules:
    """The ``tree`` section of a scheme. `unlgen.entries.schema.Tree` describes it."""

    def __init__(self, scheme: str, data: Mapping[str, Any]) -> None:
        self.kinds = Kinds(data["names"], patterns(data))
        self.lift: str = data["lift"]
        self.silent: str = data["silent"]
        self.meanings: dict[str, str] = data["meanings"]
        self.traces: dict[str, Any] = data["traces"]
        self._scheme = scheme
        self._heads: dict[str, list[str]] = data["heads"]
        self._groups = [(group["in"], *sequence(group["match"]), group["as"]) for group in data["groups"]]
        self._links: list[dict[str, Any]] = data["links"]
        # Phrases repeat, and so do the answers.
        self.groups = lru_cache(_REMEMBERED)(self._find_groups)
        self.analyse = lru_cache(_REMEMBERED)(self._analyse)
        self._candidates = lru_cache(_REMEMBERED)(self._links_between)

    def _kind(self, label: str, children: Sequence[Kind], word: str = "", tag: str = "?") -> Kind:
        return self.kinds.of(label, word, tag, frozenset().union(*(child.offers for child in children)))

    def _find_groups(
        self, label: str, children: tuple[Kind, ...], start: int
    ) -> tuple[int, str, list[tuple[int, int]]] | None:
        """Return the number of the first group rule from `start` on that applies, its label and its runs."""
        phrase = self._kind(label, children)
        for number, (within, names, expression, new_label) in enumerate(self._groups[start:], start):
            if phrase[within]:
                letters = "".join(
                    next((chr(_FIRST_LETTER + n) for n, name in enumerate(names) if child[name]), "_")
                    for child in children
                )
                if runs := [
                    run.span() for run in expression.finditer(letters) if 0 < len(run[0]) < len(letters)
                ]:
                    return number, new_label, runs
        return None

    def _analyse(self, label: str, children: tuple[Kind, ...]) -> Analysis:
        head = self._head(self._kind(label, children), children)
        phrase = self._kind(label, children, children[head].word, children[head].tag)
        labels = [self._label(phrase, children, head, n) if n != head else "" for n in range(len(children))]
        return Analysis(phrase, head, labels)

    def _head(self, phrase: Kind, children: Sequence[Kind]) -> int:
        """An empty phrase heads only where there are no words, and a silent one where there are no others."""
        searches = [search for key, listed in self._heads.items() if phrase[key] for search in listed]
        if not searches:
            hint = f"add it to the heads of schemes/{self._scheme}.yaml in --rules"
            raise RecordError(f'unknown phrase label "{phrase.category[:40]}"; {hint}')
        spelt = [n for n, child in enumerate(children) if child.tag != EMPTY]
        eligible = [n for n in spelt if not children[n][self.silent]] or spelt or range(len(children))
        for search in searches:
            end, _, pattern = search.partition(" ")
            for n in eligible if end == "first" else reversed(eligible):
                if children[n][pattern]:
                    return n
        return eligible[0]

    def _links_between(self, phrase: Kind, child: Kind) -> list[dict[str, Any]]:
        return [link for link in self._links if phrase[link["in"]] and child[link["is"]]]

    def _label(self, phrase: Kind, children: Sequence[Kind], head: int, n: int) -> str:
        child, side = children[n], "before" if n < head else "after"
        for link in self._candidates(phrase, child):
            if link["side"] not in (None, side) or not children[head][link["head"]]:
                continue
            if link["parallel"] and not any(child[x] and children[head][x] for x in link["parallel"]):
                continue
            places = (
                (link["previous"], range(max(n - 1, 0), n)),
                (link["next"], range(n + 1, min(n + 2, len(children)))),
                (link["across"], range(min(n, head) + 1, max(n, head))),
                (link["before"], range(n + 1, len(children))),
            )
            if all(not wanted or any(children[m][wanted] for m in place) for wanted, place in places):
                return str(link["label"])
        raise RecordError(f'no rule in {self._scheme}.yaml labels "{child.category}" in "{phrase.category}"')
