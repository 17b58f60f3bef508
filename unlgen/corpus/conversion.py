"""Put together the parts of a run."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import IO

from unlgen import writers
from unlgen.corpus import divisions
from unlgen.corpus.inputs import Inputs
from unlgen.corpus.job import Job
from unlgen.corpus.outputs import Resumable, Settings, Stream
from unlgen.corpus.provenance import describe
from unlgen.corpus.run import Progress, Run
from unlgen.corpus.targets import check_replaceable, format_of
from unlgen.corpus.workers import Workers, usable_cores
from unlgen.errors import RecordError, UnlgenError
from unlgen.pipeline.converter import Converter
from unlgen.support.atomic import AtomicFile, is_device, open_device
from unlgen.support.cache import fingerprint
from unlgen.support.compression import codec_of
from unlgen.support.files import Source
from unlgen.support.overwriting import protect

_Tell = Callable[[str], object]


def convert_corpus(
    sources: Source | Iterable[Source],
    output: str | os.PathLike[str] | IO[bytes],
    converter: Converter | None = None,
    *,
    format: str | None = None,
    to: str | None = None,
    encoding: str | None = None,
    ids: bool = False,
    field: str | None = None,
    id_field: str | None = None,
    document: bool = False,
    min_confidence: float | None = None,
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
    `on_message`, as notes are. `on_progress` is called after each batch. In a table or JSON Lines, `field`
    names the text and `id_field` the id. With `document`, documents and paragraphs are marked. A graph
    whose confidence is below `min_confidence` is written as ever, and marked as doubtful.
    """
    if jobs is not None and jobs < 1:
        raise UnlgenError(f"jobs must be at least 1, not {jobs}")
    converter = converter or Converter()
    is_one = isinstance(sources, str | os.PathLike) or hasattr(sources, "read")
    inputs = Inputs([sources] if is_one else sources)  # type: ignore[arg-type, list-item]
    target = Path(output) if isinstance(output, str | os.PathLike) else output
    codec = codec_of(target) if isinstance(target, Path) else None
    to = to or format_of(target)
    writer = writers.get(to)
    text_rules = converter.deconverter.rules.files if hasattr(writer, "DECONVERTS") else []
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise UnlgenError(f"--min-confidence is from 0 to 1, not {min_confidence:g}")
    if min_confidence is not None and hasattr(writer, "STAGE"):
        raise UnlgenError(f"--min-confidence marks graphs, and {to} is a stage before the graph")
    if document and to not in (*divisions.FORMATS, "jsonl"):
        raise UnlgenError(f"--document is for unl, conllu and jsonl; {to} has no place for documents")
    # Without its name, a file, its archive and a pipe give the same bytes.
    names_files = document or len(inputs.sources) > 1
    divided = document and to in divisions.FORMATS
    job = Job(
        converter, to, codec, strict, describe(converter), provenance, divided, names_files, min_confidence
    )

    def settings() -> Settings:
        made_by = dict(word.split("/") for word in job.provenance.split())
        options: Settings = {"from": format, "to": to, "encoding": encoding, "ids": ids, "strict": strict}
        options |= {
            "field": field,
            "id-field": id_field,
            "document": document,
            "min-confidence": min_confidence,
        }
        options |= {"lang": converter.lang, "uw": converter.uw, "tokenized": converter.tokenized}
        return {
            "the input": inputs.digests(),
            "the version of unlgen": made_by["unlgen"],
            **{f"the {part}": made_by.get(part) for part in ("rules", "lexicons", "model")},
            "the deconversion rules": fingerprint(text_rules) if text_rules else None,
            "the version of ONNX Runtime": made_by.get("onnxruntime"),
            **{f"--{name}": value for name, value in (options | {"provenance": provenance}).items()},
        }

    def convert(stream: Stream) -> Run:
        run = Run(job, inputs, stream, partial(_pool, job, jobs or usable_cores()), on_message, on_progress)
        is_live = codec is None and not isinstance(stream, Resumable)
        files = inputs.opened(run.answer_if_idle if is_live else lambda wait: None)
        try:
            if scheduler:
                from unlgen.corpus.cluster import Cluster

                run.workers = Cluster(job, scheduler, jobs, on_message)
            run.convert(
                converter.records(files, format, encoding=encoding, ids=ids, field=field, id_field=id_field)
            )
        finally:
            if run.workers:
                run.workers.close()
        return run

    read = [*inputs.sources, *converter.rules.files, *converter.rules.scheme_files, *text_rules]
    if not isinstance(target, Path) or is_device(target):
        if resume:
            raise UnlgenError("--resume needs an output file, given with -o")
        protect(read, target)
        with open_device(target) if isinstance(target, Path) else nullcontext(target) as file:
            return convert(Stream(file)).progress
    draft = AtomicFile(target, read)
    with _drafted(draft, cache(settings), on_message) as stream:
        check_replaceable(target, to, inputs.sources)
        if resume:
            stream.resume()
        else:
            _take_over(stream, draft.name, on_message)
        run = convert(stream)
        _finish(run, stream, draft, on_message)
    return run.progress


def _pool(job: Job, size: int) -> Workers | None:
    if size == 1:
        return None
    from unlgen.corpus.pool import Pool

    return Pool(job, size)


@contextmanager
def _drafted(draft: AtomicFile, settings: Callable[[], Settings], tell: _Tell) -> Iterator[Resumable]:
    output = Resumable(draft, settings)
    try:
        yield output
    except BaseException as error:
        # The record that stopped a strict run would stop it again.
        output.abandon(keep=not isinstance(error, RecordError))
        if output.kept:
            tell(f"{draft.name}: {output.kept:,} records are kept; repeat the call with --resume to go on")
        raise


def _take_over(output: Resumable, name: str, tell: _Tell) -> None:
    """Deal with an unfinished run, where --resume was not given. Going on gives the same bytes."""
    if changed := output.unfinished():
        tell(f"{name}: starting again, as --resume could not go on after a change in {' and '.join(changed)}")
    elif changed is not None:
        output.resume()
        if output.kept:
            tell(f"{name}: going on after the {output.kept:,} records that were kept, as --resume does")


def _finish(run: Run, output: Resumable, draft: AtomicFile, tell: _Tell) -> None:
    """Publish the draft, unless it would put nothing but failures in place of an earlier output."""
    records, failed = run.progress.records, run.progress.failed
    if run.has_graphs or (records and not failed) or not draft.changes_content():
        output.publish()
    elif failed:
        output.abandon(keep=False)
        tell(f"{draft.name}: every record has failed, so this file is left as it was")
    else:
        raise UnlgenError("the input has no records, so this file is left as it was", draft.name)
