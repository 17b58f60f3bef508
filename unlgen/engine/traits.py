"""The features of a word or a link, shared by all that have the same ones.

Text repeats itself, so the lexicon and the rule index are asked once for each kind of word.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from unlgen.engine.index import ABSENT, Index, Value, Values

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon, Multiword, Sense

Changes = tuple[tuple[str, Value], ...]

MAX_KINDS = 50_000
_CHOOSE_SENSE = frozenset({"lemma", "pos", "sense", "frame", "subject", "preposition", "ordinal"})
_FROM_LEXICON = ("class", "is_a", "verb_type", "control", "frames")
_ANIMACY = {"animate": True, "inanimate": False}


class Traits:
    """Features that never change, with the rules that accept them."""

    __slots__ = ("head_mask", "headword", "idioms", "mask", "sense", "spelling", "successors", "values")

    def __init__(
        self,
        values: Values,
        mask: int,
        head_mask: int = 0,
        spelling: str = "",
        headword: str = "",
        sense: Sense | None = None,
    ) -> None:
        self.values = values
        self.mask = mask
        """The rules that accept this link, or this word as a dependent."""
        self.head_mask = head_mask
        self.spelling = spelling
        """The lemma in its own letter case. Rules see it in lower case."""
        self.headword = headword
        self.sense = sense
        self.idioms: dict[str, list[Multiword]] | None = None
        """The fixed expressions that start with this word, by their second word, once someone has asked."""
        self.successors: dict[Changes, Traits] = {}


class Vocabulary:
    """Makes and remembers traits. It forgets them all when it has too many, so memory stays flat."""

    def __init__(self, lexicon: Lexicon, links: Index, heads: Index, dependents: Index) -> None:
        self.lexicon = lexicon
        self._links, self._heads, self._dependents = links, heads, dependents
        self.known: dict[Hashable, Traits] = {}
        """For callers to keep traits under a key of their own."""
        self._made = 0
        self.blank_word = Traits({}, dependents.mask({}), heads.mask({}))
        self.blank_link = Traits({}, 0)

    def word(self, traits: Traits, changes: Changes) -> Traits:
        """Return a word's traits after the changes. A value of "none" removes a feature."""
        if found := traits.successors.get(changes):
            return found
        values, changed = _changed(traits, changes), dict(changes)
        spelling, headword, sense = traits.spelling, traits.headword, traits.sense
        if "lemma" in changed:
            spelling = str(changed["lemma"])
            values["lemma"] = spelling.lower()
        if not _CHOOSE_SENSE.isdisjoint(changed):
            headword, sense = self._look_up(spelling, values)
            values.pop("untranslated", None)
            if self.lexicon.is_untranslated(headword):
                values["untranslated"] = "yes"
        masks = self._dependents.mask(values), self._heads.mask(values)
        return self._remember(traits, changes, Traits(values, *masks, spelling, headword, sense))

    def link(self, traits: Traits, changes: Changes) -> Traits:
        """Return a link's traits after the changes."""
        if found := traits.successors.get(changes):
            return found
        values = _changed(traits, changes)
        return self._remember(traits, changes, Traits(values, self._links.mask(values)))

    def _look_up(self, spelling: str, values: dict[str, Value]) -> tuple[str, Sense | None]:
        """Choose the word's sense, and put what the lexicon knows of it into `values`."""
        pos = str(values.get("pos", ""))
        sense = self.lexicon.choose(
            spelling,
            pos,
            key=str(values.get("sense", "")),
            frame=str(values.get("frame", "")),
            animate_subject=_ANIMACY.get(str(values.get("subject"))),
            preposition=str(values.get("preposition", "")),
        )
        facts: tuple[Value, ...] = (self.lexicon.classes(spelling),)
        facts += (sense.is_a, sense.verb_type, sense.control, sense.frames) if sense else ("", "", "", "")
        for feature, fact in zip(_FROM_LEXICON, facts, strict=True):
            if fact:
                values[feature] = fact
            elif feature in values:
                del values[feature]
        if (pos == "NUM" or "ordinal" in values) and (digits := self.lexicon.number(spelling)):
            return digits, None
        # A name keeps the spelling of the text.
        if sense and (pos != "PROPN" or sense.headword.lower() != values["lemma"]):
            return sense.headword, sense
        return spelling, sense

    def _remember(self, before: Traits, changes: Changes, after: Traits) -> Traits:
        self._made += 1
        if self._made > MAX_KINDS:
            self._made = 0
            for memory in (self.known, self.blank_word.successors, self.blank_link.successors):
                memory.clear()
            for index in (self._links, self._heads, self._dependents):
                index.forget()
        before.successors[changes] = after
        return after


def _changed(traits: Traits, changes: Changes) -> dict[str, Value]:
    values = dict(traits.values)
    for feature, value in changes:
        if value != ABSENT:
            values[feature] = value
        elif feature in values:
            del values[feature]
    return values
