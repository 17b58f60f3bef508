"""``unlgen draw``"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.failures import Failures
from unlgen.cli.output import open_output
from unlgen.errors import UnlgenError
from unlgen.graph.notation import quote
from unlgen.support.garbage import rare_collections
from unlgen.support.overwriting import REPORT, FileKind

if TYPE_CHECKING:
    from unlgen.authoring.watching import Watcher
    from unlgen.drawing import Figure
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result, Stage

_KINDS = {
    ".svg": FileKind("SVG", "<svg"),
    ".png": FileKind("PNG", r"\A.PNG"),
    ".pdf": FileKind("PDF", r"\A%PDF"),
    ".dot": FileKind("DOT", "digraph"),
    ".tex": FileKind("a picture of unlgen's", "unlgenend"),
    ".html": REPORT,
}


@click.command()
@options.with_inputs
@options.once(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .svg, .png, .pdf, .tex, .dot or .html file.  [default: a tree in the terminal]",
)
@click.option(
    "--stage",
    type=click.Choice(["graph", "parse", "srs"], case_sensitive=False),
    default="graph",
    show_default=True,
    help="What to draw.",
)
@options.once(
    "--against",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Mark the differences from this file's graphs, record by record.",
)
@click.option("--by-position", is_flag=True, help="With --against, pair records even if their texts differ.")
@click.option(
    "--page",
    metavar="SIZE",
    help="Lay out for this room and shrink to fit it: letter, a4, column, slide, or as in 16x9cm.",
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
    by_position: bool,
    page: str | None,
    font: str | None,
    sideways: bool,
    strict: bool,
) -> None:
    """Draw the graphs of text, a parser's output or UNL.

    Several records give numbered files (graph-0001.svg), or one searchable report if the name ends in .html.

    \b
      unlgen draw -t "The boy ate the apples hastily." -o apples.svg
      unlgen draw -t "The boy ate the apples hastily." --page column -o apples.tex
      unlgen draw corpus.txt -o report.html
      unlgen draw new.unl --against old.unl -o changes.html
    """
    from unlgen import drawing
    from unlgen.authoring.watching import Watcher

    if against and stage != "graph":
        raise click.UsageError("--against compares graphs, so it cannot go with --stage")
    if by_position and not against:
        raise click.UsageError("--by-position goes with --against")
    if not output and (against or stage != "graph" or page or font or sideways):
        names = "--stage, --against, --page, --font and --sideways"
        raise click.UsageError(f"{names} need a file to draw in, such as -o picture.svg")

    click.get_current_context().with_resource(rare_collections())
    failures = Failures(strict)
    # A report can be searched by any rule that fired, and a graph names only some.
    watcher = Watcher() if output and output.suffix.lower() == ".html" else None
    if against:
        inputs, earlier = options.compared(inputs, options.Inputs([str(against)], (), None, {}))
    results = failures.watch(converter.process(inputs.records(converter), stage, watcher))
    if output:
        if against:
            figures = _comparisons(
                results, converter.process(earlier.records(converter)), against, by_position
            )
        else:
            figures = map(drawing.result_figure, results)
        written = drawing.save(
            _with_rules(figures, watcher) if watcher else figures,
            output,
            font=font,
            sideways=sideways,
            page=page,
            on_failure=failures.add,
            on_note=partial(click.echo, err=True),
            open_file=partial(
                open_output,
                inputs=[*inputs.sources()[0], *filter(None, [against])],
                kind=_KINDS.get(output.suffix.lower()),
            ),
        )
        if len(written) > 1:
            click.echo(f"Wrote {len(written):,} files, {written[0]} to {written[-1]}", err=True)
    else:
        with open_output(None, inputs.sources()[0]) as terminal:
            for number, result in enumerate(results):
                terminal.write(b"\n" * bool(number) + f"{drawing.tree(result.graph)}\n".encode())
    failures.finish()


def _with_rules(figures: Iterable[Figure], watcher: Watcher) -> Iterator[Figure]:
    for figure in figures:
        figure.fired, watcher.fired = watcher.fired, {}
        yield figure


def _comparisons(
    results: Iterator[Result], earlier: Iterator[Result], against: Path, by_position: bool
) -> Iterator[Figure]:
    from unlgen.drawing import compare, result_figure
    from unlgen.scoring.pairing import same_sentence

    first = list(islice(earlier, 2))
    for number, (before, result) in enumerate(zip_longest(chain(first, earlier), results), 1):
        if before is None or result is None:
            raise UnlgenError(
                f"this has {'fewer' if before is None else 'more'} records than the input", str(against)
            )
        if not by_position and not same_sentence(before, result):
            old, new = (quote(shorten(x.text, 60) or f"id {x.id}") for x in (before, result))
            message = f"record {number:,} is {old} here, but {new} in the input"
            place = str(against), before.record.line
            # One record against one cannot be out of step.
            if len(first) > 1:
                raise UnlgenError(f"{message}; --by-position pairs them regardless", *place)
            click.echo(UnlgenError(f"{message}; they are compared all the same", *place), err=True)
        alone, figure = result_figure(result), compare(before.graph, result.graph)
        note = f"Failed before: {before.graph.error}" if before.error else figure.note
        yield replace(figure, caption=alone.caption, note=note, error=alone.error, place=alone.place)
