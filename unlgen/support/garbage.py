"""Keep Python's cycle collector from going over the rules and the caches again and again."""

from __future__ import annotations

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = (20_000, 50, 10)
"""Sentences are taken apart after use, so there are few cycles to find. They are still collected."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """This affects the whole process, so it is for the command and its workers, and not for library calls."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    gc.freeze()
    atexit.register(gc.freeze)  # Python would otherwise free the caches one object at a time.
    try:
        yield
    finally:
        gc.freeze()  # This ages the young objects, which the next collection would otherwise go over.
        gc.unfreeze()
        gc.set_threshold(*before)


def collect_rarely() -> None:
    """For a worker whose threads share the process, and which goes on to other jobs."""
    gc.set_threshold(*_THRESHOLDS)
