"""A language's deconversion rules, ready to match."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from unlgen.deconversion.spelling import Spelling
from unlgen.deconversion.vocabulary import Concepts
from unlgen.engine.rulebase import IndexedRules, compiled_rules
from unlgen.errors import UnlgenError
from unlgen.lexicon import Lexicon
from unlgen.matching import Test
from unlgen.parsing.language import Language
from unlgen.support.overlays import DECONVERSION, Overlay, deconversion_files
from unlgen.support.resources import RULES


class TextRules(IndexedRules):
    """With `words`, the overlays' other files add to the lexicon, as they do for a converter."""

    stage_names = ("plan", "wording")
    vocabulary: Concepts

    def __init__(self, language: Language, overlays: Iterable[Path] = (), words: bool = True) -> None:
        self.overlays, self.tables = list(overlays), tables(language)
        own = Overlay.of(self.overlays)
        built_in = built_in_files(language)
        self.files = built_in + own.deconversion
        compiled = compiled_rules(built_in, own.deconversion)
        self.lexicon = load_lexicon(language, own, words)
        self.spelling = Spelling(self.tables)
        super().__init__(compiled, compiled.rules)
        self.order = {function: rank for rank, function in enumerate(self.features["function"].values)}
        """The place of each function in a phrase."""

    def _vocabulary(self, tests: Sequence[Mapping[str, Sequence[Test]]]) -> Concepts:
        return Concepts(self.lexicon, tests, self.spelling)


def built_in_files(language: Language) -> list[Path]:
    # A language may keep its rules and its lexicon in one folder.
    own = [path for path in deconversion_files(language.rules) if path.name != "spelling.yaml"]
    return deconversion_files(RULES / "common") + own


def tables(language: Language) -> Path:
    """Return the folder of a language's spelling, word lists and weights."""
    folder = language.lexicon / DECONVERSION
    if not (folder / "spelling.yaml").is_file():
        raise UnlgenError(f"unlgen has no rules for writing {language.name} text")
    return folder


def load_lexicon(language: Language, own: Overlay, words: bool) -> Lexicon:
    others = own.rules + own.glossaries if words else []
    return language.load_lexicon([tables(language) / "classes.yaml", *others, *own.deconversion])
