"""Undo what Penn Treebank tokenisation does to a text."""

from __future__ import annotations

import re
from collections.abc import Sequence

from unlgen.parse import Token

_ESCAPES = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"\\/": "/", "\\*": "*", "``": '"', "''": '"'},
}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_CLOSES_UP = re.compile(r"[.,;:?!%)\]}]+|[a-zA-Z]?['’][a-zA-Z]{1,2}")
_TAGS_CLOSING_UP = frozenset({"''", "POS", "HYPH"})
_TAGS_OPENING = frozenset({"``", "$", "HYPH"})


def unescape(word: str) -> str:
    return word if word.isalnum() else _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], word)


def restore_text(tokens: Sequence[Token]) -> str:
    """Return the words with the usual spacing, and give each token its span there."""
    pieces, length, glued = [], 0, True
    for token in tokens:
        form = token.form
        if not (glued or token.xpos in _TAGS_CLOSING_UP or _CLOSES_UP.fullmatch(form)):
            pieces.append(" ")
            length += 1
        pieces.append(form)
        token.span = length, length + len(form)
        length += len(form)
        glued = token.xpos in _TAGS_OPENING or form in "([{"
    return "".join(pieces)
