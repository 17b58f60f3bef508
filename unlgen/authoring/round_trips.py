"""Say graphs in English, convert that again, and group what changed by the rules behind it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from unlgen.authoring.changes import Change, RuleDiff, group_of
from unlgen.errors import RecordError
from unlgen.graph import Graph
from unlgen.lexicon.bilingual import PIVOT
from unlgen.pipeline.converter import Converter
from unlgen.pipeline.result import Result
from unlgen.scoring import differences

_BATCH = 256


def round_trip(
    results: Iterable[Result], converter: Converter, on_failure: Callable[[RecordError], None] | None = None
) -> RuleDiff:
    """Return what each graph loses or gains on the way to English and back.

    `results` come from ``converter.process(records)``. `on_failure` hears of each graph that cannot be said.
    """
    english = converter if converter.lang == PIVOT else Converter(uw=converter.uw)
    found, trips = RuleDiff(), _said(results, converter, on_failure)
    while batch := list(islice(trips, _BATCH)):
        for (result, text), again in zip(batch, english.convert_lines(x for _, x in batch), strict=True):
            changes = list(_changes(result.graph, again))
            found.sentences += 1
            found.changed += bool(changes)
            place = f"{result.record.source}:{result.record.line}"
            for group, change in changes:
                found.groups.setdefault(group, []).append(Change(change, "", result.text, place, text))
    return found


def _said(
    results: Iterable[Result], converter: Converter, on_failure: Callable[[RecordError], None] | None
) -> Iterator[tuple[Result, str]]:
    for result in results:
        try:
            if result.graph.nodes:
                yield result, converter.deconverter.deconvert(result.graph)
        except RecordError as error:
            if on_failure is None:
                raise result.record.locate(error) from None
            on_failure(error)


def _changes(old: Graph, new: Graph) -> Iterator[tuple[str, str]]:
    if new.error:
        yield "(errors)", f"the text fails: {new.error}"
        return
    yield from ((group_of(each), str(each)) for each in differences(old, new, bare=True))
    kept = {node.uw for node in new.nodes}
    senses = {node.headword: node.uw for node in new.nodes}
    for node in old.nodes:
        if node.restriction and node.uw not in kept and node.headword in senses:
            yield "(senses)", f"~ {node.uw} -> {senses[node.headword]}"
