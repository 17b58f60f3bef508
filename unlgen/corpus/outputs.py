"""Where a run's bytes go: into a stream, or into a draft with a journal from which it can be resumed."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NamedTuple

import orjson

from unlgen.corpus.job import Batch
from unlgen.errors import UnlgenError
from unlgen.support.atomic import AtomicFile

Settings = dict[str, object]
"""All that the output depends on, each under the name by which a change is reported."""


class JournalEntry(NamedTuple):
    """A batch that has been written."""

    records: int
    failed: int
    input_checksum: int
    size: int
    output_checksum: int


class Stream:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    @property
    def replaying(self) -> bool:
        """Whether an earlier run has written more than this one has read."""
        return False

    def recall(self, batch: Batch) -> JournalEntry | None:
        """Return the next batch's entry, if an earlier run has written it."""
        return None

    def write(self, data: bytes) -> None:
        # Under "python -u", standard output is a raw file, which may take only a part.
        view = memoryview(data)
        while view:
            view = view[self._file.write(view) :]
        self._file.flush()

    def write_batch(self, data: bytes, batch: Batch, failed: int) -> None:
        """Write a batch after which the run could be resumed."""
        self.write(data)


class Resumable(Stream):
    """The journal has a line of settings, and then a line for each batch.

    Neither file is synced as it grows. After a power cut, the checksums show how much of the draft is sound.
    `settings` is called late, as it reads the whole input, and a small run never needs it.
    """

    def __init__(self, draft: AtomicFile, settings: Callable[[], Settings]) -> None:
        super().__init__(draft.file)
        self._draft, self._settings = draft, settings
        self._journal = draft.path.with_suffix(".journal")
        self._earlier: deque[JournalEntry] = deque()
        self._journal_size = 0
        self._writing = False
        self.kept = 0
        """How many records a resumed run would not have to convert."""

    @property
    def replaying(self) -> bool:
        return bool(self._earlier)

    def unfinished(self) -> list[str] | None:
        """Name the settings that differ from those of an unfinished run, or return None if there is none."""
        if not (lines := self._journal_lines()):
            return None
        before = orjson.loads(lines[0])
        return [name for name, value in self._settings().items() if before.get(name) != value]

    def resume(self) -> None:
        """Take over the sound part of an earlier run's work, if there is any."""
        if changed := self.unfinished():
            raise self._refusal(" and ".join(changed))
        if not (lines := self._journal_lines()):
            return
        self._journal_size = len(lines[0]) + 1
        with suppress(orjson.JSONDecodeError, TypeError):
            for line in lines[1:]:
                entry = JournalEntry(*orjson.loads(line))
                if zlib.crc32(self._file.read(entry.size)) != entry.output_checksum:
                    break
                self._earlier.append(entry)
                self._journal_size += len(line) + 1
        self._file.seek(sum(entry.size for entry in self._earlier))
        self.kept = sum(entry.records for entry in self._earlier)

    def recall(self, batch: Batch) -> JournalEntry | None:
        if not self._earlier:
            return None
        # A pipe has no digest in the settings, so this is where a change in it shows.
        if self._earlier[0].input_checksum != batch.checksum():
            raise self._refusal("the input")
        return self._earlier.popleft()

    def write(self, data: bytes) -> None:
        with self._draft.naming_errors():
            if not self._writing:
                self._drop_the_rest()
            super().write(data)

    def write_batch(self, data: bytes, batch: Batch, failed: int) -> None:
        self.write(data)
        entry = JournalEntry(len(batch.rows), failed, batch.checksum(), len(data), zlib.crc32(data))
        lines = [list(entry)] if self._journal_size else [self._settings(), list(entry)]
        with self._draft.naming_errors(), self._journal.open("ab") as journal:
            self._journal_size += journal.write(b"".join(orjson.dumps(line) + b"\n" for line in lines))
        self.kept += entry.records

    def publish(self) -> None:
        self._draft.sync()
        self._journal.unlink(missing_ok=True)
        self._draft.publish()

    def abandon(self, keep: bool) -> None:
        """Leave what is worth resuming, and what this run has not touched."""
        if self._journal.exists() and (not self._writing or (keep and self.kept)):
            self._draft.close()
        else:
            self.kept = 0
            self._journal.unlink(missing_ok=True)
            self._draft.discard()

    def _journal_lines(self) -> list[bytes]:
        with suppress(FileNotFoundError, IndexError, orjson.JSONDecodeError):
            *lines, _unfinished = self._journal.read_bytes().split(b"\n")
            if isinstance(orjson.loads(lines[0]), dict):
                return lines
        return []

    def _drop_the_rest(self) -> None:
        """Done at the first write, so that a call that is refused destroys nothing."""
        self._writing = True
        if self._journal_size:
            with self._journal.open("r+b") as journal:
                journal.truncate(self._journal_size)
        else:
            self._journal.unlink(missing_ok=True)
        self._file.truncate()

    def _refusal(self, changed: str) -> UnlgenError:
        self.kept = 0
        again = f"delete {self._journal} to start again"
        return UnlgenError(
            f"cannot resume after a change in {changed}; restore it, or {again}", self._draft.name
        )
