"""``unlgen find``"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.corpus import Corpus

if TYPE_CHECKING:
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result


@click.command()
@click.argument("pattern")
@options.with_inputs
@click.option("--count", is_flag=True, help="Give only the totals.")
@options.with_converter
def find(pattern: str, inputs: options.Inputs, count: bool, converter: Converter) -> None:
    """Print the sentences that have an arc or a word, fire a rule, or meet a rule's condition.

    \b
      unlgen find "ins(eat, *)" corpus.txt
      unlgen find "*.@obligation" graphs.unl
      unlgen find with-instrument corpus.conllu
      unlgen find "{marker: with, dependent: {is_a: person}}" corpus.conllu
    """
    from unlgen.authoring import Search
    from unlgen.authoring.wording import counted
    from unlgen.graph.notation import one_line

    search = Search(pattern, converter)
    found: list[int] = []

    def show(result: Result) -> None:
        if matches := search.matches(result.parse if search.needs_parse and result.parse else result.graph):
            found.append(len(matches))
            if not count:
                lines = [f"{result.record.source}:{result.record.line}: {result.text}", *matches]
                click.echo("\n    ".join(map(one_line, lines)).encode())

    corpus = Corpus(inputs, converter, "parse" if search.needs_parse else "graph")
    corpus.each(show)
    total = f"{sum(found):,} found in {len(found):,} of {counted(corpus.total, 'sentence')}"
    click.echo(total, err=not count)
    if not found and search.advice:
        click.echo(search.advice, err=True)
    corpus.finish()
