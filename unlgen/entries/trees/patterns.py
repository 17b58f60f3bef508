"""The patterns with which head rules describe a phrase or a word.

A pattern is alternatives with spaces between them. Each is terms joined by ``&``, and ``!`` negates a term:

    NP  NN*     the category or tag         -TMP     a function tag
    =of         the head word               /VBG     the head word's tag
    <TERM       some child fits the term    name     a pattern that the scheme has named
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase

NAME = re.compile(r"[a-z][a-z-]*")

_MAX_KINDS = 20_000


def terms(pattern: str) -> Iterator[str]:
    return (term.lstrip("!") for choice in pattern.split() for term in choice.split("&"))


class Kind(dict[str, bool]):
    """Phrases that no pattern can tell apart. ``kind[pattern]`` says whether they fit it."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, kinds: Kinds, label: str, word: str, tag: str, children: frozenset[str]) -> None:
        self.category, *self.functions = label.split("-") if label != tag else [label]
        self.word, self.tag = word, tag
        self._names, self._children = kinds.names, children
        self.offers = frozenset(term for term in kinds.child_terms if self[term[1:]])
        """The ``<`` terms that a parent of this phrase fits."""

    def __missing__(self, pattern: str) -> bool:
        fits = self[pattern] = any(all(map(self._fits, choice.split("&"))) for choice in pattern.split())
        return fits

    def _fits(self, term: str) -> bool:
        if term in self._names:
            return self[self._names[term]]
        match term[:1]:
            case "!":
                return not self._fits(term[1:])
            case "<":
                return term in self._children
            case "=":
                return term[1:] == self.word
            case "/":
                return fnmatchcase(self.tag, term[1:])
            case "-" if not term.endswith("-"):
                return term[1:] in self.functions
        return fnmatchcase(self.category, term)


class Kinds:
    """Makes each kind once, so that a pattern is worked out once for all phrases of that kind."""

    def __init__(self, names: Mapping[str, str], patterns: Iterable[str]) -> None:
        self.names = names
        used = {term for pattern in (*names.values(), *patterns) for term in terms(pattern)}
        self.child_terms = [term for term in used if term.startswith("<")]
        self._words = {word[1:] for term in used if (word := term.lstrip("<")).startswith("=")}
        self._known: dict[tuple[str, str, str, frozenset[str]], Kind] = {}

    def of(self, label: str, word: str, tag: str, children: frozenset[str] = frozenset()) -> Kind:
        key = label, word if word in self._words else "", tag, children
        if (kind := self._known.get(key)) is None:
            if len(self._known) > _MAX_KINDS:
                self._known.clear()
            kind = self._known[key] = Kind(self, *key)
        return kind
