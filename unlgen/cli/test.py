"""``unlgen test``"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from unlgen.cli import options
from unlgen.cli.output import open_output
from unlgen.errors import UnlgenError
from unlgen.readers.source import open_lines
from unlgen.support.overwriting import FileKind

if TYPE_CHECKING:
    from unlgen.authoring.suites import Suite
    from unlgen.pipeline.converter import Converter
    from unlgen.readers import Record

_JUNIT = FileKind("JUnit XML", r"<testsuites?\b")
_TOTALS = {
    "passed": "passed",
    "failed": "failed",
    "known": "known to fail",
    "fixed": "fixed",
    "updated": "updated",
}


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-k",
    "--only",
    multiple=True,
    metavar="TEXT",
    help="Run the cases with this text in their sentence, heading or file name. May be repeated.",
)
@click.option("--update", is_flag=True, help="Rewrite the failing cases to expect today's graphs.")
@click.option("--known", "show_known", is_flag=True, help="Show how the known failures fail, too.")
@options.once("--junit", type=click.Path(dir_okay=False, path_type=Path), help="Also write JUnit XML here.")
@click.option(
    "--round-trip",
    is_flag=True,
    help="PATHS are a corpus: list the sentences whose graphs change on the way to English and back.",
)
@click.option(
    "--examples",
    type=click.IntRange(0),
    metavar="N",
    help="With --round-trip, list N changes of each rule.  [default: all]",
)
@options.format
@options.encoding
@options.field
@options.with_converter
def test(
    paths: Sequence[Path],
    only: Sequence[str],
    update: bool,
    show_known: bool,
    junit: Path | None,
    round_trip: bool,
    examples: int | None,
    format: str | None,
    encoding: str | None,
    field: str | None,
    converter: Converter,
) -> None:
    """Run regression suites: *.cases files, or folders of them.

    \b
      > The boy ate the apples.     a sentence; the lines below it are its whole graph
      agt(eat, boy)                 an arc, by headword; [eat] is a scope
      ?obj(eat, apple)              allowed, but not required
      -ins(eat, *)                  forbidden
      eat @past -@not               attributes that the word has or lacks
      ...                           other arcs are allowed
      known: the reason             a known failure

    \b
      unlgen test suites --rules my-rules
      unlgen test suites --update -k "with a spoon"
      unlgen test --round-trip corpus.txt --examples 3
    """
    from unlgen import authoring

    if round_trip:
        if only or update or show_known or junit:
            raise click.UsageError("-k, --update, --known and --junit are for suites, not for --round-trip")
        _round_trip(converter.records(paths, format, encoding=encoding, field=field), converter, examples)
        return
    for name, given in {"examples": examples, "from": format, "encoding": encoding, "field": field}.items():
        if given is not None:
            raise click.UsageError(f"--{name} needs --round-trip")
    suites = authoring.read_suites(paths)
    outcomes = authoring.run_suites(suites, converter, only)
    if not outcomes:
        raise UnlgenError(f'no case has "{" or ".join(only)}" in its sentence, heading or file name')
    counts: Counter[str] = Counter(outcome.status for outcome in outcomes)
    for outcome in outcomes:
        if outcome.status in ("failed", "fixed") or (show_known and outcome.status == "known"):
            click.echo(str(outcome).encode())
    if junit:
        with open_output(junit, [suite.path for suite in suites], _JUNIT) as file:
            file.write(authoring.junit_xml(outcomes))
    for suite in suites if update else ():
        text, accepted = authoring.updated(suite, outcomes)
        if accepted and _rewrite(suite, text):
            counts.subtract(outcome.status for outcome in accepted)
            counts["updated"] += len(accepted)
    click.echo(", ".join(f"{counts[key]:,} {label}" for key, label in _TOTALS.items() if counts[key]))
    if counts["failed"]:
        raise click.exceptions.Exit(1)


def _rewrite(suite: Suite, text: str) -> bool:
    """Replace the suite's file, unless someone has saved it since it was read."""
    with open_lines(suite.path, None, look_ahead=False) as (_, lines):
        if list(lines) != suite.lines:
            click.echo(
                f"{suite.path}: this was edited during the run, so it is not updated; run again", err=True
            )
            return False
    with open_output(suite.path) as file:
        file.write(text.encode())
    return True


def _round_trip(records: Iterable[Record], converter: Converter, examples: int | None) -> None:
    from unlgen.authoring import round_trip
    from unlgen.authoring.parsing import converted
    from unlgen.cli.failures import Failures

    failures = Failures(strict=False)
    found = round_trip(failures.watch(converted(converter, records)), converter, failures.add)
    click.echo(
        "\n".join(found.report(sys.maxsize if examples is None else examples)).encode(errors="replace")
    )
    failures.finish()
    if found.changed:
        raise click.exceptions.Exit(1)
