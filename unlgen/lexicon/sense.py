"""The values that a lexicon hands out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct


class Sense(Struct, frozen=True, gc=False):
    """One meaning of a word. From `Lexicon.choose`, its type, roles and control are those of one use."""

    key: str
    """The WordNet sense key; "" for an authored word."""
    lemma: str
    pos: str
    headword: str
    restriction: str = ""
    count: int = 0
    """How often the sense occurs in sense-tagged text."""
    is_a: frozenset[str] = frozenset()
    verb_type: str = ""
    frames: frozenset[str] = frozenset()
    roles: Mapping[str, tuple[str, str]] = {}
    """Grammatical function -> (thematic role, UNL relation)."""
    prepositions: Mapping[str, str] = {}
    """Governed preposition -> UNL relation."""
    control: str = ""

    def __hash__(self) -> int:
        return hash((self.key, self.uw))

    @property
    def uw(self) -> str:
        return f"{self.headword}({self.restriction})" if self.restriction else self.headword


class Multiword(NamedTuple):
    """Several words that make one node."""

    lemma: str
    words: tuple[str, ...]
    """In lower case. Each matches a word's lemma or its form."""
    pos: str
    kind: str
    """"particle" for a verb and its particle, else "idiom"."""
