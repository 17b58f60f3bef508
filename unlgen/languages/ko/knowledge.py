"""The Korean lexicon, as the analyser asks about it."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from typing import Any

from unlgen.lexicon import Lexicon
from unlgen.lexicon.formation import recast
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ko"
_REMEMBERED_WORDS = 1 << 15


class KoreanLexicon:
    def __init__(self, lexicon: Lexicon) -> None:
        assert lexicon.bilingual
        self._lexicon, self._bilingual, self.number = lexicon, lexicon.bilingual, lexicon.number
        self.weights = lexicon.weights
        self.translations = lru_cache(_REMEMBERED_WORDS)(self._bilingual.targets)
        self.is_known = lru_cache(_REMEMBERED_WORDS)(self._is_known)
        self.kinds = lru_cache(_REMEMBERED_WORDS)(lexicon.kinds)

    def _is_known(self, lemma: str, *parts_of_speech: str) -> bool:
        """Tell whether a lemma has a translation as one of these parts of speech, or as any."""
        found = self._lexicon.parts_of_speech(lemma)
        return any(pos in found for pos in parts_of_speech) if parts_of_speech else bool(found)

    @property
    def pivot(self) -> Lexicon:
        return self._bilingual.english

    def english(self, lemma: str, pos: str) -> str:
        """Return the headword of the likeliest translation, or ""."""
        sense = self._lexicon.choose(lemma, pos) if self.translations(lemma, pos) else None
        return sense.headword if sense else ""

    def key(self, lemma: str, pos: str) -> str:
        """Return the likeliest translation as a token's `sense`, or ""."""
        return next((f"{x.key or x.lemma}/{x.pos}" for x in self.translations(lemma, pos)), "")

    def english_adverb(self, adjective: str) -> str:
        """Return the adverb of an adjective's translation, or "" if English has none."""
        adverbs = (recast(target, "ADV", self.pivot) for target in self.translations(adjective, "ADJ")[:1])
        return next((adverb.lemma for adverb in adverbs if adverb), "")

    def is_in(self, lemma: str, word_list: str) -> bool:
        return word_list in self._lexicon.classes(lemma)

    def is_authored(self, lemma: str, pos: str = "VERB") -> bool:
        """Tell whether our files or the user's have the word, and not only the generated table."""
        return lemma in self._bilingual.authored.get(pos, ()) or lemma in _verbs_with_senses()


def read(name: str) -> Any:
    """Return the content of one of the authored files."""
    return cached_yaml(FOLDER / f"{name}.yaml")


@cache
def _verbs_with_senses() -> frozenset[str]:
    return frozenset[str]().union(*read("senses").values())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
