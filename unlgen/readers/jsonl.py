"""Read JSON Lines, as ``--to jsonl`` writes them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from unlgen.errors import RecordError
from unlgen.graph.model import Graph

_OBJECT = re.compile(r'^[ \t\[]*\{\s*"', re.MULTILINE)
_GRAPH_KEY = re.compile(r'"(nodes|arcs|fallbacks)"\s*:')


def recognises(head: str) -> bool:
    """Records in an array or under a comment count too, as they must not be taken for sentences."""
    return bool(_OBJECT.search(head) and _GRAPH_KEY.search(head))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def decode(body: str) -> Graph:
    # Unlike orjson, the standard library reads an escaped lone surrogate.
    import json

    from unlgen.graph.records import from_record

    try:
        return from_record(json.loads(body))
    except RecordError as error:
        message = error.message
    except json.JSONDecodeError as error:
        message = f"not a line of JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
    except RecursionError:
        message = "the JSON is nested too deeply"
    except ValueError:
        message = "a number in the JSON is too long"
    raise RecordError(message, line=1)
