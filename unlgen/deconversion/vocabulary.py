"""What rules and choices know of a Universal Word."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain

from unlgen.deconversion.spelling import Spelling
from unlgen.graph import Node
from unlgen.lexicon import Lexicon, Sense
from unlgen.matching import ABSENT, Test, Value
from unlgen.support.memo import bounded_cache
from unlgen.words.traits import REMEMBERED_WORDS, Lexeme, Use, Vocabulary, WordTraits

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


@bounded_cache(REMEMBERED_WORDS)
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
        lemma, lexicon = self._spelling.lemma(headword, restriction), self.lexicon
        if not lemma:
            return "PRON"
        if lemma.replace(".", "").isdecimal():
            return "NUM"
        if lemma[0].isupper() and not restriction and lemma[1:]:
            return "PROPN"
        # A headword is no inflected form, so an unknown "pooling" is no verb.
        fitting = (
            x for x, tag in lexicon.tags(lemma) if x != "VERB" or lexicon.lemmatize(lemma, x, tag) == lemma
        )
        return next(fitting, "ADJ")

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

    def _look_up(self, spelling: str, key: str, use: Use) -> Lexeme:
        pos, lemma = use.pos, spelling.lower()
        sense = self._sense(spelling, pos, key) or Sense("", spelling, pos, spelling)
        values: dict[str, Value] = {"lemma": lemma}
        if key != ABSENT:
            values["sense"] = key
        is_a = sense.is_a
        if key.startswith("iof>"):
            is_a |= self.lexicon.kinds(key[4:], "NOUN") | {key[4:]}
        fitting = self._spelling.fitting(spelling)
        shapes = filter(self._spelling.shapes.__contains__, fitting)
        classes = self.lexicon.classes(lemma).union(fitting, self._spelling.listed_forms(spelling))
        if _stated_pos(key):
            classes |= {"typed"}
        elif pos != "NUM" and any(self.lexicon.entries(lemma, "VERB")):
            classes |= {"verb"}
        stated = _VERB_TYPE.search(key) if pos == "VERB" else None
        facts: dict[str, Value] = {
            "class": classes,
            "is_a": is_a,
            "verb_type": stated[0] if stated else sense.verb_type,
            "control": sense.control,
            "frames": sense.frames,
            # No rule can test these two. The choices read them.
            "kind": next(chain(shapes, filter(is_a.__contains__, _KINDS)), ABSENT),
            "governs": " ".join([f"{relation}={word}" for word, relation in sense.prepositions.items()]),
        }
        values.update({name: value for name, value in facts.items() if value})
        return Lexeme(values, *self._lexical_masks(values), spelling, spelling, sense)

    def _sense(self, lemma: str, pos: str, restriction: str) -> Sense | None:
        if restriction != ABSENT and pos != "PROPN":
            # A verb's type depends on its use, and the rest of its restriction does not.
            wanted = _VERB_TYPE.sub("", restriction) if pos == "VERB" else restriction
            for entry in self.lexicon.entries(lemma, pos):
                if wanted == (_VERB_TYPE.sub("", entry.restriction) if pos == "VERB" else entry.restriction):
                    return entry.use()
        return self.lexicon.choose(lemma, pos)
