"""Pair the records of two files, and notice when the files are out of step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Protocol, TypeVar

from unlgen.errors import UnlgenError
from unlgen.graph.notation import quote

_SHOWN = 50


class Identified(Protocol):
    """A graph, or a converter's result."""

    @property
    def id(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def lang(self) -> str: ...
    @property
    def error(self) -> object: ...


Record = TypeVar("Record", bound=Identified)


def paired(
    system: Iterable[Record], gold: Iterable[Record], by_position: bool = False
) -> Iterator[tuple[Record, Record]]:
    """Pair records in order, and raise at the first pair that is not one sentence.

    The texts must have the same letters and digits or, where a text is lacking, the ids must be equal.
    With `by_position`, only the number of records must agree.
    """
    for number, (found, expected) in enumerate(zip_longest(system, gold), 1):
        if found is None or expected is None:
            short, long = ("system", "gold") if found is None else ("gold", "system")
            raise UnlgenError(
                f"the {short} file ends after {number - 1:,} record{'s' * (number != 2)}, "
                f"but the {long} file goes on with {_describe(found or expected)}"
            )
        # A graph that was read from a line has neither text nor id, and gets its number as one.
        is_unnamed = any(not x.text and not x.lang and x.id == str(number) for x in (found, expected))
        if not by_position and not is_unnamed and not same_sentence(found, expected):
            raise UnlgenError(
                f"record {number:,} differs between the files: the system has {_describe(found)} "
                f"and the gold has {_describe(expected)}; --by-position pairs them regardless"
            )
        yield found, expected


def same_sentence(one: Identified, other: Identified) -> bool:
    if one.error is not None or other.error is not None:
        return True
    if one.text and other.text:
        return one.text == other.text or _letters(one.text) == _letters(other.text)
    return one.id == other.id


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _describe(record: Identified) -> str:
    text = record.text if len(record.text) <= _SHOWN else f"{record.text[:_SHOWN]}..."
    return f"id {quote(record.id)}" + (f" ({quote(text)})" if text else "")
