"""The features of a word or a link, shared by all that have the same ones.

Text repeats itself, so the lexicon and the rule index are asked once for each kind of word. A word's traits
join two halves that repeat still more: its grammar, and its lexeme.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from sys import intern
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from unlgen.lexicon.glosser import UNKNOWN
from unlgen.matching import ABSENT, Test, Value, Values
from unlgen.matching.index import Index
from unlgen.support.memo import Memo, bounded_cache

if TYPE_CHECKING:
    from unlgen.lexicon import Lexicon, Sense

Changes = tuple[tuple[str, Value], ...]

REMEMBERED_WORDS = 50_000
LEXICAL = frozenset(
    {"lemma", "sense", "class", "is_a", "verb_type", "control", "frames", "untranslated", "gloss"}
)
"""The features of a word's lexeme. All others belong to its grammar."""
# Rare kinds keep coming, so larger caches would still be filling after millions of words.
_CHANGES_OF_WORDS = 20_000
_CHANGES_OF_LINKS = 4096
_SHARED = 2048
_ANIMACY = {"animate": True, "inanimate": False}

Masks = Callable[[Values], tuple[int, int]]
"""Returns the rules that accept some features: on a link or its dependent, and on its head."""


class Use(Struct, eq=False, gc=False):
    """Those of a word's features that choose among its senses."""

    pos: str
    frame: str
    subject: str
    preposition: str
    deliberate: str
    ordinal: str


_shared_use = lru_cache(_SHARED)(Use)


class Traits:
    """Features that never change, with the rules that accept them."""

    __slots__ = ("head_mask", "mask", "successors", "use", "values")

    def __init__(self, values: Values, mask: int, head_mask: int) -> None:
        self.values = values
        self.mask, self.head_mask = mask, head_mask
        self.use = _shared_use(*[str(values.get(feature, "")) for feature in Use.__struct_fields__])
        self.successors: dict[Changes, Traits] = {}


