"""Word entries and the links between them: the one shape that every input takes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from unlgen.matching import Values
from unlgen.parse import Span
from unlgen.words.traits import Traits, Vocabulary, WordTraits

ROOT = "ROOT"
PUNCT = "PUNCT"
MARKING = frozenset({"CASE", "SUBORD", "COORD", "AUX", "COP", "DET", "NEG", "EXPL", PUNCT})
"""The functions of function words. Every other function links two content words."""


class _Bits(dict[str, int]):
    def __missing__(self, function: str) -> int:
        return self.setdefault(function, 1 << len(self))


FUNCTION_BITS = _Bits()


class WordEntry:
    """A word. It has one primary head, and may be shared with other heads."""

    __slots__ = (
        "form",
        "functions",
        "index",
        "link",
        "links",
        "parts",
        "position",
        "scopes",
        "shared",
        "span",
        "traits",
    )

    link: Link
    """The link from its primary head."""

    def __init__(self, position: int, form: str, span: Span | None, traits: WordTraits) -> None:
        self.position = position
        """Its token's number, from 1. Words that rules add are numbered after the tokens."""
        self.index = position
        """The number that the input calls it by."""
        self.form = form
        self.span = span
        self.traits = traits
        self.links: list[Link] = []
        """The links to its dependents. `take` adds one."""
        self.functions = 0
        """The `FUNCTION_BITS` of every link that it has, or has had."""
        self.shared: Sequence[Link] = ()
        """The links from its other heads."""
        self.parts: list[tuple[WordEntry, str]] | tuple[()] = ()
        """The tokens merged into it, itself included, each with its spelling."""
        self.scopes: tuple[str, ...] = ()
        """For each scope around it, from the inside out, the step that opened it."""

    @property
    def lemma(self) -> str:
        return self.traits.lexeme.spelling

    @property
    def pos(self) -> str:
        return self.traits.grammar.use.pos

    @property
    def features(self) -> Values:
        return {**self.traits.values, **self.traits.lexeme.values}

    def take(self, link: Link) -> None:
        self.links.append(link)
        self.functions |= FUNCTION_BITS[link.function]

    def __repr__(self) -> str:
        return f"{self.lemma}:{self.index}"


class Link:
    """A grammatical function that `dependent` has in `head`."""

    __slots__ = ("dependent", "function", "head", "marker", "outside", "traits")

    def __init__(self, head: WordEntry, function: str, dependent: WordEntry, traits: Traits) -> None:
        self.head = head
        self.function = function
        self.dependent = dependent
        self.traits = traits
        self.marker: WordEntry | None = None
        """The preposition or conjunction that introduces the dependent."""
        self.outside = 0
        """How many of the head's scopes the link stands outside."""

    @property
    def features(self) -> Values:
        return self.traits.values

    def __repr__(self) -> str:
        return f"{self.function}({self.head!r}, {self.dependent!r})"


class Sentence:
    """The word entries of one record. Structure rules change it in place."""

    __slots__ = (
        "added",
        "last_in_order",
        "links",
        "ordered",
        "passed",
        "terms",
        "text",
        "tokens",
        "top",
        "unspelt",
        "vocabulary",
    )

    def __init__(
        self,
        text: str,
        tokens: list[WordEntry],
        ordered: bool,
        vocabulary: Vocabulary,
    ) -> None:
        self.text = text
        self.tokens = tokens
        """An entry for each token of the input, merged ones included."""
        self.added: list[WordEntry] = []
        self.terms: Sequence[WordEntry] = ()
        """The user's terms of several words, which built-in rules leave as they are."""
        self.ordered = ordered
        self.last_in_order = len(tokens) if ordered else 0
        """The words from position 1 to this one stand in the order of the sentence."""
        self.passed: dict[tuple[int, int], int] = {}
        """For a token that is merged away and a direction, how far the tokens beyond it are too."""
        self.unspelt: dict[WordEntry, None] = {}
        """Words of very many parts, which have taken more since they were spelt."""
        self.vocabulary = vocabulary
        self.top = WordEntry(0, "", None, vocabulary.blank_word)
        """Not a word: the head of each ROOT link."""
        self.links: list[Link] = []
        """Every link, heads before their dependents as of the last stage. Cut links have no function."""

    @property
    def entries(self) -> list[WordEntry]:
        """The words, in the order of the input."""
        return [word for word in self.tokens + self.added if word.link.function]

    def dismantle(self) -> None:
        """Break the reference cycles, so that the words are freed at once and no garbage collection runs."""
        del self.top.links
        for word in self.tokens + self.added:
            del word.link, word.links, word.shared

    def links_above(self, word: WordEntry) -> Iterator[Link]:
        """Yield the primary links from a word up to the top."""
        while word is not self.top:
            yield word.link
            word = word.link.head

    def is_under(self, word: WordEntry, ancestor: WordEntry) -> bool:
        """Whether `word` is `ancestor` or lies below it."""
        while word is not ancestor:
            if word is self.top:
                return False
            word = word.link.head
        return True
