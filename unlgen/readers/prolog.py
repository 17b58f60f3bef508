"""Read one Prolog term."""

from __future__ import annotations

import re
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.readers.grammar import Grammar
from unlgen.support.limits import MAX_DEPTH, check_depth

if TYPE_CHECKING:
    from lark import Token

Term = Any
"""``f(a)`` is the tuple ``("f", "a")``, a list is a list, ``var(3)`` is 3, and other numbers are atoms."""

_BRACKET = re.compile(r"'(?:[^'\\\n]|\\.)*'?|%.*|([][()])")
_STEP = {"(": 1, "[": 1, ")": -1, "]": -1, "": 0}
_ESCAPE = re.compile(r"\\(.)|'(')")


class Variable(str):
    __slots__ = ()


class Functor(str):
    """The name of a compound term, which remembers where it stood."""

    line: int | None


def read(text: str) -> Term:
    if len(text) > MAX_DEPTH:
        check_depth(max(accumulate(map(_STEP.__getitem__, _BRACKET.findall(text))), default=0))
    return _GRAMMAR.parse(text)


def _unquote(atom: str) -> str:
    return _ESCAPE.sub(r"\1\2", atom[1:-1]) if atom[0] == "'" else str(atom)


class _Builder:
    items = list

    def start(self, children: list[Term]) -> Term:
        return children[0]

    def compound(self, children: list[Term]) -> Term:
        name = Functor(_unquote(children[0][:-1]))
        name.line = children[0].line
        return name, *children[1:]

    def node(self, children: list[Token]) -> int:
        return int(children[0][4:-1])

    def atom(self, children: list[Token]) -> str:
        return _unquote(children[0])

    def variable(self, children: list[Token]) -> Variable:
        return Variable(children[0])


_GRAMMAR = Grammar(
    Path(__file__).with_suffix(".lark"),
    _Builder(),
    names=dict.fromkeys(("NODE", "FUNCTOR", "ATOM", "VARIABLE", "LSQB"), "a term"),
)
