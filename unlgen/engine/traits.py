"""The features of a word or a link, shared by all that have the same ones.

Text repeats itself, so the lexicon and the rule index are asked once for each kind of word. A word's traits
join two halves that repeat still more: its grammar, and its lexeme.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from unlgen.engine.index import ABSENT, Index, Test, Value, Values

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon, Sense

Changes = tuple[tuple[str, Value], ...]

MAX_KINDS = 90_000
_MAX_LEXEMES = 40_000
_MAX_MASKS = 16_384
_LEXICAL = frozenset({"lemma", "sense", "class", "is_a", "verb_type", "control", "frames", "untranslated"})
_USE = ("pos", "frame", "subject", "preposition", "deliberate", "ordinal")
_CHOOSE_SENSE = frozenset({"lemma", "sense", *_USE})
_ANIMACY = {"animate": True, "inanimate": False}


class Traits:
    """Features that never change, with the rules that accept them."""

    __slots__ = ("mask", "successors", "values")

    def __init__(self, values: Values, mask: int) -> None:
        self.values = values
        self.mask = mask
        self.successors: dict[Changes, Traits] = {}


class Lexeme:
    """A lemma, and what the lexicon knows of it in one use."""

    __slots__ = ("headword", "mask", "sense", "spelling", "values")

    def __init__(self, values: Values, mask: int, spelling: str, headword: str, sense: Sense | None) -> None:
        self.values = values
        self.mask = mask
        self.spelling = spelling
        """The lemma in its own letter case. Rules see it in lower case."""
        self.headword = headword
        self.sense = sense


class WordTraits:
    """All the features of a word, with the rules that accept it as a dependent and as a head."""

    __slots__ = ("grammar", "head_mask", "lexeme", "mask", "successors", "values")

    def __init__(self, grammar: Traits, lexeme: Lexeme, masks: tuple[int, int]) -> None:
        self.grammar = grammar
        self.lexeme = lexeme
        self.values: Values = {**grammar.values, **lexeme.values}
        self.mask, self.head_mask = masks
        self.successors: dict[Changes, WordTraits] = {}


class Vocabulary:
    """Makes and remembers traits. It forgets them all when it has too many, so memory stays flat.

    `tests` has, for each rule, its tests of the "link", the "head" and the "dependent".
    """

    def __init__(self, lexicon: Lexicon, tests: Sequence[Mapping[str, Sequence[Test]]]) -> None:
        self.lexicon = lexicon
        # Few words differ to the rules, and masks that are shared stay in the processor's cache.
        self._split = lru_cache(_MAX_MASKS)(lambda both: (both & ((1 << len(tests)) - 1), both >> len(tests)))
        # One mask answers for both ends: a rule's bit for the head lies above all those for dependents.
        ends = [rule[end] for end in ("dependent", "head") for rule in tests]
        self._links = Index([rule["link"] for rule in tests])
        self._grammars = Index([[test for test in end if test.feature not in _LEXICAL] for end in ends])
        self._lexemes = Index([[test for test in end if test.feature in _LEXICAL] for end in ends])
        self.known_words: dict[str, dict[Hashable, WordTraits]] = defaultdict(dict)
        self.known_links: dict[str, dict[Hashable, Traits]] = defaultdict(dict)
        """For callers to keep traits under a scheme's name and a key of their own."""
        self._lexeme = lru_cache(_MAX_LEXEMES)(self._look_up)
        self._made = 0
        self.blank_link = Traits({}, 0)
        nothing = Lexeme({}, self._lexemes.mask({}), "", "", None)
        self.blank_word = self._join(Traits({}, self._grammars.mask({})), nothing)

    def link(self, traits: Traits, changes: Changes) -> Traits:
        """Return a link's traits after the changes. A value of "none" removes a feature."""
        return traits.successors.get(changes) or self._successor(traits, changes, self._links)

    def word(self, traits: WordTraits, changes: Changes) -> WordTraits:
        """Return a word's traits after the changes."""
        if found := traits.successors.get(changes):
            return found
        grammar, lexeme, changed = traits.grammar, traits.lexeme, dict(changes)
        if own := tuple([change for change in changes if change[0] not in _LEXICAL]):
            grammar = grammar.successors.get(own) or self._successor(grammar, own, self._grammars)
        if not _CHOOSE_SENSE.isdisjoint(changed):
            key = changed.get("sense") or lexeme.values.get("sense", ABSENT)
            lexeme = self._lexeme(changed.get("lemma", lexeme.spelling), key, *map(grammar.values.get, _USE))
        elif len(own) < len(changes):
            values = _changed(lexeme.values, tuple(change for change in changes if change[0] in _LEXICAL))
            lexeme = Lexeme(
                values, self._lexemes.mask(values), lexeme.spelling, lexeme.headword, lexeme.sense
            )
        self._count()
        made = traits.successors[changes] = self._join(grammar, lexeme)
        return made

    def _join(self, grammar: Traits, lexeme: Lexeme) -> WordTraits:
        return WordTraits(grammar, lexeme, self._split(grammar.mask & lexeme.mask))

    def _successor(self, traits: Traits, changes: Changes, index: Index) -> Traits:
        self._count()
        values = _changed(traits.values, changes)
        made = traits.successors[changes] = Traits(values, index.mask(values))
        return made

    def _look_up(self, spelling: str, key: str, *use: str | None) -> Lexeme:
        pos, frame, subject, preposition, deliberate, ordinal = [value or "" for value in use]
        lexicon, lemma = self.lexicon, spelling.lower()
        sense = lexicon.choose(
            spelling,
            pos,
            key="" if key == ABSENT else key,
            frame=frame,
            animate_subject=_ANIMACY.get(subject),
            preposition=preposition,
            deliberate=bool(deliberate),
        )
        values: dict[str, Value] = {"lemma": lemma}
        if key != ABSENT:
            values["sense"] = key
        if classes := lexicon.classes(lemma):
            values["class"] = classes
        headword = spelling
        if sense:
            facts = ("is_a", sense.is_a), ("verb_type", sense.verb_type), ("control", sense.control)
            values.update([fact for fact in (*facts, ("frames", sense.frames)) if fact[1]])
            # A name keeps the spelling of the text.
            if pos != "PROPN" or sense.headword.lower() != lemma:
                headword = sense.headword
        if (pos == "NUM" or ordinal) and (digits := lexicon.number(spelling)):
            headword, sense = digits, None
        if lexicon.is_untranslated(headword):
            values["untranslated"] = "yes"
        return Lexeme(values, self._lexemes.mask(values), spelling, headword, sense)

    def _count(self) -> None:
        self._made += 1
        if self._made > MAX_KINDS:
            self._made = 0
            self.known_words.clear()
            self.known_links.clear()
            for blank in (self.blank_word, self.blank_word.grammar, self.blank_link):
                blank.successors.clear()


def _changed(before: Values, changes: Changes) -> dict[str, Value]:
    return {feature: value for feature, value in (dict(before) | dict(changes)).items() if value != ABSENT}
