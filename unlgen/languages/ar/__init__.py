"""Arabic: clitics, tags and lemmas, a dependency parser, and one that builds trees level by level."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen import noncommercial
from unlgen.errors import UnlgenError, did_you_mean

if TYPE_CHECKING:
    from unlgen.languages.ar.parser import Parser
    from unlgen.parse import Parse

ARCHITECTURES = ("bilstm", "lstm", "gru")
"""The models of the level-by-level parser. The first gives the default model its trees."""
SCHEMES = DEPENDENCIES, TREES = "ar-ud", "ar-penn"


@cache
def load_parser(model: str = "default") -> Parser:
    """`model` is "default", one of the `ARCHITECTURES`, or the folder of a level parser that you trained."""
    folder = noncommercial.require("ar", "pycrfsuite")
    names = ("default", *ARCHITECTURES)
    if model not in names and not Path(model, "levels.json").is_file():
        choices = ", ".join([*names, "a folder that holds levels.json"])
        raise UnlgenError(f'language "ar" has no model "{model}" (use {choices}){did_you_mean(model, names)}')
    from unlgen.languages.ar.parser import Parser

    if model == "default":
        return Parser(folder, folder / ARCHITECTURES[0], folder / "dependencies")
    return Parser(folder, folder / model if model in names else Path(model))


def enrich(parse: Parse) -> Parse:
    return parse if parse.scheme in SCHEMES else load_parser("default").enrich(parse)


def transliterate(word: str) -> str:
    from unlgen.languages.ar import names

    return names.transliterate(word)
