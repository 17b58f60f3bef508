"""``unlgen explain``"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.corpus import Corpus

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result


@click.command()
@options.with_inputs
@click.option("--why-not", metavar="RULE", help="Say what kept this rule from firing.")
@click.option("--near", is_flag=True, help="For each arc, also list the rules that nearly made it.")
@click.option("--deconversion", is_flag=True, help="Explain the way from the graph to text, as in --to text.")
@options.with_converter
def explain(
    inputs: options.Inputs, why_not: str | None, near: bool, deconversion: bool, converter: Converter
) -> None:
    """Show each stage of a conversion, and the rule behind each arc and attribute.

    \b
      unlgen explain -t "John eats rice with a spoon."
      unlgen explain -t "John eats rice with Mary." --why-not with-instrument
    """
    from unlgen.authoring import narrate, narrate_text, narrate_why_not

    if near and deconversion:
        raise click.UsageError("--near lists the rivals of arcs, which --deconversion does not make")

    def show(result: Result) -> None:
        if why_not is not None:
            text = narrate_why_not(converter, result.graph if deconversion else result.parse or "", why_not)
        elif deconversion:
            text = narrate_text(converter.deconverter, result.graph)
        else:
            text = narrate(converter, result.parse or "", near)
        click.echo(("\n" * (corpus.total > 1) + text).encode(errors="replace"))

    corpus = Corpus(inputs, converter, "graph" if deconversion else "parse")
    corpus.each(show)
    corpus.finish()
