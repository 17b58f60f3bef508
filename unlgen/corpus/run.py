"""Cut records into batches, have them converted, and write them in order."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from unlgen.corpus.inputs import Inputs, Wait
from unlgen.corpus.job import Batch, Encoded, Job, Row, row_of
from unlgen.corpus.outputs import Stream
from unlgen.corpus.workers import LethalBatchError, Workers
from unlgen.errors import UnlgenError
from unlgen.pipeline.batching import is_full
from unlgen.readers import Record

_BATCHES_AHEAD = 3
"""For each worker. One slow batch then holds nobody up, and memory stays bounded."""
_SECONDS_ALONE, _SECONDS_WITH_WORKERS = 0.01, 0.25
"""How long a batch waits for a pipe to fill it. Workers are wasted on small batches."""


@dataclass(frozen=True)
class Progress:
    """How far a run has come."""

    records: int = 0
    failed: int = 0
    resumed: int = 0
    """How many of the records an earlier run converted."""
    bytes_read: int = 0
    size: int | None = None
    """Of all inputs, in bytes as stored. A pipe has none."""
    seconds: float = 0.0
    doubtful: int = 0
    """How many records this run marked as below `min_confidence`."""
    unrated: int = 0
    """How many it could not compare with that, as they have no confidence."""


class _Pending(NamedTuple):
    batch: Batch
    ticket: Any
    bytes_read: int
    full: bool


class Run:
    """Converts in this process until `workers` is set, which `hire` is asked for once a batch is full.

    Batches depend on the input alone, unless a live pipe is answered early, so compressed output does too.
    """

    def __init__(
        self,
        job: Job,
        inputs: Inputs,
        output: Stream,
        hire: Callable[[], Workers | None],
        on_message: Callable[[str], object],
        on_progress: Callable[[Progress], object],
    ) -> None:
        self._job, self._inputs, self._output, self._hire = job, inputs, output, hire
        self._on_message, self._on_progress = on_message, on_progress
        self.workers: Workers | None = None
        self.progress = Progress(size=inputs.size)
        self.has_graphs = False
        """Whether any record has neither failed nor been blank."""
        self._rows: list[Row] = []
        self._characters = 0
        self._previous: Row | None = None
        self._pending: deque[_Pending] = deque()
        self._started = self._last_sent = time.monotonic()
        self._writing = False

    def convert(self, records: Iterable[Record]) -> None:
        try:
            for record in records:
                if is_full(len(self._rows), self._characters):
                    self._send(self._cut(), full=True)
                self._rows.append(row_of(record))
                self._characters += len(record.body)
        except UnlgenError:
            # What came before the damage in an input is still written, however many jobs there are.
            if not self._writing and not self._output.replaying:
                self._catch_up()
            raise
        self._send(self._cut(last=True))
        self._write_finished(0)

    def answer_if_idle(self, wait: Wait) -> None:
        """Write all that has been read, unless the pipe soon has more."""
        patience = _SECONDS_WITH_WORKERS if self.workers else _SECONDS_ALONE
        if not wait(max(0, self._last_sent + patience - time.monotonic())):
            self._catch_up()

    def _catch_up(self) -> None:
        if self._rows:
            self._send(self._cut())
        self._write_finished(0)

    def _cut(self, last: bool = False) -> Batch:
        batch = Batch(self._rows, self._previous, last)
        self._previous = self._rows[-1] if self._rows else None
        self._rows, self._characters = [], 0
        return batch

    def _send(self, batch: Batch, full: bool = False) -> None:
        self._writing = True
        if entry := self._output.recall(batch):
            self.has_graphs |= entry.records > entry.failed
            self._count(entry.records, entry.failed, self._inputs.bytes_read, resumed=entry.records)
        elif workers := self.workers or (self._hire() if full else None):
            self.workers = workers
            self._pending.append(_Pending(batch, workers.submit(batch), self._inputs.bytes_read, full))
            self._write_finished(_BATCHES_AHEAD * workers.count())
        else:
            self._write(_Pending(batch, None, self._inputs.bytes_read, full), self._job.run(batch))
        self._writing, self._last_sent = False, time.monotonic()

    def _write_finished(self, ahead: int) -> None:
        """Write what is ready, and wait until at most `ahead` batches are left."""
        pending, workers = self._pending, self.workers
        self._writing = True
        while workers and pending and (len(pending) > ahead or workers.done(pending[0].ticket)):
            first = pending.popleft()
            try:
                encoded = workers.result(first.ticket)
            except LethalBatchError:
                encoded = _without_killers(workers, first.batch)
            self._write(first, encoded)
        self._writing = False

    def _write(self, sent: _Pending, encoded: Encoded) -> None:
        batch, (data, failed, blank, messages, doubtful, unrated) = sent.batch, encoded
        stop = messages.pop() if failed and self._job.strict else None
        for message in messages:
            self._on_message(str(message))
        if sent.full and not stop:
            self._output.write_batch(data, batch, failed)
        else:
            self._output.write(data)
        if stop:
            raise stop
        self.has_graphs |= len(batch.rows) > failed + blank
        self.progress = replace(
            self.progress, doubtful=self.progress.doubtful + doubtful, unrated=self.progress.unrated + unrated
        )
        self._count(len(batch.rows), failed, sent.bytes_read)

    def _count(self, records: int, failed: int, bytes_read: int, resumed: int = 0) -> None:
        before = self.progress
        self.progress = replace(
            before,
            records=before.records + records,
            failed=before.failed + failed,
            resumed=before.resumed + resumed,
            bytes_read=bytes_read,
            seconds=time.monotonic() - self._started,
        )
        self._on_progress(self.progress)


def _without_killers(workers: Workers, batch: Batch) -> Encoded:
    """Find by halving the records that kill their workers, and convert the batch with those as failures."""

    def killers(places: range) -> list[int]:
        try:
            workers.result(workers.submit(Batch(batch.rows[places.start : places.stop])))
        except LethalBatchError:
            if len(places) < 2:
                return [places.start]
            half = len(places) // 2
            return killers(places[:half]) + killers(places[half:])
        return []

    # Workers that die whatever they are given, for want of memory perhaps, say nothing about a record.
    blanks = [row_of(replace(Record(*row), body="")) for row in batch.rows[:1]]
    try:
        workers.result(workers.submit(Batch(blanks)))
        lethal = frozenset(killers(range(len(batch.rows))))
        return workers.result(workers.submit(replace(batch, lethal=lethal)))
    except LethalBatchError:
        raise UnlgenError("the workers keep dying; if memory is short, try fewer --jobs") from None
