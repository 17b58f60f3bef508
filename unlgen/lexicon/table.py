"""Find rows in a sorted text file without reading it."""

from __future__ import annotations

import mmap
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path

BLOCK = 2048
PAST_EVERY_KEY = b"\xff"


class Table:
    """A heading line, then ``key<TAB>cell<TAB>...`` lines sorted by the key's bytes. No file, no rows."""

    def __init__(self, path: Path) -> None:
        self._data: mmap.mmap | bytes = b""
        if path.is_file():
            with path.open("rb") as file:
                self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._blocks = range(0, len(self._data), BLOCK)
        self._key_after = cache(self._read_key_after)

    def get(self, key: str) -> list[str]:
        """Return the cells of the row for `key`, or [] when there is none."""
        wanted = key.encode(errors="surrogatepass")
        block = bisect_right(self._blocks, wanted, key=self._key_after) - 1
        if block < 0 or "\t" in key or "\n" in key:
            return []
        opening = b"\n" + wanted + b"\t"
        # Bytes are searched much faster than a memory map is.
        start = self._data[block * BLOCK : (block + 1) * BLOCK + len(opening)].find(opening)
        if start < 0:
            return []
        start += block * BLOCK + len(opening)
        return self._data[start : self._data.find(b"\n", start)].decode().split("\t")

    def __iter__(self) -> Iterator[str]:
        """Yield every key."""
        start = 0
        while (key := self._read_key_after(start)) != PAST_EVERY_KEY:
            yield key.decode()
            start = self._data.find(b"\n", start) + 1

    def _read_key_after(self, position: int) -> bytes:
        start = self._data.find(b"\n", position) + 1
        end = self._data.find(b"\t", start)
        return self._data[start:end] if 0 < start <= end else PAST_EVERY_KEY
