"""Paths and open files, taken alike."""

from __future__ import annotations

import os
import stat
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import IO, Any

from unlgen.errors import UnlgenError

Source = str | os.PathLike[str] | IO[Any]
"""A path, or a file that is open in text or binary mode."""


def name_of(source: Source) -> str:
    return (
        os.fspath(source)
        if isinstance(source, str | os.PathLike)
        else str(getattr(source, "name", "<input>"))
    )


def status_of(source: Source) -> os.stat_result | None:
    """Return None for a path that does not exist, and for a file in memory."""
    with suppress(OSError, AttributeError):
        return Path(source).stat() if isinstance(source, str | os.PathLike) else os.fstat(source.fileno())
    return None


def is_pipe(source: Source) -> bool:
    """Whether reading it may have to wait, as for a pipe or a terminal."""
    status = status_of(source)
    return status is not None and not stat.S_ISREG(status.st_mode)


def open_source(source: Source) -> AbstractContextManager[IO[Any]]:
    """Open a path. A file that is open already is left so."""
    try:
        return Path(source).open("rb") if isinstance(source, str | os.PathLike) else nullcontext(source)
    except OSError as error:
        raise UnlgenError(error.strerror or str(error), name_of(source)) from None
