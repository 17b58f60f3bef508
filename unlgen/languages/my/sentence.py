"""A word, which grows into the phrase or clause that it heads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unlgen.languages.my.mynnet import FrameSlot
from unlgen.lexicon.bilingual import is_latin
from unlgen.parse import Span

BARE = "bare"
NEARBY = 8
"""How many phrases back to look, so that time grows with the length of a sentence and not its square."""
_OPEN = ("noun", "name", "verb", "adjective", "adverb", "pronoun")
_NOT_THINGS = frozenset(("animate", "organization", "time", "proper", "unknown"))


class MyanmarWord:
    """Rules read and set most of these attributes. rules/my/0-parser.yaml describes them."""

    form = lemma = word_class = pos = inflection = english = frame = style = ""
    phrase = state = case = tie = reach = comma = floats = may_be_subject = claimed = slot = ""
    label = meaning = role = ""
    word_kind = kind = pattern = subjects_after = frozenset[str]()
    head: MyanmarWord | None = None
    previous: MyanmarWord | None = None
    next: MyanmarWord | None = None
    predicate: MyanmarWord | None = None
    """The first verb after it, or else the last phrase."""
    free_slots: Sequence[FrameSlot] = ()
    """What a clause leaves empty of its verb's pattern."""

    def __init__(self, form: str, lemma: str, word_class: str, pos: str, span: Span) -> None:
        self.form, self.lemma, self.word_class, self.pos = form, lemma, word_class, pos
        self.span: Span | None = span
        self.extent = span
        """With the quotation that it heads, or a parenthesis after it."""
        self.start, self.end = span
        self.dependents: list[MyanmarWord] = []

    def begin(self, style: str, phrase: str, state: str, label: str) -> None:
        """Become a phrase of one word, and forget any that it was."""
        for name in ("tie", "reach", "comma", "floats", "may_be_subject", "pattern", "head", "previous"):
            self.__dict__.pop(name, None)
        self.style, self.phrase, self.state, self.label, self.case = style, phrase, state, label, BARE
        self.dependents, (self.start, self.end), self.kind = [], self.extent, self.word_kind
        if phrase == "NP":
            self.kind |= {style, "thing"} if self.kind.isdisjoint(_NOT_THINGS) else {style}
        elif phrase == "VP":
            self.kind, self.tie = frozenset({"clause"}), BARE
        elif phrase:
            self.kind, self.case = (
                (self.kind | {"adverb"}, BARE) if phrase == "Adv" else (frozenset(), "link")
            )

    @property
    def dependent(self) -> MyanmarWord:
        """To rules, a word is also the link from its head."""
        return self

    @property
    def is_unknown(self) -> bool:
        if self.english or self.inflection or self.word_class not in _OPEN:
            return False
        return self.word_kind <= {"unknown", "proper", "pronoun"} and not is_latin(self.lemma)

    def attach(self, head: MyanmarWord, label: str) -> None:
        if self.head:
            self.head.dependents.remove(self)
        self.head, self.label = head, label
        head.dependents.append(self)

    def waiting(self) -> Iterator[MyanmarWord]:
        """Yield the nearest phrases before it that have no head yet."""
        phrase, left = self, NEARBY
        while left and phrase.previous:
            phrase, left = phrase.previous, left - 1
            yield phrase
