"""Tell the user about the records that fail in a run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from unlgen.errors import RecordError
    from unlgen.pipeline.result import Result


class Failures:
    """Reports and counts failed records. With `strict`, the first ends the run."""

    def __init__(self, strict: bool) -> None:
        self.strict = strict
        self.count = self.total = 0

    def watch(self, results: Iterable[Result]) -> Iterator[Result]:
        """Pass the results on, reporting their errors and notes."""
        for result in results:
            self.total += 1
            self._record = result.record
            for note in result.notes:
                click.echo(note, err=True)
            if result.error:
                self._report(result.error)
            yield result

    def add(self, error: RecordError) -> None:
        """Report a later failure of the last record watched, or of the one that it names."""
        self._report(error if error.source else self._record.locate(error))

    def finish(self) -> None:
        """Give the count and exit with status 1, if any record failed."""
        if self.count:
            click.echo(f"{self.count:,} of {self.total:,} records failed", err=True)
            raise click.exceptions.Exit(1)

    def _report(self, error: RecordError) -> None:
        self.count += 1
        click.echo(error, err=True)
        if self.strict:
            raise click.exceptions.Exit(1)
