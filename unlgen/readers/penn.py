"""Read Penn brackets, as treebanks and the parsers of Charniak, Collins and Stanford write them."""

from __future__ import annotations

import re
from itertools import accumulate
from pathlib import Path
from typing import Any

from unlgen.errors import RecordError
from unlgen.parse import EMPTY, Constituent, Parse, Token
from unlgen.readers.grammar import Grammar
from unlgen.readers.penn_records import GAVE_UP, LIST_HEADER, NO_PARSE, split
from unlgen.readers.tokenized import restore_text, unescape
from unlgen.support.limits import MAX_DEPTH, MAX_WORDS, check_depth, check_words

__all__ = ["OWN_LINE", "decode", "recognises", "split"]

_TREE = re.compile(
    r"^[ \t]*\((?:\s*\()?\s*[A-Z][^\s()]*\s*\([A-Z$`'\",.:#-][^\s()]*[\s(]"
    r"|^\( *\(CODE |^PROB \d+ \S+ \d+ *$|^\(TOP~",
    re.MULTILINE,
)
# With scores, the headers of n-best lists, Collins's dump of scores, and dependencies beside the trees.
OWN_LINE = re.compile(
    r"\s*(?:\(\s*(?:[()]|$|[A-Z$`'\",.:#-][^\sa-z()]*(?:[\s(~]|$))|\)|-?\d[\d.e+-]*(?:\s+\S+)?\s*$"
    rf"|[A-Z][^\sa-z]* -?\d|[a-z][^\s(),]*\(\S|\[Text=|Sentence #|{NO_PARSE})"
)
# RASP's trees have brackets too, around words that are numbered or between bars.
_NOT_A_TREE = re.compile(r"^\(.*\) -?\d+ ; \(", re.MULTILINE)
_NO_PARSE = re.compile(r"\s*\(\s*\w*\s*(?:\(\s*\)\s*)?\)\s*|\s*\(TOP(?: [^\s()]+/[^\s()]+){2,} ?\)\s*")
_BRACKET = re.compile(r"[()]")
_WORD = re.compile(r"(?<=\s)[^\s()]++(?=\s*+[^\s(]|\s*+\([^\s()]*~)")
# Parsers that are given raw tokens print them raw: (-LRB- (), (-RRB- )), (NN f(x)), (SYM :)).
_RAW_BRACKET = re.compile(r"(\([^\s()~]+ )([^\s()]*\(|\)|[^\s()]+\([^\s()]*\)[^\s()]*)(?=\))")
_RAW_SMILEY = re.compile(r"(\([^\s():]+ [:;=]-?)\)(?=\))")
_COLLINS_CATEGORY = re.compile(r"^(NP)B\b|^(S)G\b")

_Node = tuple[str, "str | list[_Node]"]


class _Builder:
    def phrase(self, children: list[Any]) -> _Node:
        opening, *parts = children
        label, lexicalised, _ = opening[1:].strip().partition("~")
        if not parts:
            raise RecordError(f'the phrase "({label[:30]})" has no words', line=opening.line)
        return _COLLINS_CATEGORY.sub(r"\1\2", label) if lexicalised else label, parts

    def leaf(self, children: list[str]) -> _Node:
        tag, word = children[0][1:-1].split()
        return tag, word

    def tagged(self, children: list[str]) -> _Node:
        word, _, tag = children[0].rpartition("/")
        return (EMPTY, "*T*") if tag == "TRACE" else (tag.removeprefix("PUNC") or tag, word)


_GRAMMAR = Grammar(
    Path(__file__).with_suffix(".lark"), _Builder(), {"OPEN": '"("', "LEAF": '"("', "TAGGED": ""}
)


def recognises(head: str) -> bool:
    return bool(_TREE.search(head)) and not _NOT_A_TREE.search(head)


def decode(body: str) -> Parse:
    id = None
    if header := LIST_HEADER.match(body):
        id, body = header[2], body[header.end() :]
    if body.strip() in ("", NO_PARSE) or _NO_PARSE.fullmatch(body):
        raise RecordError(GAVE_UP)
    body = _escape_raw_brackets(body)
    _check_limits(body)
    tree = _flatten(_GRAMMAR.parse(body))
    tokens = [Token(unescape(word), xpos=tag) for tag, _, word in tree if word and tag != EMPTY]
    scheme = "charniak" if tree[-1].label == "S1" else "penn"
    return Parse(tokens, scheme, restore_text(tokens), id, tree=tree)


def _escape_raw_brackets(body: str) -> str:
    body = _RAW_BRACKET.sub(lambda raw: raw[1] + raw[2].replace("(", "-LRB-").replace(")", "-RRB-"), body)
    surplus = body.count(")") - body.count("(")
    return _RAW_SMILEY.sub(r"\1-RRB-", body, count=surplus) if surplus > 0 else body


def _check_limits(body: str) -> None:
    """Refuse a huge tree before the slower grammar sees it."""
    if body.count("(") > MAX_DEPTH:
        check_depth(max(accumulate(1 if mark == "(" else -1 for mark in _BRACKET.findall(body))))
    if len(body) > 4 * MAX_WORDS:
        empty = body.count(EMPTY)
        check_words(max(len(_WORD.findall(body)) - empty, empty))


def _flatten(root: _Node) -> list[Constituent]:
    tree, pending = [], [root]
    while pending:
        label, content = pending.pop()
        if isinstance(content, str):
            tree.append(Constituent(label, 0, content))
        else:
            tree.append(Constituent(label, len(content), ""))
            pending += content
    tree.reverse()
    return tree
