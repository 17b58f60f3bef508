"""Read myPOS, and split it into train, dev and test."""

from __future__ import annotations

import re
import zlib
from pathlib import Path
from typing import NamedTuple

from unlgen.languages.my.syllables import syllables

Sentence = list[tuple[list[str], str]]
"""Each word as its syllables, with its tag. The parts of a compound are words."""

TEST = "v1/otest"
_TRAIN = "v1/train10"
_EXTRA = ("v3/ctest1", "v3/otest.1k.txt", "v3/otest_100pct_ASEAN")


def read(corpora: Path, name: str) -> list[Sentence]:
    lines = (corpora / "myanmar/mypos" / name).read_text(encoding="utf-8").rstrip("\n").split("\n")
    tokens = ([token.rpartition("/") for token in re.split(r"[\s|]+", line)] for line in lines)
    return [[(word, tag) for form, _, tag in line if (word := syllables(form)[0])] for line in tokens]


def text(sentence: Sentence) -> str:
    return "".join(syllable for word, _ in sentence for syllable in word)


class Parts(NamedTuple):
    """No sentence stands twice, and none is in the test file."""

    train: list[Sentence]
    """Version 1, which is mostly encyclopedia text."""
    dev: list[Sentence]
    """A tenth of version 1."""
    extra: list[Sentence]
    """What version 3 added, which is mostly conversation."""


def split(corpora: Path) -> Parts:
    seen = {_letters(sentence) for sentence in read(corpora, TEST)}
    parts = Parts([], [], [])
    for name in (_TRAIN, *_EXTRA):
        for sentence in read(corpora, name):
            if (key := _letters(sentence)) and key not in seen:
                seen.add(key)
                first = parts.train if zlib.crc32(key.encode()) % 10 else parts.dev
                (first if name == _TRAIN else parts.extra).append(sentence)
    return parts


def _letters(sentence: Sentence) -> str:
    """Version 3 mended spellings and punctuation, so copies are told by their consonants."""
    return re.sub("[^က-အ]", "", text(sentence)) or text(sentence)
