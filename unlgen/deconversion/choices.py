"""What the rules leave open, and tables of weights settle: prepositions, order and commas."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from unlgen.deconversion import features
from unlgen.deconversion.features import Profiles
from unlgen.deconversion.weights import Weights
from unlgen.words.entries import Link, WordEntry

NOTHING = "nothing"
"""The value of a text that is known to be empty, as "none" leaves a feature open."""
SOME = "open"
"""The value of a preposition or a verb's form that must be there, and that the tables choose."""
JOINTS = ("", ",", "-", ":", ";")


class Phrase(NamedTuple):
    """How a dependent joins its head. In a table, its parts are joined by "|"."""

    place: str
    preposition: str
    verb_form: str


_PLAIN = [Phrase("AFTER", NOTHING, "")]


class Choices:
    def __init__(self, folder: Path) -> None:
        self._phrases, self._order, self._joints = (
            Weights(folder / f"{name}.tsv") for name in ("phrases", "order", "joints")
        )
        self._outcomes = {
            group: [Phrase(*outcome.split("|")) for outcome in outcomes]
            for group, outcomes in self._phrases.outcomes.items()
        }
        self._allowed = lru_cache(1024)(self._fitting)

    def phrase(self, link: Link, words: Profiles) -> Phrase:
        """Return the likeliest way to join a dependent, among those that agree with what rules have set."""
        group, get = features.group(link, words), link.traits.values.get
        form = link.dependent.traits.values.get("verb_form", "")
        outcomes, numbers = self._allowed(group, get("place", ""), get("preposition", ""), form)
        if len(numbers) == 1:
            return outcomes[numbers[0]]
        scores = self._phrases.scores(features.of_phrase(link, words), len(outcomes))
        best = outcomes[max(numbers, key=scores.__getitem__)]
        if group != features.OBJECT or best.preposition in (NOTHING, get("preposition")):
            return best
        # The lexicon knows which prepositions a word governs better than the table does.
        governed = features.governed(link.head, group)
        if not governed or best.preposition in governed:
            return best
        fitting = [number for number in numbers if outcomes[number].preposition in governed]
        if not fitting:
            return best._replace(preposition=governed[0])
        return outcomes[max(fitting, key=scores.__getitem__)]

    def ordered(self, links: list[Link], words: Profiles) -> list[Link]:
        """Return dependents that have one function in the order in which they are said."""
        return sorted(links, key=lambda link: self._order.total(features.of_order(link, words)))

    def joint(
        self, head: WordEntry, left: Link | None, right: Link | None, is_open: bool, words: Profiles
    ) -> str:
        if self._joints.is_plain(features.kind_of_joint(head, left, right, is_open, words)):
            return JOINTS[0]
        scores = self._joints.scores(features.of_joint(head, left, right, is_open, words), len(JOINTS))
        return JOINTS[scores.index(max(scores))]

    def _fitting(self, group: str, place: str, preposition: str, form: str) -> tuple[list[Phrase], list[int]]:
        """Return a group's outcomes with what rules have set laid over them, and those that come nearest."""
        outcomes = self._outcomes.get(group, _PLAIN)
        given = [
            Phrase(
                place or x.place,
                x.preposition if preposition in ("", SOME) else preposition,
                (x.verb_form or "ing") if form == SOME else form,
            )
            for x in outcomes
        ]
        misses = [
            (x.place != y.place)
            + (x.preposition != y.preposition or (preposition == SOME and x.preposition == NOTHING))
            + (x.verb_form != y.verb_form if form == SOME else bool(x.verb_form) and x.verb_form != form)
            for x, y in zip(outcomes, given, strict=True)
        ]
        nearest = [number for number, missed in enumerate(misses) if missed == min(misses)]
        return given, nearest if len({given[number] for number in nearest}) > 1 else nearest[:1]
