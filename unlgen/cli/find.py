"""``unlgen find``"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from unlgen.cli import options
from unlgen.cli.failures import Failures
from unlgen.errors import RecordError, UnlgenError, did_you_mean

if TYPE_CHECKING:
    from unlgen.authoring import Search
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result
    from unlgen.query.query import Match

Found = TypeVar("Found")

_FORMATS = ("text", "tsv", "csv", "jsonl", "html")


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With ``--like`` there is no PATTERN, and the first argument is a file."""
        has_example = any(arg.partition("=")[0] == "--like" for arg in args)
        return super().parse_args(ctx, ["", *args] if has_example else args)


@click.command(cls=_Command)
@click.argument("pattern")
@options.with_inputs
@options.once("--like", metavar="SENTENCE", help="In place of PATTERN: make a query from this, and print it.")
@click.option("--exact", is_flag=True, help="Do not see through scopes, coordination and titles.")
@click.option("--facts", is_flag=True, help="Leave out what is negated, asked, modal or reported.")
@click.option(
    "--by", multiple=True, metavar="VARIABLE", help="Count the matches by its word. May be repeated."
)
@click.option("--count", is_flag=True, help="Give only the totals.")
@options.once(
    "--to",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help="The output format.  [default: from the output's suffix, or text]",
)
@options.once(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write to a file.",
)
@options.with_converter
def find(
    pattern: str,
    inputs: options.Inputs,
    like: str | None,
    exact: bool,
    facts: bool,
    by: Sequence[str],
    count: bool,
    to: str | None,
    output: Path | None,
    converter: Converter,
) -> None:
    """Find who did what to whom. PATTERN is a query, a rule's id or a rule's condition.

    \b
      unlgen find "ins(eat, *)" corpus.txt
      unlgen find 'agt($v, $who); obj($v, $whom)' graphs.jsonl --to tsv
      unlgen find 'agt(<kill, $who < person); obj(<kill, <animal)' graphs.jsonl --by who
      unlgen find --like "Someone bought a company" graphs.jsonl -o matches.html
      unlgen find "{marker: with, dependent: {is_a: person}}" corpus.conllu
    """
    from unlgen.authoring import match_files, search
    from unlgen.cli.output import open_output
    from unlgen.support.atomic import is_device
    from unlgen.support.compression import plain_suffix
    from unlgen.support.garbage import rare_collections

    suffix = plain_suffix(output)[1:] if output else ""
    if not to and suffix not in (*_FORMATS, "", "txt"):
        raise click.UsageError(f'".{suffix}" names none of the formats, {", ".join(_FORMATS)}: give --to')
    to = to or (suffix if suffix in _FORMATS else "text")
    if count and (by or to != "text" or output):
        raise click.UsageError("--count prints only the totals, so it cannot go with --by, --to or -o")
    if by and to == "html":
        raise click.UsageError("--by gives a table: write it as text, tsv, csv or jsonl")
    if like is not None:
        pattern = search.like(like, converter)
        click.echo(f"Query: {pattern}".encode(), err=True)
    wanted = search.Search(pattern, converter, exact, facts)
    if wanted.query is None and (exact or facts or by or to != "text"):
        raise click.UsageError("--exact, --facts, --by and --to need a query, not a rule or a condition")
    variables = wanted.query.variables if wanted.query else []
    by = [_variable(name, variables) for name in by]

    click.get_current_context().with_resource(rare_collections())
    run = _Run(wanted, inputs)
    with open_output(output, inputs.sources()[0], match_files.kind(to)) as file:
        if count:
            for _ in run.spelled() if wanted.needs_parse else run.matches():
                pass
        elif by:
            match_files.write_counts(run.matches(), file, to, by)
        elif to == "text":
            match_files.write_text(run.spelled(), file)
        elif to == "html":
            match_files.write_report(run.matches(), file, pattern, lambda note: click.echo(note, err=True))
        else:
            match_files.write_rows(run.matches(), file, to, variables)
        if run.has_only_failed and output and output.is_file() and not is_device(output):
            click.echo(f"{output}: every record has failed, so this file is left as it was", err=True)
            run.finish()
    run.sum_up(to_stdout=count)


def _variable(name: str, variables: Sequence[str]) -> str:
    if (name := name.removeprefix("$")) not in variables:
        raise UnlgenError(f'the query has no variable "{name}"{did_you_mean(name, variables)}')
    return name


class _Run(Failures):
    """Goes through the input, reports the records that fail, and counts what is found."""

    def __init__(self, search: Search, inputs: options.Inputs) -> None:
        super().__init__(strict=False)
        self._search, self._inputs = search, inputs
        self._found = self._sentences = 0

    @property
    def has_only_failed(self) -> bool:
        return 0 < self.count == self.total + self._search.passed_over

    def matches(self) -> Iterator[tuple[Result, list[Match]]]:
        return self._hits(lambda result: self._search.solve(result.graph))

    def spelled(self) -> Iterator[tuple[Result, list[str]]]:
        if self._search.needs_parse:
            return self._hits(lambda result: self._search.matches(result.parse or result.graph))
        return ((result, [match.described() for match in matches]) for result, matches in self.matches())

    def _hits(self, look: Callable[[Result], list[Found]]) -> Iterator[tuple[Result, list[Found]]]:
        for result in self.watch(self._search.results(*self._inputs.sources(), **self._inputs.reading)):
            try:
                found = [] if result.error else look(result)
            except RecordError as error:
                self.add(error)
                continue
            if found:
                self._found += len(found)
                self._sentences += 1
                yield result, found

    def sum_up(self, to_stdout: bool) -> None:
        from unlgen.authoring.wording import counted

        self.total += self._search.passed_over
        total = f"{self._found:,} found in {self._sentences:,} of {counted(self.total, 'sentence')}"
        click.echo(total, err=not to_stdout)
        if not self._found and self._search.advice:
            click.echo(self._search.advice, err=True)
        self.finish()
