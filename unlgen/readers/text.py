"""Read prose as paragraphs, which the embedded parser then splits into sentences."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from unlgen.readers.wrapping import RULE, SENTENCE_END, dangles, shows_margin

_LONG_BLOCK = 100_000
_USUAL_MARGIN = 50
"""Where a text has too few lines to show its own."""
_ROOM_TO_SPARE = 0.75
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]++)([-‐\u00ad])[^\S\n]*\n[^\S\n]*(?=(\w+))")
_SUSPENDED = ("and", "or", "to")
"""After these, the hyphen waits for a later word, as in "pre- and post-war"."""


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for start, block in _blocks(lines):
        margin = max((len(line) for line in block if shows_margin(line)), default=0)
        margin = margin if len(block) > 3 else max(margin, _USUAL_MARGIN)
        first = 0
        for number in range(1, len(block) + 1):
            if number == len(block) or _breaks(block[first], block[number - 1], block[number], margin):
                yield start + first, "\n".join(block[first:number])
                first = number


def _blocks(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield the runs of lines between blank ones and rules. A very long run is cut, to bound memory."""
    block: list[str] = []
    start = size = 0
    for number, line in enumerate(lines, 1):
        is_text = bool(line.strip()) and not RULE.fullmatch(line)
        is_long = size > _LONG_BLOCK and (size > 2 * _LONG_BLOCK or SENTENCE_END.search(block[-1][-20:]))
        if block and (is_long or not is_text):
            yield start, block
            block, size = [], 0
        if is_text:
            start = start if block else number
            block.append(line)
            size += len(line)
    if block:
        yield start, block


def _breaks(opening: str, last: str, line: str, margin: int) -> bool:
    """Whether a new paragraph starts at `line`, though no blank line says so."""
    last = last.rstrip()
    is_closed = SENTENCE_END.search(last[-20:])
    word = line.split(None, 1)[0]
    has_room = len(last) + len(word) < _ROOM_TO_SPARE * margin
    if _LIST_ITEM.match(line):
        return bool(is_closed or has_room or _LIST_ITEM.match(opening) or last.endswith(":"))
    if is_closed or word[0].islower() or dangles(last):
        return False
    # A heading stops short of the margin, or is in capitals. An address may pass it.
    return has_room or len(last) > margin or (last.isupper() and not line.isupper())


def mend_words(body: str, knows: Callable[[str], bool]) -> str:
    """Join the words that are broken at the ends of lines. A compound keeps its hyphen."""

    def mend(broken: re.Match[str]) -> str:
        first, hyphen, second = broken.groups()
        if hyphen == "\u00ad" or knows(first + second):
            return first
        if second in _SUSPENDED:
            return broken[0]
        is_compound = not second.islower() or (knows(first) and knows(second))
        return first + hyphen if is_compound else first

    return _BROKEN_WORD.sub(mend, body) if "\n" in body else body


def decode(body: str) -> str:
    return " ".join(filter(None, map(str.strip, body.split("\n"))))
