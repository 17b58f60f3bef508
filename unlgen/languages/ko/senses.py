"""Choose among a verb's authored senses, by the particles and the classes of its arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from unlgen.languages.ko import knowledge
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.phrases import KoreanPhrase
from unlgen.matching import ABSENT

SUBJECT, OBJECT = "가", "를"
_DROPS_RIEUL = re.compile("[ㄴㄹㅂ는니시세]")
_ACTORS = ("animate", "organization", "location")
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM")
_VOICES = {"passive": "Voice=Pass", "causative": "Voice=Cau", "active": ""}
_BARE_SUBJECT = ABSENT, "nsubj"
_TELLING_CASES = frozenset({OBJECT, "에게", "에 의해"})


class Place(NamedTuple):
    """One place in a case frame."""

    role: str
    fillers: Mapping[str, str]
    """The classes and the lemmas that fill it. A lemma may have a translation for this use."""
    is_required: bool

    def fit(self, lemma: str, kinds: frozenset[str]) -> float:
        if lemma in self.fillers:
            return 5
        return 0.5 if not self.fillers else -1 if kinds.isdisjoint(self.fillers) else 2


class VerbSense(NamedTuple):
    lemma: str
    english: str
    frame: str = ""
    voice: str = "active"
    cases: Mapping[str, Place] = {}


def _place(text: str) -> Place:
    role, *fillers = text.split()
    return Place(role.removesuffix("!"), dict(x.partition("=")[::2] for x in fillers), role.endswith("!"))


def _readings(lemma: str) -> list[VerbSense]:
    if english := knowledge.read("senses")["passives"].get(lemma):
        return [VerbSense(lemma, english, voice="passive")]
    return [
        VerbSense(lemma, **entry | {"cases": {case: _place(x) for case, x in entry.get("cases", {}).items()}})
        for entry in knowledge.read("senses")["senses"].get(lemma, ())
    ]


def describe(lemma: str) -> Iterator[str]:
    """Yield a section for each authored sense of a verb, as ``unlgen lookup`` shows it."""
    for number, (_, english, frame, voice, cases) in enumerate(_readings(lemma), 1):
        lines = [f"{lemma}, authored sense {number}: {english} ({frame or 'no frame'}, {voice})"]
        for case, (role, fillers, is_required) in cases.items():
            lines.append(f"  {case}  {role}{' (required)' * is_required}  {', '.join(fillers)}".rstrip())
        yield "\n".join(lines)


def apply(
    verb: KoreanPhrase, sentence: Sequence[KoreanPhrase], lexicon: KoreanLexicon
) -> tuple[VerbSense | None, dict[KoreanPhrase, str]]:
    """Give a verb the sense that fits best, or the earlier of two. Return it, and its role for each noun."""
    word, readings = verb.head, _readings(verb.head.lemma)
    if verb.markers and _DROPS_RIEUL.match(verb.markers[0].lemma):
        readings += _readings(knowledge.read("senses")["homographs"].get(word.lemma, ""))
    if not readings:
        return None, {}
    nouns = {x: case for x, case in _dependents(verb, sentence, lexicon).items() if x.head.upos in _NOMINAL}
    reading, _, cases = max(((x, *_fill(x, nouns, lexicon)) for x in readings), key=lambda option: option[1])
    word.lemma, word.sense, word.feats = reading.lemma, reading.english, _VOICES[reading.voice]
    for noun, case in cases.items():
        noun.head.sense = reading.cases[case].fillers.get(noun.head.lemma) or noun.head.sense
        if nouns[noun] == ABSENT and noun.parent is verb:
            noun.head.label = "obj" if case == OBJECT else "nsubj"
    return reading, {noun: reading.cases[case].role for noun, case in cases.items()}


def _dependents(
    verb: KoreanPhrase, sentence: Sequence[KoreanPhrase], lexicon: KoreanLexicon
) -> dict[KoreanPhrase, str]:
    """Return a verb's phrases with their particles. The noun of a relative clause has none."""
    cases = {phrase: phrase.particle for phrase in sentence if phrase.parent is verb}
    if verb.parent and verb.is_relative:
        return cases | {verb.parent: ABSENT}
    # Some endings say that two clauses have one subject: 기차가 역을 떠나 달렸다.
    links = [*((child, child) for child in cases), (verb, verb.parent or verb)]
    clauses = [verb, *(other for clause, other in links if "same-subject" in lexicon.classes(clause.ending))]
    phrases = (phrase for clause in clauses for phrase in sentence if phrase.parent is clause)
    subjects = (x for x in phrases if x.particle == SUBJECT or (x.particle, x.head.label) == _BARE_SUBJECT)
    return dict.fromkeys(islice(subjects, 1), SUBJECT) | cases


def _fill(
    reading: VerbSense, nouns: Mapping[KoreanPhrase, str], lexicon: KoreanLexicon
) -> tuple[float, dict[KoreanPhrase, str]]:
    """Return how well the nouns fit a case frame, and the case of each one that has a place in it."""
    score, filled = 0.0, dict[KoreanPhrase, str]()
    # Those with a particle take their places first.
    for noun, case in sorted(nouns.items(), key=lambda item: item[1] == ABSENT):
        # A name that the lexicon lacks is most often a person's.
        lemma, pos, is_marked = noun.head.lemma, noun.head.upos, case != ABSENT
        kinds = lexicon.kinds(lemma, pos) or frozenset({"animate", "person"} if pos == "PROPN" else ())
        # With nothing else to go by, a person is the subject and a thing the object.
        likeliest = (OBJECT, SUBJECT) if kinds.isdisjoint(_ACTORS) else (SUBJECT, OBJECT)
        options = [case] if is_marked else [x for x in likeliest if x not in filled.values()]
        fits = {x: reading.cases[x].fit(lemma, kinds) for x in options if x in reading.cases}
        if fits and (is_marked or "time" not in kinds):
            filled[noun] = best = max(fits, key=fits.__getitem__)
            score += fits[best] + is_marked
        elif case in _TELLING_CASES:
            score -= 4 if case == OBJECT else 1
    missing = sum(place.is_required and case not in filled.values() for case, place in reading.cases.items())
    return score - 3 * missing, filled
