"""Score a system's graphs against gold graphs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple, Protocol, TypeVar

from unlgen.errors import UnlgenError
from unlgen.graph import Graph
from unlgen.graph.notation import quote
from unlgen.scoring.alignment import partial_credit
from unlgen.scoring.comparison import Content, Difference, arc_differences, differences, surplus
from unlgen.scoring.tally import Tally, interval, total

MEASURES = ("slides", "arcs", "attributes")
LONE_WORD = "[W]"
_SHOWN = 50


class PairScore(NamedTuple):
    """The scores of one sentence."""

    id: str
    text: str
    slides: Tally
    arcs: Tally
    attributes: Tally
    differences: tuple[Difference, ...] = ()
    """From the gold graph to the system's, if they were asked for."""

    def to_json(self) -> dict[str, Any]:
        listed = [
            {
                "kind": d.kind,
                "gold": d.expected and str(d.expected),
                "system": d.found and str(d.found),
                "rule": d.rule,
            }
            for d in self.differences
        ]
        scores = {measure: getattr(self, measure).to_json() for measure in MEASURES}
        return {"id": self.id, "text": self.text, **scores, "differences": listed}


@dataclass(frozen=True)
class Report:
    """The scores of a corpus. Each total adds up the counts of all sentences (a micro average)."""

    slides: Tally
    """The slides' score, with partial credit."""
    arcs: Tally
    """Strict arc F1: the relation and both words must match."""
    attributes: Tally
    relations: dict[str, Tally]
    """Strict arc F1 by relation, commonest in gold first."""
    confusions: dict[tuple[str, str], int]
    """How often (gold relation, system relation) join the same two words, commonest first."""
    sentences: list[PairScore]
    failed: int
    """How many pairs have a failed record, which counts as an empty graph."""

    def interval(self, measure: str, seed: int = 0) -> tuple[float, float]:
        """Return the 95% bootstrap interval of the F1 of "slides", "arcs" or "attributes"."""
        return interval([getattr(sentence, measure) for sentence in self.sentences], seed)

    def to_json(self, seed: int = 0) -> dict[str, Any]:
        return {
            "sentences": len(self.sentences),
            "failed": self.failed,
            **{m: getattr(self, m).to_json() | {"interval": self.interval(m, seed)} for m in MEASURES},
            "relations": {name: tally.to_json() for name, tally in self.relations.items()},
            "confusions": [
                {"gold": gold, "system": system, "count": count}
                for (gold, system), count in self.confusions.items()
            ],
        }


class Breakdown:
    """Counts of matched, system and gold items by class."""

    def __init__(self) -> None:
        self.system: Counter[str] = Counter()
        self.gold: Counter[str] = Counter()
        self.missed: Counter[str] = Counter()

    def tallies(self) -> dict[str, Tally]:
        names = sorted(self.gold | self.system, key=lambda name: (-self.gold[name], name))
        return {n: Tally(self.gold[n] - self.missed[n], self.system[n], self.gold[n]) for n in names}


def score(
    system: Iterable[Graph],
    gold: Iterable[Graph],
    bare: bool = False,
    by_position: bool = False,
    with_differences: bool = False,
) -> Report:
    """Score two runs of graphs, which must hold the same sentences in the same order (see `paired`).

    With `bare`, words are compared by headword alone.
    """
    relations = Breakdown()
    confusions: Counter[tuple[str, str]] = Counter()
    sentences = []
    failed = 0
    for found, expected in paired(system, gold, by_position):
        failed += found.error is not None or expected.error is not None
        got, wanted = Content(found, bare), Content(expected, bare)
        relations.system.update([fact.label or LONE_WORD for fact in got.arcs])
        relations.gold.update([fact.label or LONE_WORD for fact in wanted.arcs])
        matched = len(wanted.arcs)
        for lost, instead in arc_differences(wanted.arcs, got.arcs):
            if lost:
                matched -= 1
                relations.missed[lost.label or LONE_WORD] += 1
                if instead:
                    confusions[lost.label, instead.label] += 1
        marked = len(wanted.attributes) - len(surplus(wanted.attributes, got.attributes))
        sentences.append(
            PairScore(
                expected.id,
                expected.text or found.text,
                Tally(partial_credit(got, wanted), len(got.arcs), len(wanted.arcs)),
                Tally(matched, len(got.arcs), len(wanted.arcs)),
                Tally(marked, len(got.attributes), len(wanted.attributes)),
                tuple(differences(expected, found, bare)) if with_differences else (),
            )
        )
    slides, arcs, attributes = (total(getattr(s, measure) for s in sentences) for measure in MEASURES)
    commonest = dict(sorted(confusions.items(), key=lambda item: (-item[1], item[0])))
    return Report(slides, arcs, attributes, relations.tallies(), commonest, sentences, failed)


def score_pair(system: Graph, gold: Graph, bare: bool = False) -> PairScore:
    return score([system], [gold], bare, by_position=True).sentences[0]


class Identified(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def error(self) -> str | None: ...


Record = TypeVar("Record", bound=Identified)


def paired(
    system: Iterable[Record], gold: Iterable[Record], by_position: bool = False
) -> Iterator[tuple[Record, Record]]:
    """Pair records in order, and raise at the first pair that is not one sentence.

    The texts must have the same letters and digits or, where a text is lacking, the ids must be equal.
    With `by_position`, only the number of records must agree.
    """
    for number, (found, expected) in enumerate(zip_longest(system, gold), 1):
        if found is None or expected is None:
            short, long = ("system", "gold") if found is None else ("gold", "system")
            raise UnlgenError(
                f"the {short} file ends after {number - 1:,} record{'s' * (number != 2)}, "
                f"but the {long} file goes on with {_describe(found or expected)}"
            )
        if not by_position and not _same_sentence(found, expected):
            raise UnlgenError(
                f"record {number:,} differs between the files: the system has {_describe(found)} "
                f"and the gold has {_describe(expected)}; --by-position pairs them regardless"
            )
        yield found, expected


def _same_sentence(one: Identified, other: Identified) -> bool:
    if one.error is not None or other.error is not None:
        return True
    if one.text and other.text:
        return one.text == other.text or _letters(one.text) == _letters(other.text)
    return one.id == other.id


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _describe(record: Identified) -> str:
    text = record.text if len(record.text) <= _SHOWN else f"{record.text[:_SHOWN]}..."
    return f"id {quote(record.id)}" + (f" ({quote(text)})" if text else "")
