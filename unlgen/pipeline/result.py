"""What became of one record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from unlgen.graph import Graph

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
        """The graph or, after a failure, an empty one with the reason."""
        if self.converted is not None:
            return self.converted
        error = self.error.message if self.error else None
        return Graph(id=self.id, lang=self.lang, text=self.text, error=error)
