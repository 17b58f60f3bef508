"""Write the tree of an input that has one, in Penn brackets on one line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result

STAGE = "parse"
HEADER = FOOTER = ""
SIGN = r"\A\( ?(?:\(|[A-Z]\S* \()"

_NO_PARSE = "(())\n"


def encode(result: Result) -> str:
    if result.parse is None:
        return _NO_PARSE
    if not result.parse.tree:
        message = "only Penn brackets have a tree to write; --to conllu shows the parse of this input"
        raise UnlgenError(message, result.record.source, result.record.line)
    # Read backwards, the tree gives each phrase before its children, and the last child first.
    pieces: list[str] = []
    unfinished: list[tuple[str, int]] = []
    for label, size, word in reversed(result.parse.tree):
        pieces.append(")" if size else f" ({label} {word})")
        if size:
            unfinished.append((label, size))
            continue
        while unfinished:
            label, left = unfinished.pop()
            if left > 1:
                unfinished.append((label, left - 1))
                break
            pieces.append(f" ({label}")
    return "".join(reversed(pieces)).lstrip() + "\n"
