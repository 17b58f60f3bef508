"""Read a spaCy ``Doc`` or ``Span``. This needs only its attributes, so spaCy is never imported."""

from __future__ import annotations

from typing import TYPE_CHECKING

from unlgen.errors import UnlgenError
from unlgen.parse import Parse, Token

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span


def from_spacy(source: Doc | Span) -> Parse:
    """Return the parse. A word whose head lies outside a ``Span`` becomes a root."""
    if not hasattr(source, "sents"):
        raise TypeError(f"expected a text, a Parse or a spaCy Doc or Span, not {type(source).__name__}")
    words = [word for word in source if not word.is_space]
    if not all(word.dep_ for word in words):
        raise UnlgenError("this Doc is not parsed: the spaCy pipeline needs a parser before unlgen")
    positions = {word.i: position for position, word in enumerate(words, 1)}
    offset = source[0].idx if words else 0
    tokens = []
    for word in words:
        head = word.head
        if head.is_space:
            head = next((above for above in word.ancestors if not above.is_space), word)
        position = 0 if head.i == word.i else positions.get(head.i, 0)
        start = word.idx - offset
        annotation = word.lemma_, word.pos_, word.tag_, str(word.morph)
        tokens.append(
            Token(
                word.text,
                *annotation,
                position,
                word.dep_ if position else "root",
                (start, start + len(word)),
            )
        )
    return Parse(tokens, "stanford", source.text)
