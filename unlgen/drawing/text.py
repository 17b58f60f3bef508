"""Users' text as a picture needs it: printable, in lines, and in its own direction."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby

from unlgen.graph.notation import one_line

MAX_CHARACTERS = 10_000
_NOT_IN_XML = re.compile("[\x7f-\x9f\ufffe\uffff]")
# A restriction also breaks after a comma, and before its last class.
_BREAKS = re.compile(r"(?<= )|(?<=,)(?=\w+[<>])|(?<=\w{4}>)(?=\w+(?:,|$))")


def printable(text: str) -> str:
    """Return the text on one line, without the characters that XML or a terminal cannot take."""
    if text.isprintable():
        return text
    return _NOT_IN_XML.sub("\ufffd", one_line(text).replace("\t", " ").replace("\ufeff", ""))


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def wrap(text: str, width: float, measure: Callable[[str], float] = len) -> list[str]:
    """Break text into lines of about equal length, never between a letter and its marks."""
    text = printable(text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]}…")
    if len(text) < 40 and measure(text) <= width:
        return [text]
    pieces = [(piece, measure(piece)) for word in _BREAKS.split(text) for piece in _cut(word, width, measure)]
    lines = _fill(pieces, width)
    if len(lines) > 1:
        even = _fill(pieces, min(1.15 * sum(length for _, length in pieces) / len(lines), width))
        lines = even if len(even) == len(lines) else lines
    return [line.rstrip(" ") for line in lines]


def _cut(word: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    """Yield a word whole if it nearly fits, and otherwise its letters, each with its marks."""
    if measure(word) <= width * (1.6 if len(word) <= 26 else 1):
        yield word
        return
    starts = [index for index, character in enumerate(word) if not index or not is_mark(character)]
    yield from (word[start:end] for start, end in zip(starts, [*starts[1:], len(word)], strict=True))


def _fill(pieces: list[tuple[str, float]], width: float) -> list[str]:
    lines, used = [""], 0.0
    for piece, length in pieces:
        if used and used + length > width and piece.strip():
            lines.append("")
            used = 0
        lines[-1] += piece
        used += length
    return lines


def is_right_to_left(text: str) -> bool:
    """Whether most words are. The first word cannot tell: an Arabic sentence may start with "BBC"."""
    if text.isascii():
        return False
    firsts = [next(filter(None, map(_direction, word)), "") for word in text.split()]
    return firsts.count("R") > 0 and firsts.count("R") >= firsts.count("L")


def visual_runs(text: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """Return the runs of a line from left to right, and whether each is itself read from right to left.

    This is Unicode's bidirectional algorithm for text without embeddings.
    """
    base = "R" if right_to_left else "L"
    kinds: list[str] = []
    strong = base
    for index, character in enumerate(text):
        kind = _direction(character)
        strong = kind or strong
        if character.isdigit() or re.fullmatch(r"\d[.,:/]\d", text[max(index - 1, 0) : index + 2]):
            kind = "L" if strong == "L" else "number"
        kinds.append(kind or (kinds[-1] if kinds and is_mark(character) else ""))
    runs = [(kind, len(list(alike))) for kind, alike in groupby(kinds)]
    sides = [base, *("L" if kind == "L" else "R" for kind, _ in runs), base]
    levels = []
    for index, (kind, length) in enumerate(runs):
        kind = kind or (sides[index] if sides[index] == sides[index + 2] else base)
        levels += [{"R": 1, "L": 2 * right_to_left, "number": 2}[kind]] * length
    pieces = [
        ("".join(character for character, _ in run), level)
        for level, run in groupby(zip(text, levels, strict=True), lambda each: each[1])
    ]
    return [
        (piece, level == 1)
        for is_reversed, stretch in groupby(pieces, lambda each: each[1] > 0)
        for piece, level in list(stretch)[:: -1 if is_reversed else 1]
    ]


def _direction(character: str) -> str:
    return {"L": "L", "R": "R", "AL": "R"}.get(unicodedata.bidirectional(character), "")
