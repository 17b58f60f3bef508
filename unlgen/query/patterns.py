"""The short notation for arcs and attributes that examples, suites and searches share.

agt(eat, boy)               an arc, by headword
obj(claim, [leave])         a scope, by its entry word
gol|plt(go, school|*)       any of these; * is anything
eat @past -@not             attributes that a word has or lacks; eat.@past says the same
bank(icl>slope>thing)       one sense of a word
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unlgen.errors import UnlgenError, did_you_mean
from unlgen.graph.labels import ATTRIBUTES, RELATIONS
from unlgen.graph.notation import fold, tidy_restriction, unquote
from unlgen.matching import AllOf, Follow, Test

ANY = "*"

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_ARC = re.compile(r"(?P<relations>[\w|*]+)\s*\((?!\w+[<>])(?P<ends>.*)\)")
_MARK = re.compile(r"(?:\s|\.)(-?)@([\w-]+)$")
_WORD = re.compile(rf'(?P<names>(?:{_QUOTED}|[^"()\[\],;@])++)(?:\((?P<restriction>\w+[<>].*)\))?')
_SCOPE_ID = re.compile(r"\w:\w+\s*\(|[(,]\s*:\w+\s*[.,)]")


class WordPattern(NamedTuple):
    """A word or, in square brackets, the scope that has it as its entry."""

    names: frozenset[str]
    """Empty for any."""
    restriction: str | None = None
    is_scope: bool = False
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()

    @property
    def condition(self) -> AllOf:
        tests = [Test("attributes", (name,)) for name in self.has]
        if self.lacks:
            tests.append(Test("attributes", self.lacks, negated=True))
        if self.names or self.is_scope:
            tests.append(Test("kind", ("scope" if self.is_scope else "node",)))
        if self.names:
            tests.append(Test("headword", tuple(self.names)))
        if self.restriction is not None:
            tests.append(Test("restriction", (self.restriction,)))
        return AllOf(tuple(tests))


class ArcPattern(NamedTuple):
    relations: frozenset[str]
    """Empty for any."""
    source: WordPattern
    target: WordPattern

    @property
    def condition(self) -> AllOf:
        ends = Follow("source", self.source.condition), Follow("target", self.target.condition)
        return AllOf((Test("relation", tuple(self.relations)), *ends) if self.relations else ends)


Pattern = ArcPattern | WordPattern


def parse_pattern(text: str) -> Pattern:
    """Read an arc or a word, or raise an `UnlgenError` that says how to write one."""
    relations, ends = split_arc(text)
    words = [parse_word(end, text.strip()) for end in ends]
    return ArcPattern(relations, *words) if words[1:] else words[0]


def split_arc(text: str) -> tuple[frozenset[str], list[str]]:
    """Return an arc's relations and its two ends. A word has no relations, and is its only end."""
    text = text.strip()
    if _SCOPE_ID.search(re.sub(_QUOTED, "", text)):
        raise UnlgenError(f'"{text}" has a scope\'s number: name a scope by its entry word, as in [leave]')
    if not (arc := _ARC.fullmatch(text)):
        return frozenset(), [text]
    ends = split(arc["ends"], ",")
    if len(ends) != 2:
        raise UnlgenError(f'"{text}" needs two words with a comma between them, as in agt(eat, boy)')
    relations = _choices(arc["relations"].lower().split("|"))
    for relation in sorted(relations - set(RELATIONS)):
        raise UnlgenError(f'unknown relation "{relation}"{did_you_mean(relation, RELATIONS)}')
    return relations, ends


def split(text: str, separator: str) -> list[str]:
    """Split at each separator that is outside quotes and round brackets."""
    parts = re.findall(rf"(?:{_QUOTED}|\([^()]*+\)|[^{separator}])++", text)
    return [part.strip() for part in parts if part.strip()]


def words_of(pattern: Pattern) -> Iterator[WordPattern]:
    yield from (pattern.source, pattern.target) if isinstance(pattern, ArcPattern) else (pattern,)


def parse_word(text: str, whole: str) -> WordPattern:
    """`whole` is the pattern that an error quotes."""
    has: list[str] = []
    lacks: list[str] = []
    while mark := _MARK.search(text):
        if mark[2] not in ATTRIBUTES:
            hint = did_you_mean(f"@{mark[2]}", (f"@{name}" for name in ATTRIBUTES))
            raise UnlgenError(f'unknown attribute "@{mark[2]}"{hint}')
        (lacks if mark[1] else has).insert(0, mark[2])
        text = text[: mark.start()].rstrip()
    is_scope = text.startswith("[") and text.endswith("]")
    word = _WORD.fullmatch(text[1:-1] if is_scope else text)
    if not word or not word["names"].strip():
        raise UnlgenError(
            f'cannot read "{whole}": write an arc as agt(eat, boy) and an attribute as eat.@past; '
            "put a word that holds brackets or commas in double quotes"
        )
    names = frozenset(fold(unquote(name)) for name in _choices(split(word["names"], "|")))
    restriction = word["restriction"] and tidy_restriction(word["restriction"])
    return WordPattern(names, restriction, is_scope, tuple(has), tuple(lacks))


def _choices(names: Iterable[str]) -> frozenset[str]:
    return frozenset() if ANY in (choices := frozenset(names)) else choices
