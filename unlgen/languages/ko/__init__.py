"""Korean: morphology, a dependency parser, and a role labeller that knows each predicate's sense."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from unlgen import noncommercial
from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.languages.ko.parser import Parser
    from unlgen.parse import Parse


@cache
def load_parser(model: str = "default") -> Parser:
    if model != "default":
        raise UnlgenError(f'language "ko" has no model "{model}" (use default)')
    folder = noncommercial.require("ko", "kiwipiepy", "pycrfsuite")
    from unlgen.languages.ko.parser import Parser

    return Parser(folder)


def enrich(parse: Parse) -> Parse:
    return parse if parse.predicates is not None else load_parser("default").enrich(parse)
