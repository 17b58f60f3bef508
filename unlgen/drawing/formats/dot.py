"""Write a figure as DOT, for Graphviz to lay out and for users to restyle.

DOT names are generated (``box0``, ``frame0``, ``link0``), so no word is ever read as a port or a keyword.
"""

from __future__ import annotations

import html
from collections.abc import Iterable

import graphviz

from unlgen.drawing import looks, theme
from unlgen.drawing.figure import Arrow, Box, Figure
from unlgen.drawing.formats.dot_nesting import Nesting
from unlgen.drawing.looks import Look, Writing
from unlgen.drawing.text import wrap

_LETTERS_AN_EM = 2
_CAPTION_WIDTH = 460


def digraph(figure: Figure, families: Iterable[str], sideways: bool, size: tuple[float, float] | None) -> str:
    """Return one ``digraph``. Graphviz will shrink it to `size`, which is in points."""
    figure.check()
    fontname = ",".join([*families, *theme.FONTS[:3], "sans-serif"])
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
    caption = looks.caption_writings(figure.caption, figure.note, figure.error, _CAPTION_WIDTH)
    dot.attr(label=_table([Writing(" ", 8, theme.INK), *caption]), labelloc="b")
    if size:
        dot.attr(size=f"{size[0] / 72:.2f},{size[1] / 72:.2f}")
    return str(dot.source)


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
            dot.edge(
                tail, head, id=f"link{number}", **clipping, **_link_attributes(link, self.figure.compares)
            )

    def _add_members(self, dot: graphviz.Digraph, home: str | None, depth: int) -> None:
        for member in self.nesting.members[home]:
            name = self.names[member.key]
            if isinstance(member, Box):
                dot.node(name, id=name, **_attributes(looks.box_look(member, self.figure.compares)))
                continue
            look = _attributes(looks.frame_look(member, depth))
            place = {"labeljust": "l", "labelloc": "t", "margin": "14", "id": name}
            cluster = graphviz.Digraph(f"cluster_{name}", graph_attr=look | place)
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


def _attributes(look: Look) -> dict[str, str]:
    return {
        "label": _table(look.writings),
        "style": "rounded,filled" + ",dashed" * look.is_dashed,
        "fillcolor": look.fill,
        "color": look.outline,
        "penwidth": str(look.thickness),
    }


def _link_attributes(link: Arrow, compares: bool) -> dict[str, str]:
    pen = looks.link_pen(link, compares)
    line = {"color": pen.colour, "style": pen.style, "arrowhead": pen.arrowhead, "penwidth": str(pen.width)}
    if link.label:
        look = looks.label_look(link, pen)
        pill = f'border="1" cellpadding="2" style="rounded" color="{look.outline}" bgcolor="{look.fill}"'
        line["label"] = _table(look.writings, pill)
    return line


def _table(writings: Iterable[Writing], attributes: str = 'border="0" cellpadding="0"') -> str:
    """Return an HTML-like label of one column. Users' text enters DOT here and nowhere else."""
    rows = []
    for text, size, colour, bold, width in writings:
        for line in wrap(text, width * _LETTERS_AN_EM):
            # Graphviz expands \N and its kin even in these labels, and rejects an empty element.
            content = html.escape(line, quote=False).replace("\\", "\\\\") or " "
            styled = f"<b>{content}</b>" if bold else content
            rows.append(f'<tr><td><font point-size="{size}" color="{colour}">{styled}</font></td></tr>')
    return f'<<table cellborder="0" cellspacing="0" {attributes}>{"".join(rows)}</table>>'
