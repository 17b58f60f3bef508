"""``unlgen diff``"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.corpus import Corpus

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.pipeline.converter import Converter

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@options.with_inputs
@click.option(
    "--old-rules",
    multiple=True,
    metavar="DIR",
    type=click.Path(exists=True, path_type=Path),
    help="The rules to compare --rules with.  [default: the built-in rules alone]",
)
@click.option("--against", type=_FILE, help="Compare with graphs saved by convert --to jsonl instead.")
@click.option("--gold", type=_FILE, help="The right graphs, to mark each change better or worse.")
@click.option("--by-position", is_flag=True, help="Pair the records in order, even if their texts differ.")
@click.option("--examples", type=click.IntRange(0), default=3, show_default=True, help="For each rule.")
@options.with_converter
def diff(
    inputs: options.Inputs,
    old_rules: Sequence[Path],
    against: Path | None,
    gold: Path | None,
    by_position: bool,
    examples: int,
    converter: Converter,
) -> None:
    """Show what your rules change in a corpus, grouped by rule.

    \b
      unlgen diff corpus.conllu --rules my-rules
      unlgen diff corpus.txt --rules new --old-rules old --gold gold.unl
    """
    from unlgen import authoring
    from unlgen.authoring.running import variant_of

    if against and old_rules:
        raise click.UsageError("give --old-rules or --against, not both")
    if not (against or old_rules or converter.rules.overlays):
        raise click.UsageError("there is nothing to compare: give --rules, --old-rules or --against")

    def graphs(path: Path) -> Iterator[Graph]:
        with options.graphs_only():
            for result in converter.process(converter.records([path])):
                if result.parse:
                    raise click.UsageError(f"{path} must hold graphs, as UNL or JSON Lines")
                if result.error:
                    click.echo(result.error, err=True)
                yield result.graph

    before = graphs(against) if against else variant_of(converter, converter.language, old_rules)
    corpus = Corpus(inputs, converter, "parse")
    found = authoring.diff(corpus, before, converter, graphs(gold) if gold else None, by_position, corpus.add)
    click.echo("\n".join(found.report(examples)).encode())
    corpus.finish()
