"""A parser's analysis of one record, still in that parser's own labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(slots=True)
class Token:
    """One word. The fields follow CoNLL-U, with "" for what the parser does not say."""

    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    feats: str = ""
    """Features as ``Name=value|Name=value``."""
    head: int = 0
    """The head's position, counted from 1; 0 for a root."""
    label: str = ""
    span: Span | None = None
    """Code points in `Parse.text`."""
    sense: str = ""
    """A WordNet sense key, when a model chose one."""
    meaning: str = ""
    """What the word's phrase is to its head (``instrument``, ``duration``), when a model chose it."""


@dataclass(slots=True)
class Parse:
    """The tokens of one record. Several roots are several sentences."""

    tokens: list[Token]
    scheme: str
    """The name of the file under ``rules/schemes`` that explains the labels."""
    text: str = ""
    id: str | None = None
    more_heads: Sequence[tuple[int, str, int]] = ()
    """(head, label, dependent) for each further head of a token."""
    ordered: bool = True
    """Whether the tokens stand in the order of the sentence."""
