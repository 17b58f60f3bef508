"""What must be code for one language: cutting its text into sentences and words."""

from __future__ import annotations

from importlib import import_module
from typing import Protocol

from unlgen.parse import Span

BLANKS = r"\s\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""The inside of a character class: spaces, and the control and zero-width characters that count as spaces."""


class Segmenter(Protocol):
    def sentences(self, text: str, *, cautious: bool) -> list[Span]:
        """Return the sentences of `text`. Be `cautious` when it is probably one sentence."""

    def words(self, text: str, limit: int) -> tuple[list[str], list[Span]]:
        """Return the words of a sentence and their places. It may stop once there are more than `limit`."""


def load_segmenter(lang: str) -> Segmenter:
    segmenter: Segmenter = import_module(f"{__name__}.{lang}").Segmenter()
    return segmenter
