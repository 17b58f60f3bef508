"""Make Graphviz's SVG fit for web pages: tooltips, ``data-`` attributes to search by, and no ids to clash."""

from __future__ import annotations

import re
from xml.etree import ElementTree

from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure
from unlgen.drawing.markup import printable

_SVG = "http://www.w3.org/2000/svg"
_X = re.compile(r"(-?[\d.]+),")


def annotate(svg: bytes, figure: Figure) -> bytes:
    """Return the SVG with a ``data-key`` on each part: a box's or frame's key, or a link's position."""
    parts: dict[str, tuple[str, Box | Enclosure | Arrow]] = {
        **{f"box{number}": (box.key, box) for number, box in enumerate(figure.boxes)},
        **{f"frame{number}": (frame.key, frame) for number, frame in enumerate(figure.frames)},
        **{f"link{number}": (str(number), link) for number, link in enumerate(figure.links)},
    }
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    root.set("xmlns", _SVG)
    for text in root.iter("text"):
        root.set("font-family", text.attrib.pop("font-family"))
        del text.attrib["text-anchor"]
        if not (text.text or "").isascii():
            # The line takes its direction from its own letters, as it did when Graphviz measured it.
            text.set("style", "unicode-bidi:plaintext")
    for group in root.iter("g"):
        for title in group.findall("title"):
            group.remove(title)
        if group.get("class") != "cluster":
            _centre_text(group)
        if known := parts.get(group.attrib.pop("id", "")):
            _describe(group, *known)
    return ElementTree.tostring(root, encoding="unicode").encode() + b"\n"


def _centre_text(group: ElementTree.Element) -> None:
    """Anchor text at the middle of its shape, so that it stays centred for a viewer with other fonts."""
    shape = None
    for child in group:
        if child.tag in ("path", "polygon"):
            shape = child
        elif child.tag == "text" and shape is not None:
            across = [float(x) for x in _X.findall(shape.get("d") or shape.get("points") or "")]
            child.attrib |= {"x": f"{(min(across) + max(across)) / 2:.2f}", "text-anchor": "middle"}


def _describe(group: ElementTree.Element, key: str, part: Box | Enclosure | Arrow) -> None:
    data = {
        "key": key,
        "word": part.title if isinstance(part, Box) else "",
        "relation": part.label if isinstance(part, Arrow) else "",
        "rules": " ".join(part.rules),
        "change": part.change,
    }
    group.attrib.update({f"data-{name}": printable(value) for name, value in data.items() if value})
    if part.tooltip:
        title = ElementTree.Element("title")
        title.text = "\n".join(map(printable, part.tooltip.split("\n")))
        group.insert(0, title)
