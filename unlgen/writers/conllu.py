"""Write parses as valid CoNLL-U. What UD has no place for goes in MISC, so they read back the same."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING
from unicodedata import is_normalized
from urllib.parse import quote

from unlgen.graph.notation import encodable
from unlgen.parse import Parse, Token
from unlgen.readers import PLAIN_TEXT
from unlgen.readers.conllu import COLUMNS
from unlgen.support.memo import bounded_cache
from unlgen.writers.stages import block
from unlgen.writers.surface import SurfaceToken, respelt, surface, tidy

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result

STAGE = "parse"
HEADER = FOOTER = ""
SIGN = r"(?m)^1(?:\t[^\t\n]*){9}$"

_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(?:,[A-Z0-9][A-Za-z0-9]*)*")
_SPECIAL_IN_MISC = re.compile(r"[%|\s]")


def encode(result: Result) -> str:
    parse = result.parse if result.parse and result.parse.tokens else _stand_in(result.text)
    comments = []
    # Other parsers' labels need their scheme. Words in no order would be read back as a sentence.
    if parse.ordered and parse.scheme != "ud" and result.record.format not in PLAIN_TEXT:
        comments.append(f"# unlgen_scheme = {parse.scheme}")
    pieces = surface(parse.tokens, result.text) or respelt(parse.tokens)
    text = tidy("".join(piece.form + " " * (not piece.is_glued) for piece in pieces))
    if text != result.text:
        comments.append(f"# unlgen_text = {_escape_text(result.text)}")
    return block(result, [*comments, *_rows(parse, pieces, parse is not result.parse)], text)


def _stand_in(text: str) -> Parse:
    """CoNLL-U has no empty sentence, so a record that is blank or has failed gets one word."""
    return Parse([Token(tidy(text), upos="X", label="root")], "ud")


def _rows(parse: Parse, pieces: list[SurfaceToken], is_stand_in: bool) -> Iterator[str]:
    more_heads = defaultdict(list)
    for head, label, dependent in parse.more_heads:
        more_heads[dependent].append((head, label))
    words = enumerate(parse.tokens, 1)
    root = next((position for position, token in enumerate(parse.tokens, 1) if not token.head), 0)
    for form, size, is_glued in pieces:
        spacing = "SpaceAfter=No" * is_glued
        for place, (position, token) in enumerate(islice(words, size)):
            if size > 1 and not place:
                yield _row(f"{position}-{position + size - 1}", form, *[""] * 7, spacing)
            # A sentence has one root, so the later sentences of a record hang from the first.
            is_later_root = not token.head and position != root and token.label == "root"
            head, label = (root, "parataxis") if is_later_root else (token.head, token.label)
            heads = sorted([(head, label), *more_heads[position]]) if more_heads else []
            features, other_features = _features(token.feats)
            marks = other_features, "Root=Yes" * is_later_root, "Unparsed=Yes" * is_stand_in
            yield _row(
                *(str(position), token.form, token.lemma, token.upos, token.xpos, features),
                *(str(head), label, "|".join(f"{head}:{label}" for head, label in heads)),
                "|".join(filter(None, [*_added(token), *marks, spacing * (size == 1)])),
            )


def _row(*columns: str) -> str:
    line = "\t".join([column or "_" for column in columns])
    is_plain = line.isascii() and " " not in line and line.count("\t") == COLUMNS - 1
    return line if is_plain else "\t".join([tidy(column) or "_" for column in columns])


def _added(token: Token) -> tuple[str | None, ...]:
    return (
        token.meaning and f"Meaning={token.meaning}",
        token.sense and f"Sense={token.sense}",
        token.frame and f"Frame={token.frame}",
        token.role and f"Role={token.role}",
        token.probabilities and "Probabilities={:g},{:g},{:g}".format(*token.probabilities),
    )


@bounded_cache(1 << 12)
def _features(feats: str) -> tuple[str, str]:
    """Return the features that UD can spell, in its order, and an item of MISC with the others."""
    features = feats.split("|") if feats else []
    valid = sorted(filter(_FEATURE.fullmatch, features), key=str.lower)
    others = "|".join(feature for feature in features if feature not in valid)
    return "|".join(valid), others and "Feats=" + _SPECIAL_IN_MISC.sub(lambda x: quote(x[0]), others)


def _escape_text(text: str) -> str:
    """Even a comment must be in composed characters, and on one line."""
    is_composed = is_normalized("NFC", text)
    return "".join(
        quote(x) if x == "%" or not x.isprintable() or not (is_composed or x.isascii()) else x
        for x in encodable(text)
    )
