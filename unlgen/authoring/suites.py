"""Read regression suites: files named ``*.cases``. docs/rules.md describes the format."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from unlgen import readers
from unlgen.authoring.expectations import Expectation
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.graph import Graph
from unlgen.parsing.language import MANIFEST
from unlgen.readers import Record
from unlgen.readers.source import open_lines

SUFFIX = ".cases"
OTHER_ARCS = ("...", "…")

_SETTING = re.compile(r"([A-Za-z]+):(?:\s+(.*))?")
_SUITE_SETTING = re.compile(r"(lang|rules):\s+(.+)", re.IGNORECASE)
COMMENT = re.compile(r"\s+#(?:\s.*)?$")


@dataclass(slots=True)
class Case:
    """A sentence or a parse, and what its graph must be."""

    text: str
    source: str
    line: int
    section: str = ""
    parse: list[str] = field(default_factory=list)
    format: str | None = None
    expectations: list[Expectation] = field(default_factory=list)
    whole: bool = True
    """Whether an arc that no line allows is a failure."""
    graph: Graph | None = None
    """The exact graph, where the case gives it in UNL."""
    graph_lines: range = range(0)
    known: str | None = None
    """Why the case is known to fail."""
    known_line: int = 0
    last_line: int = 0

    def record(self) -> Record:
        if not self.parse:
            return Record("lines", self.text, self.source, self.line)
        return one_record("\n".join(self.parse), self.format, self.source, self.line)

    def is_chosen(self, words: Iterable[str]) -> bool:
        """Whether any of the words is in the sentence, its heading or its file's name."""
        label = f"{Path(self.source).name} {self.section} {self.text}".casefold()
        return any(word.casefold() in label for word in words)


@dataclass(slots=True)
class Suite:
    path: Path
    lines: list[str]
    cases: list[Case] = field(default_factory=list)
    lang: str | None = None
    rules: list[Path] = field(default_factory=list)


def one_record(body: str, format: str | None, source: str, line: int) -> Record:
    """Return the record of a parse that is written inside a suite or a rule file."""
    try:
        records = list(readers.records(io.StringIO(body), format))
    except UnlgenError as error:
        raise UnlgenError(error.message, source, line) from None
    if len(records) != 1:
        raise UnlgenError(f"one parse is needed here, and this reads as {len(records)}", source, line)
    return Record(records[0].format, records[0].body, source, line + records[0].line - 1)


def read_suites(paths: Iterable[str | os.PathLike[str]]) -> list[Suite]:
    """Read files, and the ``*.cases`` files under folders. A `RuleError` holds every fault in them."""
    readings = [_Reading(path) for path in dict.fromkeys(_files(map(Path, paths)))]
    if faults := [fault for reading in readings for fault in reading.faults]:
        raise RuleError(faults)
    return [reading.suite for reading in readings]


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(x for x in path.rglob("*") if x.suffix.lower() == SUFFIX) if path.is_dir() else [path]
        if not found:
            raise UnlgenError(f"there is no suite here: its name must end in {SUFFIX}", str(path))
        yield from found


class _Reading:
    def __init__(self, path: Path) -> None:
        with open_lines(path, None, look_ahead=False) as (_, lines):
            self.suite = Suite(path, list(lines))
        self.faults: list[UnlgenError] = []
        self._section = ""
        self._numbered = enumerate(self.suite.lines, 1)
        if not any(line.lstrip().startswith(">") for line in self.suite.lines):
            message = 'this is not a suite: each case starts with a line like "> The boy ate."'
            self.faults.append(UnlgenError(message, str(path)))
            return
        for number, line in self._numbered:
            try:
                self._read(line.strip(), number)
            except UnlgenError as error:
                self.faults.append(UnlgenError(error.message, str(path), error.line or number))

    def _read(self, line: str, number: int) -> None:
        cases = self.suite.cases
        if "\udcff" in line:
            raise UnlgenError("this is not UTF-8 text: save the file as UTF-8")
        if line.startswith("## "):
            self._section = line[3:].strip()
        elif line.startswith(">"):
            cases.append(
                Case(line[1:].strip(), str(self.suite.path), number, self._section, last_line=number)
            )
        elif not line or line.startswith("#"):
            return
        elif cases and (setting := _SUITE_SETTING.fullmatch(COMMENT.sub("", line))):
            self._repeat(setting[1].lower(), setting[2])
        elif cases:
            cases[-1].last_line = number
            self._read_into(cases[-1], line, number)
        elif setting := _SETTING.fullmatch(COMMENT.sub("", line)):
            self._set(setting[1].lower(), setting[2] or "")
        else:
            raise UnlgenError('this line is in no case: start a sentence with "> ", or a comment with "#"')

    def _set(self, key: str, value: str) -> None:
        if key == "lang":
            folder = self.suite.path.parent / value
            self.suite.lang = str(folder.resolve()) if (folder / MANIFEST).is_file() else value.lower()
        elif key == "rules":
            folder = self.suite.path.parent / value
            if not folder.exists():
                raise UnlgenError(f'there is no "{value}" beside this file')
            self.suite.rules.append(folder)
        else:
            raise _unknown_setting(key, ("lang", "rules"))

    def _repeat(self, key: str, value: str) -> None:
        """A case from the workbench brings its settings, and may be pasted wherever they already hold."""
        lang, rules = self.suite.lang, {folder.resolve() for folder in self.suite.rules}
        self._set(key, value)
        if self.suite.lang != lang or (key == "rules" and self.suite.rules.pop().resolve() not in rules):
            raise UnlgenError(f'"{key}:" holds for the whole suite: move this line before the first case')

    def _read_into(self, case: Case, line: str, number: int) -> None:
        if line.startswith("|"):
            case.parse.append(line[1:].removeprefix(" "))
        elif line == "{unl}":
            self._read_graph(case, number)
        elif setting := _SETTING.fullmatch(line):
            key, value = setting[1].lower(), setting[2] or ""
            if key == "known":
                case.known, case.known_line = value, number
            elif key == "from":
                readers.formats.check(value.lower())
                case.format = value.lower()
            else:
                raise _unknown_setting(key, ("known", "from"))
        elif (line := COMMENT.sub("", line)) in OTHER_ARCS:
            case.whole = False
        else:
            case.expectations.append(Expectation.parse(line, number))

    def _read_graph(self, case: Case, start: int) -> None:
        end = next((number for number, line in self._numbered if line.strip() == "{/unl}"), None)
        if end is None:
            raise UnlgenError("this {unl} has no {/unl}")
        record = Record("unl", "\n".join(self.suite.lines[start - 1 : end]), case.source, start)
        try:
            graph = record.decode()
        except UnlgenError as error:
            raise record.locate(error) from None
        assert isinstance(graph, Graph)
        case.graph, case.graph_lines, case.last_line = graph, range(start + 1, end), end


def _unknown_setting(key: str, known: tuple[str, str]) -> UnlgenError:
    choices = '; "lang:" and "rules:" go before the first case, "known:" and "from:" inside a case'
    return UnlgenError(f'"{key}:" means nothing here{did_you_mean(key, known) or choices}')
