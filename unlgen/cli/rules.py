"""``unlgen rules``"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from unlgen.cli import options


@click.group()
def rules() -> None:
    """Check, list and measure rules."""


@rules.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path), metavar="[DIR]...")
@options.rules
@options.lang
@click.option("--all", "built_in", is_flag=True, help="Check the built-in rules under yours, too.")
@click.option(
    "-k", "--only", multiple=True, metavar="TEXT", help="Check the rules with this in their id or file name."
)
@click.option("--model", default="default", metavar="NAME", help="The parser for the examples.")
def check(
    folders: Sequence[Path], rules: Sequence[Path], lang: str, built_in: bool, only: Sequence[str], model: str
) -> None:
    """Report every fault of your rules, and run their examples.

    Without a folder, this checks the built-in rules.

    \b
      unlgen rules check my-rules
    """
    from unlgen.authoring import check_rules

    checked = check_rules([*rules, *folders], lang.lower(), built_in=built_in, only=only, model=model)
    for fault in checked.faults:
        click.echo(str(fault).encode(errors="replace"))
    examples = _counted(checked.examples, "example") if checked.examples_ran else "examples not run yet"
    faults = _counted(len(checked.faults), "fault") if checked.faults else "no faults"
    click.echo(f"{_counted(checked.rules, 'rule')}, {examples}, {faults}")
    if checked.faults:
        raise click.exceptions.Exit(1)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
