"""Read one language's side of a TMX translation memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unlgen.readers.documents import Passage, Selection
from unlgen.readers.documents.sides import Side, choose
from unlgen.readers.documents.xml import Unit, text_of, units


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    return choose(map(_sides, units(chunks, "tmx", ("tu",))), selection.lang)


def _sides(unit: Unit) -> tuple[Passage, list[Side]]:
    element = unit.element
    details = {x.get("type", x.tag): text_of([x]) for x in element if x.tag in ("prop", "note")}
    sides = [Side(x.get("lang", ""), text_of(x.iterfind("seg"))) for x in element.iterfind("tuv")]
    return Passage(unit.line, id=element.get("tuid") or None, fields=details), sides
