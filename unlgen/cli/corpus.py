"""Go through a command's input, reporting the records that fail and carrying on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Literal

import click

from unlgen.cli.failures import Failures
from unlgen.errors import RecordError

if TYPE_CHECKING:
    from unlgen.cli.options import Inputs
    from unlgen.pipeline.converter import Converter
    from unlgen.pipeline.result import Result


class Corpus(Failures):
    def __init__(self, inputs: Inputs, converter: Converter, stage: Literal["parse", "graph"]) -> None:
        from unlgen.authoring.parsing import converted, parsed
        from unlgen.support.garbage import rare_collections

        super().__init__(strict=False)
        click.get_current_context().with_resource(rare_collections())
        self._results = (parsed if stage == "parse" else converted)(converter, inputs.records(converter))

    def __iter__(self) -> Iterator[Result]:
        return self.watch(self._results)

    def each(self, action: Callable[[Result], object]) -> None:
        """Act on each result that has not failed."""
        for result in self:
            try:
                if not result.error:
                    action(result)
            except RecordError as error:
                self.add(error)
