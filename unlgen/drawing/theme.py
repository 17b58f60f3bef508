"""Colours and pens.

The hues are Okabe and Ito's, which stay apart under colour blindness. No two groups share both a line style
and an arrowhead, so the groups stay apart in greyscale too. Labels are always dark on a pale ground.
"""

from typing import NamedTuple

FONT = "Noto Sans,Helvetica,Arial,sans-serif"

PAPER = "#ffffff"
INK = "#17212b"
SOFT_INK = "#566270"
OUTLINE = "#a9b4c0"
ACCENT = "#143d66"
ACCENT_TINT = "#dfebf7"
ON_ACCENT = "#d3e3f3"
FRAME_FILLS = ("#f4f7fa", "#e8eef4")


class Pen(NamedTuple):
    """How a link is drawn. `tint` is the ground of its label."""

    colour: str
    tint: str
    style: str = "solid"
    arrowhead: str = "normal"
    width: float = 1.4


PLAIN = Pen("#8d98a4", "#f1f3f5", width=1.1)
SECONDARY = PLAIN._replace(style="dashed")
GROUPS = {
    "participants": Pen("#0072b2", "#dcedf8", width=1.9),
    "means and cause": Pen("#d55e00", "#fce6d6", arrowhead="vee"),
    "change": Pen("#cc79a7", "#f8e5f0", "dashed", "vee"),
    "place": Pen("#009e73", "#d9f3eb", "dashed"),
    "time": Pen("#e69f00", "#fdf0d0", "dashed", "onormal"),
    "restriction": Pen("#77828e", "#f1f3f5", arrowhead="onormal"),
    "logic": Pen("#17212b", "#e3e6ea", arrowhead="diamond"),
    "discourse": Pen("#56b4e9", "#e3f3fc", "dashed", "diamond"),
}
CHANGES = {
    "added": Pen("#0063a0", "#d5eafa", width=2.6),
    "removed": Pen("#b84600", "#fce3d3", "dashed", width=1.8),
    "changed": Pen("#8a6100", "#fdeab4", arrowhead="onormal", width=2.6),
}
SIGNS = {"": "", "added": "+ ", "removed": "− ", "changed": ""}
