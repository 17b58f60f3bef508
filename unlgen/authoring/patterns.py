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
from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.labels import ATTRIBUTES, RELATIONS
from unlgen.graph.notation import fold, quote, spell_attributes, tidy_restriction, unquote

ANY = "*"

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_ARC = re.compile(r"(?P<relations>[\w|*]+)\s*\((?!\w+[<>])(?P<ends>.*)\)")
_MARK = re.compile(r"(?:\s|\.)(-?)@([\w-]+)$")
_WORD = re.compile(rf'(?P<names>(?:{_QUOTED}|[^"()\[\],;@])++)(?:\((?P<restriction>\w+[<>].*)\))?')
_SCOPE_ID = re.compile(r"\w:\w+\s*\(|[(,]\s*:\w+\s*[.,)]")
_NEEDS_QUOTES = re.compile(r'["()\[\]{},;@|*#:\\]|^[-?>\s.]|\s$|^$')


class WordPattern(NamedTuple):
    """A word or, in square brackets, the scope that has it as its entry."""

    names: frozenset[str]
    """Empty for any."""
    restriction: str | None = None
    is_scope: bool = False
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()

    def names_member(self, member: Node | Scope, word: Node | None) -> bool:
        """Whether this is the word meant, whatever its attributes."""
        if isinstance(member, Scope) != self.is_scope and (self.names or self.is_scope):
            return False
        if self.names and not (word and fold(word.headword) in self.names):
            return False
        return self.restriction is None or bool(word and word.restriction == self.restriction)


class ArcPattern(NamedTuple):
    relations: frozenset[str]
    """Empty for any."""
    source: WordPattern
    target: WordPattern


Pattern = ArcPattern | WordPattern


class View:
    """A graph, ready to be searched and to be spelt in the short notation."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.members = graph.members()
        self.words = graph.words()

    def fits(self, pattern: WordPattern, id: str) -> bool:
        member = self.members[id]
        return (
            pattern.names_member(member, self.words.get(id))
            and all(name in member.attributes for name in pattern.has)
            and not any(name in member.attributes for name in pattern.lacks)
        )

    def find(self, pattern: Pattern) -> list[Arc] | list[Node | Scope]:
        return self.arcs(pattern) if isinstance(pattern, ArcPattern) else self.fitting(pattern)

    def arcs(self, pattern: ArcPattern) -> list[Arc]:
        return [
            arc
            for arc in self.graph.arcs
            if (arc.relation in pattern.relations or not pattern.relations)
            and self.fits(pattern.source, arc.source)
            and self.fits(pattern.target, arc.target)
        ]

    def fitting(self, pattern: WordPattern) -> list[Node | Scope]:
        return [member for id, member in self.members.items() if self.fits(pattern, id)]

    def named(self, pattern: WordPattern) -> list[Node | Scope]:
        return self.fitting(pattern._replace(has=(), lacks=()))

    def name(self, id: str, like: WordPattern | None = None) -> str:
        word = self.words.get(id)
        name = ANY if word is None else word.headword
        if word and (_NEEDS_QUOTES.search(name) or not name.isprintable()):
            name = quote(name)
        if word and word.restriction and like and like.restriction:
            name += f"({word.restriction})"
        return f"[{name}]" if isinstance(self.members[id], Scope) else name

    def spell(self, part: Arc | Node | Scope, like: Pattern | None = None) -> str:
        """Return an arc, or a word with all its attributes, as a pattern that it fits.

        Restrictions, and the attributes of an arc's ends, appear where `like` speaks of them.
        """
        models = list(words_of(like)) if like else [None, None]
        if not isinstance(part, Arc):
            return " @".join([self.name(part.id, models[0]), *part.attributes])
        source, target = map(self._end, (part.source, part.target), models)
        return f"{part.relation}({source}, {target})"

    def _end(self, id: str, like: WordPattern | None) -> str:
        attributes = self.members[id].attributes if like and (like.has or like.lacks) else ()
        return self.name(id, like) + spell_attributes(attributes)


def parse_pattern(text: str) -> Pattern:
    """Read an arc or a word, or raise an `UnlgenError` that says how to write one."""
    text = text.strip()
    if _SCOPE_ID.search(re.sub(_QUOTED, "", text)):
        raise UnlgenError(f'"{text}" has a scope\'s number: name a scope by its entry word, as in [leave]')
    if not (arc := _ARC.fullmatch(text)):
        return _word(text, text)
    ends = split(arc["ends"], ",")
    if len(ends) != 2:
        raise UnlgenError(f'"{text}" needs two words with a comma between them, as in agt(eat, boy)')
    relations = _choices(arc["relations"].lower().split("|"))
    for relation in sorted(relations - set(RELATIONS)):
        raise UnlgenError(f'unknown relation "{relation}"{did_you_mean(relation, RELATIONS)}')
    return ArcPattern(relations, _word(ends[0], text), _word(ends[1], text))


def split(text: str, separator: str) -> list[str]:
    """Split at each separator that is outside quotes and round brackets."""
    parts = re.findall(rf"(?:{_QUOTED}|\([^()]*+\)|[^{separator}])++", text)
    return [part.strip() for part in parts if part.strip()]


def words_of(pattern: Pattern) -> Iterator[WordPattern]:
    yield from (pattern.source, pattern.target) if isinstance(pattern, ArcPattern) else (pattern,)


def _word(text: str, whole: str) -> WordPattern:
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
