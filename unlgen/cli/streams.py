"""Make the standard streams safe to use, however the command was started."""

from __future__ import annotations

import io
import os
import sys
from typing import Any

from unlgen.errors import UnlgenError


class _Closed(io.RawIOBase):
    def __init__(self, name: str) -> None:
        self.name = name

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:
        raise UnlgenError("this stream is closed", self.name)

    def write(self, data: Any, /) -> int:
        return self.readinto(data) if data else 0


def prepare() -> None:
    """Output is UTF-8 everywhere. Using a closed input or output is an error; messages are just lost."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            # The free descriptor is taken, or the next file to be opened would get what libraries print.
            null = os.fdopen(os.open(os.devnull, os.O_RDWR), "wb", closefd=False)
            stream: Any = null if name == "stderr" else _Closed(f"<{name}>")
            setattr(sys, name, io.TextIOWrapper(stream, "utf-8", "replace", write_through=True))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
