"""Precision, recall and F1, and how far they can be trusted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum
from statistics import quantiles
from typing import NamedTuple

RESAMPLES = 1_000


class Tally(NamedTuple):
    """The credit earned, and the number of items on each side. Nothing against nothing scores 1."""

    matched: float = 0
    system: int = 0
    gold: int = 0

    @property
    def precision(self) -> float:
        return self.matched / self.system if self.system else float(not self.gold)

    @property
    def recall(self) -> float:
        return self.matched / self.gold if self.gold else float(not self.system)

    @property
    def f1(self) -> float:
        return 2 * self.matched / (self.system + self.gold) if self.system or self.gold else 1.0

    def to_json(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1, **self._asdict()}


class Breakdown:
    """Tallies by class, such as by relation."""

    def __init__(self) -> None:
        self._gold: list[str] = []
        self._missing: list[str] = []
        self._extra: list[str] = []

    def add(self, gold: Sequence[str], missing: Sequence[str], extra: Sequence[str]) -> Tally:
        """Note the classes of one sentence's items, and return the sentence's tally."""
        self._gold += gold
        self._missing += missing
        self._extra += extra
        return _tally(len(gold), len(missing), len(extra))

    def tallies(self) -> dict[str, Tally]:
        """Return each class's tally, the commonest in gold first."""
        gold, missing, extra = map(Counter, (self._gold, self._missing, self._extra))
        names = sorted(gold | extra, key=lambda name: (-gold[name], name))
        return {name: _tally(gold[name], missing[name], extra[name]) for name in names}


def _tally(gold: int, missing: int, extra: int) -> Tally:
    return Tally(gold - missing, gold - missing + extra, gold)


def total(tallies: Iterable[Tally]) -> Tally:
    matched, system, gold = zip(Tally(), *tallies, strict=True)
    return Tally(fsum(matched), sum(system), sum(gold))


def interval(tallies: Sequence[Tally], seed: int = 0) -> tuple[float, float]:
    """Return a 95% interval for the total's F1, by resampling the sentences (the percentile bootstrap)."""
    return intervals([tallies], seed)[0]


def intervals(measures: Sequence[Sequence[Tally]], seed: int = 0) -> list[tuple[float, float]]:
    """Return the `interval` of each of several measures of the same sentences."""
    count = len(measures[0])
    if count < 2:
        return [(total(tallies).f1,) * 2 for tallies in measures]
    import numpy as np

    credit = np.array([[2 * tally.matched for tally in tallies] for tallies in measures], float)
    items = np.array([[tally.system + tally.gold for tally in tallies] for tallies in measures], float)
    # Unlike the newer generators, RandomState gives the same numbers in every release of NumPy.
    random = np.random.RandomState(seed)
    scores = np.ones((RESAMPLES, len(measures)))
    for resample in scores:
        times_drawn = np.bincount(random.randint(count, size=count), minlength=count).astype(float)
        sizes = items @ times_drawn
        np.divide(credit @ times_drawn, sizes, out=resample, where=sizes > 0)
    cuts = (quantiles(column, n=40, method="inclusive") for column in scores.T.tolist())
    return [(points[0], points[-1]) for points in cuts]
