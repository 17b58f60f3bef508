"""Read VerbNet's classes as frames with thematic roles."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree as ET

_CONTROL = {"sc_to_inf": "subject", "oc_to_inf": "object", "oc_bare_inf": "object", "rs_to_inf": "raising"}


class Frame(NamedTuple):
    name: str
    subject: str
    objects: tuple[str, ...]
    obliques: tuple[tuple[str, str], ...]
    """Each preposition that the frame names, with its role."""
    control: str


@dataclass(eq=False)
class VerbClass:
    number: str
    frames: list[Frame]
    """Its own and those that it inherits."""
    members: dict[str, list[str]] = field(default_factory=dict)
    """Each verb, with its WordNet sense keys."""


class VerbNet:
    def __init__(self, folder: Path) -> None:
        self.by_key: dict[str, list[VerbClass]] = defaultdict(list)
        self.by_lemma: dict[str, list[VerbClass]] = defaultdict(list)
        pending = [(ET.parse(path).getroot(), []) for path in sorted(folder.glob("*.xml"))]
        for element, inherited in pending:
            frames = inherited + [
                frame for part in element.iterfind("FRAMES/FRAME") if (frame := _frame(part))
            ]
            group = VerbClass(class_number(element.attrib["ID"]), frames)
            for member in element.iterfind("MEMBERS/MEMBER"):
                lemma = member.attrib["name"].replace("_", " ")
                group.members[lemma] = [f"{key}::" for key in member.get("wn", "").split() if key[0] != "?"]
                self.by_lemma[lemma].append(group)
                for key in group.members[lemma]:
                    self.by_key[key].append(group)
            pending += [(child, frames) for child in element.iterfind("SUBCLASSES/VNSUBCLASS")]


def class_number(name: str) -> str:
    """Return 45.1 for break-45.1-1."""
    return re.search(r"\d[\d.]*", name)[0]


def _frame(element: ET.Element) -> Frame | None:
    """Return a frame that has the plain order, subject then verb, and is no middle construction."""
    parts = list(element.find("SYNTAX"))
    description = " ".join(element.find("DESCRIPTION").attrib.values())
    if [part.tag for part in parts[:2]] != ["NP", "VERB"] or "middle" in description.lower():
        return None
    objects, obliques, clause, control = [], [], "", ""
    prepositions: list[str] | None = None
    for part in parts[2:]:
        role = part.get("value", "").strip("? ")
        marks = [mark.attrib["type"] for mark in part.iter("SYNRESTR") if mark.get("Value") == "+"]
        if part.tag == "PREP":
            prepositions = re.findall(r"\w+", role) or [""]
        elif part.tag == "NP" and prepositions:
            obliques += [(preposition, role) for preposition in prepositions]
            prepositions = None
        elif any(re.search("comp|extract|quotation|wh.*inf", mark) for mark in marks):
            clause = "-COMP"
        elif part.tag == "ADJ" or any(re.search("inf|ing|to_be|ppart|small", mark) for mark in marks):
            clause, control = "-XCOMP", next((_CONTROL[mark] for mark in marks if mark in _CONTROL), "")
        elif part.tag == "NP" and "adv_loc" not in marks:
            objects.append(role)
    if len(objects) == 2 and objects[1] in ("Attribute", "Result"):
        objects, clause, control = objects[:1], "-XCOMP", "object"
    name = "V-SUBJ" + ["", "-OBJ", "-OBJ-OBJTH"][min(len(objects), 2)] + ("-OBL" if obliques else "") + clause
    return Frame(name, parts[0].attrib["value"].strip("? "), tuple(objects), tuple(obliques), control)
