"""``unlgen score``"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from unlgen import readers
from unlgen.cli import options
from unlgen.cli.failures import Failures
from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result, Stage
    from unlgen.scoring import Report, SrsReport

_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)


@click.command()
@click.argument("system", type=_FILE)
@click.argument("gold", type=_FILE)
@click.option("--srs", is_flag=True, help="Compare the sequences of two parses, in place of graphs.")
@click.option("--by-sentence", is_flag=True, help="Give each sentence's scores and differences too.")
@click.option(
    "--by-position", is_flag=True, help="Pair the records in order, even if their texts or ids differ."
)
@click.option("--json", "as_json", is_flag=True, help="Write the report as JSON.")
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, metavar="N", help="For the bootstrap interval."
)
@click.option(
    "--from",
    "format",
    type=click.Choice(list(readers.FORMATS), case_sensitive=False),
    help="The format of both files.  [default: recognised from the content of each]",
)
@click.option("--encoding", metavar="NAME", help="For files without a byte-order mark.  [default: utf-8]")
@options.field
@options.id_field
@options.with_converter_options
def score(
    system: str,
    gold: str,
    srs: bool,
    by_sentence: bool,
    by_position: bool,
    as_json: bool,
    seed: int,
    format: str | None,
    encoding: str | None,
    settings: options.ConverterOptions,
    **fields: str | None,
) -> None:
    """Score a system's graphs against gold graphs.

    Each file may be in any input format: text and parses are converted first. With --uw bare, words are
    compared by headword alone.

    \b
      unlgen score output.unl gold.unl --by-sentence
      unlgen score parsed.mrg gold.conllu --srs
    """
    from unlgen import scoring
    from unlgen.scoring.tables import graph_tables, srs_tables
    from unlgen.support.garbage import rare_collections

    if system == gold == "-":
        raise click.UsageError("only one of SYSTEM and GOLD can be standard input")
    click.get_current_context().with_resource(rare_collections())
    sides = options.compared(
        options.Inputs([system], (), format, {"encoding": encoding, **fields}),
        options.Inputs([gold], (), format, {"encoding": encoding}),
    )
    found, expected = (
        Failures(strict=False).watch(_results(inputs, settings, "srs" if srs else "graph"))
        for inputs in sides
    )
    report: Report | SrsReport
    if srs:
        report = scoring.score_srs(found, expected, by_position)
        text = _json(report, seed, by_sentence) if as_json else srs_tables(report, seed, by_sentence)
    else:
        graphs = (result.graph for result in found), (result.graph for result in expected)
        report = scoring.score(*graphs, settings.uw == "bare", by_position, by_sentence)
        text = _json(report, seed, by_sentence) if as_json else graph_tables(report, seed, by_sentence)
    if not report.sentences:
        raise UnlgenError("there is nothing to score: neither file has a record")
    click.echo(text.encode())
    if report.failed:
        click.echo(
            f"{report.failed:,} of {len(report.sentences):,} pairs have a failed record, scored as empty",
            err=True,
        )
        raise click.exceptions.Exit(1)


def _results(inputs: options.Inputs, settings: options.ConverterOptions, stage: Stage) -> Iterator[Result]:
    """Saved graphs need no converter, which is slow to load, unless it has options to check."""
    from unlgen.pipeline.reading import decode

    if stage == "graph" and settings == options.ConverterOptions(uw=settings.uw) and inputs.has("graphs"):
        records = readers.records(inputs.files[0], inputs.format, **inputs.reading)
        return (
            decode(record, settings.lang, lambda parse: parse, settings.uw == "bare") for record in records
        )
    return settings.converter.process(inputs.records(settings.converter), stage)


def _json(report: Report | SrsReport, seed: int, by_sentence: bool) -> str:
    import json

    data: dict[str, Any] = report.to_json(seed)
    if by_sentence:
        data["by_sentence"] = [sentence.to_json() for sentence in report.sentences]
    return json.dumps(data, indent=2)
