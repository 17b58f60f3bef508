"""The workers of a Dask cluster."""

from __future__ import annotations

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock
from typing import Any

from unlgen.corpus.job import Batch, Encoded, Job
from unlgen.corpus.workers import LethalBatchError
from unlgen.errors import UnlgenError
from unlgen.support.garbage import collect_rarely

try:
    import distributed
except ImportError:
    raise UnlgenError('--scheduler needs Dask: pip install ".[dask]"') from None

_SECONDS_TO_CONNECT = 10
_LOADING = Lock()


class Cluster:
    """Dask gives the batches of a dead worker to the others. `limit` caps how many work for us at once."""

    def __init__(self, job: Job, address: str, limit: int | None, tell: Callable[[str], object]) -> None:
        self._address, self._limit = address, limit
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UnlgenError(f"cannot reach a Dask scheduler here ({error})", address) from None
        # A task's result, unlike scattered data, is made again if the worker that holds it dies.
        self._job = self._client.submit(bytes, pickle.dumps(job), pure=False)
        if not self._client.nthreads():
            tell(f"{address}: waiting for a worker to join")

    def count(self) -> int:
        with self._connected():
            return self._limit or sum(self._client.nthreads().values()) or 1

    def submit(self, batch: Batch) -> Any:
        # As bytes, the batch is not searched for futures, record by record.
        with self._connected():
            return self._client.submit(convert_batch, self._job, pickle.dumps(batch), pure=False)

    def done(self, future: Any) -> bool:
        return bool(future.done())

    def result(self, future: Any) -> Encoded:
        try:
            with self._connected():
                outcome: Encoded | Exception = future.result()
        except distributed.KilledWorker:
            raise LethalBatchError from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        # A client that has lost its scheduler logs a traceback as it gives up. Our error says enough.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            self._client.close()
        finally:
            log.disabled = was_disabled

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker:
            raise
        except (CancelledError, Exception) as error:  # Dask's errors have no narrower base.
            reason = error if self._client.status == "running" else "the scheduler is gone"
            raise UnlgenError(f"the cluster has failed: {reason}", self._address) from None


def convert_batch(job: bytes, batch: bytes) -> Encoded | Exception:
    """Return an error, where raising it would pass it off as the cluster's."""
    try:
        with _LOADING:
            loaded = _load(job)
        return loaded.run(pickle.loads(batch))
    except UnlgenError as error:
        return error


@lru_cache(2)
def _load(pickled: bytes) -> Job:
    collect_rarely()
    job: Job = pickle.loads(pickled)
    _ = job.converter
    return job
