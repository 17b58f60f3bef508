"""One record of an input, and where it came from."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from unlgen.errors import RecordError, UnlgenError
from unlgen.readers.formats import get
from unlgen.support.limits import MAX_RECORD_SIZE, TOO_LARGE

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.parse import Parse

UNDECODED = "a byte here is not in the expected encoding; name the right one, as in --encoding cp1252"
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class Record:
    """One record of an input, not yet decoded."""

    format: str
    """Of its body. The text of a document is "text" if it is prose, and else "lines"."""
    body: str
    source: str = "<text>"
    line: int = 1
    id: str | None = None
    number: int = 1
    """Its place in the run, from 1."""
    document: int = 1
    """The place of its document in the run, from 1. An input is one, unless a treebank marks several."""
    paragraph: int | None = None
    row: int | None = None
    """The place of its row, cue or unit in the file, from 1."""
    fields: dict[str, Any] | None = None
    """What else its row holds."""
    origin: str = ""
    """The format of its input."""
    hint: str = ""
    """For its errors to say, if that format was assumed and not given."""
    fault: str = ""
    """Why it is already known to fail."""
    note: str = ""
    """What the user should know about how its input was read."""

    def decode(self) -> Parse | Graph | str:
        """Return its content, or raise a `RecordError` with a line of the record."""
        body = self.body
        if len(body) > MAX_RECORD_SIZE // 4 and len(body.encode(errors="replace")) > MAX_RECORD_SIZE:
            raise RecordError(TOO_LARGE, hint=self.hint)
        if not body.isascii() and (bad := _SURROGATE.search(body)):
            raise RecordError(UNDECODED, line=body.count("\n", 0, bad.start()) + 1)
        try:
            if self.fault:
                raise RecordError(self.fault)
            return get(self.format).decode(body)
        except RecordError as error:
            raise RecordError(error.message, line=error.line, hint=self.hint) from None

    def locate(self, error: UnlgenError) -> RecordError:
        """Return an error about this record, with its file and its line there."""
        return RecordError(error.message, self.source, self.line + (error.line or 1) - 1, error.hint)
