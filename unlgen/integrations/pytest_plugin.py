"""Let pytest collect ``*.cases`` suites, one test for each case."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from unlgen.errors import UnlgenError

if TYPE_CHECKING:
    from unlgen.authoring import Outcome
    from unlgen.authoring.suites import Case


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("unlgen")
    group.addoption("--unlgen-rules", action="append", default=[], metavar="DIR", help="Your own rules.")
    group.addoption("--unlgen-lang", default="en", metavar="CODE", help="For suites that name no language.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> SuiteFile | None:
    return SuiteFile.from_parent(parent, path=file_path) if file_path.suffix.lower() == ".cases" else None


class SuiteFile(pytest.File):
    def collect(self) -> Iterator[CaseItem]:
        from unlgen.authoring import read_suites

        try:
            [self._suite] = read_suites([self.path])
        except UnlgenError as error:
            raise self.CollectError(str(error)) from None
        for case in self._suite.cases:
            item = CaseItem.from_parent(self, name=case.text or f"line {case.line}", case=case)
            item.extra_keyword_matches.add(case.section)
            if case.known is not None:
                item.add_marker(pytest.mark.xfail(reason=case.known))
            yield item

    @cached_property
    def outcomes(self) -> dict[int, Outcome] | UnlgenError:
        """By line, or why no case can run. The whole file runs at once, which is much faster."""
        from unlgen.authoring import run_suites
        from unlgen.pipeline.converter import Converter

        option = self.config.getoption
        try:
            converter = Converter(option("unlgen_lang"), rules=option("unlgen_rules"))
            return {outcome.case.line: outcome for outcome in run_suites([self._suite], converter)}
        except UnlgenError as error:
            return error


class CaseItem(pytest.Item):
    parent: SuiteFile

    def __init__(self, *, case: Case, **others: Any) -> None:
        super().__init__(**others)
        self.case = case

    def runtest(self) -> None:
        if isinstance(outcomes := self.parent.outcomes, UnlgenError):
            raise UnlgenError(str(outcomes))
        if (outcome := outcomes[self.case.line]).faults:
            raise UnlgenError(str(outcome))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, UnlgenError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.line - 1, self.name
