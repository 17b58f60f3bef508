"""Keep what was compiled from YAML files, so that a normal start imports neither YAML nor pydantic."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import orjson
from platformdirs import user_cache_path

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


def cached(name: str, files: Iterable[Path], build: Callable[[], Data]) -> Data:
    """Return ``build()``, from the cache if it has run on the same `files` before.

    The result must be JSON data. A cache that cannot be read or written only costs time.
    """
    files = list(files)
    key = hashlib.sha256(ascii((files, fingerprint(files), _code_version())).encode()).hexdigest()[:24]
    path = folder() / f"{name}-{key}.json"
    try:
        content = path.read_bytes()
        data: Data = orjson.loads(content)
    except (OSError, orjson.JSONDecodeError):
        content = orjson.dumps(build())
        data = orjson.loads(content)
        with suppress(OSError):
            _store(path, content)
    return data


@cache
def _code_version() -> str:
    package = Path(__file__).parent
    compilers = sorted(
        path for part in ("engine", "entries", "lexicon") for path in (package / part).glob("*.py")
    )
    return fingerprint([package / "__init__.py", package / "yamlfile.py", *compilers])


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)
    ours = path.parent.glob(f"*-{'[0-9a-f]' * 24}.json")
    for stale in sorted(ours, key=lambda file: file.stat().st_mtime)[:-MAX_FILES]:
        stale.unlink()
