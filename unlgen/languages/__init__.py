"""What must be code for one language. Each module is named by its language's code, and is cheap to import.

It may define a `Segmenter` for the embedded parser, ``load_parser(model)`` to parse text in its own way,
and the other functions that docs/languages.md lists.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol

from unlgen import neural
from unlgen.errors import RecordError, UnlgenError
from unlgen.parse import Parse, Span
from unlgen.parsing.segmentation import GIVEN_TOKEN, find_words


class Segmenter(Protocol):
    def sentences(self, text: str, *, cautious: bool) -> list[Span]:
        """Return the sentences of `text`. Be `cautious` when it is probably one sentence."""

    def words(self, text: str, limit: int) -> tuple[list[str], list[Span]]:
        """Return the words of a sentence and their places. It may stop once there are more than `limit`."""


class TextParser(Protocol):
    def sentences(self, paragraph: str) -> list[Span]:
        """Return the sentences of running text."""

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        """Return a parse of each text, or why it has none. With `split`, each sentence has its own root."""


def load_parser(lang: str, model: str = "default") -> TextParser:
    """Return the language's own parser, else the embedded one. The language keeps it once it is loaded."""
    own = _hook(lang, "load_parser")
    return own(model) if own else neural.load_parser(lang, model)


def check_model(lang: str, model: str) -> None:
    """Refuse a model that the language does not have."""
    (load_parser if _hook(lang, "load_parser") else neural.model_folder)(lang, model)


def enrich(lang: str, parse: Parse) -> Parse:
    """Return the parse with what the language adds to it. Enriching it again changes nothing."""
    own = _hook(lang, "enrich")
    return own(parse) if own else parse


def levels(lang: str, parse: Parse, tokenized: bool) -> Mapping[str, Sequence[tuple[str, ...]]]:
    """Return a table for each step by which the language's own parser made a parse."""
    own = _hook(lang, "levels")
    return own(parse.text, tokenized) if own and parse.predicates is not None else {}


def describe_frames(lang: str, query: str) -> list[str]:
    """Return the sections that the language's frame lexicon, if it has one, adds to a look-up."""
    own = _hook(lang, "describe_frames")
    return own(query) if own else []


def export_frames(lang: str) -> bytes:
    """Return the language's frame lexicon as the content of an SQLite file."""
    if not (own := _hook(lang, "export_frames")):
        raise UnlgenError(f'language "{lang}" has no frame lexicon to export')
    return bytes(own())


def transliterate(lang: str, name: str) -> str:
    """Return one word of a name in Latin letters, or "" if the language has no way to."""
    own = _hook(lang, "transliterate")
    return own(name) if own else ""


@cache
def _hook(lang: str, name: str) -> Any:
    module = f"{__name__}.{lang}"
    return getattr(import_module(module), name, None) if find_spec(module) else None


@cache
def load_segmenter(lang: str) -> Segmenter:
    segmenter: Segmenter = import_module(f"{__name__}.{lang}").Segmenter()
    return segmenter


def split_words(lang: str, text: str, limit: int) -> tuple[list[str], list[Span]]:
    """Like `Segmenter.words`. A language that has no segmenter is split at spaces."""
    if _hook(lang, "Segmenter"):
        return load_segmenter(lang).words(text, limit)
    return find_words(GIVEN_TOKEN, text, limit)
