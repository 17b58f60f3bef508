"""Split a word into pieces by a Hugging Face ``tokenizer.json``: BERT's WordPiece, or a unigram model.

The `tokenizers` package gives the same pieces, but it installs 35 MB, most of it a client for the network.
"""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any

import msgspec

from unlgen.errors import UnlgenError

Splitter = Callable[[str], list[int]]

_IDEOGRAPH = re.compile(
    "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002a6df\U0002a700-\U0002b81f"
    "\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f]"
)
_WORD = re.compile(r"[\S\x1c-\x1f]+")
"""Unlike Python, Unicode does not count those four controls as white space."""
_WORD_START = "\u2581"
_UNKNOWN_PENALTY = 10
_UNCASED_BERT = {
    "type": "BertNormalizer",
    "clean_text": True,
    "handle_chinese_chars": True,
    "strip_accents": None,
    "lowercase": True,
}
_SENTENCEPIECE = [
    {"type": "WhitespaceSplit"},
    {"type": "Metaspace", "replacement": _WORD_START, "add_prefix_space": True},
]


def load_splitter(path: Path) -> Splitter:
    """Return a function from a word to the numbers of its pieces."""
    file = msgspec.json.decode(path.read_bytes())
    model, cutting = file["model"], file["pre_tokenizer"] or {}
    kind = model.get("type"), file["normalizer"], cutting.get("pretokenizers", cutting), file["added_tokens"]
    if kind == ("WordPiece", _UNCASED_BERT, {"type": "BertPreTokenizer"}, []):
        return WordPiece(model).split
    if kind == ("Unigram", {"type": "NFKC"}, _SENTENCEPIECE, []) and not model.get("byte_fallback"):
        return Unigram(model).split
    return library_splitter(path)


def library_splitter(path: Path) -> Splitter:
    """A model of the user's own may have any kind of vocabulary."""
    try:
        from tokenizers import Tokenizer
    except ImportError:
        raise UnlgenError("this kind of vocabulary needs: pip install tokenizers", str(path)) from None
    tokenizer: Any = Tokenizer.from_file(str(path))
    # `transformers` holds the library below version 1.0, which added this step.
    tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
    return lambda word: list(tokenizer.encode(word, add_special_tokens=False).ids)


@lru_cache(1 << 12)
def _as_bert_reads(character: str) -> str:
    """Drop controls and accents, use lower case, and set punctuation and ideographs apart."""
    if character in "\t\n\r":
        return " "
    if character == "\ufffd" or unicodedata.category(character) in ("Cc", "Cf", "Co"):
        return ""
    parts = (x.lower() for x in unicodedata.normalize("NFD", character) if unicodedata.category(x) != "Mn")
    return "".join(f" {x} " if _stands_alone(x) else x for x in parts)


def _stands_alone(character: str) -> bool:
    is_mark = character in string.punctuation or unicodedata.category(character).startswith("P")
    return is_mark or bool(_IDEOGRAPH.match(character))


class WordPiece:
    """Takes the longest known piece each time. A word that this cannot cover is one unknown piece."""

    def __init__(self, model: dict[str, Any]) -> None:
        self._numbers: dict[str, int] = model["vocab"]
        self._unknown = self._numbers[model["unk_token"]]
        self._continuing: str = model["continuing_subword_prefix"]
        self._longest_word: int = model["max_input_chars_per_word"]

    def split(self, word: str) -> list[int]:
        parts = (
            [word.lower()]
            if word.isascii() and word.isalnum()
            else "".join(map(_as_bert_reads, word)).split()
        )
        return [piece for part in parts for piece in self._pieces(part)]

    def _pieces(self, rest: str) -> list[int]:
        if len(rest) > self._longest_word:
            return [self._unknown]
        pieces, prefix = [], ""
        while rest:
            for end in range(len(rest), 0, -1):
                if (number := self._numbers.get(prefix + rest[:end])) is not None:
                    break
            else:
                return [self._unknown]
            pieces.append(number)
            rest, prefix = rest[end:], self._continuing
        return pieces


class Unigram:
    """Takes the likeliest sequence of pieces. Unknown characters in a row are one piece."""

    def __init__(self, model: dict[str, Any]) -> None:
        self._known = {piece: (number, score) for number, (piece, score) in enumerate(model["vocab"])}
        self._unknown = model["unk_id"], min(score for _, score in model["vocab"]) - _UNKNOWN_PENALTY
        self._longest_piece = max(map(len, self._known))

    def split(self, word: str) -> list[int]:
        words = (x.removeprefix(_WORD_START) for x in _WORD.findall(unicodedata.normalize("NFKC", word)))
        return [
            piece
            for x in words
            for part in x.split(_WORD_START)
            for piece in self._pieces(_WORD_START + part)
        ]

    def _pieces(self, word: str) -> list[int]:
        # For each position: the score of the best path to it, and the start and number of its last piece.
        best = [(0.0, 0, 0), *[(-inf, 0, 0)] * len(word)]
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest_piece, len(word)) + 1):
                piece = self._known.get(word[start:end], self._unknown if end == start + 1 else None)
                if piece and (score := best[start][0] + piece[1]) > best[end][0]:
                    best[end] = score, start, piece[0]
        pieces: list[int] = []
        end = len(word)
        while end:
            _, end, number = best[end]
            if number != self._unknown[0] or pieces[-1:] != [number]:
                pieces.append(number)
        return pieces[::-1]
