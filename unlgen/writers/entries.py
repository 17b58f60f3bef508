"""Write word entries as the IIT Bombay slides show them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from unlgen.words.entries import PUNCT
from unlgen.writers.stages import SIGN as SIGN
from unlgen.writers.stages import block

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result
    from unlgen.words.entries import Sentence, WordEntry

STAGE = "entries"
HEADER = FOOTER = ""

# `unlgen lookup` shows what comes from the lexicon.
_HIDDEN = frozenset({"lemma", "form", "class", "is_a", "frames", "control", "subject", "preposition"})
_NAMES = {"frame": "_SUBCAT-FRAME"}
_VALUES = {"yes": "+", "no": "-"}


def encode(result: Result) -> str:
    return block(result, lines(result.entries) if result.entries else ())


def lines(sentence: Sentence) -> Iterator[str]:
    for word in sentence.entries:
        if word.link.function != PUNCT:
            yield f"Word entry {word!r}, lex item {word.lemma}"
            yield f"  ({' '.join([*features(word), *_functions(word)])})"


def features(word: WordEntry) -> Iterator[str]:
    for name, value in word.features.items():
        if name not in _HIDDEN and isinstance(value, str):
            shown = _NAMES.get(name) or name[0] + name[1:].replace("_", "-")
            yield f"{shown.upper()}:{_VALUES.get(value, value)}"


def _functions(word: WordEntry) -> Iterator[str]:
    for link in word.links:
        if link.function != PUNCT:
            meaning = f"[{link.features['meaning']}]" if "meaning" in link.features else ""
            yield f"{link.function}:{link.dependent!r}{meaning}"
