"""Compose the DOT source of a figure.

DOT names are generated (``box0``, ``frame0``, ``link0``), so no word is ever read as a port or a keyword.
"""

from __future__ import annotations

import re
from math import ceil

import graphviz

from unlgen.drawing import markup, theme
from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure
from unlgen.drawing.nesting import Nesting
from unlgen.errors import RecordError, UnlgenError

MAX_PARTS = 3_000

_TITLE_WIDTH = 26
_DETAIL_WIDTH = 36


def compose(figure: Figure, font: str | None = None, sideways: bool = False) -> str:
    """Return one ``digraph``."""
    parts = len(figure.boxes) + len(figure.frames) + len(figure.links)
    if parts > MAX_PARTS:
        raise RecordError(f"the picture has {parts:,} nodes and arcs; the limit is {MAX_PARTS:,} a picture")
    # Graphviz copies the name into SVG as it is.
    if font and not re.fullmatch(r"[\w ,.+-]+", font):
        raise UnlgenError(f'"{font}" is not the name of a font family, such as "Noto Serif"')
    fontname = f"{font},{theme.FONT}" if font else theme.FONT
    dot = graphviz.Digraph(
        graph_attr={
            "compound": "true",
            "newrank": "true",
            "rankdir": "LR" if sideways else "TB",
            "ordering": "out" if figure.ordered else "",
            "nodesep": "0.3",
            "ranksep": "0.5",
            "pad": "0.2",
            "fontname": fontname,
        },
        node_attr={"shape": "box", "margin": "0.16,0.06", "height": "0.3", "fontname": fontname},
        edge_attr={"arrowsize": "0.75", "fontname": fontname},
    )
    _Composer(figure).fill(dot)
    # Set last, or every frame would inherit it.
    dot.attr(label=_caption(figure, sideways), labelloc="b")
    return str(dot.source)


def link_label(link: Arrow) -> str:
    return theme.SIGNS[link.change] + link.label


class _Composer:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.frames = {frame.key for frame in figure.frames}
        self.names = {box.key: f"box{number}" for number, box in enumerate(figure.boxes)}
        self.names |= {frame.key: f"frame{number}" for number, frame in enumerate(figure.frames)}
        self.nesting = Nesting(figure)
        self.handles: set[str] = set()

    def fill(self, dot: graphviz.Digraph) -> None:
        # The links come first, as they decide which frames need a handle.
        ends = [self._ends(link) for link in self.figure.links]
        self._add_members(dot, None, 0)
        for number, (link, (tail, head, clipping)) in enumerate(zip(self.figure.links, ends, strict=True)):
            dot.edge(tail, head, id=f"link{number}", **clipping, **_link_look(link, self.figure.compares))

    def _add_members(self, dot: graphviz.Digraph, home: str | None, depth: int) -> None:
        for member in self.nesting.members[home]:
            name = self.names[member.key]
            if isinstance(member, Box):
                dot.node(name, id=name, **_box_look(member, self.figure.compares))
                continue
            cluster = graphviz.Digraph(
                f"cluster_{name}", graph_attr=_frame_look(member, depth) | {"id": name}
            )
            if member.key in self.handles or not self.nesting.members[member.key]:
                cluster.node(name, "", shape="point", width="0.09", height="0.09", color=theme.SOFT_INK)
            self._add_members(cluster, member.key, depth + 1)
            dot.subgraph(cluster)

    def _ends(self, link: Arrow) -> tuple[str, str, dict[str, str]]:
        """Return the two DOT nodes of a link, and the frames at whose edges it is cut."""
        names = []
        clipping: dict[str, str] = {}
        for end, other, cut in ((link.source, link.target, "ltail"), (link.target, link.source, "lhead")):
            if end not in self.frames:
                names.append(self.names[end])
            elif end in self.nesting.paths[other]:
                # Graphviz cannot end an edge on a cluster from within it. A dot stands for the frame.
                self.handles.add(end)
                names.append(self.names[end])
            else:
                extent = self.nesting.extents[end]
                names.append(self.names[extent.top if cut == "lhead" else extent.foot])
                clipping |= {cut: f"cluster_{self.names[end]}", "minlen": "2", "weight": "3"}
        return names[0], names[1], clipping


