"""The Korean lexicon, as the analyser asks about it."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from typing import Any

from unlgen.lexicon import Lexicon
from unlgen.lexicon.bilingual import Target
from unlgen.support.cache import cached
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ko"
_REMEMBERED_WORDS = 1 << 15


@cache
def lexicon() -> Lexicon:
    return Lexicon("ko")


def read(name: str) -> Any:
    """Return the content of one of the authored files."""
    path = FOLDER / f"{name}.yaml"

    def load() -> Any:
        from unlgen.support import yamlfile

        return yamlfile.read(path).data

    return cached(f"ko-{name}", [path], load)


@lru_cache(_REMEMBERED_WORDS)
def translations(lemma: str, pos: str) -> tuple[Target, ...]:
    bilingual = lexicon().bilingual
    return tuple(bilingual.targets(lemma, pos)) if bilingual else ()


@lru_cache(_REMEMBERED_WORDS)
def is_known(lemma: str, *parts_of_speech: str) -> bool:
    """Tell whether a lemma has a translation as one of these parts of speech, or as any if none is given."""
    found = lexicon().parts_of_speech(lemma)
    return any(pos in found for pos in parts_of_speech) if parts_of_speech else bool(found)


@lru_cache(_REMEMBERED_WORDS)
def kinds(lemma: str, pos: str) -> frozenset[str]:
    """Return the hypernyms and coarse classes of a word's translation."""
    sense = lexicon().choose(lemma, pos)
    return sense.is_a if sense else frozenset()


def english_adverb(adjective: str) -> str:
    """Return the adverb of an adjective's translation, or "" if English has none."""
    bilingual = lexicon().bilingual
    for word in (target.lemma for target in translations(adjective, "ADJ")[:1]):
        for adverb in (f"{word}ly", f"{word}ally", f"{word[:-1]}ily", f"{word[:-1]}y", word):
            if bilingual and "ADV" in bilingual.english.parts_of_speech(adverb):
                return adverb
    return ""


def is_in(lemma: str, word_list: str) -> bool:
    return word_list in lexicon().classes(lemma)


def is_authored(verb: str) -> bool:
    """Tell whether our own files have the verb, and not only the generated table."""
    return verb in _authored_verbs()


@cache
def _authored_verbs() -> frozenset[str]:
    return frozenset(read("predicates")["english"]["VERB"]).union(*read("senses").values())


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
