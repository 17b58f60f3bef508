"""Level 5: match a clause's phrases against the patterns of its verb, and give each its role."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from unlgen.languages.my.mynnet import Element, LexicalUnit, MynNet, MynNetFrame, Pattern
from unlgen.languages.my.sentence import BARE, MyanmarWord

_CACHED = 4096
_RARE = 2.5
_LEFT_OVER = 1.0
_TIE = 1e-4
_NOTHING = float("-inf"), ()
_OF_THE_KIND = 11.0
"""A phrase of the very kind that a pattern asks for outweighs the rarity of a meaning."""


class Match(NamedTuple):
    unit: LexicalUnit
    pattern: Pattern
    elements: dict[MyanmarWord, Element]
    score: float


class MyanmarLabeller:
    def __init__(self, mynnet: MynNet) -> None:
        self._mynnet = mynnet
        self.copula: MynNetFrame = mynnet.frames["Being_in_category"]
        frames: dict[tuple[str, str], dict[str, MynNetFrame]] = defaultdict(dict)
        for unit in (x for units in mynnet.units.values() for x in units if x.pos in mynnet.defaults):
            frames[unit.english, unit.pos][unit.frame.name] = unit.frame
        self._frames = {word: next(iter(its.values())) for word, its in frames.items() if len(its) == 1}
        self._known = lru_cache(_CACHED)(self._look_up)
        self._modifier = lru_cache(_CACHED)(self._best_modifier)

    def meanings(self, verb: MyanmarWord) -> list[LexicalUnit]:
        return self._known(verb.lemma, verb.pos, verb.english, _is_verbal(verb))[0]

    def slots(self, verb: MyanmarWord) -> frozenset[str]:
        """Return those that any meaning of the verb has."""
        return self._known(verb.lemma, verb.pos, verb.english, _is_verbal(verb))[1]

    def _look_up(
        self, lemma: str, pos: str, english: str, is_verbal: bool
    ) -> tuple[list[LexicalUnit], frozenset[str]]:
        """A verb that MynNet lacks has its synonym's frame, or one with no name and general roles."""
        defaults = self._mynnet.defaults
        units = [x for x in self._mynnet.units.get(lemma, ()) if is_verbal and x.pos in defaults]
        frame = self._frames.get((english, pos)) or defaults.get(pos, defaults["VERB"])
        units = units or [LexicalUnit(lemma, pos, "", False, frame if is_verbal else self.copula)]
        return units, frozenset(x.slot.name for unit in units for each in unit.frame.patterns for x in each)

    def _best_modifier(self, case: str, kinds: frozenset[str]) -> tuple[float, int]:
        """Return its score and its place, which is the same in every frame."""
        scores = [element.slot.score(case, kinds) for element in self.copula.modifiers]
        return max(scores), scores.index(max(scores))

    def match(self, verb: MyanmarWord, phrases: Sequence[MyanmarWord]) -> Match:
        """Return the meaning and pattern that fit the phrases best."""
        matches = (
            self._fill(unit, pattern if _is_verbal(verb) else pattern[:1], phrases)
            for unit in self.meanings(verb)
            for pattern in unit.frame.patterns or [()]
        )
        return max(matches, key=lambda match: match.score)

    def _fill(self, unit: LexicalUnit, pattern: Pattern, phrases: Sequence[MyanmarWord]) -> Match:
        """Find the best assignment, keeping the best one so far for each set of filled elements."""
        setting = {"described"} if unit.pos == "ADJ" or unit.frame is self.copula else set()
        if unit.frame is self.copula:
            setting.add("equated")
        if direct := next((element for element in pattern if element.slot.name == "Object"), None):
            setting.add("transitive")
        best: dict[int, tuple[float, tuple[Element | None, ...]]] = {0: (-_RARE * unit.rare, ())}
        for place, phrase in enumerate(phrases):
            fit, number = self._modifier(phrase.case, phrase.kind)
            other = (0, fit, unit.frame.modifiers[number]) if fit else (0, -_LEFT_OVER, None)
            options = [*_options(phrase, phrase.kind | setting, place, pattern), other]
            earlier, best = best, {}
            for filled, (total, chosen) in earlier.items():
                for bit, score, element in options:
                    if not filled & bit and total + score > best.get(filled | bit, _NOTHING)[0]:
                        best[filled | bit] = total + score, (*chosen, element)
        total, chosen = max(best.values(), key=lambda option: option[0])
        elements = {phrase: element for phrase, element in zip(phrases, chosen, strict=True) if element}
        if direct and not direct.kind:
            # Objects may be listed with no conjunction.
            spare = (
                x for x in phrases if x not in elements and x.case in (BARE, "object") and "thing" in x.kind
            )
            elements |= dict.fromkeys(spare, direct)
        return Match(unit, pattern, elements, total)


def _options(
    phrase: MyanmarWord, kinds: frozenset[str], place: int, pattern: Pattern
) -> Iterator[tuple[int, float, Element | None]]:
    """Yield each element that a phrase may fill, with its bit and its score."""
    for number, element in enumerate(pattern):
        if (score := element.slot.score(phrase.case, kinds)) and (not element.kind or element.kind in kinds):
            # Among equals, the subject is the earliest phrase and any other element the latest.
            order = _TIE * (-place if element.slot.function == "Subject" else place)
            yield 1 << number, (_OF_THE_KIND if element.kind else score) + order, element


def _is_verbal(word: MyanmarWord) -> bool:
    return word.word_class == "verb" or "stative" in word.word_kind
