"""Score a system's graphs against gold graphs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from unlgen.graph import Graph
from unlgen.scoring.alignment import partial_credit
from unlgen.scoring.comparison import Content, Difference, differences, relabellings, surplus
from unlgen.scoring.pairing import paired
from unlgen.scoring.tally import Breakdown, Tally, interval, intervals, total

MEASURES = ("partial_credit", "arcs", "attributes")
LONE_WORD = "[W]"


class PairScore(NamedTuple):
    """The scores of one sentence."""

    id: str
    text: str
    partial_credit: Tally
    arcs: Tally
    attributes: Tally
    differences: tuple[Difference, ...] = ()
    """From the gold graph to the system's, if they were asked for."""

    @property
    def slides(self) -> Tally:
        """Another name for `partial_credit`."""
        return self.partial_credit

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
        return {"id": self.id, "text": self.text, **_with_alias(scores), "differences": listed}


@dataclass(frozen=True)
class Report:
    """The scores of a corpus. Each total adds up the counts of all sentences (a micro average)."""

    partial_credit: Tally
    """Arc F1 in which an arc earns credit for each part that matches: relation, words and attributes."""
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

    @property
    def slides(self) -> Tally:
        """Another name for `partial_credit`."""
        return self.partial_credit

    def interval(self, measure: str, seed: int = 0) -> tuple[float, float]:
        """Return the 95% bootstrap interval of the F1 of "partial_credit", "arcs" or "attributes"."""
        return interval([getattr(sentence, measure) for sentence in self.sentences], seed)

    def intervals(self, seed: int = 0) -> dict[str, tuple[float, float]]:
        """Return the interval of each measure."""
        tallies = [[getattr(sentence, measure) for sentence in self.sentences] for measure in MEASURES]
        return dict(zip(MEASURES, intervals(tallies, seed), strict=True))

    def to_json(self, seed: int = 0) -> dict[str, Any]:
        scores = {
            m: getattr(self, m).to_json() | {"interval": ends} for m, ends in self.intervals(seed).items()
        }
        return {
            "sentences": len(self.sentences),
            "failed": self.failed,
            **_with_alias(scores),
            "relations": {name: tally.to_json() for name, tally in self.relations.items()},
            "confusions": [
                {"gold": gold, "system": system, "count": count}
                for (gold, system), count in self.confusions.items()
            ],
        }


def _with_alias(scores: dict[str, Any]) -> dict[str, Any]:
    return scores | {"slides": scores["partial_credit"]}


def score(
    system: Iterable[Graph],
    gold: Iterable[Graph],
    bare: bool = False,
    by_position: bool = False,
    with_differences: bool = False,
) -> Report:
    """Score two sequences of graphs, which must hold the same sentences in the same order (see `paired`).

    With `bare`, words are compared by headword alone.
    """
    relations = Breakdown()
    confusions: Counter[tuple[str, str]] = Counter()
    sentences = []
    failed = 0
    for found, expected in paired(system, gold, by_position):
        failed += found.error is not None or expected.error is not None
        got, wanted = Content(found, bare), Content(expected, bare)
        missing, extra = surplus(wanted.arcs, got.arcs), surplus(got.arcs, wanted.arcs)
        strict = relations.add(
            *([f.label or LONE_WORD for f in arcs] for arcs in (wanted.arcs, missing, extra))
        )
        for lost, instead in relabellings(missing, extra).items():
            confusions[lost.label, instead.label] += 1
        marks, gold_marks = got.attribute_counts(), wanted.attribute_counts()
        sentences.append(
            PairScore(
                expected.id,
                expected.text or found.text,
                Tally(partial_credit(got, wanted), len(got.arcs), len(wanted.arcs)),
                strict,
                Tally((marks & gold_marks).total(), marks.total(), gold_marks.total()),
                tuple(differences(expected, found, bare)) if with_differences else (),
            )
        )
    partial, arcs, attributes = (total(getattr(s, measure) for s in sentences) for measure in MEASURES)
    commonest = dict(sorted(confusions.items(), key=lambda item: (-item[1], item[0])))
    return Report(partial, arcs, attributes, relations.tallies(), commonest, sentences, failed)


def score_pair(system: Graph, gold: Graph, bare: bool = False) -> PairScore:
    return score([system], [gold], bare, by_position=True).sentences[0]
