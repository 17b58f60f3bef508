"""What became of one record."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from unlgen.errors import UnlgenError
from unlgen.graph.model import Graph, Place
from unlgen.graph.notation import encodable

if TYPE_CHECKING:
    from unlgen.errors import RecordError
    from unlgen.parse import Parse
    from unlgen.readers import Record
    from unlgen.srs import SRS
    from unlgen.words.entries import Sentence

Stage = Literal["parse", "entries", "srs", "graph"]


@dataclass(slots=True)
class Result:
    """A record, taken as far as the stage that was asked for. One that failed keeps its place."""

    record: Record
    id: str
    lang: str
    text: str = ""
    error: RecordError | None = None
    parse: Parse | None = None
    entries: Sentence | None = None
    srs: SRS | None = None
    converted: Graph | None = None

    @property
    def graph(self) -> Graph:
        """The graph, with where it came from. After a failure it is empty, and has the reason."""
        return self.placed(is_named=True)

    def placed(self, is_named: bool) -> Graph:
        """Like `graph`, with or without the name of the file."""
        record, graph = self.record, self.converted
        if graph is None:
            error = self.error.message if self.error else None
            graph = Graph(id=self.id, lang=self.lang, text=self.text, error=error)
        elif self.parse is None:
            return graph  # It was read as a graph, and keeps its own place.
        file = encodable(record.source) if is_named and not record.source.startswith("<") else None
        place = Place(file, record.line, record.paragraph, record.row)
        return replace(graph, place=place, fields=record.fields)

    @property
    def notes(self) -> list[UnlgenError]:
        """What the user should know about a record, whether or not it failed."""
        notes = self.record.note, self.parse.note if self.parse and not self.error else ""
        return [UnlgenError(note, self.record.source, self.record.line) for note in notes if note]
