"""A cache for functions of the user's words, which may be of any length."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, update_wrapper
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_LONG = 100
"""A longer text is no ordinary word, and counts towards a cache's size by its length."""
_MAX_CHARACTERS = 1 << 22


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
