"""Worker processes on this machine.

The standard pools share one result pipe, and hang for good if a worker is killed while it writes there. Here
each worker has its own pipe, which also tells which batch died with it.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import cast

from unlgen.corpus.job import Batch, Encoded, Job
from unlgen.corpus.workers import LethalBatchError
from unlgen.support.garbage import rare_collections

ATTEMPTS = 3


@dataclass
class _Task:
    batch: Batch
    attempts: int = 0
    outcome: Encoded | Exception | None = None


class Pool:
    """Starts a worker only when a batch is waiting for one, up to `size`."""

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = job, size
        self._processes: dict[Connection, multiprocessing.Process] = {}
        self._busy: dict[Connection, _Task] = {}
        self._waiting: deque[_Task] = deque()

    def count(self) -> int:
        return self._size

    def submit(self, batch: Batch) -> _Task:
        self._waiting.append(task := _Task(batch))
        self._exchange(timeout=0)
        return task

    def done(self, task: _Task) -> bool:
        return task.outcome is not None

    def result(self, task: _Task) -> Encoded:
        while task.outcome is None:
            self._exchange(timeout=None)
        if isinstance(task.outcome, Exception):
            raise task.outcome
        return task.outcome

    def close(self) -> None:
        for pipe in list(self._processes):
            self._dismiss(pipe)

    def _exchange(self, timeout: float | None) -> None:
        """Take the finished batches, and hand out waiting ones."""
        for pipe in cast("list[Connection]", wait(self._processes, timeout)):
            # An idle worker's pipe wakes us only if it has died, and no batch must be blamed for that.
            task = self._busy.pop(pipe, None)
            try:
                outcome = pipe.recv()
            except (EOFError, OSError):
                self._dismiss(pipe)
                outcome = LethalBatchError()
            if task and isinstance(outcome, LethalBatchError) and task.attempts < ATTEMPTS:
                self._waiting.appendleft(task)
            elif task:
                task.outcome = outcome
        while self._waiting and len(self._busy) < self._size:
            idle = self._processes.keys() - self._busy.keys()
            pipe = idle.pop() if idle else self._start()
            task = self._busy[pipe] = self._waiting.popleft()
            task.attempts += 1
            with suppress(OSError):  # A dead worker is noticed when its answer is read.
                pipe.send(task.batch)

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_serve, args=(self._job, theirs), daemon=True)
        with theirs:
            process.start()
        self._processes[ours] = process
        return ours

    def _dismiss(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


def _serve(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The whole process group gets it, and the parent answers.
    Thread(target=_die_with_parent, daemon=True).start()
    with rare_collections(), suppress(EOFError, OSError):
        while True:
            batch = pipe.recv()
            try:
                outcome: Encoded | Exception = job.run(batch)
            except Exception as error:
                outcome = error
            pipe.send(outcome)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
