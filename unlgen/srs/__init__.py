"""Semantically relatable sequences: which words are related, before the rules say how."""

from unlgen.srs.layout import Layout, Scope
from unlgen.srs.sequences import SRS, Member, Sequence
from unlgen.srs.structure import settle_structure

__all__ = ["SRS", "Layout", "Member", "Scope", "Sequence", "settle_structure"]
