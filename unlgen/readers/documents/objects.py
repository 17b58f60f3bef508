"""Read one field of each object in JSON Lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from unlgen.errors import RecordError, UnlgenError
from unlgen.readers import jsonl
from unlgen.readers.documents import Passage, Selection, fields
from unlgen.readers.source import split_lines
from unlgen.support.limits import MAX_RECORD_SIZE, TOO_LARGE

_MAX_NESTING = 100
_SAMPLE_LINES = 100
_NOT_LINES = "this is one JSON value, not an object on each line; jq -c '.[]' makes JSON Lines of an array"


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    rows = ((line, _load(text)) for line, text in jsonl.split(split_lines(chunks)))
    wanted = {"--field": selection.field}
    wanted |= {"--id-field": selection.id_field} if selection.id_field else {}
    # A first row may lack a field. Look no further than need be, as a pipe may be waiting for its answer.
    sample, seen = [], dict[str, None]()
    for line, row in islice(rows, _SAMPLE_LINES):
        sample.append((line, row))
        seen |= dict.fromkeys(_paths(row) if isinstance(row, dict) else ())
        if all(name and fields.find(name, seen) for name in wanted.values()):
            break
    if sample and not seen:
        line, first = sample[0]
        is_value = len(sample) > 1 or not isinstance(first, RecordError)
        raise UnlgenError(_NOT_LINES if is_value else first.message, line=line)
    for option, name in wanted.items():
        if sample and not (name and fields.find(name, seen)):
            raise fields.unknown(option, name, seen, sample[0][0])
    for line, row in chain(sample, rows):
        try:
            yield _passage(line, row, selection)
        except RecordError as error:
            yield Passage(line, fault=error.message)


def _load(text: str) -> Any:
    """Return the value, or the error that says why there is none."""
    try:
        if len(text) > MAX_RECORD_SIZE:
            raise RecordError(TOO_LARGE)
        value = jsonl.load(text)
        if text.count("{") + text.count("[") > _MAX_NESTING and _depth(value) > _MAX_NESTING:
            raise RecordError(f"the JSON is nested too deeply; the limit is {_MAX_NESTING} levels")
    except RecordError as error:
        return error
    return value


def _passage(line: int, row: Any, selection: Selection) -> Passage:
    if not isinstance(row, dict):
        raise row if isinstance(row, RecordError) else RecordError("this line is not a JSON object")
    text = _take(row, selection.field or "")
    id = _take(row, selection.id_field) if selection.id_field else None
    id = None if id in (None, "") else str(id)
    if isinstance(text, str):
        return Passage(line, fields.as_line(text), id, row)
    found = "null or missing" if text is None else "not a string"
    return Passage(line, "", id, row, f'"{selection.field}" is {found}')


def _take(value: Any, name: str) -> Any:
    """Remove a value from its object and return it, or return None. A key may itself hold dots."""
    steps = name.split(".")
    for cut in range(len(steps), 0, -1):
        key, rest = ".".join(steps[:cut]), ".".join(steps[cut:])
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            return _take(value[int(key)], rest) if rest else value[int(key)]
        found = fields.find(key, value) if isinstance(value, dict) else []
        if len(found) > 1:
            raise RecordError(f'"{key}" could be "{found[0]}" or "{found[1]}"')
        if found:
            return _take(value[found[0]], rest) if rest else value.pop(found[0])
    return None


def _paths(value: Any, path: str = "") -> Iterator[str]:
    """Yield the dotted name of each plain value. A list's items are numbered from 0."""
    if not isinstance(value, dict | list):
        yield path[1:]
        return
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _paths(child, f"{path}.{key}")


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [x for x in level if isinstance(x, dict | list)]:
        depth += 1
        level = [child for x in level for child in (x.values() if isinstance(x, dict) else x)]
    return depth
