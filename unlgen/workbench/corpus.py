"""The calls behind the page that searches a corpus. Only the files that the server was given can be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from unlgen import drawing
from unlgen.authoring import search
from unlgen.drawing.figure import graph_figure
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph.export import to_record
from unlgen.graph.records import from_record
from unlgen.pipeline.converter import Converter
from unlgen.pipeline.result import Result
from unlgen.query import tables
from unlgen.query.query import Match
from unlgen.workbench.schema import PictureRequest, SearchRequest

PAGE_SIZE = 50
MAX_GROUPS = 200


class CorpusSearch:
    def __init__(self, converter: Converter, request: SearchRequest) -> None:
        self._request = request
        self._text = search.like(request.query, converter) if request.like else request.query
        self._search = search.Search(self._text, converter, request.exact, request.facts)
        if self._search.query is None:
            raise UnlgenError(
                'this is a rule or a condition, which "unlgen find" looks for in text or parses'
            )
        self._query = self._search.query
        self._failures: list[str] = []
        self._failed = 0

    def answer(self, files: Sequence[Path]) -> dict[str, Any]:
        """Return a page of the sentences that match or, with a variable to count by, the largest groups."""
        request, variables = self._request, self._query.variables
        answer: dict[str, Any] = {"query": self._text, "variables": variables}
        if request.by in variables:
            groups = tables.Groups([request.by])
            for _, matches in self._hits(files):
                groups.add(matches)
            rows = groups.rows()
            answer |= {"columns": groups.columns, "groups": rows[:MAX_GROUPS], "more": len(rows) > MAX_GROUPS}
        else:
            hits = list(islice(self._hits(files), request.skip, request.skip + PAGE_SIZE + 1))
            answer |= {"hits": [_shown(*hit) for hit in hits[:PAGE_SIZE]], "more": len(hits) > PAGE_SIZE}
        return answer | {"failed": self._failed, "failures": self._failures}

    def picture(self, request: PictureRequest) -> str:
        graph = from_record(request.graph)
        lit = [part for match in self._search.solve(graph) for part in match.lit()]
        return drawing.svg(replace(graph_figure(graph).lighting(lit), caption=""))

    def _hits(self, files: Sequence[Path]) -> Iterator[tuple[Result, list[Match]]]:
        for result in self._search.results(files):
            try:
                if matches := self._search.solve(result.graph):
                    yield result, matches
            except RecordError as error:
                result.error = result.record.locate(error)
            if result.error:
                self._failed += 1
                self._failures = [*self._failures, str(result.error)][:3]


def _shown(result: Result, matches: list[Match]) -> dict[str, Any]:
    words = [word for match in matches for word in match.words().values()]
    return {
        **tables.place(result),
        "graph": to_record(result.graph),
        "spans": sorted({span for word in words for span in (word.span, word.particle_span) if span}),
        "matches": [
            {
                "words": {name: match.headword(name) for name in match.members} or {"": str(match)},
                "flags": match.stance.flags(),
            }
            for match in matches
        ],
    }
