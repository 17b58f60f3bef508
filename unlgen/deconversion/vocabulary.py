"""What rules and choices know of a Universal Word."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from unlgen.deconversion.spelling import Spelling
from unlgen.graph import Node
from unlgen.lexicon import Lexicon, Sense
from unlgen.matching import ABSENT, Test, Value
from unlgen.support.memo import bounded_cache
from unlgen.words.traits import REMEMBERED_WORDS, Lexeme, Vocabulary, WordTraits

_REMEMBERED_CHANGES = 20_000
_VERB_TYPE = re.compile(r"(?<=>)(?:do|occur|be)(?=$|[,)])")
_PARTS_OF_SPEECH = [
    (re.compile(pattern), pos)
    for pattern, pos in (
        (r"^iof>", "PROPN"),
        (r"^icl>adj\b|mod<|^aoj>", "ADJ"),
        (r"^icl>how\b", "ADV"),
        (r"^icl>([^,]*>)?(do|occur|be)($|[,)])|agt>", "VERB"),
        (r"^icl>([^,]*>)?thing($|[,)])", "NOUN"),
    )
]
_KINDS = (
    "period time person organization vehicle place instrument animate event concrete abstract "
    "motion communication cognition perception emotion change possession "
    "contact creation stative degree manner"
).split()
"""The lexicon's coarse classes, the narrowest first."""


def _stated_pos(restriction: str) -> str:
    return next((pos for pattern, pos in _PARTS_OF_SPEECH if pattern.search(restriction)), "")


class Concepts(Vocabulary):
    """Finds a word's sense by its restriction, which rules see as the feature "sense"."""

    def __init__(
        self, lexicon: Lexicon, tests: Sequence[Mapping[str, Sequence[Test]]], spelling: Spelling
    ) -> None:
        super().__init__(lexicon, tests)
        self._spelling = spelling
        self.computed_classes = spelling.known_classes | {"typed", "verb"}
        """A word is "typed" if its restriction shows its part of speech, or else "verb" if it can be."""
        self._pos = bounded_cache(REMEMBERED_WORDS)(self._part_of_speech)
        # A few words, such as articles and auxiliaries, go through the same changes all the time.
        self.word = lru_cache(_REMEMBERED_CHANGES)(super().word)  # type: ignore[method-assign]
        self.of_node = bounded_cache(REMEMBERED_WORDS)(self._of_node)

    def pos(self, node: Node) -> str:
        return self._pos(node[1], node[2])

    def _part_of_speech(self, headword: str, restriction: str) -> str:
        if stated := _stated_pos(restriction):
            return stated
        return self.lexicon.guess_tag(self._spelling.lemma(headword, restriction))[0] if headword else "PRON"

    def _of_node(
        self, headword: str, restriction: str, attributes: tuple[str, ...], phrase: str
    ) -> WordTraits:
        changes = (
            ("lemma", self._spelling.lemma(headword, restriction)),
            ("sense", restriction or ABSENT),
            ("pos", self._pos(headword, restriction)),
            ("attributes", frozenset(attributes) - {"entry"} or ABSENT),
            ("phrase", phrase or ABSENT),
        )
        return super().word(self.blank_word, changes)

    def _look_up(self, spelling: str, key: str, use: Sequence[str]) -> Lexeme:
        pos, lemma = use[0], spelling.lower()
        sense = self._sense(spelling, pos, key) or Sense("", spelling, pos, spelling)
        values: dict[str, Value] = {"lemma": lemma}
        if key != ABSENT:
            values["sense"] = key
        is_a = sense.is_a
        if key.startswith("iof>"):
            is_a |= self.lexicon.kinds(key[4:], "NOUN") | {key[4:]}
        classes = self.lexicon.classes(lemma) | self._spelling.classes(spelling)
        if _stated_pos(key):
            classes |= {"typed"}
        elif "VERB" in self.lexicon.parts_of_speech(lemma):
            classes |= {"verb"}
        stated = _VERB_TYPE.search(key) if pos == "VERB" else None
        facts: dict[str, Value] = {
            "class": classes,
            "is_a": is_a,
            "verb_type": stated[0] if stated else sense.verb_type,
            "control": sense.control,
            "frames": sense.frames,
            # No rule can test these two. The choices read them.
            "kind": self._spelling.shape(spelling) or next((x for x in _KINDS if x in is_a), ABSENT),
            "governs": " ".join([f"{relation}={word}" for word, relation in sense.prepositions.items()]),
        }
        values.update({name: value for name, value in facts.items() if value})
        return Lexeme(values, self._lexemes.mask(values), spelling, spelling, sense)

    def _sense(self, lemma: str, pos: str, restriction: str) -> Sense | None:
        if restriction != ABSENT and pos != "PROPN":
            # A verb's type depends on its use, and the rest of its restriction does not.
            wanted = _VERB_TYPE.sub("", restriction)
            for entry in self.lexicon.entries(lemma, pos):
                if entry.restriction == restriction or _VERB_TYPE.sub("", entry.restriction) == wanted:
                    return entry.use()
        return self.lexicon.choose(lemma, pos)
