"""``unlgen lookup``."""

from __future__ import annotations

from pathlib import Path

import click

from unlgen.cli import options


@click.command()
@click.argument("query", nargs=-1, metavar="WORD|RELATION|@ATTRIBUTE")
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the language's whole frame lexicon to this SQLite file.",
)
@options.lang
@options.rules
def lookup(query: tuple[str, ...], export: Path | None, lang: str, rules: tuple[Path, ...]) -> None:
    """Show a word's senses, or explain a relation or an attribute.

    \b
    unlgen lookup opened
    unlgen lookup turn off
    unlgen lookup agt
    unlgen lookup @topic
    """
    from unlgen.cli.output import open_output
    from unlgen.engine.rulebase import RuleBase
    from unlgen.languages import find_language
    from unlgen.lexicon.describe import describe
    from unlgen.support.overwriting import FileKind

    if bool(query) == bool(export):
        raise click.UsageError("Give either something to look up, or --export.")
    language = find_language(lang)
    lexicon, text = RuleBase(language, rules).lexicon, " ".join(query)
    if export:
        with open_output(export, kind=FileKind("an SQLite file", r"\ASQLite")) as file:
            file.write(language.export_frames())
    else:
        lemma = language.lemma(text, lexicon)
        if lemma != text:
            click.echo(f'"{text}" is a form of {lemma}\n')
        click.echo(describe(lemma, lexicon, language.describe_frames(lemma)))
