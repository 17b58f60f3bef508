"""Arabic: clitics, tags and lemmas, a dependency parser, and one that builds trees level by level."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen.parsing.language import DEFAULT_MODEL, KEPT_PARSERS, Language, Levels
from unlgen.support import noncommercial

if TYPE_CHECKING:
    from unlgen.languages.ar.parser import ArabicParser
    from unlgen.lexicon import Lexicon
    from unlgen.parse import Parse

ARCHITECTURES = ("bilstm", "lstm", "gru")
"""The models of the level-by-level parser. The first gives the default model its trees."""
SCHEMES = DEPENDENCIES, TREES = "ar-ud", "ar-penn"
_MODELS, _SETTINGS = (DEFAULT_MODEL, *ARCHITECTURES), "levels.json"


class Arabic(Language):
    borrows = True

    def load_parser(self, model: str, lexicon: Lexicon) -> ArabicParser:
        """`model` is "default", one of the `ARCHITECTURES`, or the folder of a level parser."""
        self.check_model(model)
        return _parser(model, lexicon)

    def check_model(self, model: str) -> None:
        if model not in _MODELS and not Path(model, _SETTINGS).is_file():
            raise self.no_model(model, _MODELS, _SETTINGS)

    def model_folders(self, model: str) -> list[Path]:
        return super().model_folders(model) + [Path(model)] * (model not in _MODELS)

    def enrich(self, parse: Parse, lexicon: Lexicon) -> Parse:
        return parse if parse.scheme in SCHEMES else _parser(DEFAULT_MODEL, lexicon).enrich(parse)

    def levels(self, parse: Parse, lexicon: Lexicon, tokenized: bool) -> Levels:
        from unlgen.languages.ar.explanation import levels

        return levels(parse) if any(token.span for token in parse.tokens) else {}


@lru_cache(KEPT_PARSERS)
def _parser(model: str, lexicon: Lexicon) -> ArabicParser:
    folder = noncommercial.require("ar", "pycrfsuite")
    from unlgen.languages.ar.parser import ArabicParser

    if model == DEFAULT_MODEL:
        return ArabicParser(folder, lexicon, folder / ARCHITECTURES[0], folder / "dependencies")
    return ArabicParser(folder, lexicon, folder / model if model in _MODELS else Path(model))


LANGUAGE = Arabic.built_in("ar", "Arabic")
