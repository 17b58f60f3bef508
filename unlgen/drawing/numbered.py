"""The numbered files of one run: ``graph-0001.svg`` and so on.

Each ends with a stamp, a checksum of its name and content. A later run replaces or removes a file only if its
stamp holds, and so never one that somebody made, changed or renamed.
"""

from __future__ import annotations

import hashlib
import re
import struct
import zlib
from collections.abc import Collection
from pathlib import Path

from unlgen.errors import UnlgenError

_COMMENTS = {".svg": "<!-- {} -->\n", ".dot": "// {}\n", ".tex": "% {}\n", ".pdf": "% {}\n"}
_PNG_END = 12


def numbered(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-{number:04}")


def replaceable(file: Path) -> Path:
    """Return the file, unless it is somebody else's."""
    if (file.exists() or file.is_symlink()) and not _is_ours(file):
        message = "this file is not as unlgen draw left it, so it stays; move it, or choose another name"
        raise UnlgenError(message, str(file))
    return file


def stamped(content: bytes, file: Path) -> bytes:
    checksum = hashlib.sha256(ascii(file.name).encode() + content).hexdigest()[:16]
    if comment := _COMMENTS.get(file.suffix.lower()):
        return content + comment.format(f"unlgen {checksum}").encode()
    chunk = b"tEXtComment\0unlgen " + checksum.encode()
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return content[:-_PNG_END] + framed + content[-_PNG_END:]


def remove_earlier(path: Path, written: Collection[Path]) -> list[Path]:
    """Remove what an earlier run left beside `written`, and return the look-alikes that are not ours."""
    name = re.compile(rf"{re.escape(path.stem)}-\d{{4,}}{re.escape(path.suffix)}")
    others = []
    for file in sorted({file for file in path.parent.iterdir() if name.fullmatch(file.name)} - {*written}):
        if _is_ours(file):
            file.unlink()
        else:
            others.append(file)
    return others


def _is_ours(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    content, length = file.read_bytes(), len(stamped(b"", file))
    end = len(content) - (0 if file.suffix.lower() in _COMMENTS else _PNG_END)
    return stamped(content[: end - length] + content[end:], file) == content
