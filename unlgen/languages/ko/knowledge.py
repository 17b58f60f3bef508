"""The Korean lexicon, as the analyser asks about it."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache, partial
from typing import Any

from unlgen.lexicon import Lexicon
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ko"
BRACKETS = {"(": ")", "[": "]", "（": "）"}
_REMEMBERED_WORDS = 1 << 15

composed = partial(unicodedata.normalize, "NFC")


class KoreanLexicon:
    def __init__(self, lexicon: Lexicon) -> None:
        assert lexicon.bilingual
        self.source, self._authored = lexicon, lexicon.bilingual.authored
        self.pivot, self.number, self.classes = lexicon.bilingual.english, lexicon.number, lexicon.classes
        self.translations = lru_cache(_REMEMBERED_WORDS)(lexicon.bilingual.targets)
        self.kinds = lru_cache(_REMEMBERED_WORDS)(lexicon.kinds)
        self._parts_of_speech = lru_cache(_REMEMBERED_WORDS)(lexicon.parts_of_speech)

    def is_known(self, lemma: str, pos: str = "") -> bool:
        """Tell whether a lemma has a translation as this part of speech, or as any."""
        return pos in self._parts_of_speech(lemma) if pos else bool(self._parts_of_speech(lemma))

    def english(self, lemma: str, pos: str) -> str:
        """Return the headword of the likeliest translation, or ""."""
        sense = self.source.choose(lemma, pos) if self.translations(lemma, pos) else None
        return sense.headword if sense else ""

    def key(self, lemma: str, pos: str) -> str:
        """Return the likeliest translation as a token's `sense`, or ""."""
        return next((f"{x.key or x.lemma}/{x.pos}" for x in self.translations(lemma, pos)), "")

    def is_authored(self, lemma: str, pos: str = "VERB") -> bool:
        """Tell whether our files or the user's have the word, and not only the generated table."""
        return lemma in self._authored.get(pos, ()) or any(lemma in x for x in read("senses").values())


@cache
def read(name: str) -> Any:
    """Return the content of one of the authored files."""
    return cached_yaml(FOLDER / f"{name}.yaml")
