"""The authored files under ``lexicons/ar``."""

from __future__ import annotations

from functools import cache
from typing import Any

from unlgen.lexicon import Lexicon
from unlgen.support.cache import cached
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "ar"


@cache
def lexicon() -> Lexicon:
    return Lexicon("ar")


@cache
def knowledge() -> dict[str, Any]:
    """Return the keys of all the files. Only `english` is gathered from several."""
    paths = sorted(FOLDER.glob("*.yaml"))

    def read() -> dict[str, Any]:
        from unlgen.support import yamlfile

        merged: dict[str, Any] = {}
        english: dict[str, dict[str, str]] = {}
        for path in paths:
            merged |= (content := yamlfile.read(path).data)
            for pos, words in content.get("english", {}).items():
                english.setdefault(pos, {}).update(words)
        return merged | {"english": english}

    return cached("ar-knowledge", paths, read)


def kinds(lemma: str, pos: str) -> frozenset[str]:
    """Return the hypernyms and coarse classes of a word's translation."""
    sense = lexicon().choose(lemma, pos)
    return sense.is_a if sense else frozenset()


Features = dict[str, str]


def read_features(feats: str) -> Features:
    return dict(pair.partition("=")[::2] for pair in feats.split("|") if pair)


def write_features(features: Features) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted(features.items()))
