"""Korean: morphology, a dependency parser, and a role labeller that knows each predicate's sense."""

from __future__ import annotations

from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from unlgen.engine.parser_interface import ParserInterface, RuleGuidedLanguage
from unlgen.languages.ko.knowledge import composed
from unlgen.lexicon.glosser import OPEN_CLASSES
from unlgen.parse import Parse
from unlgen.parsing.language import KEPT_PARSERS
from unlgen.support import noncommercial

if TYPE_CHECKING:
    from unlgen.languages.ko.parser import KoreanParser
    from unlgen.lexicon import Lexicon

_PREDICATES = ("VERB", "ADJ")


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

    def lemma(self, word: str, lexicon: Lexicon) -> str:
        """The generated table lists some inflected predicates, but a conversion never meets them."""
        word, parts = composed(word), lexicon.parts_of_speech(composed(word))
        is_lemma = any(pos not in _PREDICATES or word in lexicon.authored_lemmas[pos] for pos in parts)
        if is_lemma or not (word.isalpha() and noncommercial.find("ko") and find_spec("kiwipiepy")):
            return word
        [parse] = _parser(lexicon).parse([word])
        tokens = parse.tokens if isinstance(parse, Parse) else []
        stems = [token.lemma for token in tokens if token.upos in OPEN_CLASSES]
        return stems[0] if len(stems) == 1 and lexicon.parts_of_speech(stems[0]) else word

    def describe_frames(self, query: str) -> list[str]:
        from unlgen.languages.ko import senses

        sections = list(senses.describe(lemma := composed(query.strip())))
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
