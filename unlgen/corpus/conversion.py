"""Put together the parts of a run."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from unlgen import writers
from unlgen.corpus.inputs import Inputs
from unlgen.corpus.job import Job
from unlgen.corpus.outputs import Resumable, Settings, Stream
from unlgen.corpus.provenance import describe
from unlgen.corpus.run import Progress, Run
from unlgen.corpus.workers import Workers, usable_cores
from unlgen.errors import RecordError, UnlgenError
from unlgen.pipeline.converter import Converter
from unlgen.support.atomic import AtomicFile, is_device, protect
from unlgen.support.compression import codec_of
from unlgen.support.files import Source

_FORMATS_BY_SUFFIX = {
    **{f".{name}": name for name in writers.FORMATS},
    ".json": "jsonl",
    ".ndjson": "jsonl",
    ".ttl": "turtle",
    ".gv": "dot",
    ".amr": "penman",
    ".mrg": "penn",
}
_PICTURES = (".svg", ".png", ".pdf", ".html")


def convert_corpus(
    sources: Source | Iterable[Source],
    output: str | os.PathLike[str] | IO[bytes],
    converter: Converter | None = None,
    *,
    format: str | None = None,
    to: str | None = None,
    encoding: str | None = None,
    ids: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    resume: bool = False,
    strict: bool = False,
    provenance: bool = True,
    on_message: Callable[[str], object] = lambda message: print(message, file=sys.stderr),
    on_progress: Callable[[Progress], object] = lambda progress: None,
) -> Progress:
    """Write one record to `output` for each record of `sources`, in order, and return the counts.

    `output` is a binary file, or a path that is replaced once the run is complete. A path's suffix names the
    compression and, without `to`, the format. A large input is shared among `jobs` processes, by default one
    for each core, or among the workers of the Dask `scheduler`. With `resume`, the run goes on from where an
    earlier one stopped. With `strict`, the first record that fails is raised. Otherwise it is reported to
    `on_message`, as notes are. `on_progress` is called after each batch.
    """
    if jobs is not None and jobs < 1:
        raise UnlgenError(f"jobs must be at least 1, not {jobs}")
    converter = converter or Converter()
    is_one = isinstance(sources, str | os.PathLike) or hasattr(sources, "read")
    inputs = Inputs([sources] if is_one else sources)  # type: ignore[arg-type, list-item]
    target = Path(output) if isinstance(output, str | os.PathLike) else output
    codec = codec_of(target) if isinstance(target, Path) else None
    to = to or format_of(target)
    writers.get(to)
    job = Job(converter, to, codec, strict, describe(converter), provenance)

    def settings() -> Settings:
        made_by = dict(word.split("/") for word in job.provenance.split())
        options = {"from": format, "to": to, "encoding": encoding, "ids": ids, "strict": strict}
        options |= {"lang": converter.lang, "uw": converter.uw, "tokenized": converter.tokenized}
        return {
            "the input": inputs.digests(),
            "the version of unlgen": made_by["unlgen"],
            **{f"the {part}": made_by.get(part) for part in ("rules", "lexicons", "model")},
            **{f"--{name}": value for name, value in (options | {"provenance": provenance}).items()},
        }

    with _opened(target, [*inputs.sources, *converter.rules.files], settings, resume, on_message) as stream:
        run = Run(job, inputs, stream, partial(_pool, job, jobs or usable_cores()), on_message, on_progress)
        is_live = codec is None and not isinstance(stream, Resumable)
        files = inputs.opened(run.answer_if_idle if is_live else lambda wait: None)
        try:
            if scheduler:
                from unlgen.corpus.cluster import Cluster

                run.workers = Cluster(job, scheduler, jobs, on_message)
            run.convert(converter.records(files, format, encoding=encoding, ids=ids))
        finally:
            if run.workers:
                run.workers.close()
    return run.progress


def format_of(output: Path | IO[bytes] | None) -> str:
    """Return the format that the name of an output file implies, or else "unl"."""
    if not isinstance(output, Path):
        return "unl"
    suffix = (output.with_suffix("") if codec_of(output) else output).suffix.lower()
    if suffix in _PICTURES:
        raise UnlgenError('"unlgen draw" makes pictures; for graphs under this name, give --to', str(output))
    return _FORMATS_BY_SUFFIX.get(suffix, "unl")


def _pool(job: Job, size: int) -> Workers | None:
    if size == 1:
        return None
    from unlgen.corpus.pool import Pool

    return Pool(job, size)


@contextmanager
def _opened(
    target: Path | IO[bytes],
    inputs: list[Source],
    settings: Callable[[], Settings],
    resume: bool,
    tell: Callable[[str], object],
) -> Iterator[Stream]:
    if resume and (not isinstance(target, Path) or is_device(target)):
        raise UnlgenError("--resume needs an output file, given with -o")
    if not isinstance(target, Path):
        protect(inputs, target)
        yield Stream(target)
    elif is_device(target):
        with target.open("wb") as device:
            yield Stream(device)
    else:
        output = Resumable(AtomicFile(target, inputs), settings)
        try:
            if resume:
                output.resume()
            yield output
            output.publish()
        except BaseException as error:
            # The record that stopped a strict run would stop it again.
            output.abandon(keep=not isinstance(error, RecordError))
            if output.kept:
                tell(f"{target}: {output.kept:,} records are kept; repeat the call with --resume to go on")
            raise
