"""Words and phrases, as the levels of the parser hand them on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from unlgen.languages.my.mynnet import FrameSlot
from unlgen.lexicon.bilingual import is_latin
from unlgen.parse import Span

BARE = "bare"
PERSON = frozenset({"person", "animate", "proper"})
FINAL = "final"
"""The link of a clause that ends its sentence."""
GENITIVES = ("of", "located", "concerning", "called", "being", "such-as", "aged")
NEARBY = 8
"""How many phrases back to look, so that time grows with the length of a sentence and not its square."""
_NOT_THINGS = frozenset(("animate", "organization", "time", "proper"))


@dataclass(slots=True, eq=False)
class MyanmarWord:
    form: str
    lemma: str
    kind: str
    """Its word class."""
    pos: str
    span: Span | None
    inflection: str = ""
    english: str = ""
    kinds: frozenset[str] = frozenset()
    head: MyanmarWord | None = None
    label: str = ""
    meaning: str = ""
    frame: str = ""
    role: str = ""
    whole: Span | None = None
    """For the head of a quotation or a word with a parenthesis: the place of the whole."""

    @property
    def reach(self) -> Span:
        return self.whole or self.span or (0, 0)

    @property
    def is_thing(self) -> bool:
        return bool(self.kinds) and self.kinds.isdisjoint(_NOT_THINGS)

    @property
    def is_unknown(self) -> bool:
        is_open = self.kind in ("noun", "name", "verb", "adjective", "adverb", "pronoun")
        return is_open and not (self.english or self.kinds - {"proper", "pronoun"} or is_latin(self.lemma))

    @property
    def is_foreign_name(self) -> bool:
        return self.kind in ("noun", "name") and is_latin(self.lemma)

    def attach(self, head: MyanmarWord, label: str) -> None:
        self.head, self.label = head, label


@dataclass(slots=True, eq=False)
class MyanmarPhrase:
    """A noun phrase, an adverb or a verb group. A verb group grows into a clause."""

    type: str
    """NP, VP, Adv, or Link for a word that introduces the sentence."""
    head: MyanmarWord
    start: int
    end: int
    kinds: frozenset[str] = frozenset()
    case: str = BARE
    """The gloss of its postposition or subordinator."""
    link: str = ""
    """For a predicate, the class of the word that ties it to what follows, or `FINAL`, or `BARE`."""
    markers: list[MyanmarWord] = field(default_factory=list)
    """The function words after the head, which mark a whole coordination."""
    comma: bool = False
    subject: MyanmarWord | None = None
    located: MyanmarWord | None = None
    """The noun of a phrase whose head is a word such as "under"."""
    inner_nouns: list[MyanmarWord] = field(default_factory=list)
    """The nouns of a compound, but for the last."""
    free_slots: Sequence[FrameSlot] = ()
    """What a clause leaves empty of its verb's pattern."""

    @property
    def noun(self) -> MyanmarWord:
        return self.located or self.head

    @property
    def is_marked_subject(self) -> bool:
        return self.case in ("subject", "topic")

    @property
    def may_be_subject(self) -> bool:
        if self.is_a("clause") or (self.is_a("time") and self.case != "topic"):
            return False
        return self.is_marked_subject or (self.case == BARE and self.is_a("person"))

    @property
    def awaits_noun(self) -> bool:
        return self.head.kind in ("determiner", "adjective") and self.case == BARE and not self.markers

    def is_a(self, *kinds: str) -> bool:
        """Whether it is of any of these kinds."""
        return not self.kinds.isdisjoint(kinds)

    def has(self, kind: str, *glosses: str) -> bool:
        return any(word.kind == kind and (not glosses or word.lemma in glosses) for word in self.markers)
