"""Graphviz's HTML-like labels. Users' text enters DOT here and nowhere else."""

from __future__ import annotations

import html
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence

from unlgen.drawing import theme
from unlgen.drawing.figure import Tag
from unlgen.graph.notation import one_line

MAX_CHARACTERS = 10_000
PILL_WIDTH = 30
_NOT_IN_XML = re.compile("[\x7f-\x9f\ufffe\uffff]")


def printable(text: str) -> str:
    """Return the text on one line, without the characters that XML or a terminal cannot take."""
    return _NOT_IN_XML.sub("\ufffd", one_line(text).replace("\t", " ").replace("\ufeff", ""))


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def span(text: str, size: float, colour: str, style: str = "") -> str:
    """Return a run of text. `style` is the name of a tag, such as ``b``."""
    # Graphviz expands \N and its kin even in these labels, and rejects an empty element.
    content = html.escape(printable(text), quote=False).replace("\\", "\\\\") or " "
    styled = f"<{style}>{content}</{style}>" if style else content
    return f'<font point-size="{size}" color="{colour}">{styled}</font>'


def wrap(text: str, width: int) -> list[str]:
    """Break text into lines, never between a letter and its marks."""
    if len(text) <= width:
        return [text]
    shown = text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]}…"
    lines: list[str] = []
    for line in textwrap.wrap(printable(shown), width, break_on_hyphens=False):
        start = next((i for i, c in enumerate(line) if not is_mark(c)), 0) if lines else 0
        if start:
            lines[-1] += line[:start]
        lines.append(line[start:])
    return lines


def paragraph(text: str, width: int, size: float, colour: str, style: str = "") -> list[str]:
    return [span(line, size, colour, style) for line in wrap(text, width)]


def small_print(tags: Sequence[Tag], width: int, size: float, colour: str) -> list[str]:
    """Return rows of tags, with each changed one on a row of its own."""
    kept = " ".join(tag.text for tag in tags if not tag.change)
    rows = paragraph(kept, width, size, colour) if kept else []
    for text, change in tags:
        if change:
            style = "s" if change == "removed" else "b"
            rows += paragraph(theme.SIGNS[change] + text, width, size, theme.CHANGES[change].colour, style)
    return rows


def table(rows: Iterable[str], cell: str = "", attributes: str = 'border="0"', drop: int = 0) -> str:
    """Return a label of one column. Graphviz sets text too high, and `drop` lowers it by some points."""
    cells = f'<tr><td height="{drop}"></td></tr>' if drop else ""
    cells += "".join(f"<tr><td{cell and ' '}{cell}>{row}</td></tr>" for row in rows)
    return f'<<table cellborder="0" cellspacing="0" cellpadding="0" {attributes}>{cells}</table>>'


def pill(text: str, pen: theme.Pen) -> str:
    """Return the label of a link."""
    shape = f'border="1" style="rounded" color="{pen.colour}" bgcolor="{pen.tint}"'
    return table([span(f"  {line}  ", 10.5, theme.INK, "b") for line in wrap(text, PILL_WIDTH)], "", shape, 2)
