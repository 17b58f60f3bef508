"""Read one language's side of XLIFF 1.2 or 2."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unlgen.readers.documents import Passage, Selection
from unlgen.readers.documents.sides import Side, choose
from unlgen.readers.documents.xml import Unit, text_of, units

_LANGUAGE_ATTRIBUTES = {"source": ("source-language", "srcLang"), "target": ("target-language", "trgLang")}


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    return choose(map(_sides, units(chunks, "xliff", ("trans-unit", "unit"))), selection.lang)


def _sides(unit: Unit) -> tuple[Passage, list[Side]]:
    line, element, context = unit
    # Version 2 cuts a unit into segments, with the spaces between them apart.
    parts = [x for x in element if x.tag in ("segment", "ignorable")] or [element]
    sides = []
    for name, attributes in _LANGUAGE_ATTRIBUTES.items():
        found = []
        for part in parts:
            found += part.findall(name) or (part.findall("source") if part.tag == "ignorable" else [])
        tags = [x.get("lang") for x in found] + [context.get(attribute) for attribute in attributes]
        if lang := next(filter(None, tags), ""):
            sides.append(Side(lang, text_of(found)))
    notes = " ".join(text_of([note]) for note in element.iter("note"))
    details = {"resname": element.get("resname") or element.get("name"), "note": notes}
    fields = {key: value for key, value in details.items() if value}
    return Passage(line, id=element.get("id") or None, fields=fields), sides
