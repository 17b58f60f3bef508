"""``unlgen convert``"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen import writers
from unlgen.cli import options
from unlgen.cli.output import open_output

if TYPE_CHECKING:
    from unlgen.converter import Converter
    from unlgen.result import Stage


@click.command()
@options.with_inputs
@click.option(
    "--to",
    type=click.Choice(list(writers.FORMATS), case_sensitive=False),
    default="unl",
    show_default=True,
    help="The output format, or a stage before the graph.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@options.with_converter
@click.option("--strict", is_flag=True, help="Stop at the first record that fails.")
def convert(inputs: options.Inputs, converter: Converter, to: str, output: Path | None, strict: bool) -> None:
    """Convert text or a parser's output to UNL.

    One record in gives one record out, in order. A plain text file is read line by line, which keeps a
    parallel corpus aligned; use --from text for prose.

    \b
      unlgen convert -t "The boy ate the apples hastily."
      unlgen convert parsed.conllu --to jsonl -o graphs.jsonl
      cat corpus.txt | unlgen convert --uw bare
    """
    writer = writers.get(to)
    stage: Stage = getattr(writer, "STAGE", "graph")
    failed = total = 0
    with open_output(output, inputs.paths) as file:
        file.write(writer.HEADER.encode())
        for result in converter.process(inputs.records(converter), stage):
            total += 1
            if result.error:
                failed += 1
                click.echo(result.error, err=True)
                if strict:
                    raise click.exceptions.Exit(1)
            elif result.parse and result.parse.note:
                click.echo(f"{result.record.source}:{result.record.line}: {result.parse.note}", err=True)
            file.write(writer.encode(result.graph if stage == "graph" else result).encode())
        file.write(writer.FOOTER.encode())
    if failed:
        click.echo(f"{failed:,} of {total:,} records failed", err=True)
        raise click.exceptions.Exit(1)
