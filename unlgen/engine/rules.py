"""Rules as the compiler leaves them, and as the cache holds them."""

from __future__ import annotations

from typing import ClassVar

from unlgen.matching import AllOf, Test
from unlgen.matching.conditions import Compiled


class Text(Compiled, frozen=True):
    """An argument that stands for itself. A plain string is the name of a word."""

    text: str


class Edit(Compiled, frozen=True):
    """Calls the function of this name in `unlgen.words.edits`."""

    phase: ClassVar[str] = "structure"
    name: str
    arguments: tuple[str | Text, ...]


class Copy(Compiled, frozen=True):
    """``feature=source.its_feature``"""

    feature: str
    source: str
    its_feature: str


class SetFeatures(Compiled, frozen=True):
    phase: ClassVar[str] = "structure"
    target: str
    values: tuple[tuple[str, str], ...]
    copies: tuple[Copy, ...]


class OpenScope(Compiled, frozen=True):
    phase: ClassVar[str] = "structure"
    word: str


class Relate(Compiled, frozen=True):
    """Writes an arc. An end that is `Text` is a new node."""

    phase: ClassVar[str] = "relations"
    relation: str
    source: str | Text
    target: str | Text


class NoArc(Compiled, frozen=True):
    phase: ClassVar[str] = "relations"


class Mark(Compiled, frozen=True):
    phase: ClassVar[str] = "attributes"
    word: str
    attributes: tuple[str, ...]
    on_scope: bool


Action = Edit | SetFeatures | OpenScope | Relate | NoArc | Mark


class Row(Compiled, frozen=True):
    """A rule's condition and actions, with one row of its table filled in."""

    condition: AllOf
    actions: tuple[Action, ...]
    tests: dict[str, list[Test]]
    """What the index settles of the "link", the "head" and the "dependent"."""
    rest: AllOf
    """What is left to evaluate."""


class Rule(Compiled, frozen=True):
    """A rule as its author knows it."""

    id: str
    doc: str
    phase: str
    step: str
    source: str
    line: int
    examples: tuple[str, ...]
    last_resort: bool
    rows: tuple[Row, ...]
    added: bool = False
    """Whether it is the user's, and takes no built-in rule's place."""

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Rule({self.id!r}, {self.source}:{self.line})"


def weight_name(rule: Rule) -> str:
    """Return what a rule is called under ``weights``."""
    return rule.id.removeprefix(f"{rule.step}-")


class Feature(Compiled, frozen=True):
    """Something that rules can test or set, `of` a "word" or a "link". With no `values`, any may occur."""

    of: str
    doc: str
    values: tuple[str, ...]


class RuleSet(Compiled, frozen=True):
    features: dict[str, Feature]
    steps: dict[str, tuple[str, str]]
    """The stage and the doc of each structure step."""
    rules: tuple[Rule, ...]
    """In the order in which they are tried."""
    notes: tuple[str, ...]
    """What the user's files ask for that has no effect."""
    disabled: dict[str, str]
    """The file and line that disable each rule that is left out."""
