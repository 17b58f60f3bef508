"""Read SRT and WebVTT: a record for each cue, with its times."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import Any

from pysubs2 import SSAFile

from unlgen.readers.documents import Passage, Selection
from unlgen.readers.source import split_lines
from unlgen.support.limits import MAX_RECORD_SIZE

_TIMING = re.compile(r"\s*\d[\d:.,]*\s*-+>")
_NO_CUE = re.compile(r"WEBVTT|(?:NOTE|STYLE|REGION)(?:\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)? +([^<>]+)>")
# Ruby text, tags, the times of single words, and the positions and styles that SRT borrows from SSA.
_MARKUP = re.compile(r"<rt>[^<]*|</?[A-Za-z][^<>]*>|<\d[\d:.]*>|\{\\[^{}]*\}")
_DIALOGUE_DASH = re.compile(r"^\s*[-–](?![-\d])")


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    for number, (line, block) in enumerate(_blocks(split_lines(chunks))):
        timing = next((n for n, text in enumerate(block) if _TIMING.match(text)), None)
        if timing is not None:
            id = block[timing - 1].strip() if timing and not _NO_CUE.match(block[timing - 1]) else None
            yield _cue(line + timing, id, block[timing], block[timing + 1 :], selection.format)
        elif not _NO_CUE.match(block[0]) and (number or len(block) > 1):  # A first line alone is a title.
            yield Passage(line, " ".join(block), fault="a cue needs its times, as in 00:00:01 --> 00:00:03")


def _blocks(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """A cue ends at a blank line or, if that is missing, before the number and the times of the next."""
    block: list[str] = []
    start = size = 0
    is_timed = False
    for number, line in enumerate(lines, 1):
        is_blank, is_timing = not line.strip(), bool(_TIMING.match(line))
        # Automatic captions have a line of one space inside a cue.
        if block and ((is_blank and not (line and _TIMING.match(block[-1]))) or (is_timed and is_timing)):
            carried = [block.pop()] if is_timing and block[-1].strip().isdecimal() else []
            yield start, block
            block, start, size, is_timed = carried, number - len(carried), 0, False
        if not is_blank and size <= MAX_RECORD_SIZE:
            start = start if block else number
            block.append(line)
            size += len(line)
            is_timed |= is_timing
    if block:
        yield start, block


def _cue(line: int, id: str | None, timing: str, lines: list[str], format: str) -> Passage:
    shown = (_DIALOGUE_DASH.sub("", _MARKUP.sub("", text)) for text in lines)
    text = " ".join(unescape(" ".join(shown)).split())
    # The library reads a whole file at once, and counts no lines, so it is given one cue's times.
    events = SSAFile.from_string(timing, format).events
    if not events:
        return Passage(line, text, id, fault=f'these are not the times of a cue: "{timing.strip()[:40]}"')
    fields: dict[str, Any] = {"start": events[0].start / 1000, "end": events[0].end / 1000}
    if voices := _VOICE.findall(" ".join(lines)):
        fields["speaker"] = unescape(", ".join(dict.fromkeys(voices)))
    return Passage(line, text, id, fields)
