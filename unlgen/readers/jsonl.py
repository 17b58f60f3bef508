"""Read JSON Lines, as ``--to jsonl`` writes them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from unlgen.errors import RecordError
from unlgen.graph.model import Graph

_OBJECT = re.compile(r'^[ \t\[]*\{\s*"', re.MULTILINE)
_GRAPH_KEY = re.compile(r'"(?:nodes|arcs|fallbacks)"\s*:')
OWN_LINE = re.compile(r'\s*(?:[\[\]{},\s]+$|\[?\s*\{\s*"|"[^"]*"\s*:|"[^"\s]*",?$|\d+,?$)')


def recognises(head: str) -> bool:
    """Records in an array or under a comment count too, as they must not be taken for sentences."""
    return bool(_OBJECT.search(head))


def holds_text(head: str) -> bool:
    """Whether the objects are a data set's, and not graphs."""
    return recognises(head) and "}" in head and not _GRAPH_KEY.search(head)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def decode(body: str) -> Graph:
    from unlgen.graph.records import from_record

    try:
        return from_record(load(body))
    except RecordError as error:
        raise RecordError(error.message, line=1) from None


def load(line: str) -> Any:
    """Return the value on a line, or raise a `RecordError`."""
    # Unlike orjson, the standard library reads an escaped lone surrogate, and the NaN that it writes itself.
    import json

    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        message = f"not a line of JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
    except RecursionError:
        message = "the JSON is nested too deeply"
    except ValueError:
        message = "a number in the JSON is too long"
    raise RecordError(message)
