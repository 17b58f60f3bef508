"""``unlgen convert``"""

from __future__ import annotations

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from unlgen import writers
from unlgen.cli import options
from unlgen.cli.progress import Display
from unlgen.errors import RecordError

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter


@click.command()
@options.with_inputs
@click.option(
    "--to",
    type=click.Choice(list(writers.FORMATS), case_sensitive=False),
    help="The output format, or a stage before the graph.  [default: by the suffix of -o, or else unl]",
)
@options.once(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, compressed if it ends in .gz, .xz, .zst or .bz2.",
)
@options.with_converter
@click.option("--document", is_flag=True, help="Mark documents and paragraphs: [D] and [P] in UNL.")
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help="Mark each record whose confidence is below P, from 0 to 1, as doubtful. It keeps its graph.",
)
@click.option("--strict", is_flag=True, help="Stop at the first record that fails.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many processes share a large input.  [default: one for each core]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Convert on the workers of this Dask scheduler.")
@click.option("--resume", is_flag=True, help="Go on from where an unfinished run with the same -o stopped.")
@click.option(
    "--provenance/--no-provenance",
    default=None,
    help="Record which version, rules, lexicons and model made the output.  [default: yes, but no comment "
    "above what -t prints]",
)
@click.option("-q", "--quiet", is_flag=True, help="Show no progress bar and no summary.")
def convert(
    inputs: options.Inputs,
    converter: Converter,
    to: str | None,
    output: Path | None,
    provenance: bool | None,
    quiet: bool,
    **run: Any,
) -> None:
    """Convert text, documents or a parser's output to UNL.

    One record in gives one record out, in order. A plain text file is read line by line, which keeps a
    parallel corpus aligned; use --from text for prose. Input may be compressed.

    \b
      unlgen convert -t "The boy ate the apples hastily."
      unlgen convert parsed.conllu -o graphs.jsonl
      unlgen convert reviews.csv --field text --to jsonl
      unlgen convert corpus.txt.gz -o corpus.unl.zst --resume
      cat corpus.txt | unlgen convert --uw bare
    """
    from unlgen.corpus import convert_corpus
    from unlgen.support.garbage import rare_collections

    file = None if str(output) == "-" else output
    if provenance is None:
        provenance = not inputs.texts or file is not None or to == "jsonl"
    sources, format = inputs.sources()
    try:
        with closing(Display(quiet, writes_to_stdout=file is None)) as display, rare_collections():
            progress = convert_corpus(
                sources,
                file or sys.stdout.buffer,
                converter,
                format=format,
                to=to,
                provenance=provenance,
                on_message=display.message,
                on_progress=display.update,
                **inputs.reading,
                **run,
            )
    except RecordError as error:
        click.echo(error, err=True)
        raise click.exceptions.Exit(1) from None
    display.summarise(progress)
    if progress.failed:
        raise click.exceptions.Exit(1)
