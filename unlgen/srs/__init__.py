"""Semantically relatable sequences: which words are related, before the rules say how."""

from unlgen.srs.layout import Layout, Scope
from unlgen.srs.sequences import SRS, Member, Sequence
from unlgen.srs.structure import find_sequences

__all__ = ["SRS", "Layout", "Member", "Scope", "Sequence", "find_sequences"]
