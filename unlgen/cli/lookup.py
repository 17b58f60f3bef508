"""``unlgen lookup``."""

from __future__ import annotations

from pathlib import Path

import click


@click.command()
@click.argument("query", nargs=-1, required=True, metavar="WORD|RELATION|@ATTRIBUTE")
@click.option("--lang", default="en", show_default=True, help="The word's language.")
@click.option(
    "--rules",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    metavar="DIR",
    help="A folder of your own rules and words. May be repeated.",
)
def lookup(query: tuple[str, ...], lang: str, rules: tuple[Path, ...]) -> None:
    """Show a word's senses, or explain a relation or an attribute.

    \b
    unlgen lookup opened
    unlgen lookup turn off
    unlgen lookup agt
    unlgen lookup @topic
    """
    from unlgen.engine.rulebase import RuleBase
    from unlgen.lexicon.describe import describe

    click.echo(describe(" ".join(query), RuleBase(lang, rules).lexicon))
