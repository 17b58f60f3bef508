"""Caches for functions of the user's words, which may be of any length."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, update_wrapper
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Key = TypeVar("Key")
Answer = TypeVar("Answer")

_LONG = 100
"""A longer text is no ordinary word, and counts towards a cache's size by its length."""
_MAX_CHARACTERS = 1 << 22


class Memo(dict[Key, Answer]):
    """``memo[key]`` is ``compute(key)``. It holds at most `size` answers, and keeps those in use.

    Where there are many keys, it is faster than `lru_cache`, whose list of them misses the processor's cache.
    A key with long text counts as several: `length` returns the number of its characters.
    """

    def __init__(
        self, compute: Callable[[Key], Answer], size: int, length: Callable[[Key], int] = lambda key: 0
    ) -> None:
        self._compute, self._length = compute, length
        self._room = self._half = size // 2
        self._older: dict[Key, Answer] = {}

    def __missing__(self, key: Key) -> Answer:
        if self._room <= 0:
            self._older, self._room = self.copy(), self._half
            self.clear()
        self._room -= 1 + self._length(key) // _LONG
        answer = self[key] = self._older.pop(key, None) or self._compute(key)
        return answer


def bounded_cache(size: int) -> Callable[[Function], Function]:
    """Like `lru_cache`, but it forgets all once its first arguments have brought too much long text."""

    def decorate(function: Function) -> Function:
        characters = 0

        def compute(text: str, *others: Any, **named: Any) -> Any:
            nonlocal characters
            if len(text) > _LONG and (characters := characters + len(text)) > _MAX_CHARACTERS:
                characters = 0
                remembered.cache_clear()
            return function(text, *others, **named)

        remembered = lru_cache(size)(update_wrapper(compute, function))
        return cast("Function", remembered)

    return decorate
