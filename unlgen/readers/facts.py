"""Read LFG transfer facts: ``SUBJ,eat:2,boy:1``, ``SUBJ(eat:2, boy:1)`` or ``• SUBJ,eat2,boy1``."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen.errors import RecordError
from unlgen.parse import Parse
from unlgen.readers.fstructure import Fact, Node, to_parse
from unlgen.readers.grammar import Grammar
from unlgen.support.limits import check_words

if TYPE_CHECKING:
    from lark import Token

_FACT_LINE = re.compile(
    r"[ \t•*·–-]*(?:[A-Z_][A-Z\d_-]* *[,(][^,()]*[^\s,()]\d+|[a-z_-]+ *[,(][^,()]+:\d+) *,[^,]+[,.]?\s*$"
)
OWN_LINE = re.compile(r"[ \t•*·–-]*[\w-]+ *[,(][^,]*\d *,|\s*[#%]")
_COMMENT = re.compile(r"^[ \t]*[#%]+[^\S\n]*(sent_id|id|text)[^\S\n]*[=:](.*)", re.MULTILINE)
_NODE_IN_LINE = re.compile(r"[,(] *([^,()]*?[^\s,():\d]):?(\d+) *(?=[,)]|$)")
_NODE = re.compile(r"(.+):(\d{1,9})")
_PASTED_NODE = re.compile(r"(.*\D)(\d{1,9})")
_INDEX = re.compile(r":(\d+)")
_ESCAPE = re.compile(r"\\(.)")


def recognises(head: str) -> bool:
    lines = [line for line in head.split("\n", 60)[:60] if line.strip() and not _is_comment(line)]
    return 2 * sum(len(line) < 200 and bool(_FACT_LINE.match(line)) for line in lines) > len(lines)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A sentence ends at a blank line, unless the facts after it go on with the same words."""
    record: _Facts | None = None
    for block in _blocks(lines):
        if record and record.goes_on_in(block):
            record.extend(block)
            continue
        if record and record.facts:
            yield record.start, "\n".join(record.lines)
        record = block
    if record and record.facts:
        yield record.start, "\n".join(record.lines)


def decode(body: str) -> Parse:
    # Refuse a huge sentence before the slower grammar sees it.
    check_words(len(set(_INDEX.findall(body))))
    comments = {key: value.strip() for key, value in _COMMENT.findall(body)}
    facts = [_fact(*parts) for parts in _GRAMMAR.parse(body)]
    return to_parse(facts, comments.get("text", ""), comments.get("sent_id") or comments.get("id"))


class _Facts:
    """Some lines, with what they show of the sentence that they belong to."""

    def __init__(self, start: int) -> None:
        self.start = start
        self.lines: list[str] = []
        self.facts: set[str] = set()
        self.words: dict[str, str] = {}
        self.closed = self.announced = False

    def add(self, line: str) -> None:
        self.lines.append(line)
        if _is_comment(line):
            self.announced |= bool(_COMMENT.match(line))
        else:
            self.facts.add(line.strip())
            self.words |= {index: word for word, index in _NODE_IN_LINE.findall(line[:200])}
            self.closed = line.rstrip().endswith(").")

    def goes_on_in(self, block: _Facts) -> bool:
        if not self.facts:
            return True
        if self.closed or block.announced or not self.facts.isdisjoint(block.facts):
            return False
        same = [self.words[index] == word for index, word in block.words.items() if index in self.words]
        return all(same) and (bool(same) or min(len(self.facts), len(block.facts)) < 2)

    def extend(self, block: _Facts) -> None:
        self.lines += [""] * (block.start - self.start - len(self.lines)) + block.lines
        self.facts |= block.facts
        self.words |= block.words
        self.closed = block.closed


def _blocks(lines: Iterable[str]) -> Iterator[_Facts]:
    block: _Facts | None = None
    for number, line in enumerate(lines, 1):
        if block and (not line.strip() or block.closed or (block.facts and _COMMENT.match(line))):
            yield block
            block = None
        if line.strip():
            block = block or _Facts(number)
            block.add(line)
    if block:
        yield block


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "%"))


def _fact(name: Token, first: str, second: str) -> Fact:
    first, second = first.strip(), second.strip()
    pattern = _NODE if _NODE.fullmatch(first) else _PASTED_NODE
    if not (head := pattern.fullmatch(first)):
        raise RecordError(f'"{first[:40]}" needs its index, as in eat:2', line=name.line)
    dependent = None if name.startswith("_") else pattern.fullmatch(second)
    value = Node(int(dependent[2]), _unquote(dependent[1])) if dependent else _unquote(second)
    return str(name), Node(int(head[2]), _unquote(head[1])), value


def _unquote(text: str) -> str:
    quoted = len(text) > 2 and text[0] == text[-1] == "'"
    return _ESCAPE.sub(r"\1", text[1:-1] if quoted else text)


class _Builder:
    start = fact = list


_GRAMMAR = Grammar(
    Path(__file__).with_suffix(".lark"),
    _Builder(),
    names={"NAME": "a fact such as SUBJ,eat:2,boy:1", "VALUE": "a word or a value", "QUOTED": ""},
)
