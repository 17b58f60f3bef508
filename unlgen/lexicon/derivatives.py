"""The English words that WordNet derives from others, for languages that form such words freely."""

from __future__ import annotations

from functools import cache
from typing import Literal

from unlgen.lexicon.table import Table
from unlgen.support.resources import LEXICONS

TABLE = LEXICONS / "en/tables/derivatives.tsv"

Derivation = Literal["act", "agent", "manner", "origin"]
"""As in: decision of decide, voter of vote, quickly of quick, Chinese of China."""

_table = cache(Table)


def derivative(lemma: str, derivation: Derivation) -> str:
    """Return the commonest such word, or ""."""
    cells = (cell.partition("|") for cell in _table(TABLE).get(lemma.lower()))
    return next((word for kind, _, word in cells if kind == derivation), "")
