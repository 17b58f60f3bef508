"""Choose among the languages of a translation unit."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from unlgen.errors import UnlgenError
from unlgen.readers.documents import Passage

_SUBTAGS = re.compile(r"[-_].*")
_SAMPLE_UNITS = 1_000


class Side(NamedTuple):
    lang: str
    """A tag such as ``en-GB``."""
    text: str


def choose(units: Iterator[tuple[Passage, list[Side]]], lang: str) -> Iterator[Passage]:
    """Give each unit the text of its side in `lang`. Its other sides become fields."""
    sample = []
    for unit in islice(units, _SAMPLE_UNITS):
        sample.append(unit)
        if _own(unit[1], lang):
            break
    else:
        if sample:
            has = _listed(side for _, sides in sample for side in sides)
            raise UnlgenError(
                f'no unit is in "{lang}"; name one of {has} with --lang', line=sample[0][0].line
            )
    for passage, sides in chain(sample, units):
        own = _own(sides, lang)
        others = {side.lang: side.text for side in sides if side is not own}
        is_missing = own is None or (not own.text and any(others.values()))
        yield passage._replace(
            text=own.text if own else "",
            fields={**(passage.fields or {}), **others},
            fault=f'this unit has no text in "{lang}"' if is_missing else "",
        )


def _own(sides: list[Side], lang: str) -> Side | None:
    alike = [side for side in sides if _primary(side.lang) == _primary(lang)]
    return min(alike, key=lambda side: side.lang.lower().replace("_", "-") != lang, default=None)


def _primary(tag: str) -> str:
    return _SUBTAGS.sub("", tag).lower()


def _listed(sides: Iterable[Side]) -> str:
    return ", ".join(dict.fromkeys(f'"{_primary(side.lang)[:20]}"' for side in sides))
