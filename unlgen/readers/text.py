"""Read prose as paragraphs, which the embedded parser then splits into sentences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

_LONG_PARAGRAPH = 100_000
_TITLE_LENGTH = 60
_WRAP_WIDTHS = range(30, 133)
_ENDS_SENTENCE = re.compile(r"""[.!?…。။؟]["'”’»)\]]*\s*$""")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s")


def recognises(head: str) -> bool:
    """Whether the text is plainly hard-wrapped: full lines that stop in mid-sentence, within a margin."""
    lines = [line.rstrip() for line in head.split("\n")]
    width = max(map(len, lines))
    pairs = [(line, following.split()[0]) for line, following in pairwise(lines) if line and following]
    if width not in _WRAP_WIDTHS or not pairs or not any(map(_ENDS_SENTENCE.search, lines)):
        return False
    if head.lstrip()[0].islower():  # In a lower-cased corpus, every line seems to continue the one before.
        return False
    broken = [(line, word) for line, word in pairs if not _ENDS_SENTENCE.search(line)]
    full = [word for line, word in broken if len(line) + len(word) >= 0.8 * width]
    return len(full) > 0.6 * len(pairs) and 2 * sum(word[0].islower() for word in full) >= len(full) >= 2


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    paragraph: list[str] = []
    start = size = 0
    for number, line in enumerate(lines, 1):
        blank = not line or line.isspace()
        if paragraph and (blank or _breaks(paragraph, line, size)):
            yield start, "\n".join(paragraph)
            paragraph, size = [], 0
        if not blank:
            start = start if paragraph else number
            paragraph.append(line)
            size += len(line)
    if paragraph:
        yield start, "\n".join(paragraph)


def _breaks(paragraph: list[str], line: str, size: int) -> bool:
    """Whether a new paragraph starts at `line`, though no blank line says so."""
    last = paragraph[-1].strip()
    if _LIST_ITEM.match(line):
        return bool(_LIST_ITEM.match(paragraph[0]) or last.endswith(":") or _ENDS_SENTENCE.search(last[-20:]))
    if size > _LONG_PARAGRAPH:
        # Memory stays bounded in a file with no blank lines.
        return bool(_ENDS_SENTENCE.search(last[-20:])) or size > 2 * _LONG_PARAGRAPH
    is_title = len(paragraph) == 1 and len(last) < _TITLE_LENGTH and last[-1].isalnum()
    return (
        is_title and line.lstrip()[0].isupper() and len(last) + len(line.split(None, 1)[0]) < 0.8 * len(line)
    )


def decode(body: str) -> str:
    return " ".join(map(str.strip, body.split("\n")))
