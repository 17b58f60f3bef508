"""Decode the generated tables of one language. docs/lexicon.md describes their columns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from sys import intern

from unlgen.lexicon.entry import LexicalEntry
from unlgen.lexicon.table import Table
from unlgen.lexicon.valency import Valency

SENSE_TABLES = {"NOUN": "nouns", "PROPN": "nouns", "VERB": "verbs", "ADJ": "adjectives", "ADV": "adverbs"}
_SHARED_ROWS = 4096


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.table = cache(self._open)
        self._hypernyms = lru_cache(_SHARED_ROWS)(self._read_hypernyms)
        self._valency = lru_cache(_SHARED_ROWS)(self._read_valency)

    def entries(self, lemma: str, pos: str, key: str = "") -> Iterator[LexicalEntry]:
        """Yield the senses of a lower-case lemma, most frequent first, or only the one with `key`."""
        if pos not in SENSE_TABLES:
            return
        stem = lemma.replace(" ", "_") + "%"
        for cell in self.table(SENSE_TABLES[pos]).get(lemma):
            if key and key != stem + cell[: cell.index("|")]:
                continue
            ending, headword, restriction, count, name, hypernyms, valency, synset = cell.split("|")
            if pos == "PROPN" and not headword:
                continue
            is_a = self._hypernyms(hypernyms)
            yield LexicalEntry(
                stem + ending,
                lemma,
                pos,
                headword or lemma,
                restriction,
                int(count or 0),
                is_a if name == "-" else is_a | {name or stem[:-1]},
                self._valency(valency),
                synset,
            )

    def hypernym(self, name: str) -> frozenset[str]:
        """Return `name` with all that it implies, or nothing if no sense is a kind of it."""
        if implied := self.table("classes").get(name):
            return frozenset(implied)
        lemma = name.replace("_", " ")
        found = (entry.is_a for pos in ("NOUN", "VERB") for entry in self.entries(lemma, pos))
        return next((is_a for is_a in found if name in is_a), frozenset())

    def _open(self, name: str) -> Table:
        return Table(self.folder / f"{name}.tsv")

    def _read_hypernyms(self, row: str) -> frozenset[str]:
        # Thousands of senses share the names at the top.
        return frozenset(map(intern, self.table("hypernyms").get(row)) if row else ())

    def _read_valency(self, row: str) -> Valency:
        if not row:
            return Valency()
        frames, types, subject, control, thematic, plain, transitive, typical = self.table("valency").get(row)
        verb_type, intransitive_type, inanimate_type = map(intern, types.split()) if types else ("", "", "")
        return Valency(
            _names(frames),
            verb_type,
            intransitive_type,
            inanimate_type,
            subject,
            control,
            _pairs(thematic),
            _pairs(plain),
            _pairs(transitive),
            _names(typical),
        )


@lru_cache(_SHARED_ROWS)
def _names(cell: str) -> frozenset[str]:
    return frozenset(map(intern, cell.split()))


@lru_cache(_SHARED_ROWS)
def _pairs(cell: str) -> Mapping[str, str]:
    return dict(pair.split("=") for pair in cell.split())
