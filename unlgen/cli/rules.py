"""``unlgen rules``"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.corpus import Corpus
from unlgen.cli.output import open_output
from unlgen.support.overwriting import FileKind

if TYPE_CHECKING:
    from unlgen.engine.rulebase import IndexedRules
    from unlgen.pipeline.converter import Converter

_deconversion = click.option(
    "--deconversion", is_flag=True, help="Take the rules that say graphs in English."
)


def _rule_base(lang: str, rules: Sequence[Path], deconversion: bool) -> IndexedRules:
    from unlgen.pipeline.converter import Converter

    converter = Converter(lang, rules=rules)
    return converter.deconverter.rules if deconversion else converter.rules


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
    from unlgen.authoring.wording import counted

    checked = check_rules([*rules, *folders], lang, built_in=built_in, only=only, model=model)
    for fault in checked.faults:
        click.echo(str(fault).encode(errors="replace"))
    examples = counted(checked.examples, "example") if checked.examples_ran else "examples not run yet"
    faults = counted(len(checked.faults), "fault") if checked.faults else "no faults"
    click.echo(f"{counted(checked.rules, 'rule')}, {examples}, {faults}")
    if checked.faults:
        raise click.exceptions.Exit(1)


@rules.command("list")
@click.argument("words", nargs=-1, metavar="[TEXT]...")
@options.rules
@options.lang
@click.option(
    "--features", is_flag=True, help="List what rules can test, and the steps, in place of the rules."
)
@_deconversion
def list_(words: Sequence[str], rules: Sequence[Path], lang: str, features: bool, deconversion: bool) -> None:
    """List the rules in the order in which they are tried.

    With TEXT, print in full the rules that have it anywhere, ready to copy and change.

    \b
      unlgen rules list
      unlgen rules list with-instrument
    """
    from unlgen.authoring import listing

    base = _rule_base(lang, rules, deconversion)
    if features:
        lines = listing.list_features(base)
    else:
        lines = listing.show_rules(base, words) if words else listing.list_rules(base)
    click.echo("\n".join(lines).encode(errors="replace"))


@rules.command()
@options.with_inputs
@click.option("--top", type=click.IntRange(0), default=15, show_default=True, help="The length of each list.")
@options.with_converter
def coverage(inputs: options.Inputs, top: int, converter: Converter) -> None:
    """Show the rules that never fire on a corpus, and what falls to last-resort rules.

    \b
      unlgen rules coverage corpus.conllu --rules my-rules
    """
    from unlgen.authoring import Coverage

    corpus, measured = Corpus(inputs, converter, "parse"), Coverage(converter)
    corpus.each(lambda result: measured.add(result.parse or result.text))
    click.echo("\n".join(measured.report(top)).encode(errors="replace"))
    corpus.finish()


@rules.command()
@options.rules
@options.lang
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@_deconversion
def schema(rules: Sequence[Path], lang: str, output: Path | None, deconversion: bool) -> None:
    """Write the JSON Schema of rule files, for an editor to complete and check them.

    \b
      unlgen rules schema -o my-rules/schema.json
    """
    import json

    from unlgen.authoring import rule_schema

    base = _rule_base(lang, rules, deconversion)
    with open_output(output, base.files, FileKind("a JSON Schema", r'"\$(?:schema|defs)"')) as file:
        file.write(f"{json.dumps(rule_schema(base), indent=2, ensure_ascii=False)}\n".encode())
