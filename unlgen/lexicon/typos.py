"""Suggest the word that was meant."""

from __future__ import annotations

from collections.abc import Callable
from string import ascii_lowercase

from unlgen.errors import did_you_mean

_LONGEST_TO_CORRECT = 40


def suggestion(word: str, is_known: Callable[[str], object]) -> str:
    """Try the words that one typo could have turned into this one."""
    word = word.lower()
    if len(word) > _LONGEST_TO_CORRECT:
        return ""
    letters = {*ascii_lowercase, *word}
    splits = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    swapped = {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in splits}
    edited = {head + new + tail[skip:] for head, tail in splits for new in ["", *letters] for skip in (0, 1)}
    for near in (swapped, edited):
        if known := sorted(filter(is_known, near)):
            return did_you_mean(word, known)
    return ""
