"""Choose among a verb's authored senses, by the particles and the classes of its arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from unlgen.languages.ko import knowledge
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.parse import Token

SUBJECT, OBJECT = "가", "를"
_DROPS_RIEUL = re.compile("[ㄴㄹㅂ는니시세]")
_ACTORS = ("animate", "organization", "location")
_TELLING_CASES = frozenset({OBJECT, "에게", "에 의해"})


class Place(NamedTuple):
    """One place in a case frame."""

    role: str
    fillers: Mapping[str, str]
    """The classes and the lemmas that fill it. A lemma may have a translation for this use."""
    is_required: bool


class VerbSense(NamedTuple):
    lemma: str
    english: str
    frame: str = ""
    voice: str = "active"
    cases: Mapping[str, Place] = {}


class Dependent(NamedTuple):
    case: str
    """Its particle, or "" for a topic, a bare noun or the noun of a relative clause."""
    word: Token


def _place(text: str) -> Place:
    role, *fillers = text.split()
    return Place(role.removesuffix("!"), dict(x.partition("=")[::2] for x in fillers), role.endswith("!"))


def _reading(lemma: str, entry: dict[str, Any]) -> VerbSense:
    cases = {case: _place(text) for case, text in entry.get("cases", {}).items()}
    return VerbSense(lemma, entry["english"], entry.get("frame", ""), entry.get("voice", "active"), cases)


@cache
def _readings() -> dict[str, list[VerbSense]]:
    file = knowledge.read("senses")
    passives = {lemma: [VerbSense(lemma, x, voice="passive")] for lemma, x in file["passives"].items()}
    return passives | {lemma: [_reading(lemma, x) for x in its] for lemma, its in file["senses"].items()}


@cache
def _homographs() -> dict[str, str]:
    pairs = knowledge.read("senses")["homographs"].items()
    return {one: other for pair in pairs for one, other in (pair, pair[::-1])}


def _kinds(word: Token, lexicon: KoreanLexicon) -> frozenset[str]:
    kinds = lexicon.kinds(word.lemma, word.upos)
    # A name that the lexicon lacks is most often a person's.
    return kinds or frozenset({"animate", "person"} if word.upos == "PROPN" else ())


def _fit(place: Place, word: Token, lexicon: KoreanLexicon) -> float:
    if word.lemma in place.fillers:
        return 5
    if not place.fillers:
        return 0.5
    return -1 if _kinds(word, lexicon).isdisjoint(place.fillers) else 2


def _fill(
    reading: VerbSense, dependents: Mapping[int, Dependent], lexicon: KoreanLexicon
) -> tuple[float, dict[int, str]]:
    """Return how well the dependents fit a case frame, and the case of each one that has a place in it."""
    score, filled = 0.0, dict[int, str]()
    # Those with a particle take their places first.
    for number, (case, word) in sorted(dependents.items(), key=lambda item: not item[1].case):
        # With nothing else to go by, a person is the subject and a thing the object.
        likeliest = (OBJECT, SUBJECT) if _kinds(word, lexicon).isdisjoint(_ACTORS) else (SUBJECT, OBJECT)
        options = [case] if case else [x for x in likeliest if x not in filled.values()]
        fits = {
            option: _fit(reading.cases[option], word, lexicon)
            for option in options
            if option in reading.cases
        }
        if fits and (case or "time" not in _kinds(word, lexicon)):
            filled[number] = best = max(fits, key=fits.__getitem__)
            score += fits[best] + bool(case)
        elif case in _TELLING_CASES:
            score -= 4 if case == OBJECT else 1
    missing = sum(place.is_required and case not in filled.values() for case, place in reading.cases.items())
    return score - 3 * missing, filled


def describe(lemma: str) -> Iterator[str]:
    """Yield a section for each authored sense of a verb, as ``unlgen lookup`` shows it."""
    for number, sense in enumerate(_readings().get(lemma, ()), 1):
        lines = [
            f"{lemma}, authored sense {number}: {sense.english} ({sense.frame or 'no frame'}, {sense.voice})"
        ]
        for case, (role, fillers, is_required) in sense.cases.items():
            lines.append(f"  {case}  {role}{' (required)' * is_required}  {', '.join(fillers)}".rstrip())
        yield "\n".join(lines)


def choose(
    lemma: str, ending: str, dependents: Mapping[int, Dependent], lexicon: KoreanLexicon
) -> tuple[VerbSense | None, dict[int, str]]:
    """Return the reading that fits best, with the dependents' cases. The earlier one wins a tie."""
    lemmas = lemma, _homographs().get(lemma, "") if _DROPS_RIEUL.match(ending) else ""
    options = [(x, *_fill(x, dependents, lexicon)) for verb in lemmas for x in _readings().get(verb, ())]
    return max(options, key=lambda option: option[1])[::2] if options else (None, {})
