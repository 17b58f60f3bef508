"""Compare the semantically relatable sequences of two parses of a corpus."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from unlgen.scoring.comparison import surplus
from unlgen.scoring.pairing import paired
from unlgen.scoring.tally import Breakdown, Tally, interval, total

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result
    from unlgen.srs import Sequence

_CONSTRUCTIONS = {
    "SUBJ": "subject",
    "OBJ": "object",
    "OBJ-TH": "object",
    "COMP": "complement clause",
    "XCOMP": "infinitival",
    "RELCL": "relative clause",
    "CONJ": "coordination",
    "EARLIER": "coordination",
}


class _Item(NamedTuple):
    key: tuple[str, ...]
    construction: str
    shown: str


class SentenceScore(NamedTuple):
    id: str
    text: str
    sequences: Tally
    missing: tuple[str, ...]
    extra: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"sequences": self.sequences.to_json()}


@dataclass(frozen=True)
class SrsReport:
    """Precision and recall of sequences, overall and by construction."""

    sequences: Tally
    constructions: dict[str, Tally]
    sentences: list[SentenceScore]
    failed: int

    def interval(self, seed: int = 0) -> tuple[float, float]:
        return interval([sentence.sequences for sentence in self.sentences], seed)

    def to_json(self, seed: int = 0) -> dict[str, Any]:
        return {
            "sentences": len(self.sentences),
            "failed": self.failed,
            "sequences": self.sequences.to_json() | {"interval": self.interval(seed)},
            "constructions": {name: tally.to_json() for name, tally in self.constructions.items()},
        }


def score_srs(system: Iterable[Result], gold: Iterable[Result], by_position: bool = False) -> SrsReport:
    """Score two runs of ``Converter.process(records, "srs")``.

    Sequences match when they have the same head, marker and dependent, as written. A matched sequence
    counts under the gold's construction.
    """
    constructions = Breakdown()
    sentences = []
    failed = 0
    for found, expected in paired(system, gold, by_position):
        failed += bool(found.error or expected.error)
        got, wanted = _items(found), _items(expected)
        missing, extra = surplus(wanted, got), surplus(got, wanted)
        tally = constructions.add(
            *([item.construction for item in items] for items in (wanted, missing, extra))
        )
        shown = [tuple(item.shown for item in items) for items in (missing, extra)]
        sentences.append(SentenceScore(expected.id, expected.text or found.text, tally, shown[0], shown[1]))
    return SrsReport(total(s.sequences for s in sentences), constructions.tallies(), sentences, failed)


def _items(result: Result) -> list[_Item]:
    items = []
    for sequence in result.srs.sequences if result.srs else ():
        head, marker, dependent = sequence[:3]
        key = (head.form.casefold(), marker.form.casefold() if marker else "", dependent.form.casefold())
        items.append(
            _Item(key, _construction(sequence), f"{{{', '.join(m.form for m in sequence.members)}}}")
        )
    return items


def _construction(sequence: Sequence) -> str:
    if sequence.dependent.kind == "FW":
        return "function word"
    if sequence.function in _CONSTRUCTIONS:
        return _CONSTRUCTIONS[sequence.function]
    return "marked phrase" if sequence.marker else "modifier"
