"""Go through a command's input, reporting the records that fail and carrying on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Literal

import click

from unlgen.errors import RecordError

if TYPE_CHECKING:
    from unlgen.cli.options import Inputs
    from unlgen.converter import Converter
    from unlgen.result import Result


class Corpus:
    def __init__(self, inputs: Inputs, converter: Converter, stage: Literal["parse", "graph"]) -> None:
        from unlgen.authoring.parsing import converted, parsed

        self._results = (parsed if stage == "parse" else converted)(converter, inputs.records(converter))
        self._failed = self.total = 0

    def __iter__(self) -> Iterator[Result]:
        """Yield every result. It is reported afterwards if it has, or has been given, an error."""
        for result in self._results:
            self.total += 1
            yield result
            if result.error:
                self._failed += 1
                click.echo(result.error, err=True)

    def each(self, action: Callable[[Result], object]) -> None:
        """Act on each result that has not failed."""
        for result in self:
            try:
                if not result.error:
                    action(result)
            except RecordError as error:
                result.error = result.record.locate(error)

    def finish(self) -> None:
        if self._failed:
            click.echo(f"{self._failed:,} of {self.total:,} records failed", err=True)
            raise click.exceptions.Exit(1)
