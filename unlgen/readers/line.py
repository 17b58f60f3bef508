"""Read graphs as ``--to line`` writes them, or as a model does, with any spacing between the marks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from unlgen.errors import RecordError
from unlgen.graph.model import Graph
from unlgen.graph.notation import tidy_restriction, unquote
from unlgen.readers.unl_assembly import Mention, Statement, assemble
from unlgen.support.limits import check_depth

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_PLAIN = r'[^\s()\[\]{}:;,@#"\\]++'
_TOKEN = re.compile(
    rf"\s*+(?:(?P<word>{_QUOTED}|{_PLAIN}(?:\s++{_PLAIN})*+)|:(?P<role>[^\W\d][\w-]*+)|@(?P<attribute>[\w-]++)"
    r"|(?P<number>#\d++)|(?P<mark>\S))"
)
_RESTRICTION = re.compile(rf"\s*\(({_QUOTED}(?=\))|[^()]*+(?=\)))\)|\s*\(")
_BRACKET = re.compile(r"[()]")
_ARC = r" :(?:agt|obj|aoj|mod|man|and|plc|tim|qua|pos|gol|nam)(?:-of)? \S"
_ATTRIBUTE = r" @(?:past|present|future|def|indef|pl|imperative|exclamation)(?: [@:]|[\])]|$)"
OWN_LINE = re.compile(rf"(?m)^(?![\s#:]|\(\w+ / )(?:.{{1,300}}?)(?:{_ARC}|{_ATTRIBUTE})")


def recognises(head: str) -> bool:
    return " :" in head and bool(OWN_LINE.search(head))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A blank line is an empty graph, so that line N of a model's output stays record N."""
    return enumerate(lines, 1)


def decode(body: str) -> Graph:
    return Graph(*assemble(_Parser(body).statements()), id="")


@dataclass(slots=True, eq=False)
class _Member:
    """A word, a scope, or a number that stands for one of them."""

    name: str
    headword: str | None = None
    restriction: str = ""
    number: str = ""
    attributes: set[str] = field(default_factory=set)


@dataclass(slots=True)
class _Level:
    """What stands between one pair of brackets."""

    closer: str
    home: str | None
    opens_scope: bool
    """Whether its first word is the entry."""
    head: _Member | None = None
    role: str = ""


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at, self._column = text, 0, 0
        self._levels = [_Level("", None, opens_scope=True)]
        self._last: _Member | None = None
        """What an attribute or a number would belong to."""
        self._scopes: list[_Member] = []
        self._scope_numbers = count(1)
        self._numbered: dict[str, _Member] = {}
        self._facts: list[tuple[str | None, str | None, list[_Member]]] = []
        self._entries: list[tuple[_Member, str | None]] = []

    def statements(self) -> list[Statement]:
        while token := _TOKEN.match(self._text, self._at):
            kind = str(token.lastgroup)
            self._at, self._column = token.end(), token.start(kind) + (kind not in ("role", "attribute"))
            getattr(self, f"_{kind}")(token[kind])
        self._column = len(self._text) + 1
        self._close("")
        entries = [(None, home, (self._mention(member, {"entry"}),)) for member, home in self._entries]
        facts = [(role, home, tuple(map(self._mention, members))) for role, home, members in self._facts]
        return [*facts, *entries]

    def _mention(self, member: _Member, marks: Iterable[str] = ()) -> Mention:
        if member.name.startswith("#") and not (member := self._numbered.get(member.name, member)).number:
            raise RecordError(
                f"{member.name} stands for no word; its word is followed by {member.name}", line=1
            )
        attributes = frozenset([*member.attributes, *marks])
        return Mention(member.headword, member.restriction, (member.name,), attributes)

    def _fail(self, message: str) -> RecordError:
        return RecordError(f"column {self._column}: {message}", line=1)

    def _word(self, text: str) -> None:
        headword = unquote(text) if text[0] == '"' else " ".join(text.split())
        self._place(_Member(f"w{self._at}", headword, self._restriction()))

    def _restriction(self) -> str:
        if not (found := _RESTRICTION.match(self._text, self._at)):
            return ""
        self._at, depth = found.end(), 1
        if found[1] is not None:
            return unquote(found[1]) if found[1].startswith('"') else tidy_restriction(found[1])
        for bracket in _BRACKET.finditer(self._text, self._at):
            check_depth(depth := depth + (1 if bracket[0] == "(" else -1))
            if not depth:
                self._at = bracket.end()
                return tidy_restriction(self._text[found.end() : bracket.start()])
        raise self._fail("this word's restriction is never closed")

    def _place(self, member: _Member) -> None:
        """Make a member the head of its level, or else the end of the relation before it."""
        level = self._levels[-1]
        if level.head is None:
            level.head = member
            if level.opens_scope:
                self._entries.append((member, level.home))
            self._facts.append((None, level.home, [member]))
            if level.closer == ")":
                self._link(self._levels[-2], member)
        else:
            self._link(level, member)
        self._last = member

    def _link(self, level: _Level, member: _Member) -> None:
        if not level.role or level.head is None:
            raise self._fail("a relation such as :agt is missing before this")
        ends = [member, level.head] if level.role.endswith("-of") else [level.head, member]
        self._facts.append((level.role.removesuffix("-of"), level.home, ends))
        level.role = ""

    def _role(self, name: str) -> None:
        level = self._levels[-1]
        if level.head is None or level.role:
            raise self._fail(f"a word is missing before :{name}")
        level.role, self._last = name, None

    def _attribute(self, name: str) -> None:
        if self._last is None or (self._last.name.startswith("#") and name != "entry"):
            raise self._fail(f"@{name} must follow a word")
        if name == "entry":
            self._entries.append((self._last, self._levels[-1].home))
        else:
            self._last.attributes.add(name)

    def _number(self, number: str) -> None:
        if self._last is None or self._last.number or self._last.name.startswith("#"):
            self._place(_Member(number))
        elif self._numbered.setdefault(number, self._last) is self._last:
            self._last.number = number
        else:
            raise self._fail(f"{number} is given to two words")

    def _mark(self, mark: str) -> None:
        level = self._levels[-1]
        if mark == "(" and level.role:
            self._levels.append(_Level(")", level.home, opens_scope=False))
        elif mark == "[":
            scope = _Member(f"{next(self._scope_numbers):02}")
            self._place(scope)
            self._scopes.append(scope)
            self._facts.append((None, f":{scope.name}", []))
            self._levels.append(_Level("]", f":{scope.name}", opens_scope=True))
        elif mark == ";" and level.closer != ")" and not level.role:
            level.head, level.opens_scope = None, False
        elif mark in ")]":
            self._close(mark)
        else:
            raise self._fail(f'"{mark}" cannot stand here; a word that holds it goes in double quotes')
        self._last = self._scopes.pop() if mark == "]" else None

    def _close(self, mark: str) -> None:
        level = self._levels.pop()
        if level.role or (level.head is None and level.closer == ")"):
            raise self._fail(f"a word is missing after {f':{level.role}' if level.role else '('}")
        if level.closer != mark:
            raise self._fail(f'"{level.closer}" is missing' if level.closer else f'"{mark}" closes nothing')
