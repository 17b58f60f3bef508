"""Check the lemmas, classes and hypernyms that rules test against the lexicon."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Set
from difflib import get_close_matches
from functools import cached_property

from pydantic import ValidationError

from unlgen.engine.compiler import list_hint
from unlgen.engine.loader import Written
from unlgen.errors import UnlgenError, did_you_mean
from unlgen.graph.labels import RELATIONS
from unlgen.lexicon import Lexicon
from unlgen.lexicon.schema import AuthoredWord
from unlgen.lexicon.store import SENSE_TABLES
from unlgen.lexicon.table import Table


class Speller:
    def __init__(self, lexicon: Lexicon, more_classes: Set[str] = frozenset()) -> None:
        self._lexicon = lexicon
        self._classes = lexicon.known_classes | more_classes
        self._tables = lexicon.tables

    def faults(self, written: Written) -> Iterator[UnlgenError]:
        examples = " ".join(written.rule.examples).lower()
        for feature, value, place in written.open_values:
            if message := self.fault(feature, value, examples):
                yield written.fault(message, *place)

    def fault(self, feature: str, value: str, examples: str = "") -> str:
        """Return what is wrong with a value, or ""."""
        if quoted := re.fullmatch("[“‘](.+)[”’]", value):
            return f"{value} has curly quotes, which YAML takes as part of the word: write {quoted[1]}"
        match feature:
            case "class" | "marker_class" if value not in self._classes:
                if self._lexicon.knows_hypernym(value):
                    return f'unknown class "{value}"; write "is_a: {value}" for a kind of thing'
                hint = _hint(value, self._classes) or '; list its words under "classes:"'
                return f'unknown class "{value}"{hint}'
            case "is_a" if not self._lexicon.knows_hypernym(value):
                if value in self._classes:
                    return f'"{value}" is a list of words: write "class: {value}"'
                hint = _hint(value, filter(self._lexicon.knows_hypernym, self._hypernyms_like(value)))
                return f'unknown class "{value}"{hint or "; `unlgen lookup WORD` shows what a word is_a"}'
            case "governed" | "lexical_relation" if value not in RELATIONS:
                return f'unknown relation "{value}"{_hint(value, RELATIONS)}'
            case "frame" | "frames":
                try:
                    AuthoredWord(lemma=[value], frames=[value])
                except ValidationError as error:
                    return error.errors()[0]["msg"].removeprefix("Value error, ")
            case "marker" if self._lexicon.readings(value):
                pass  # Prepositions such as "including" are their own lemmas.
            case "lemma" | "marker" if not self._is_word(value, examples):
                return f'unknown lemma "{value}"{self._lemma_hint(value)}'
        return ""

    def _is_word(self, lemma: str, examples: str) -> bool:
        """A word in the rule's own examples is meant. Without generated tables there is no telling."""
        lexicon = self._lexicon
        if lexicon.knows(lemma) or not self._tables.is_dir():
            return True
        if list_hint(lemma) or lexicon.knows(lemma.replace("_", " ")):
            return False
        if " " in lemma:
            return all(lexicon.readings(part) or self._is_word(part, examples) for part in lemma.split())
        if not lemma.isalpha() or lexicon.choose(lemma, "PROPN"):
            return True
        return not lexicon.readings(lemma) and lemma in re.findall(r"\w+", examples)

    def _lemma_hint(self, form: str) -> str:
        for reading in self._lexicon.readings(form):
            return f'; this is a form of "{reading.lemma}", so write that or test "form"'
        hint = _hint(form, _like(form, self._lemmas))
        return hint or '; if it is right, use it in an example or add it under "words:"'

    def _hypernyms_like(self, name: str) -> list[str]:
        known = [*Table(self._tables / "classes.tsv"), *(x.replace(" ", "_") for x in self._lemmas)]
        return get_close_matches(name.lower(), _like(name, known), n=10)

    @cached_property
    def _lemmas(self) -> list[str]:
        tables = [self._lexicon.lemmas(pos) for pos in SENSE_TABLES if pos != "PROPN"]
        return [lemma for table in (*tables, Table(self._tables / "forms.tsv")) for lemma in table]


def _hint(value: str, known: Iterable[str]) -> str:
    return list_hint(value) or did_you_mean(value, known)


def _like(word: str, known: Iterable[str]) -> list[str]:
    """Narrow a long list, as comparing spellings is slow. Swapped letters are the likeliest typo."""
    near = [other for other in known if other[:1] == word[:1].lower() and abs(len(other) - len(word)) < 3]
    return [other for other in near if sorted(other) == sorted(word)] or near
