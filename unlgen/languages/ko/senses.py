"""Choose among a verb's authored senses, by the particles and the classes of its arguments."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from unlgen.languages.ko import knowledge
from unlgen.parse import Token

SUBJECT, OBJECT = "가", "를"
_TELLING_CASES = frozenset({OBJECT, "에게", "에 의해"})


class Place(NamedTuple):
    """One place in a case frame."""

    role: str
    kinds: frozenset[str]
    """The classes and the lemmas that fill it."""
    is_required: bool


class Reading(NamedTuple):
    english: str
    frame: str = ""
    voice: str = "active"
    cases: Mapping[str, Place] = {}


class Dependent(NamedTuple):
    case: str
    """Its particle, or "" for a topic, a bare noun or the noun of a relative clause."""
    word: Token


def _place(text: str) -> Place:
    role, *kinds = text.split()
    return Place(role.removesuffix("!"), frozenset(kinds), role.endswith("!"))


def _reading(entry: dict[str, Any]) -> Reading:
    cases = {case: _place(text) for case, text in entry.get("cases", {}).items()}
    return Reading(entry["english"], entry.get("frame", ""), entry.get("voice", "active"), cases)


@cache
def _readings() -> dict[str, list[Reading]]:
    file = knowledge.read("senses")
    passives = {lemma: [Reading(english, voice="passive")] for lemma, english in file["passives"].items()}
    return passives | {lemma: list(map(_reading, entries)) for lemma, entries in file["senses"].items()}


def _kinds(word: Token) -> frozenset[str]:
    kinds = knowledge.kinds(word.lemma, word.upos)
    # A name that the lexicon lacks is most often a person's.
    return (kinds or frozenset({"animate", "person"} if word.upos == "PROPN" else ())) | {word.lemma}


def _fill(reading: Reading, dependents: Sequence[Dependent]) -> tuple[float, dict[int, str]]:
    """Return how well the dependents fit a case frame, and the case of each one that has a place in it."""
    score, filled = 0.0, dict[int, str]()
    # Those with a particle take their places first.
    for number, (case, word) in sorted(enumerate(dependents), key=lambda item: not item[1].case):
        kinds = _kinds(word)
        options = [case] if case else [x for x in (SUBJECT, OBJECT) if x not in filled.values()]
        fits = {
            option: 3 * (word.lemma in place.kinds)
            + (2 if place.kinds & kinds else -1 if place.kinds else 0.5)
            for option in options
            if (place := reading.cases.get(option))
        }
        if fits and (case or "time" not in kinds):
            filled[number] = best = max(fits, key=fits.__getitem__)
            score += fits[best] + bool(case)
        elif case in _TELLING_CASES:
            score -= 4 if case == OBJECT else 1
    missing = sum(place.is_required and case not in filled.values() for case, place in reading.cases.items())
    return score - 3 * missing, filled


def choose(lemma: str, dependents: Sequence[Dependent]) -> tuple[Reading, dict[int, str]] | None:
    """Return the reading that fits best, with the dependents' cases. The earlier one wins a tie."""
    options = [(reading, *_fill(reading, dependents)) for reading in _readings().get(lemma, ())]
    return max(options, key=lambda option: option[1])[::2] if options else None
