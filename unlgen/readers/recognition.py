"""Tell an input's format from its suffix, and then from the bulk of its first lines."""

from __future__ import annotations

import re
from pathlib import PurePath
from typing import NamedTuple, Protocol, cast

from unlgen.errors import UnlgenError
from unlgen.readers import documents, wrapping
from unlgen.readers.formats import NOTATIONS, get
from unlgen.readers.signatures import (
    DOCUMENTS,
    SUFFIXES,
    TABLES,
    UNREAD,
    UNREAD_SUFFIXES,
    Signature,
    is_markdown,
)
from unlgen.support.compression import plain_suffix

_BULK = 0.5
_STRAY = 0.1
"""A notation with a smaller share of the lines is only quoted in the text."""
_STRETCH = 12
"""So many lines of prose in a row are more than a parser prints."""
_PROSE = re.compile(r"""\s*["'“‘]?[^\W\d_][^\s(|]*(?: +[^\s(|]+){3}""")
_IN_EVERY_NOTATION = re.compile(r"[(\[{=\d]| :")
_WHICH_PLAIN_TEXT = "give --from text for wrapped prose, or --from lines for one record on each line"


class Notation(Protocol):
    """What a notation's module offers besides reading."""

    OWN_LINE: re.Pattern[str]
    """Matches the start of the lines that its files are made of."""

    def recognises(self, head: str, /) -> bool:
        """Whether anything here is plainly in this notation."""


class Guess(NamedTuple):
    format: str
    doubt: str = ""


def recognise(head: str, name: str = "", has_fields: bool = False, is_prose: bool = False) -> Guess:
    """Return the format of the input that starts with `head`, or raise if it is unclear or is not read.

    With `is_prose`, plain text is never taken for one record on each line.
    """
    suffix = plain_suffix(PurePath(name))
    named = SUFFIXES.get(suffix)
    if named in documents.WITH_FIELDS and has_fields:
        return Guess(named)
    if named in documents.FORMATS and named not in documents.WITH_FIELDS:
        return Guess(named)
    lines = [line[:300] for line in head.split("\n") if line.strip()]
    # Asking a notation imports its reader, so the usual cases ask one at most.
    if named in NOTATIONS and _share(named, head, lines) >= _BULK:
        return Guess(named)
    shares = {x: _share(x, head, lines) for x in NOTATIONS} if _IN_EVERY_NOTATION.search(head) else {}
    claims = [notation for notation, share in shares.items() if share >= _BULK]
    # Parsers' output is saved under all sorts of names, so a notation that fills the file wins.
    if named and not claims:
        return Guess(named)
    if len(claims) > 1:
        raise UnlgenError(f"this could be {' or '.join(claims)}; say which with --from")
    if claims:
        return Guess(claims[0])
    if has_fields:
        return Guess("csv")
    if kind := UNREAD_SUFFIXES.get(suffix):
        raise _unread(kind)
    if document := _signed(DOCUMENTS, head, lines) or (is_markdown(head) and "markdown"):
        return Guess(document)
    if kind := _signed(UNREAD, head, lines):
        raise _unread(kind)
    if table := _signed(TABLES, head, lines):
        return Guess(table)
    if mixed := [notation for notation, share in shares.items() if share > _STRAY]:
        message = (
            f"only part of this looks like {mixed[0]}; give --from {mixed[0]}, --from lines or --from text"
        )
        raise UnlgenError(message)
    return Guess("text") if is_prose else _plain_text(head)


def _share(name: str, head: str, lines: list[str]) -> float:
    """Return the notation's share of the lines. Those that are neither its own nor prose count for less."""
    notation = cast("Notation", get(name))
    if not notation.recognises(head):
        return 0
    is_own = notation.OWN_LINE.match
    kinds = "".join(["o" if is_own(line) else "p" if _PROSE.match(line) else "-" for line in lines])
    share = kinds.count("o") / max(1, len(kinds) - kinds.count("-") / 2)
    # Readers pass over the text between records, so a stretch of it must not be taken for a parser's remarks.
    return min(share, _STRAY * 2) if "p" * _STRETCH in kinds else share


def _signed(signatures: dict[str, Signature], head: str, lines: list[str]) -> str | None:
    for name, (opening, line, share) in signatures.items():
        if opening and re.match(opening, head.lstrip()):
            return name
        count = sum(map(bool, map(re.compile(line).match, lines))) if line else 0
        if count >= max(2, share * len(lines)):
            return name
    return None


def _unread(kind: str) -> UnlgenError:
    return UnlgenError(
        f"this looks like {kind}, which is not read; if it is something else, name it with --from"
    )


def _plain_text(head: str) -> Guess:
    layout = wrapping.layout(head)
    if layout == "unclear":
        raise UnlgenError(f"it is unclear whether a sentence goes on in the next line; {_WHICH_PLAIN_TEXT}")
    if layout == "probably lines":
        return Guess("lines", "each line is read as one record; if this is wrapped prose, give --from text")
    return Guess("text" if layout == "wrapped" else "lines")
