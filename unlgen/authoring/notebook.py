"""The tools as one call each, for notebooks. They take the built-in rules unless given a `Converter`."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from unlgen.authoring.search import Search
from unlgen.errors import RecordError, UnlgenError, UnlgenWarning
from unlgen.graph import Graph, Node
from unlgen.pipeline.converter import Converter, built_in
from unlgen.pipeline.reading import line_records
from unlgen.pipeline.result import Result
from unlgen.query import tables
from unlgen.readers import Record

if TYPE_CHECKING:
    from unlgen.parse import Parse
    from unlgen.query.query import Match
    from unlgen.scoring import Report
    from unlgen.support.files import Source

    Corpus = Source | Graph | Iterable[Graph] | Iterable[str] | Iterable[os.PathLike[str]]


class Row(dict[str, Any]):
    """One match, as a row of ``unlgen find --to tsv``."""

    def __init__(self, result: Result, match: Match) -> None:
        super().__init__(tables.row(result, match))
        self._result = result
        self.nodes: dict[str, Node | None] = {name: match.word(name) for name in match.members}
        """Each variable's word, with its sense and span."""

    @cached_property
    def graph(self) -> Graph:
        """The graph that it was found in."""
        record = self._result.record
        whole = record.decode() if record.format == "jsonl" else None
        return whole if isinstance(whole, Graph) else self._result.graph


class Narrative(str):
    """Text that a notebook shows as it is, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def find(
    query: str,
    corpus: Corpus,
    format: str | None = None,
    *,
    exact: bool = False,
    facts: bool = False,
    converter: Converter | None = None,
) -> Iterator[Row]:
    """Yield a row for each match in a path, an open file, or a list of paths, graphs or sentences.

    `exact` and `facts` are as in ``unlgen find``. A record that fails gives an `UnlgenWarning`.
    """
    converter = converter or built_in()
    search = Search(query, converter, exact, facts)
    if search.needs_parse:
        raise UnlgenError("this is a rule or a condition, which unlgen.authoring.Search looks for")

    def rows() -> Iterator[Row]:
        for result in _results(corpus, format, converter, search):
            try:
                yield from (Row(result, match) for match in search.solve(result.graph))
            except RecordError as error:
                _warn(result.record.locate(error))

    return rows()


def explain(source: str | Parse, *, converter: Converter | None = None) -> Narrative:
    """Return what ``unlgen explain`` prints: each stage, and the rule behind each arc and attribute."""
    from unlgen.authoring.narration import narrate

    return Narrative(narrate(converter or built_in(), source))


def score(
    system: Corpus,
    gold: Corpus,
    *,
    bare: bool = False,
    by_position: bool = False,
    converter: Converter | None = None,
) -> Report:
    """Score graphs against gold graphs. Each side is anything that `find` takes.

    With `bare`, words are compared by headword alone. With `by_position`, texts and ids need not agree.
    """
    from unlgen import scoring

    found, expected = (
        (x.graph for x in _results(side, None, converter or built_in())) for side in (system, gold)
    )
    return scoring.score(found, expected, bare, by_position)


def _results(
    corpus: Corpus, format: str | None, converter: Converter, search: Search | None = None
) -> Iterator[Result]:
    is_one = isinstance(corpus, str | os.PathLike | Graph) or hasattr(corpus, "read")
    items: Iterator[Any] = iter([corpus] if is_one else corpus)  # type: ignore[arg-type]
    if not (opening := list(islice(items, 1))):
        return
    first, items = opening[0], chain(opening, items)
    if isinstance(first, Graph):
        results = _as_results(items)
    elif not (is_one or isinstance(first, os.PathLike) or hasattr(first, "read")):
        # Path.is_file raises on a long sentence.
        if isinstance(first, str) and os.path.isfile(first):  # noqa: PTH113
            raise UnlgenError("strings in a list are sentences; to read this, give it as a Path", first)
        results = converter.process(line_records(items))
    elif search:
        results = search.results(items, format)
    else:
        results = converter.process(converter.records(items, format))
    for result in results:
        for message in filter(None, (*result.notes, result.error)):
            _warn(message)
        yield result


def _as_results(graphs: Iterable[Graph]) -> Iterator[Result]:
    for number, graph in enumerate(graphs, 1):
        record = Record("unl", "", "<graphs>", number)
        error = None if graph.error is None else record.locate(RecordError(graph.error))
        yield Result(record, graph.id, graph.lang, graph.text, error, converted=graph)


def _warn(message: UnlgenError) -> None:
    warnings.warn(str(message), UnlgenWarning, stacklevel=4)
