"""Read UNL documents: our own, the 2005 specification's two forms, and UNL 2010."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from unlgen.errors import RecordError
from unlgen.graph.model import Graph
from unlgen.graph.notation import CACHE_SIZE, tidy_restriction, unquote
from unlgen.readers.grammar import Grammar
from unlgen.readers.unl_assembly import Mention, Statement, assemble
from unlgen.readers.unl_tags import OWN_LINE, Tag, read_tag, recognises, split, tagged
from unlgen.support.limits import check_depth
from unlgen.support.memo import bounded_cache

__all__ = ["OWN_LINE", "decode", "recognises", "split"]

_ID = re.compile(r":(\w+)")
_ATTRIBUTE = re.compile(r"@([\w-]+)")
# Nearly all UNL has this plain form, which is read several times as fast without the grammar.
_NODE_PARTS = (
    r'"(?:[^"\\\n]++|\\.)*+"|(?!\s)(?:[^(),:;."\n]++|\.(?!\s*@))*+',
    r'(?:\([^()"\n]*+\))?',
    r"(?::\w++)?",
    r"(?:\.@[\w-]++)*+",
)
_NODE = "".join(f"(?:{part})" for part in _NODE_PARTS)
_PLAIN_NODE = re.compile("".join(f"({part})" for part in _NODE_PARTS))
_PLAIN_ARC = re.compile(rf"^([a-z]+)(:\w+)?\(({_NODE}), ?({_NODE})\)$", re.MULTILINE)
_PLAIN_RECORD = re.compile(
    r"\[S:([\w.-]+)\]\n\{org:(\w+)\}\n([^\s\[{].*(?<![\s\]}]))\n\{/org\}\n"
    r"\{unl\}\n((?:[a-z].*\)\n)*+)\{/unl\}\n\[/S\](?:\n; provenance = .*)?"
)
_LISTED_ARC = re.compile(r"\s*([0-9A-Z]+)\s*([a-z]+)(:\w\w)?\s*([0-9A-Z]+)\s*")
_CLOSING_TAG = re.compile(r"(\[[/\\](?:[SWR]|unl)\]|\{[/\\][\w-]+\})\s*$", re.IGNORECASE)


class _Builder:
    def start(self, arcs: list[Statement]) -> list[Statement]:
        return arcs

    def arc(self, parts: list[Any]) -> Statement:
        return *_relation(parts[0][:-1]), (parts[1], parts[2])

    def node(self, parts: list[Any]) -> Mention:
        word, restriction, marks = parts
        if hasattr(restriction, "type"):
            restriction = tidy_restriction(restriction[1:-1])
        ids, attributes = _ID.findall(marks or ""), _ATTRIBUTE.findall(marks or "")
        return Mention(
            word and unquote(str(word).rstrip()), restriction or "", tuple(ids), frozenset(attributes)
        )

    def restriction(self, parts: list[Any]) -> str:
        if len(parts) == 1 and getattr(parts[0], "type", None) == "QUOTED":
            return unquote(parts[0].value)
        return tidy_restriction(self.group(parts)[0][1:-1])

    def group(self, parts: list[Any]) -> tuple[str, int]:
        """Return the text of a pair of brackets, and how deeply it nests."""
        depth = 1 + max((part[1] for part in parts if isinstance(part, tuple)), default=0)
        check_depth(depth)
        return f"({''.join(part[0] if isinstance(part, tuple) else part for part in parts)})", depth


_GRAMMAR = Grammar(
    Path(__file__).with_suffix(".lark"),
    _Builder(),
    names={
        "RELATION": 'an arc such as "agt(eat, boy)"',
        "WORD": "a word",
        "QUOTED": "a word",
        "MARKS": "an attribute",
        "FLAT_RESTRICTION": '"("',
        "TEXT": "a restriction",
    },
    starts=("start", "node"),
)


@dataclass
class _Record:
    """The lines of a record, sorted by the block that they stand in."""

    arc_lines: list[str]
    """Blank where the record has something else, so that line numbers hold."""
    id: str = ""
    lang: str = ""
    error: str | None = None
    doubtful: bool = False
    text: list[str] = field(default_factory=list)
    listed: list[Statement] = field(default_factory=list)
    listed_arcs: list[tuple[int, str]] = field(default_factory=list)
    block: Tag | None = None
    unclosed: tuple[int, str] | None = None

    def take(self, number: int, line: str, tag: Tag | None) -> None:
        in_text = self.block is not None and self.block.opens_text
        if in_text and (tag is None or tag.rest):
            self._take_content(number, line)
            return
        if tag:
            self._take_tag(number, tag)
            if not (line := tag.rest):
                return
        # A short block may stand on one line, as in "[W] book [/W]".
        closer = _CLOSING_TAG.search(line) if line.rstrip().endswith(("]", "}")) else None
        if content := line[: closer.start() if closer else None].strip():
            self._take_content(number, content)
        if closer and (tag := read_tag(closer[1])):
            self._take_tag(number, tag)

    def _take_tag(self, number: int, tag: Tag) -> None:
        self.block = tag if tag.opens_text or tag.name in ("w", "r") else None
        if tag.name in ("s", "unl"):
            self.id = self.id or tag.value
            self.unclosed = (number, "[S]" if tag.name == "s" else "{unl}")
        elif tag.name in ("/s", "/unl"):
            self.unclosed = None
        elif tag.name == "org":
            self.lang = tag.value.partition("=")[0]  # An encoding may follow, as in "en=utf-8".
        elif tag.name == "w" and tag.value:
            self.listed.append((None, f":{tag.value}", ()))

    def _take_content(self, number: int, line: str) -> None:
        if self.block and self.block.opens_text:
            if self.block.name == "org":
                self.text.append(line)
        elif line.startswith(";"):
            if line.startswith(";error:"):
                self.error = line.removeprefix(";error:").strip()
            self.doubtful |= line == ";doubtful"
        elif self.block is None:
            self.arc_lines[number - 1] = line
        elif self.block.name == "r":
            self.listed_arcs.append((number, line))
        else:
            scope = f":{self.block.value}" if self.block.value else None
            self.listed.append((None, scope, (_listed_node(number, line),)))


@bounded_cache(CACHE_SIZE)
def _relation(text: str) -> tuple[str, str | None]:
    relation, colon, scope = "".join(text.split()).partition(":")
    return relation, colon + scope or None


@bounded_cache(CACHE_SIZE)
def _plain_node(text: str) -> Mention:
    word, restriction, id, marks = _PLAIN_NODE.findall(text)[0]
    return Mention(
        unquote(word.rstrip()) if word else None,
        restriction and tidy_restriction(restriction[1:-1]),
        (id[1:],) if id else (),
        frozenset(marks.split(".@")[1:]),
    )


def _arcs(text: str) -> list[Statement]:
    """Read lines that are blank or hold arcs, each with its line break."""
    plain = _PLAIN_ARC.findall(text)
    if len(plain) != text.count("\n") - text.split("\n")[:-1].count(""):
        parsed: list[Statement] = _GRAMMAR.parse(text)
        return parsed
    return [(relation, scope or None, (_plain_node(a), _plain_node(b))) for relation, scope, a, b in plain]


def _listed_node(number: int, line: str) -> Mention:
    if _PLAIN_NODE.fullmatch(line):
        return _plain_node(line)
    try:
        node: Mention = _GRAMMAR.parse(line, "node")
    except RecordError as error:
        raise RecordError(error.message, line=number) from None
    return node


def _join_lists(listed: list[Statement], arcs: list[tuple[int, str]]) -> list[Statement]:
    """Turn the list form, whose ``[R]`` names the nodes of ``[W]`` by id, into arcs between nodes."""
    nodes = {node.ids[-1]: node for _, _, mentions in listed for node in mentions if node.ids}
    statements: list[Statement] = []
    for number, line in arcs:
        if not (match := _LISTED_ARC.fullmatch(line)):
            raise RecordError(
                'a line in [R] must be an id, a relation and an id, as in "01agt02"', line=number
            )
        source, relation, scope, target = match.groups()
        if unknown := [id for id in (source, target) if id not in nodes]:
            raise RecordError(f'no node in [W] has the id "{unknown[0]}"', line=number)
        statements.append((relation, scope, (nodes[source], nodes[target])))
    used = {node for _, _, mentions in statements for node in mentions}
    return statements + [statement for statement in listed if used.isdisjoint(statement[2])]


def decode(body: str) -> Graph:
    if plain := _PLAIN_RECORD.fullmatch(body):
        id, lang, text, arcs = plain.groups()
        # The five lines above the arcs count in an error's line number.
        return Graph(*assemble(_arcs("\n" * 5 + arcs)), id, lang, text)
    lines = body.split("\n")
    record = _Record([""] * len(lines))
    for number, line, tag in tagged(lines):
        if line[-1] == ")" and line[0].isalpha() and record.block is None:
            record.arc_lines[number - 1] = line
        else:
            record.take(number, line, tag)
    statements = _arcs("\n".join(record.arc_lines) + "\n")
    if record.unclosed:
        raise RecordError(f"this {record.unclosed[1]} is never closed", line=record.unclosed[0])
    if record.listed or record.listed_arcs:
        statements += _join_lists(record.listed, record.listed_arcs)
    text = " ".join(record.text)
    return Graph(*assemble(statements), record.id, record.lang, text, record.error, doubtful=record.doubtful)
