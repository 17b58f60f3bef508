"""Where a command's output goes."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from unlgen.support.atomic import AtomicFile, is_device, open_device
from unlgen.support.compression import codec_of, compress
from unlgen.support.files import Source
from unlgen.support.overwriting import FileKind, check_kind, protect

_STREAM_SIZE = 1 << 20


@contextmanager
def open_output(
    path: Path | None, inputs: Iterable[Source] = (), kind: FileKind | None = None
) -> Iterator[IO[bytes]]:
    """Give standard output, or a file that takes the place of `path` only if the block completes.

    The file is compressed if its suffix says so. It replaces none of the `inputs`, and only a file of its
    `kind`.
    """
    if path is None or str(path) == "-":
        protect(inputs, sys.stdout.buffer)
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif is_device(path):
        with open_device(path, inputs) as device:
            yield device
    else:
        draft = AtomicFile(path, inputs)
        try:
            if kind:
                check_kind(path, kind)
            draft.file.truncate()
            with io.BufferedWriter(_Packer(draft.file, codec_of(path)), _STREAM_SIZE) as file:
                yield file
            draft.publish()
        finally:
            draft.discard()


class _Packer(io.RawIOBase):
    def __init__(self, file: IO[bytes], codec: str | None) -> None:
        self._file, self._codec = file, codec

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        self._file.write(compress(bytes(data), self._codec))
        return len(data)
