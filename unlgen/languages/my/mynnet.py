"""MynNet, the Myanmar FrameNet, and the slots that realise its frame elements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from unlgen.parse import Span
from unlgen.support.cache import cached
from unlgen.support.resources import LEXICONS

FOLDER = LEXICONS / "my"


@dataclass(frozen=True, eq=False)
class FrameSlot:
    """A way to realise a frame element: a phrase type, a function, and the phrases that fit."""

    name: str
    phrase: str
    function: str
    label: str
    meaning: str
    fits: Mapping[str, Sequence[tuple[frozenset[str], float]]]
    """For each case, the kinds that a phrase may be of, and its score then."""

    def score(self, case: str, kinds: frozenset[str]) -> float:
        for needed, score in self.fits.get(case, ()):
            if needed <= kinds:
                return score
        return 0


class Element(NamedTuple):
    """A frame element in a pattern. With a `kind`, only phrases of that kind fill it."""

    role: str
    slot: FrameSlot
    kind: str = ""


Pattern = tuple[Element, ...]


class AnnotatedExample(NamedTuple):
    text: str
    target: Span
    roles: Sequence[tuple[str, int, int]]


@dataclass(eq=False)
class MynNetFrame:
    name: str
    domain: str
    elements: Mapping[str, str]
    """The core type of each."""
    relations: Mapping[str, Sequence[str]]
    patterns: Sequence[Pattern]
    modifiers: Sequence[Element]
    examples: Sequence[AnnotatedExample] = ()
    units: list[LexicalUnit] = field(default_factory=list)

    def core_type(self, role: str) -> str:
        """A modifier that the frame does not list is extra-thematic."""
        return self.elements.get(role, "extra-thematic")

    def realisation(self, role: str) -> FrameSlot | None:
        elements = (element for pattern in (*self.patterns, self.modifiers) for element in pattern)
        return next((element.slot for element in elements if element.role == role), None)


class LexicalUnit(NamedTuple):
    lemma: str
    pos: str
    english: str
    rare: bool
    frame: MynNetFrame

    @property
    def synonyms(self) -> list[str]:
        alike = (x.lemma for x in self.frame.units if (x.pos, x.english) == (self.pos, self.english))
        return [lemma for lemma in alike if lemma != self.lemma]


class MynNet:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.files = [*sorted(folder.glob("*/*.yaml")), Path(__file__).with_name("schema.py")]
        self.grammar, frames = cached("mynnet", self.files, lambda: _compile(folder))
        self.slots = {name: _slot(name, slot) for name, slot in self.grammar["slots"].items()}
        self._modifiers = [(x["roles"], _slot(name, x)) for name, x in self.grammar["modifiers"].items()]
        self.frames = {name: self._frame(name, frame) for name, frame in frames.items()}
        self.units: dict[str, list[LexicalUnit]] = {}
        """The meanings of each lemma, the usual ones first."""
        for unit in sorted((x for frame in self.frames.values() for x in frame.units), key=lambda x: x.rare):
            self.units.setdefault(unit.lemma, []).append(unit)
        self.defaults = {pos: self._default(x) for pos, x in self.grammar["default_patterns"].items()}
        """The nameless frames of verbs and adjectives that MynNet lacks."""

    def _frame(self, name: str, data: Mapping[str, Any]) -> MynNetFrame:
        elements = data["elements"]
        frame = MynNetFrame(
            name,
            data["domain"],
            elements,
            data["relations"],
            [self._pattern(pattern) for pattern in data["patterns"]],
            [
                Element(next((x for x in roles if x in elements), roles[0]), slot)
                for roles, slot in self._modifiers
            ],
            [AnnotatedExample(text, tuple(target), roles) for text, target, roles in data["examples"]],
        )
        frame.units = [
            LexicalUnit(lemma, pos, english, rare, frame) for lemma, pos, english, rare in data["units"]
        ]
        return frame

    def _default(self, pattern: Sequence[Sequence[str]]) -> MynNetFrame:
        modifiers = [Element(roles[0], slot) for roles, slot in self._modifiers]
        elements = {x.role: "peripheral" for x in modifiers} | {role: "core" for role, _, _ in pattern}
        return MynNetFrame("", "", elements, {}, [self._pattern(pattern)], modifiers)

    def _pattern(self, elements: Sequence[Sequence[str]]) -> Pattern:
        return tuple(Element(role, self.slots[slot], kind) for role, slot, kind in elements)


@cache
def load() -> MynNet:
    return MynNet()


def _compile(folder: Path) -> list[dict[str, Any]]:
    from unlgen.languages.my import schema

    grammar = schema.compile_grammar(folder / "grammar")
    return [grammar, schema.compile_frames(folder / "mynnet", grammar["slots"])]


def _slot(name: str, data: Mapping[str, Any]) -> FrameSlot:
    fits: dict[str, list[tuple[frozenset[str], float]]] = {}
    for key, score in data["fits"].items():
        case, *kinds = key.split()
        fits.setdefault(case, []).append((frozenset(kinds), score))
    return FrameSlot(name, data["phrase"], data["function"], data["label"], data["meaning"], fits)
