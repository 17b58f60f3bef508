"""How each part of a figure looks, whatever the format: its colours and its lines of text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from unlgen.drawing import theme
from unlgen.drawing.figure import Arrow, Box, Enclosure, Tag

LABEL_SIZE = 10.5


class Writing(NamedTuple):
    """A paragraph. Its lines may be `width` ems long."""

    text: str
    size: float
    colour: str
    bold: bool = False
    width: float = 12


class Look(NamedTuple):
    fill: str
    outline: str
    thickness: float
    is_dashed: bool
    writings: tuple[Writing, ...]


def box_look(box: Box, compares: bool) -> Look:
    fill, outline, thickness, is_dashed = theme.CARD, theme.OUTLINE, 1.0, False
    ink, soft_ink, tag_ink = theme.INK, theme.SOFT_INK, theme.ACCENT
    if box.change:
        pen = theme.CHANGES[box.change]
        fill, outline, thickness, is_dashed = pen.tint, pen.colour, pen.width, pen.style == "dashed"
    elif box.minor:
        fill = outline = theme.FRAME_FILLS[1]
    elif box.entry and compares:
        outline, thickness = theme.INK, 1.5
    elif box.entry and box.frame is None and not box.lit:
        fill = outline = theme.ACCENT
        ink, soft_ink, tag_ink = theme.PAPER, theme.ON_ACCENT, theme.PAPER
    elif box.entry:
        fill, outline, thickness = theme.ACCENT_TINT, theme.ACCENT, 1.4
    writings = (
        Writing(theme.SIGNS[box.change] + box.title, 11 if box.minor else 13, ink, True, 10),
        *_small_print(box.details, soft_ink),
        *_small_print(box.tags, tag_ink),
    )
    return Look(theme.LIGHT if box.lit else fill, outline, thickness, is_dashed, writings)


def frame_look(frame: Enclosure, depth: int) -> Look:
    pen = theme.CHANGES.get(frame.change)
    name = Writing(theme.SIGNS[frame.change] + frame.key, 9.5, pen.colour if pen else theme.SOFT_INK, True)
    return Look(
        theme.LIGHT if frame.lit else theme.FRAME_FILLS[depth % 2],
        pen.colour if pen else theme.ACCENT if frame.entry else theme.OUTLINE,
        1.6 if pen or frame.entry else 1,
        bool(pen and pen.style == "dashed"),
        (name, *_small_print(frame.tags, theme.ACCENT)),
    )


def link_pen(link: Arrow, compares: bool) -> theme.Pen:
    pens, name = (theme.CHANGES, link.change) if compares else (theme.GROUPS, link.group)
    return pens.get(name, theme.SECONDARY if name == "secondary" else theme.PLAIN)


def label_look(link: Arrow, pen: theme.Pen) -> Look:
    """The label of a doubtful link is hollow and dashed, and ends in a question mark."""
    text = theme.SIGNS[link.change] + (f"{link.was} → " if link.was else "") + link.label
    fill = theme.LIGHT if link.lit else theme.PAPER if link.is_doubtful else pen.tint
    writing = Writing(text + "?" * link.is_doubtful, LABEL_SIZE, theme.INK, True)
    return Look(fill, pen.colour, 0.9, link.is_doubtful, (writing,) if link.label else ())


def _small_print(tags: Sequence[Tag], colour: str) -> list[Writing]:
    """Each changed tag has a line of its own."""
    kept = " ".join([tag.text for tag in tags if not tag.change])
    return [Writing(kept, 9, colour)] * bool(kept) + [
        Writing(theme.SIGNS[change] + text, 9, theme.CHANGES[change].colour, change != "removed")
        for text, change in tags
        if change
    ]


def caption_writings(caption: str, note: str, error: str | None, width: float) -> list[Writing]:
    """Return what stands under a picture, in lines of `width` points."""
    paragraphs = [
        (caption, 12, theme.INK),
        (note, 10, theme.SOFT_INK),
        (f"Error: {error}" if error else "", 10, theme.CHANGES["removed"].colour),
    ]
    return [Writing(text, size, colour, False, width / size) for text, size, colour in paragraphs if text]
