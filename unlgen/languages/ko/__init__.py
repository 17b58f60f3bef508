"""Korean: morphology, a dependency parser, and a role labeller that knows each predicate's sense."""

from __future__ import annotations

from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from unlgen.engine.parser_interface import ParserInterface, RuleGuidedLanguage
from unlgen.parsing.language import KEPT_PARSERS
from unlgen.support import noncommercial

if TYPE_CHECKING:
    from unlgen.languages.ko.parser import KoreanParser
    from unlgen.lexicon import Lexicon
    from unlgen.parse import Parse


class Korean(RuleGuidedLanguage):
    def load_parser(self, model: str, lexicon: Lexicon) -> KoreanParser:
        self.check_model(model)
        return _parser(lexicon)

    def enrich(self, parse: Parse, lexicon: Lexicon) -> Parse:
        return parse if parse.predicates is not None else _parser(lexicon).enrich(parse)

    def transliterate(self, word: str) -> str:
        from unlgen.languages.ko.spelling import latin_name

        return latin_name(word)

    def parser_interface(self) -> ParserInterface:
        from unlgen.languages.ko.attachment import INTERFACE

        return INTERFACE

    def describe_frames(self, query: str) -> list[str]:
        from unlgen.languages.ko import knowledge, senses

        sections = list(senses.describe(lemma := knowledge.composed(query.strip())))
        if (folder := noncommercial.find("ko")) and find_spec("pycrfsuite"):
            from unlgen.languages.ko.labeller import KoreanLabeller

            sections += KoreanLabeller(folder / "roles").describe(lemma)
        return sections


@lru_cache(KEPT_PARSERS)
def _parser(lexicon: Lexicon) -> KoreanParser:
    folder = noncommercial.require("ko", "kiwipiepy", "pycrfsuite")
    from unlgen.languages.ko.parser import KoreanParser

    return KoreanParser(folder, lexicon)


LANGUAGE = Korean.built_in("ko", "Korean")
