"""Read the frames of FrameNet 1.7."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree


class Frame(NamedTuple):
    elements: dict[str, str]
    """The core type of each element, in FrameNet's order: "core", "peripheral" or "extra-thematic"."""
    verbs: frozenset[str]
    relations: dict[str, list[str]]
    """The frames that it stands in each relation to."""


def read_frame(path: Path) -> Frame:
    root = ElementTree.parse(path).getroot()
    units = (unit.attrib["name"] for unit in root.findall("{*}lexUnit"))
    return Frame(
        {
            element.attrib["name"]: element.attrib["coreType"].lower().removesuffix("-unexpressed")
            for element in root.findall("{*}FE")
        },
        frozenset(unit.removesuffix(".v") for unit in units if unit.endswith(".v")),
        {x.attrib["type"]: [frame.text or "" for frame in x] for x in root.findall("{*}frameRelation")},
    )


def read_frames(folder: Path) -> dict[str, Frame]:
    return {path.stem: read_frame(path) for path in sorted((folder / "frame").glob("*.xml"))}
