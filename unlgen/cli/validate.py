"""``unlgen validate``"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from unlgen import readers
from unlgen.cli.options import graphs_only
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph import Graph, defects
from unlgen.graph.notation import one_line

if TYPE_CHECKING:
    from unlgen.readers import Record

_FORMATS = ("unl", "jsonl")


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, allow_dash=True)
)
@click.option(
    "--from",
    "format",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="The format.  [default: recognised from the content]",
)
@click.option("--encoding", metavar="NAME", help="For files without a byte-order mark.  [default: utf-8]")
def validate(files: Sequence[str], format: str | None, encoding: str | None) -> None:
    """Check that graphs are well-formed UNL.

    Reports syntax errors, unknown relations and attributes, a missing or extra @entry, disconnected parts,
    and arcs that dangle or repeat.

    \b
      unlgen validate gold.unl
      unlgen convert corpus.txt --to jsonl | unlgen validate -
    """
    faulty = total = 0
    for file in files:
        for record in _records(file, format, encoding):
            faults = _faults(record)
            total += 1
            faulty += bool(faults)
            for fault in faults:
                click.echo(one_line(str(record.locate(fault))).encode())
    click.echo(f"{total:,} record{'s' * (total != 1)}, {faulty or 'none'} with defects", err=True)
    if faulty:
        raise click.exceptions.Exit(1)


def _records(file: str, format: str | None, encoding: str | None) -> Iterator[Record]:
    record = None
    with graphs_only():
        for record in readers.records(sys.stdin.buffer if file == "-" else file, format, encoding):
            if record.format not in _FORMATS:
                message = f"this looks like {record.origin}, not UNL: convert it first, or give --from unl"
                raise UnlgenError(message, record.source)
            yield record
    if record is None:
        raise UnlgenError("there is no UNL record here", file)


def _faults(record: Record) -> list[RecordError]:
    try:
        graph = record.decode()
    except RecordError as error:
        return [error]
    assert isinstance(graph, Graph)
    return [RecordError(defect) for defect in defects(graph)]
