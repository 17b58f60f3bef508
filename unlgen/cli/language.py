"""``unlgen language``"""

from __future__ import annotations

from pathlib import Path

import click

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def language() -> None:
    """List the languages, or make a new one."""


@language.command("list")
def list_() -> None:
    """Show the code and the name of each installed language."""
    from unlgen.languages import find_language, installed_codes

    for code in installed_codes():
        click.echo(f"{code}\t{find_language(code).name}")


@language.command()
@click.argument("code")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--wordnet", required=True, type=_FILE, help="A .tab file of the Open Multilingual Wordnet.")
@click.option("--treebank", type=_FILE, help="CoNLL-U, whose commonest unknown words are listed to fill in.")
@click.option("--name", default="", help="The language's name in English.")
def new(code: str, folder: Path, wordnet: Path, treebank: Path | None, name: str) -> None:
    """Make a language that converts Universal Dependencies trees.

    \b
    unlgen language new de german --wordnet wn-wikt-deu.tab --treebank de_gsd-ud-dev.conllu
    unlgen convert --lang german parsed.conllu
    """
    from unlgen.authoring.languages import creation
    from unlgen.authoring.wording import counted
    from unlgen.parse import Parse
    from unlgen.readers import read

    parses = [x for x in read(treebank, "conllu") if isinstance(x, Parse)] if treebank else []
    made = creation.new_language(code, folder, wordnet, parses, name)
    click.echo(f"Made {folder} with translations of {counted(made.lemmas, 'lemma')}.")
    listed = f"the {counted(made.to_fill_in, 'word')}" if made.to_fill_in else "its function words"
    click.echo(f"Next, translate {listed} in {folder / creation.WORKSHEET}.")
