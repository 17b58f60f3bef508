"""What the segmenters of all languages share."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice, pairwise

from unlgen.parse import Span

BLANKS = r"\s\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""The inside of a character class: spaces, and the control and zero-width characters that count as spaces."""

GIVEN_TOKEN = re.compile(f"[^{BLANKS}]+")
"""A token of text that is tokenized already."""

_VISIBLE = re.compile(rf"[^{BLANKS}](?:.*[^{BLANKS}])?", re.DOTALL)


class Segmenter:
    """Cuts text into sentences and words. This one knows only spaces."""

    def sentences(self, text: str, *, cautious: bool) -> list[Span]:
        """Return the sentences of `text`. Be `cautious` when it is probably one sentence."""
        return cut(text, ())

    def words(self, text: str, limit: int) -> tuple[list[str], list[Span]]:
        """Return the words of a sentence and their places. It may stop once there are more than `limit`."""
        return find_words(GIVEN_TOKEN, text, limit)

    def read_as(self, word: str) -> str:
        """Return what a network should read for a word, such as a number for ``%d``."""
        return word


def find_words(pattern: re.Pattern[str], text: str, limit: int) -> tuple[list[str], list[Span]]:
    """Return the matches and their places, stopping once there are more than `limit`."""
    found = list(islice(pattern.finditer(text), limit + 1))
    return list(map(re.Match.group, found)), list(map(re.Match.span, found))


def cut(text: str, breaks: Iterable[int]) -> list[Span]:
    """Return the parts between the breaks, without the blanks around them."""
    parts = (_VISIBLE.search(text, start, end) for start, end in pairwise([0, *breaks, len(text)]))
    return [part.span() for part in parts if part]


def mask(pattern: re.Pattern[str], text: str) -> str:
    """Write underscores over each match, so that all else keeps its place."""
    return pattern.sub(lambda found: "_" * len(found[0]), text)