class _Kinds:
    """One `Traits` for each list of features. It forgets the changes between them when it has made `most`."""

    def __init__(self, masks: Masks, most: int) -> None:
        self._masks, self._most = masks, most
        self._known = Memo(self._make, most)
        self._changed: list[Traits] = []

    def of(self, values: Values) -> Traits:
        return self._known[*values, *values.values()]

    def _make(self, key: tuple[Any, ...]) -> Traits:
        values = dict(zip(key, key[len(key) // 2 :], strict=False))
        return Traits(values, *self._masks(values))

    def after(self, traits: Traits, changes: Changes) -> Traits:
        if len(self._changed) > self._most:
            stale, self._changed = self._changed, []
            for each in stale:
                each.successors.clear()
        self._changed.append(traits)
        made = traits.successors[changes] = self.of(_changed(traits.values, changes))
        return made


class Lexeme(Struct, eq=False, gc=False):
    """A lemma, and what the lexicon knows of it in one use."""

    values: Values
    mask: int
    head_mask: int
    spelling: str
    """The lemma in its own letter case. Rules see it in lower case."""
    headword: str
    sense: Sense | None
    overrides: Changes = ()
    """What rules have set in place of the lexicon's facts."""


class WordTraits(Struct, eq=False, gc=False):
    """Both halves of a word, with the rules that accept it as a dependent and as a head."""

    grammar: Traits
    lexeme: Lexeme
    values: Values
    """Those of its grammar, which rules read as they do a link's."""
    mask: int
    head_mask: int


def _joined(grammar: Traits, lexeme: Lexeme) -> WordTraits:
    mask, head_mask = grammar.mask & lexeme.mask, grammar.head_mask & lexeme.head_mask
    return WordTraits(grammar, lexeme, grammar.values, mask, head_mask)


def _masks_of_words(tests: Sequence[Mapping[str, Sequence[Test]]], lexical: bool) -> Masks:
    # One index answers for both ends: a rule's bit for the head lies above all those for dependents.
    ends = [rule[end] for end in ("dependent", "head") for rule in tests]
    index = Index([[test for test in end if (test.feature in LEXICAL) == lexical] for end in ends])
    # Few words differ to the rules, so they can share their masks.
    split = lru_cache(_SHARED)(lambda both: (both & ((1 << len(tests)) - 1), both >> len(tests)))
    return lambda values: split(index.mask(values))


class Vocabulary:
    """Makes and remembers traits, in bounded memory.

    `tests` has, for each rule, its tests of the "link", the "head" and the "dependent".
    """

    def __init__(self, lexicon: Lexicon, tests: Sequence[Mapping[str, Sequence[Test]]]) -> None:
        self.lexicon = lexicon
        of_links = Index([rule["link"] for rule in tests])
        self._links = _Kinds(lambda values: (of_links.mask(values), 0), _CHANGES_OF_LINKS)
        self._grammars = _Kinds(_masks_of_words(tests, lexical=False), _CHANGES_OF_WORDS)
        self._lexical_masks = _masks_of_words(tests, lexical=True)
        self._lexeme = bounded_cache(REMEMBERED_WORDS)(self._look_up)
        of_words = (test for rule in tests for test in (*rule["dependent"], *rule["head"]))
        self._forms = {form for test in of_words if test.feature == "form" for form in test.values}
        self.blank_link = Traits({}, 0, 0)
        self.blank_word = _joined(self._grammars.of({}), Lexeme({}, *self._lexical_masks({}), "", "", None))

    def written(self, form: str) -> tuple[str, str]:
        """Return the change that tells the index a word's form, if any rule asks for that form."""
        return "form", form.lower() if form.lower() in self._forms else ABSENT

    def link(self, traits: Traits, changes: Changes) -> Traits:
        """Return a link's traits after the changes. A value of "none" removes a feature."""
        return traits.successors.get(changes) or self._links.after(traits, changes)

    def word(self, traits: WordTraits, changes: Changes) -> WordTraits:
        """Return a word's traits after the changes."""
        before, lexeme = traits.grammar, traits.lexeme
        if (grammar := before.successors.get(changes)) is before:
            return traits
        if grammar is None:
            lexical = {feature: value for feature, value in changes if feature in LEXICAL}
            own = tuple([change for change in changes if change[0] not in lexical])
            grammar = before.successors.get(own) or self._grammars.after(before, own)
            if lexical:
                return _joined(grammar, self._changed_lexeme(lexeme, lexical, grammar.use))
        if grammar.use is not before.use:
            lexeme = self._changed_lexeme(lexeme, {}, grammar.use)
        return _joined(grammar, lexeme)

    def _changed_lexeme(self, before: Lexeme, changes: dict[str, Value], use: Use) -> Lexeme:
        """What a rule has set holds until the word becomes another word."""
        kept = () if "lemma" in changes or "sense" in changes else before.overrides
        key = changes.pop("sense", None) or before.values.get("sense", ABSENT)
        lexeme = self._lexeme(str(changes.pop("lemma", before.spelling)), str(key), use)
        if not (kept or changes):
            return lexeme
        overrides = (*kept, *changes.items())
        values = _changed(lexeme.values, overrides)
        return Lexeme(
            values, *self._lexical_masks(values), lexeme.spelling, lexeme.headword, lexeme.sense, overrides
        )

    def _look_up(self, spelling: str, key: str, use: Use) -> Lexeme:
        lexicon, lemma, pos = self.lexicon, spelling.lower(), use.pos
        sense = lexicon.choose(
            spelling,
            pos,
            key="" if key == ABSENT else key,
            frame=use.frame,
            animate_subject=_ANIMACY.get(use.subject),
            preposition=use.preposition,
            deliberate=bool(use.deliberate),
        )
        values: dict[str, Value] = {"lemma": lemma}
        if key != ABSENT:
            values["sense"] = key
        if classes := lexicon.classes(lemma):
            values["class"] = classes
        headword = spelling
        if sense:
            for feature in ("is_a", "verb_type", "control", "frames"):
                if fact := getattr(sense, feature):
                    values[feature] = fact
            # A name keeps the spelling of the text.
            if pos != "PROPN" or sense.headword.lower() != lemma:
                headword = sense.headword
        if (pos == "NUM" or use.ordinal) and (digits := lexicon.number(spelling)):
            headword, sense = digits, None
        if borrower := lexicon.borrower:
            values["gloss"] = gloss = borrower.gloss(headword, pos, sense is not None)
            if classes := classes | borrower.english.classes(gloss):
                values["class"] = classes
        if lexicon.is_untranslated(headword) or values.get("gloss") == UNKNOWN:
            values["untranslated"] = "yes"
        return Lexeme(values, *self._lexical_masks(values), spelling, headword, sense)


def interned(changes: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Return the changes that a rule or a scheme names, in text that is compared by its address."""
    return tuple([(intern(feature), intern(value)) for feature, value in changes])


def _changed(before: Values, changes: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    values = {**before}
    for feature, value in changes:
        if value == ABSENT:
            values.pop(feature, None)
        else:
            values[feature] = value
    return values
