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
@options.with_converter
def explain(inputs: options.Inputs, why_not: str | None, near: bool, converter: Converter) -> None:
    """Show each stage of a conversion, and the rule behind each arc and attribute.

    \b
      unlgen explain -t "John eats rice with a spoon."
      unlgen explain -t "John eats rice with Mary." --why-not with-instrument
    """
    from unlgen.authoring import narrate, narrate_why_not

    def show(result: Result) -> None:
        assert result.parse is not None
        if why_not is None:
            text = narrate(converter, result.parse, near)
        else:
            text = narrate_why_not(converter, result.parse, why_not)
        click.echo(("\n" * (corpus.total > 1) + text).encode(errors="replace"))

    corpus = Corpus(inputs, converter, "parse")
    corpus.each(show)
    corpus.finish()
