"""``unlgen draw``"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.failures import Failures
from unlgen.cli.output import open_output
from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.drawing import Figure
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result, Stage


@click.command()
@options.with_inputs
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .svg, .png, .pdf, .dot or .html file.  [default: a tree in the terminal]",
)
@click.option(
    "--stage",
    type=click.Choice(["graph", "parse", "srs"], case_sensitive=False),
    default="graph",
    show_default=True,
    help="What to draw.",
)
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Mark the differences from this file's graphs, record by record.",
)
@click.option("--font", metavar="FAMILY", help="An installed font.  [default: Noto Sans]")
@click.option("--sideways", is_flag=True, help="Lay out from left to right.")
@options.with_converter
@click.option("--strict", is_flag=True, help="Stop at the first record that fails.")
def draw(
    inputs: options.Inputs,
    converter: Converter,
    output: Path | None,
    stage: Stage,
    against: Path | None,
    font: str | None,
    sideways: bool,
    strict: bool,
) -> None:
    """Draw the graphs of text, a parser's output or UNL.

    Several records give numbered files (graph-0001.svg), or one searchable report if the name ends in .html.

    \b
      unlgen draw -t "The boy ate the apples hastily." -o apples.svg
      unlgen draw corpus.txt -o report.html
      unlgen draw new.unl --against old.unl -o changes.html
    """
    from unlgen import drawing

    if against and stage != "graph":
        raise click.UsageError("--against compares graphs, so it cannot go with --stage")
    if not output and (against or stage != "graph"):
        raise click.UsageError("--stage and --against need a file to draw in, such as -o picture.svg")

    failures = Failures(strict)
    results = failures.watch(converter.process(inputs.records(converter), stage))
    if output:
        figures = (
            _comparisons(results, against, converter) if against else map(drawing.result_figure, results)
        )
        open_file = partial(open_output, inputs=[*inputs.sources()[0], *filter(None, [against])])
        written = drawing.save(
            figures, output, font=font, sideways=sideways, on_failure=failures.add, open_file=open_file
        )
        if len(written) > 1:
            click.echo(f"Wrote {len(written):,} files, {written[0]} to {written[-1]}", err=True)
    else:
        with open_output(None) as terminal:
            for number, result in enumerate(results):
                terminal.write(b"\n" * bool(number) + f"{drawing.tree(result.graph)}\n".encode())
    failures.finish()


def _comparisons(results: Iterable[Result], against: Path, converter: Converter) -> Iterator[Figure]:
    from unlgen.drawing import compare

    for before, result in zip_longest(converter.convert_file(against), results):
        if before is None or result is None:
            raise UnlgenError(
                f"this has {'fewer' if before is None else 'more'} records than the input", str(against)
            )
        figure = compare(before, result.graph)
        yield replace(figure, note=f"Failed before: {before.error}") if before.error else figure
