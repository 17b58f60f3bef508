"""A parser's analysis of one record, still in that parser's own labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Span = tuple[int, int]

EMPTY = "-NONE-"
"""The tag of a tree's leaf that is no word, such as a trace."""

Probabilities = tuple[float, float, float]
"""Of a word's head, of its label and part of speech together, and of its meaning."""
CERTAIN: Probabilities = (1.0, 1.0, 1.0)

Decision = tuple[str, str, str, str]
"""The id of a rule that fired in the parser, the head and the dependent that it saw, and the label so far."""


class Constituent(NamedTuple):
    """A phrase with `size` children, or a word and its tag."""

    label: str
    size: int
    word: str


@dataclass(slots=True)
class Token:
    """One word. The fields follow CoNLL-U, with "" for what the parser does not say."""

    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    feats: str = ""
    """Features as ``Name=value|Name=value``."""
    head: int = 0
    """The head's position, counted from 1; 0 for a root."""
    label: str = ""
    span: Span | None = None
    """Code points in `Parse.text`."""
    sense: str = ""
    """A WordNet sense key, when a model chose one. Outside English, it may be any English translation."""
    meaning: str = ""
    """What the word's phrase is to its head (``instrument``, ``duration``), when a model chose it."""
    frame: str = ""
    """The FrameNet frame that the word evokes, when a labeller chose one."""
    role: str = ""
    """The frame element that the word's phrase fills in its head, when a labeller chose one."""
    probabilities: Probabilities | None = None
    """How sure the embedded parser was, when it took part."""


class OpenLink(NamedTuple):
    """A link between one of `heads` and one of `dependents`, which are positions counted from 1."""

    heads: tuple[int, ...]
    label: str
    dependents: tuple[int, ...]


class Argument(NamedTuple):
    role: str
    core_type: str
    """"core", "peripheral" or "extra-thematic"."""
    span: Span


class Predicate(NamedTuple):
    """A word that evokes a frame, and the spans that fill the frame's elements."""

    unit: str
    frame: str
    span: Span
    arguments: Sequence[Argument] = ()


@dataclass(slots=True)
class Parse:
    """The tokens of one record. Several roots are several sentences."""

    tokens: list[Token]
    scheme: str
    """The name of the file under ``rules/schemes`` that explains the labels."""
    text: str = ""
    id: str | None = None
    more_heads: Sequence[tuple[int, str, int]] = ()
    """(head, label, dependent) for each further head of a token."""
    ordered: bool = True
    """Whether the tokens stand in the order of the sentence."""
    tree: Sequence[Constituent] = ()
    """A constituency tree, each phrase after its children. Its scheme's head rules give the tokens heads."""
    indices: Sequence[int] = ()
    """The parser's own number for each token, where that is not its position."""
    note: str = ""
    """What the user should know about a record that was read, such as which of its readings was taken."""
    predicates: Sequence[Predicate] | None = None
    """What a role labeller found, if one ran."""
    open_links: Sequence[OpenLink] | None = None
    """Links that name words and not places. Its scheme chooses among them, and gives the tokens heads."""
    is_corrected: bool = False
    """Whether a person has corrected it, so that no stored correction replaces it."""
    decisions: Sequence[Decision] = field(default=(), compare=False)

    def decided_by(self, rule: str) -> list[str]:
        """Describe each link on which a rule fired in the parser."""
        return [describe(decision) for decision in self.decisions if decision[0] == rule]

    def links(self) -> list[tuple[int, str, int]]:
        """Return (head, label, dependent) for each token, and then for each further head."""
        own = ((token.head, token.label, position) for position, token in enumerate(self.tokens, 1))
        return [*own, *self.more_heads]


def describe(decision: Decision) -> str:
    _, head, dependent, label = decision
    return head if head is dependent else f"{label or 'unlinked'}({head}, {dependent})"
