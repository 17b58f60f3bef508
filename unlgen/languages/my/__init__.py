"""Myanmar: a parser that works level by level, from syllables to frame roles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from unlgen import noncommercial
from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.languages.my.parser import Parser


@cache
def load_parser(model: str = "default") -> Parser:
    if model != "default":
        raise UnlgenError(f'language "my" has no model "{model}": its only one is "default"')
    folder = noncommercial.require("my", "pycrfsuite", "myanmartools", "icu")
    from unlgen.languages.my.parser import Parser

    return Parser(folder)


def levels(text: str, tokenized: bool) -> Mapping[str, Sequence[tuple[str, ...]]]:
    return load_parser("default").levels(text, tokenized)


def describe_frames(query: str) -> list[str]:
    from unlgen.languages.my.tables import describe

    return describe(query)


def export_frames() -> bytes:
    from unlgen.languages.my.database import serialize

    return serialize()
