"""Inflect and spell words, as a language's ``spelling.yaml`` and ``inflections.tsv`` say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from unlgen.deconversion.weights import read_rows
from unlgen.support.cache import cached_yaml
from unlgen.support.memo import bounded_cache

_REMEMBERED = 50_000
_LONGEST_WORD = 200
"""A longer headword is no word of any language, and stays as it is."""

Rewrites = list[tuple[re.Pattern[str], str]]


class Spelling:
    def __init__(self, folder: Path) -> None:
        data = cached_yaml(folder / "spelling.yaml")
        self._irregular = read_rows(folder / "inflections.tsv")
        self._lemmas = _compiled(data["lemmas"])
        self._patterns = {name: re.compile(x) for name, x in (data["shapes"] | data["patterns"]).items()}
        self.shapes = frozenset(data["shapes"])
        self._inflections = {
            tag: (re.compile(each["word"]), _compiled(each["endings"]))
            for tag, each in data["inflections"].items()
        }
        self._spellings = {name: _compiled(rewrites) for name, rewrites in data["spellings"].items()}
        self._before = {word: _compiled(rewrites) for word, rewrites in data["before"].items()}
        self.changing = frozenset(self._before)
        self.marks: Mapping[str, list[str]] = data["enclosures"]
        self.inside_quotes = frozenset(data["inside_quotes"])
        self.stops = frozenset(data["stops"])
        self.form = bounded_cache(_REMEMBERED)(self._form)

    @property
    def known_classes(self) -> set[str]:
        return {*self._patterns, *(f"has-{tag}" for tag in self._inflections)}

    def lemma(self, headword: str, restriction: str) -> str:
        """Undo other tools' ways to spell a headword. A bare one may be anything, and stays as it is."""
        return _rewritten(headword, self._lemmas) if restriction else headword

    def fitting(self, lemma: str) -> list[str]:
        """Return the shapes and the patterns that a word has."""
        return [name for name, pattern in self._patterns.items() if pattern.fullmatch(lemma)]

    def listed_forms(self, lemma: str) -> list[str]:
        """Return the class ``has-TAG`` for each form that the table lists."""
        return [f"has-{tag}" for tag in self._listed(lemma)]

    def regular(self, word: str, tag: str) -> str:
        for pattern, replacement in self._inflections[tag][1]:
            if found := pattern.search(word):
                return word[: found.start()] + found.expand(replacement)
        return word

    def before(self, word: str, following: str) -> str:
        """Return the form that a function word has before another word."""
        forms = (form for pattern, form in self._before[word.lower()] if pattern.match(following))
        form = next(forms, word)
        return form if word.islower() else self.capitalized(form)

    def capitalized(self, word: str) -> str:
        """Return a word as it begins a sentence. One that has a capital already, as "iPhone" does, stays."""
        return word[0].upper() + word[1:] if word.partition(" ")[0].islower() else word

    def _form(self, lemma: str, tag: str, spelling: str) -> str:
        if len(lemma) > _LONGEST_WORD:
            return "" if spelling == "later-words" else lemma
        if tag in self._inflections:
            if whole := self._listed(lemma).get(tag):
                lemma = whole
            elif found := self._inflections[tag][0].search(lemma):
                word = self._listed(found[0]).get(tag) or self.regular(found[0], tag)
                lemma = lemma[: found.start()] + word + lemma[found.end() :]
        return _rewritten(lemma, self._spellings.get(spelling, ()))

    def _listed(self, lemma: str) -> dict[str, str]:
        row = self._irregular.get(lemma)
        return dict(cell.split("=", 1) for cell in row.split("\t")) if row else {}


def _compiled(rewrites: Mapping[str, str]) -> Rewrites:
    return [(re.compile(pattern), replacement) for pattern, replacement in rewrites.items()]


def _rewritten(text: str, rewrites: Iterable[tuple[re.Pattern[str], str]]) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text
