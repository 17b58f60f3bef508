"""The features of a word or a link, shared by all that have the same ones.

Text repeats itself, so the lexicon and the rule index are asked once for each kind of word. A word's traits
join two halves that repeat still more: its grammar, and its lexeme.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from unlgen.lexicon.glosser import UNKNOWN
from unlgen.matching import ABSENT, Test, Value, Values
from unlgen.matching.index import Index
from unlgen.support.memo import bounded_cache

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon, Sense

Changes = tuple[tuple[str, Value], ...]

REMEMBERED_WORDS = 50_000
_MAX_KINDS = 20_000
_LEXICAL = frozenset(
    {"lemma", "sense", "class", "is_a", "verb_type", "control", "frames", "untranslated", "gloss"}
)
_USE = ("pos", "frame", "subject", "preposition", "deliberate", "ordinal")
_ANIMACY = {"animate": True, "inanimate": False}


class Traits:
    """Features that never change, with the rules that accept them."""

    __slots__ = ("mask", "successors", "use", "values")

    def __init__(self, values: Values, mask: int) -> None:
        self.values = values
        self.mask = mask
        self.use = tuple([str(values.get(feature, "")) for feature in _USE])
        """Those of a word's features that choose among its senses."""
        self.successors: dict[Changes, Traits] = {}


class _Kinds:
    """One `Traits` for each set of features. It forgets them all when it has made too many changes."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._known: dict[frozenset[tuple[str, Value]], Traits] = {}
        self._changed: list[Traits] = []

    def of(self, values: Values) -> Traits:
        key = frozenset(values.items())
        return self._known.get(key) or self._known.setdefault(key, Traits(values, self._index.mask(values)))

    def after(self, traits: Traits, changes: Changes) -> Traits:
        if len(self._changed) > _MAX_KINDS:
            stale, self._changed, self._known = self._changed, [], {}
            for each in stale:
                each.successors.clear()
        self._changed.append(traits)
        made = traits.successors[changes] = self.of(_changed(traits.values, changes))
        return made


class Lexeme(Struct, eq=False, gc=False):
    """A lemma, and what the lexicon knows of it in one use."""

    values: Values
    mask: int
    spelling: str
    """The lemma in its own letter case. Rules see it in lower case."""
    headword: str
    sense: Sense | None
    overrides: Changes = ()
    """What rules have set in place of the lexicon's facts."""


class WordTraits:
    """All the features of a word, with the rules that accept it as a dependent and as a head."""

    __slots__ = ("grammar", "head_mask", "lexeme", "mask", "values")

    def __init__(self, grammar: Traits, lexeme: Lexeme, masks: tuple[int, int]) -> None:
        self.grammar = grammar
        self.lexeme = lexeme
        self.values: Values = {**grammar.values, **lexeme.values}
        self.mask, self.head_mask = masks


class Vocabulary:
    """Makes and remembers traits, in bounded memory.

    `tests` has, for each rule, its tests of the "link", the "head" and the "dependent".
    """

    def __init__(self, lexicon: Lexicon, tests: Sequence[Mapping[str, Sequence[Test]]]) -> None:
        self.lexicon = lexicon
        # One mask answers for both ends: a rule's bit for the head lies above all those for dependents.
        ends = [rule[end] for end in ("dependent", "head") for rule in tests]
        self._links = _Kinds(Index([rule["link"] for rule in tests]))
        self._grammars = _Kinds(
            Index([[test for test in end if test.feature not in _LEXICAL] for end in ends])
        )
        self._lexemes = Index([[test for test in end if test.feature in _LEXICAL] for end in ends])
        # Few words differ to the rules, and masks that are shared stay in the processor's cache.
        self._split = lru_cache(_MAX_KINDS)(lambda both: (both & ((1 << len(tests)) - 1), both >> len(tests)))
        self._lexeme = bounded_cache(REMEMBERED_WORDS)(self._look_up)
        self._forms = {form for end in ends for test in end if test.feature == "form" for form in test.values}
        self.blank_link = Traits({}, 0)
        self.blank_word = self.join(self._grammars.of({}), Lexeme({}, self._lexemes.mask({}), "", "", None))

    def written(self, form: str) -> tuple[str, str]:
        """Return the change that tells the index a word's form, if any rule asks for that form."""
        return "form", form.lower() if form.lower() in self._forms else ABSENT

    def link(self, traits: Traits, changes: Changes) -> Traits:
        """Return a link's traits after the changes. A value of "none" removes a feature."""
        return traits.successors.get(changes) or self._links.after(traits, changes)

    def word(self, traits: WordTraits, changes: Changes) -> WordTraits:
        """Return a word's traits after the changes."""
        before, lexeme = traits.grammar, traits.lexeme
        lexical: dict[str, Value] = {}
        if not (grammar := before.successors.get(changes)):
            lexical = {feature: value for feature, value in changes if feature in _LEXICAL}
            own = tuple([change for change in changes if change[0] not in lexical])
            grammar = before.successors.get(own) or self._grammars.after(before, own)
        if lexical or grammar.use != before.use:
            lexeme = self._changed_lexeme(lexeme, lexical, grammar.use)
        elif grammar is before:
            return traits
        return self.join(grammar, lexeme)

    def join(self, grammar: Traits, lexeme: Lexeme) -> WordTraits:
        return WordTraits(grammar, lexeme, self._split(grammar.mask & lexeme.mask))

    def _changed_lexeme(self, before: Lexeme, changes: dict[str, Value], use: Sequence[str]) -> Lexeme:
        """What a rule has set holds until the word becomes another word."""
        kept = () if "lemma" in changes or "sense" in changes else before.overrides
        key = changes.pop("sense", None) or before.values.get("sense", ABSENT)
        lexeme = self._lexeme(str(changes.pop("lemma", before.spelling)), str(key), use)
        if not (kept or changes):
            return lexeme
        overrides = (*kept, *changes.items())
        values = _changed(lexeme.values, overrides)
        return replace(lexeme, values=values, mask=self._lexemes.mask(values), overrides=overrides)

    def _look_up(self, spelling: str, key: str, use: Sequence[str]) -> Lexeme:
        pos, frame, subject, preposition, deliberate, ordinal = use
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
        if borrower := lexicon.borrower:
            values["gloss"] = gloss = borrower.gloss(headword, pos, sense is not None)
            if classes := classes | borrower.english.classes(gloss):
                values["class"] = classes
        if lexicon.is_untranslated(headword) or values.get("gloss") == UNKNOWN:
            values["untranslated"] = "yes"
        return Lexeme(values, self._lexemes.mask(values), spelling, headword, sense)


def _changed(before: Values, changes: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    return {feature: value for feature, value in (dict(before) | dict(changes)).items() if value != ABSENT}
