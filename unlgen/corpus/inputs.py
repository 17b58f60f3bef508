"""Keep an eye on the inputs: how much has been read, and when a pipe has nothing more for now."""

from __future__ import annotations

import hashlib
import io
import os
import select
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, cast

from unlgen.support.files import Source, is_pipe, name_of, open_source, status_of

Wait = Callable[[float], bool]
"""Waits up to so many seconds for a pipe, and tells whether it has something to read."""


class Inputs:
    def __init__(self, sources: Iterable[Source]) -> None:
        self.sources = list(sources)
        sizes = [_size(source) for source in self.sources]
        self.size = None if None in sizes else sum(filter(None, sizes))
        """In bytes as stored, or None if there is a pipe among them."""
        self.bytes_read = 0

    def digests(self) -> list[str]:
        """Return a digest of each input that can be read twice."""
        digests = []
        paths = (Path(source) for source in self.sources if isinstance(source, str | os.PathLike))
        for path in filter(Path.is_file, paths):
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        return digests

    def opened(self, before_reading_pipe: Callable[[Wait], object]) -> Iterator[Source]:
        """Yield each input, open until the next is asked for."""
        for source in self.sources:
            with open_source(source) as file:
                if isinstance(file, io.TextIOBase):
                    yield file
                else:
                    yield cast("IO[bytes]", _Watched(file, name_of(source), self, before_reading_pipe))


class _Watched:
    def __init__(self, file: IO[Any], name: str, inputs: Inputs, hook: Callable[[Wait], object]) -> None:
        self.name = name
        self._file, self._inputs = file, inputs
        self._read = getattr(file, "read1", file.read)
        # Windows can wait only for sockets.
        self._hook = hook if os.name == "posix" and is_pipe(file) else None

    def fileno(self) -> int:
        return self._file.fileno()

    def read(self, size: int) -> bytes:
        if self._hook:
            self._hook(lambda seconds: bool(select.select([self._file], [], [], seconds)[0]))
        data: bytes = self._read(size)
        self._inputs.bytes_read += len(data)
        return data


def _size(source: Source) -> int | None:
    status = status_of(source)
    return status.st_size if status and stat.S_ISREG(status.st_mode) else None
