"""Keep what was compiled from YAML files, so that a normal start imports neither YAML nor pydantic."""

from __future__ import annotations

import hashlib
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from platformdirs import user_cache_path

from unlgen.support.resources import PACKAGE

Data = TypeVar("Data")

MAX_FILES = 200


def folder() -> Path:
    return Path(os.environ.get("UNLGEN_CACHE") or user_cache_path("unlgen"))


def fingerprint(files: Iterable[Path]) -> str:
    """Return a digest of the files' names and contents."""
    digest = hashlib.sha256()
    for path in files:
        digest.update(path.name.encode(errors="replace") + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cached(name: str, files: Iterable[Path], build: Callable[[], Data], kind: Any = Any) -> Data:
    """Return ``build()``, from the cache if it has run on the same `files` before.

    The result must be JSON data, or of this `kind`. A cache that cannot be read or written only costs time.
    """
    files = list(files)
    path = folder() / f"{name}-{_key(files)}.json"
    with suppress(OSError, msgspec.DecodeError):
        stored = path.read_bytes()
        # Only the checksum tells a file that was emptied or edited from one that we wrote.
        if stored == _sealed(content := stored[stored.find(b",") + 1 : -1]):
            return cast("Data", msgspec.json.decode(content, type=kind))
    content = msgspec.json.encode(build())
    with suppress(OSError):
        # A file that was saved meanwhile must not be remembered under its old content.
        if path.stem.endswith(_key(files)):
            _store(path, _sealed(content))
    return cast("Data", msgspec.json.decode(content, type=kind))


def cached_yaml(path: Path) -> Any:
    """Return the content of a built-in YAML file."""

    def read() -> Any:
        from unlgen.support import yamlfile

        return yamlfile.read(path).data

    return cached(path.stem, [path], read)


def _sealed(content: bytes) -> bytes:
    return b"[%d,%s]" % (zlib.crc32(content), content)


def _key(files: list[Path]) -> str:
    return hashlib.sha256(ascii((files, fingerprint(files), _code_version())).encode()).hexdigest()[:24]


@cache
def _code_version() -> str:
    parts = ("matching", "words", "engine", "entries", "lexicon")
    compilers = sorted(path for part in parts for path in (PACKAGE / part).rglob("*.py"))
    return fingerprint([PACKAGE / "__init__.py", PACKAGE / "support" / "yamlfile.py", *compilers])


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)
    ours = path.parent.glob(f"*-{'[0-9a-f]' * 24}.json")
    for stale in sorted(ours, key=lambda file: file.stat().st_mtime)[:-MAX_FILES]:
        stale.unlink()
