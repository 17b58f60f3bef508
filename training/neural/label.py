"""Label sentences with a trained parser, and keep test sentences out of training."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields

from training.neural.corpus import Sentence, Word
from unlgen.languages import find_language
from unlgen.neural import load_parser
from unlgen.parse import Token

_SHARED_LETTERS = 40


class HeldOut:
    """Holds a sentence that has the letters of a test sentence, or shares a long stretch with one."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._marks = {mark for text in texts for mark in self._stretches(text, 1)}

    def __contains__(self, forms: Sequence[str]) -> bool:
        return not self._marks.isdisjoint(self._stretches("".join(forms), 4))

    @staticmethod
    def _stretches(text: str, step: int) -> Iterator[str]:
        letters = re.sub(r"\W", "", text).lower()
        for start in range(0, max(1, len(letters) - _SHARED_LETTERS + 1), step):
            yield letters[start : start + _SHARED_LETTERS]


def as_words(tokens: Iterable[Token]) -> list[Word]:
    names = [field.name for field in fields(Word)]
    return [Word(*(getattr(token, name) for name in names)) for token in tokens]


def parse(sentences: Sequence[Sequence[str]], lang: str, model: str) -> list[Sentence]:
    texts = [" ".join(forms) for forms in sentences]
    parses = load_parser(find_language(lang), model).parse(texts, tokenized=True, split=False)
    return [Sentence(as_words(parse.tokens)) for parse in parses]
