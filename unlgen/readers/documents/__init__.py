"""Find the text in documents: prose under markup, and the rows of data sets and translation files.

Each format is a module with ``passages(chunks, selection)``, which takes the input in pieces of any size. It
is imported, with its library, only when such a file is read.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

FORMATS = {
    "markdown": "unlgen.readers.documents.markdown",
    "html": "unlgen.readers.documents.html",
    "srt": "unlgen.readers.documents.subtitles",
    "vtt": "unlgen.readers.documents.subtitles",
    "csv": "unlgen.readers.documents.tables",
    "tsv": "unlgen.readers.documents.tables",
    "jsonl": "unlgen.readers.documents.objects",
    "tmx": "unlgen.readers.documents.tmx",
    "xliff": "unlgen.readers.documents.xliff",
}
PROSE = ("markdown", "html")
"""Their passages are paragraphs. A passage of the others is a row, a cue or a unit, and stays one record."""
WITH_FIELDS = ("csv", "tsv", "jsonl")


class Selection(NamedTuple):
    """Which text of a document is wanted."""

    format: str
    lang: str
    field: str | None
    id_field: str | None


class Passage(NamedTuple):
    """A paragraph, which keeps the line ends of its file, or the text of a row."""

    line: int
    text: str = ""
    id: str | None = None
    fields: dict[str, Any] | None = None
    """What else the row holds."""
    fault: str = ""
    """Why it cannot be read."""


class DocumentReader(Protocol):
    def passages(self, chunks: Iterable[str], selection: Selection, /) -> Iterator[Passage]: ...


def placeholder(name: str) -> str:
    """Return one word that stands for inline code or an inline tag."""
    is_short = 0 < len(name) <= 60 and name.isprintable() and set(name).isdisjoint(" {}")
    return f"{{{name if is_short else 'code'}}}"
