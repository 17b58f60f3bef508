"""Myanmar: a parser that works level by level, from syllables to frame roles."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from unlgen.engine.parser_interface import ParserInterface, RuleGuidedLanguage
from unlgen.parsing.language import KEPT_PARSERS, Levels
from unlgen.support import noncommercial

if TYPE_CHECKING:
    from unlgen.languages.my.parser import MyanmarParser
    from unlgen.lexicon import Lexicon
    from unlgen.parse import Parse


class Myanmar(RuleGuidedLanguage):
    def load_parser(self, model: str, lexicon: Lexicon) -> MyanmarParser:
        self.check_model(model)
        return _parser(lexicon)

    def levels(self, parse: Parse, lexicon: Lexicon, tokenized: bool) -> Levels:
        return {} if parse.predicates is None else _parser(lexicon).levels(parse.text, tokenized)

    def parser_interface(self) -> ParserInterface:
        from unlgen.languages.my.grammar import interface

        return interface()

    def describe_frames(self, query: str) -> list[str]:
        from unlgen.languages.my.tables import describe

        return describe(query)

    def export_frames(self) -> bytes:
        from unlgen.languages.my.database import serialize

        return serialize()


@lru_cache(KEPT_PARSERS)
def _parser(lexicon: Lexicon) -> MyanmarParser:
    folder = noncommercial.require("my", "pycrfsuite", "myanmartools", "icu")
    from unlgen.languages.my.parser import MyanmarParser

    return MyanmarParser(LANGUAGE, folder, lexicon)


LANGUAGE = Myanmar.built_in("my", "Myanmar")
