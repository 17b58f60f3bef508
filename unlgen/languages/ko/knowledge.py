"""The Korean lexicon, as the analyser asks about it."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from typing import Any

from unlgen.lexicon import Lexicon
from unlgen.support.cache import cached_yaml
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ko"
_REMEMBERED_WORDS = 1 << 15


class KoreanLexicon:
    def __init__(self, lexicon: Lexicon) -> None:
        assert lexicon.bilingual
        self._lexicon, self._bilingual, self.number = lexicon, lexicon.bilingual, lexicon.number
        self.translations = lru_cache(_REMEMBERED_WORDS)(self._bilingual.targets)
        self.is_known = lru_cache(_REMEMBERED_WORDS)(self._is_known)
        self.kinds = lru_cache(_REMEMBERED_WORDS)(lexicon.kinds)

    def _is_known(self, lemma: str, *parts_of_speech: str) -> bool:
        """Tell whether a lemma has a translation as one of these parts of speech, or as any."""
        found = self._lexicon.parts_of_speech(lemma)
        return any(pos in found for pos in parts_of_speech) if parts_of_speech else bool(found)

    def english_adverb(self, adjective: str) -> str:
        """Return the adverb of an adjective's translation, or "" if English has none."""
        for word in (target.lemma for target in self.translations(adjective, "ADJ")[:1]):
            for adverb in (f"{word}ly", f"{word}ally", f"{word[:-1]}ily", f"{word[:-1]}y", word):
                if "ADV" in self._bilingual.english.parts_of_speech(adverb):
                    return adverb
        return ""

    def is_in(self, lemma: str, word_list: str) -> bool:
        return word_list in self._lexicon.classes(lemma)

    def is_authored(self, verb: str) -> bool:
        """Tell whether our files or the user's have the verb, and not only the generated table."""
        return verb in self._bilingual.authored.get("VERB", ()) or verb in _verbs_with_senses()


def read(name: str) -> Any:
    """Return the content of one of the authored files."""
    return cached_yaml(FOLDER / f"{name}.yaml")


@cache
def _verbs_with_senses() -> frozenset[str]:
    return frozenset[str]().union(*read("senses").values())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
