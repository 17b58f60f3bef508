"""Refuse to write over the wrong file, as when the name after ``-o`` is forgotten before ``*.txt``."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from unlgen.errors import UnlgenError
from unlgen.support.compression import decompressed
from unlgen.support.files import Source, name_of, status_of

_OPENING_SIZE = 1 << 16


class FileKind(NamedTuple):
    name: str
    sign: str
    """A regular expression that is found near the start of every such file."""

    def is_in(self, opening: str) -> bool:
        return bool(re.search(self.sign, opening))


REPORT = FileKind("a report of unlgen's", r'<label>Relation <select name="relation">')
"""What ``draw`` and ``find`` write as HTML, with or without records."""


def protect(inputs: Iterable[Source], output: Source) -> None:
    """Refuse an output that is one of the inputs, under any name or as a redirected stream."""
    written = status_of(output)
    if written and stat.S_ISREG(written.st_mode):
        for read in filter(None, map(status_of, inputs)):
            if os.path.samestat(read, written):
                raise UnlgenError("this is one of the inputs; choose another output", name_of(output))


def opening_of(path: Path) -> str:
    """Return the start of a file's content, or "" if it has none. One that cannot be read has a mark."""
    data = b""
    try:
        with path.open("rb") as file, suppress(UnlgenError):
            for piece in decompressed(iter(lambda: file.read(_OPENING_SIZE), b""), str(path)):
                if len(data := data + piece) >= _OPENING_SIZE:
                    break
    except OSError:
        return "?" * path.is_file()
    return data.decode("utf-8-sig", "replace").strip()


def check_kind(path: Path, kind: FileKind) -> None:
    """Refuse a file that holds something else."""
    if (opening := opening_of(path)) and not kind.is_in(opening):
        raise refusal(path, f"is not {kind.name}")


def refusal(path: Path, reason: str) -> UnlgenError:
    message = f"this file {reason}, so it is not overwritten. Is the output's name missing? If not, delete it"
    return UnlgenError(message, str(path))
