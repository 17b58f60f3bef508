"""The embedded parser's network, told the tagger's guess for each word."""

from __future__ import annotations

from zlib import crc32

from unlgen.languages.ar.spelling import fold
from unlgen.languages.ar.tagger import outline
from unlgen.neural.pieces import ENDINGS, INSIDE, Pieces, Row

# Arabic has no letter case, so the column for a word's shape holds its kind of tag.
_KINDS = {"NOUN": 1, "ADJ": 2, "VERB": 3, "AUX": 3, "ADP": 4, "X": 5, "PROPN": 5, "PRON": 6, "DET": 6}
_OTHER_KIND = 7
_LONGEST_WORD = 40


def annotate(word: str, tag: str) -> str:
    """Return all that the network is told of a bare word."""
    return f"{tag} {fold(word[:_LONGEST_WORD]).replace('،', ',')}"


class TaggedPieces(Pieces):
    """Reads annotated words."""

    def rows(self, word: str) -> list[Row]:
        tag, _, form = word.partition(" ")
        first, *rest = super().rows(form)
        feature = crc32(f"{tag} {outline(form)}".encode()) % ENDINGS
        return [(first[0], INSIDE + _KINDS.get(tag, _OTHER_KIND), feature), *rest]
