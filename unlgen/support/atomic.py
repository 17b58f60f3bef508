"""A hidden file that takes the place of the output once it is complete."""

from __future__ import annotations

import filecmp
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from unlgen.errors import UnlgenError
from unlgen.support.files import Source
from unlgen.support.overwriting import opening_of, protect

_LINKS_FOLLOWED = 8
_LOCK_ATTEMPTS = 20
_SECONDS_BETWEEN_ATTEMPTS = 0.05


def is_device(path: Path) -> bool:
    """Whether this is something to write into, such as a named pipe, and not a file to replace."""
    return _descriptor(path) is not None or (path.exists() and not path.is_file())


def open_device(path: Path, inputs: Iterable[Source] = ()) -> BinaryIO:
    """A name such as /dev/stdout means the open stream. Opening its file anew would empty that."""
    descriptor = _descriptor(path)
    if descriptor is None:
        return path.open("wb")
    protect(inputs, path)
    try:
        return os.fdopen(os.dup(descriptor), "wb")
    except OSError as error:
        raise UnlgenError(error.strerror or str(error), str(path)) from None


def _descriptor(path: Path) -> int | None:
    for _ in range(_LINKS_FOLLOWED):
        folder = os.path.realpath(path.parent)
        if path.name.isdecimal() and folder in ("/dev/fd", f"/proc/{os.getpid()}/fd"):
            return int(path.name)
        if not path.is_symlink():
            break
        path = Path(folder, path.readlink())
    return None


class AtomicFile:
    """Its name is fixed, so that a later run can find it. It is locked, so that only one run writes it."""

    def __init__(self, output: Path, inputs: Iterable[Source] = ()) -> None:
        protect(inputs, output)
        if not output.parent.is_dir():
            raise UnlgenError("no such folder", str(output.parent))
        self.name = str(output)
        self._target = Path(os.path.realpath(output))  # `resolve` raises a RuntimeError on a loop.
        self.path = self._target.with_name(f".{self._target.name}.part")
        with self.naming_errors():
            self.file = self._open_locked()
            if self._target.exists():
                shutil.copymode(self._target, self.path)
                # A later run must be able to go on with it, even if the output is read-only.
                self.path.chmod(self.path.stat().st_mode | 0o600)

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UnlgenError(error.strerror or str(error), self.name) from None

    def sync(self) -> None:
        """Put it on the disk, which may be when the disk turns out to be full."""
        with self.naming_errors():
            self.file.flush()
            os.fsync(self.file.fileno())

    def changes_content(self) -> bool:
        """Whether publishing would put something else in place of a file that holds anything."""
        self.sync()
        return bool(opening_of(self._target)) and not filecmp.cmp(self.path, self._target, shallow=False)

    def publish(self) -> None:
        self.sync()
        with self.naming_errors():
            if self._target.exists():
                shutil.copymode(self._target, self.path)
            self._before_moving()
            self.path.replace(self._target)
        self.close()

    def discard(self) -> None:
        """Remove the draft, unless it is closed, and so no longer ours."""
        if not self.file.closed:
            self._before_moving()
            self.path.unlink(missing_ok=True)
            self.close()

    def close(self) -> None:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            self.file.close()

    def _before_moving(self) -> None:
        """Windows cannot move an open file. Elsewhere the lock must be held until it has moved."""
        if sys.platform == "win32":
            self.close()

    def _open_locked(self) -> BinaryIO:
        # The workers of a run that was just killed hold its lock for a moment longer.
        for _ in range(_LOCK_ATTEMPTS):
            flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
            file = os.fdopen(os.open(self.path, flags, 0o666), "r+b")
            with suppress(BlockingIOError, PermissionError, FileNotFoundError):
                _lock(file.fileno())
                # Another run may have published this very file between our opening and our locking it.
                if os.path.samestat(os.fstat(file.fileno()), self.path.stat()):
                    return file
            file.close()
            time.sleep(_SECONDS_BETWEEN_ATTEMPTS)
        raise UnlgenError("another run is writing this file", self.name)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
