"""What a run asks of those who convert its batches."""

from __future__ import annotations

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from unlgen.corpus.job import Batch, Encoded

_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


class LethalBatchError(Exception):
    """Every worker that was given the batch has died."""


class Workers(Protocol):
    def count(self) -> int:
        """Return how many batches can be converted at once."""

    def submit(self, batch: Batch, /) -> Any:
        """Return a ticket for the batch."""

    def done(self, ticket: Any, /) -> bool: ...

    def result(self, ticket: Any, /) -> Encoded:
        """Wait for the batch. If its worker dies, another takes it, up to a `LethalBatchError`."""

    def close(self) -> None:
        """Drop all unfinished work."""


def usable_cores() -> int:
    """Count the cores that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # There is no such file, or the quota is "max".
        quota, period = map(int, _CPU_QUOTA.read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores
