"""``unlgen lookup``."""

from __future__ import annotations

from pathlib import Path

import click

from unlgen.cli import options


@click.command()
@click.argument("query", nargs=-1, required=True, metavar="WORD|RELATION|@ATTRIBUTE")
@options.lang
@options.rules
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
