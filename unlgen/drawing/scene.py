"""Measure a figure's text, lay it out, and give the shapes to paint."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from unlgen.drawing import looks, theme
from unlgen.drawing.figure import Figure
from unlgen.drawing.fonts import Fonts, fonts
from unlgen.drawing.layout import lay_out
from unlgen.drawing.layout.geometry import ACROSS, DOWN, Area, Point
from unlgen.drawing.looks import Look, Writing
from unlgen.drawing.page import page_size
from unlgen.drawing.shapes import Paint, Part, Rectangle, Scene, Shape, Text, arrow, rounded
from unlgen.drawing.text import is_mark, is_right_to_left, wrap

_MARGIN = 6
_BOX_PADDING, _LABEL_PADDING, _HEADING_PADDING = (8, 4), (5, 1.2), (9, 4)
_CAPTION_GAP = 12
_NARROWEST_CAPTION = 300


class _Block(NamedTuple):
    """Lines of text, placed from the middle of the block's top edge, and its size with padding."""

    lines: tuple[Text, ...]
    size: Point

    def at(self, x: float, top: float) -> list[Text]:
        return [Text((x + line.place[0], top + line.place[1]), *line[1:]) for line in self.lines]


def compose(figure: Figure, font: str | None, sideways: bool, page: str | None) -> Scene:
    """Lay out for `page`, and shrink to fit it. With none, lay out for paper or a slide at full size."""
    figure.check()
    faces, paths = fonts(font), figure.paths()
    width, height = page_size(page or ("slide" if sideways else "letter"))
    member_looks = {frame.key: looks.frame_look(frame, len(paths[frame.key]) - 1) for frame in figure.frames}
    blocks = {key: _heading(look.writings, faces) for key, look in member_looks.items()}
    for box in figure.boxes:
        look = member_looks[box.key] = looks.box_look(box, figure.compares)
        blocks[box.key] = _block(look.writings, _BOX_PADDING, faces)
    pens = [looks.link_pen(link, figure.compares) for link in figure.links]
    label_looks = list(map(looks.label_look, figure.links, pens))
    labels = [_block(look.writings, _LABEL_PADDING, faces) for look in label_looks]

    room = width - 2 * _MARGIN, max(height - 2 * _MARGIN - _caption(figure, width, faces).size[1], height / 2)
    sizes = {key: block.size for key, block in blocks.items()}
    layout = lay_out(figure, sizes, [label.size for label in labels], room, ACROSS if sideways else DOWN)

    parts = []
    for frame in sorted(figure.frames, key=lambda frame: len(paths[frame.key])):
        area, block = layout.areas[frame.key], blocks[frame.key]
        shapes = [_card(area, 10, member_looks[frame.key]), *block.at(area.left, area.top)]
        parts.append(Part(frame.key, frame, shapes))
    for box in figure.boxes:
        shapes = _filled(layout.areas[box.key], 7, member_looks[box.key], blocks[box.key])
        parts.append(Part(box.key, box, shapes))
    for number, (link, route) in enumerate(zip(figure.links, layout.routes, strict=True)):
        glow: list[Shape] = [rounded(route.points, Paint(None, theme.LIGHT, 6))] if link.lit else []
        label = _filled(route.label, 7.5, label_looks[number], labels[number]) if route.label else []
        parts.append(Part(str(number), link, [*glow, *arrow(route.points, pens[number]), *label]))

    areas = [*layout.areas.values(), *(route.label for route in layout.routes if route.label)]
    points = [corner for area in areas for corner in area.corners]
    drawn = Area.holding(points + [point for route in layout.routes for point in route.points] or [(0, 0)])
    # A tall picture will shrink, and then its caption can be wider than it.
    widest = max(drawn.size[0], min(_NARROWEST_CAPTION, room[0]), 0.85 * drawn.size[1] * room[0] / room[1])
    caption = _caption(figure, min(widest, max(room[0], drawn.size[0], drawn.size[1])), faces)
    below = Area.at((drawn.centre[0] - caption.size[0] / 2, drawn.bottom), caption.size)
    bounds = Area.holding([*drawn.corners, *below.corners]).grown(_MARGIN)
    scale = min(width / bounds.size[0], height / bounds.size[1], 1) if page else 1
    return Scene(parts, caption.at(drawn.centre[0], below.top + _CAPTION_GAP), bounds, scale, faces)


def _card(area: Area, radius: float, look: Look) -> Shape:
    return Rectangle(area, radius, Paint(*look[:4]))


def _filled(area: Area, radius: float, look: Look, block: _Block) -> list[Shape]:
    x, y = area.centre
    return [_card(area, radius, look), *block.at(x, y - block.size[1] / 2)]


def _caption(figure: Figure, width: float, faces: Fonts) -> _Block:
    writings = looks.caption_writings(figure.caption, figure.note, figure.error, width)
    lines, (width, height) = _stack(writings, (0, 0), faces, 1.4)
    return _Block(lines, (width, height + _CAPTION_GAP * bool(lines)))


@lru_cache(1 << 14)
def _block(writings: tuple[Writing, ...], padding: Point, faces: Fonts) -> _Block:
    return _stack(writings, padding, faces, 1.24)


@lru_cache(1 << 10)
def _heading(writings: tuple[Writing, ...], faces: Fonts) -> _Block:
    """A frame's name with its tags to the right, placed from the top left corner."""
    name, tags = _block(writings[:1], (0, 0), faces), _block(writings[1:], (0, 0), faces)
    left, top = _HEADING_PADDING
    lines = name.at(left + name.size[0] / 2, top)
    lines += tags.at(left + name.size[0] + 5 + tags.size[0] / 2, top + 0.5)
    size = name.size[0] + tags.size[0] + 2 * left + 5, max(name.size[1], tags.size[1]) + 2 * top
    return _Block(tuple(lines), size)


def _stack(writings: Iterable[Writing], padding: Point, faces: Fonts, leading: float) -> _Block:
    lines: list[Text] = []
    width, y = 0.0, padding[1]
    for text, size, colour, bold, longest in writings:

        def measure(piece: str, bold: bool = bold) -> float:
            return faces.width(piece, bold)

        right_to_left = is_right_to_left(text)
        # Marks may be stacked high above the letters, and far below.
        is_tall = not text.isascii() and (right_to_left or any(map(is_mark, text)))
        height = size * (leading + 0.4 * is_tall)
        for line in wrap(text, longest, measure):
            lines.append(Text((0, y + height / 2 + 0.33 * size), line, size, colour, bold, right_to_left))
            width, y = max(width, measure(line) * size), y + height
    if not lines:
        return _Block((), (0, 0))
    return _Block(tuple(lines), (max(width, 12) + 2 * padding[0], y + padding[1]))
