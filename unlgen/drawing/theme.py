"""Colours and pens.

The hues are Okabe and Ito's, which stay apart under colour blindness. No two groups share both a line style
and an arrowhead, so the groups stay apart in greyscale too. Labels are always dark on a pale ground, or the
reverse.
"""

from typing import NamedTuple

FONTS = ("Noto Sans", "Helvetica", "Arial", "DejaVu Sans")

AT_NIGHT: dict[str, str] = {}
"""What each colour becomes on a page with the dark theme."""


def _colour(by_day: str, at_night: str) -> str:
    AT_NIGHT[by_day] = at_night
    return by_day


PAPER = _colour("#ffffff", "#171e27")
CARD = _colour("#fefeff", "#232d39")
INK = _colour("#17212b", "#e6ecf3")
SOFT_INK = _colour("#566270", "#a4b1c0")
OUTLINE = _colour("#a9b4c0", "#556476")
ACCENT = _colour("#143d66", "#a6cdf5")
ACCENT_TINT = _colour("#dfebf7", "#203c5a")
ON_ACCENT = _colour("#d3e3f3", "#1f3a56")
FRAME_FILLS = (_colour("#f4f7fa", "#1b242f"), _colour("#e8eef4", "#141b24"))
LIGHT = _colour("#ffe58a", "#65520f")


class Pen(NamedTuple):
    """How a link is drawn. `tint` is the ground of its label."""

    colour: str
    tint: str
    style: str = "solid"
    arrowhead: str = "normal"
    width: float = 1.3


PLAIN = Pen(_colour("#8d98a4", "#7f8c9b"), _colour("#f1f3f5", "#2b343f"), width=1.1)
SECONDARY = PLAIN._replace(style="dashed")
GROUPS = {
    "participants": Pen(_colour("#0072b2", "#4aa8e8"), _colour("#dcedf8", "#173850"), width=1.6),
    "means and cause": Pen(_colour("#d55e00", "#f58a3c"), _colour("#fce6d6", "#4a2b15"), arrowhead="vee"),
    "change": Pen(_colour("#cc79a7", "#e094bf"), _colour("#f8e5f0", "#46283a"), "dashed", "vee"),
    "place": Pen(_colour("#009e73", "#2fc59b"), _colour("#d9f3eb", "#123d32"), "dashed"),
    "time": Pen(_colour("#e69f00", "#eab236"), _colour("#fdf0d0", "#43350f"), "dashed", "onormal"),
    "restriction": Pen(_colour("#77828e", "#8f9cab"), PLAIN.tint, arrowhead="onormal"),
    "logic": Pen(INK, _colour("#e3e6ea", "#36414e"), arrowhead="diamond"),
    "discourse": Pen(_colour("#56b4e9", "#86cdf5"), _colour("#e3f3fc", "#1c3a4c"), "dashed", "diamond"),
}
CHANGES = {
    "added": Pen(_colour("#0063a0", "#62b8f5"), _colour("#d5eafa", "#153a57"), width=2.2),
    "removed": Pen(_colour("#b84600", "#ff9c62"), _colour("#fce3d3", "#4b2813"), "dashed", width=1.6),
    "changed": Pen(_colour("#8a6100", "#f0c452"), _colour("#fdeab4", "#483a10"), "solid", "onormal", 2.2),
}
SIGNS = {"": "", "added": "+ ", "removed": "− ", "changed": ""}