def _box_look(box: Box, compares: bool) -> dict[str, str]:
    fill, outline, ink, soft_ink, width, style = (
        theme.PAPER,
        theme.OUTLINE,
        theme.INK,
        theme.SOFT_INK,
        1.1,
        "",
    )
    if box.change:
        pen = theme.CHANGES[box.change]
        fill, outline, width, style = pen.tint, pen.colour, pen.width, f",{pen.style}"
    elif box.minor:
        fill = outline = theme.FRAME_FILLS[1]
    elif box.entry and compares:
        outline, width = theme.INK, 1.8
    elif box.entry and box.frame is None:
        fill, outline, ink, soft_ink = theme.ACCENT, theme.ACCENT, theme.PAPER, theme.ON_ACCENT
    elif box.entry:
        fill, outline, width = theme.ACCENT_TINT, theme.ACCENT, 1.8
    rows = [
        *markup.paragraph(
            theme.SIGNS[box.change] + box.title, _TITLE_WIDTH, 12 if box.minor else 16, ink, "b"
        ),
        *markup.small_print(box.details, _DETAIL_WIDTH, 9, soft_ink),
        *markup.small_print(box.tags, _TITLE_WIDTH, 10, ink if ink == theme.PAPER else theme.ACCENT),
    ]
    # Marks may be stacked high above the letters.
    drop = 8 if any(map(markup.is_mark, box.title)) else 3
    return {
        "label": markup.table(rows, drop=drop),
        "style": f"rounded,filled{style}",
        "fillcolor": fill,
        "color": outline,
        "penwidth": str(width),
    }


def _frame_look(frame: Enclosure, depth: int) -> dict[str, str]:
    pen = theme.CHANGES.get(frame.change)
    outline = pen.colour if pen else theme.ACCENT if frame.entry else theme.OUTLINE
    rows = [
        markup.span(theme.SIGNS[frame.change] + frame.key, 11, pen.colour if pen else theme.SOFT_INK, "b"),
        *markup.small_print(frame.tags, _TITLE_WIDTH, 10, theme.ACCENT),
    ]
    return {
        "label": markup.table(rows, 'align="left"'),
        "labeljust": "l",
        "labelloc": "t",
        "margin": "14",
        "style": f"rounded,filled,{pen.style if pen else 'solid'}",
        "fillcolor": theme.FRAME_FILLS[depth % 2],
        "color": outline,
        "penwidth": "2" if pen or frame.entry else "1.1",
    }


def _link_look(link: Arrow, compares: bool) -> dict[str, str]:
    pens, name = (theme.CHANGES, link.change) if compares else (theme.GROUPS, link.group)
    pen = pens.get(name, theme.SECONDARY if name == "secondary" else theme.PLAIN)
    look = {"color": pen.colour, "style": pen.style, "arrowhead": pen.arrowhead, "penwidth": str(pen.width)}
    if link.label:
        look["label"] = markup.pill(link_label(link), pen)
    return look


def _caption(figure: Figure, sideways: bool) -> str:
    """Return the caption, in lines about as wide as the picture will be."""
    leaves = (
        0 if sideways else len({box.key for box in figure.boxes} - {link.source for link in figure.links})
    )
    width = min(max(14 * leaves, 64), 120)
    rows = [markup.span("", 8, theme.INK)]
    if figure.caption:
        lines = ceil(len(figure.caption) / width)
        rows += markup.paragraph(figure.caption, len(figure.caption) // lines + 8, 14, theme.INK)
    if figure.note:
        rows += markup.paragraph(figure.note, width, 11, theme.SOFT_INK, "i")
    if figure.error:
        rows += markup.paragraph(f"Error: {figure.error}", width, 11, theme.CHANGES["removed"].colour)
    return markup.table(rows)
