"""Read the dependency triples of the PARC 700 bank. They do not nest, so patterns read them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from unlgen.errors import RecordError
from unlgen.parse import Parse
from unlgen.readers.fstructure import Fact, Node, to_parse
from unlgen.support.limits import check_words

_START = re.compile(r"^[ \t]*sentence\((?=\s*(?:$|\w+\())", re.MULTILINE)
OWN_LINE = re.compile(r"\s*(?:[\w-]+\(|[()])")
_FIELD = re.compile(r"^[ \t]*(?:sentence\([ \t]*)?(id|sentence_form)\((.*)\)[ \t]*$", re.MULTILINE)
_STRUCTURE = re.compile(r"^[ \t]*structure\(", re.MULTILINE)
_TEXT = r"[ \t]*+(?:[^\\\n~()]|\\.|\([^\n~()]*\))++"
_TRIPLE = re.compile(rf"\s*([\w-]+)\(\s*+({_TEXT})~(\d{{1,9}})[ \t]*,({_TEXT})(?:~(\d{{1,9}})[ \t]*)?\)")
_END = re.compile(r"\s*\)(?:\s*\)|\s*rasp\(.*\))\s*", re.DOTALL)
_INDEX = re.compile(r"~(\d+)")
_ESCAPE = re.compile(r"\\(.)")


def recognises(head: str) -> bool:
    return bool(_START.search(head) and _STRUCTURE.search(head))


def starts_record(line: str) -> bool:
    return "sentence(" in line and bool(_START.match(line))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Lines before the first record are a title, unless they hold triples."""
    block: list[str] = []
    start = 1
    for number, line in enumerate(lines, 1):
        if starts_record(line):
            if block and (starts_record(block[0]) or any("~" in earlier for earlier in block)):
                yield start, "\n".join(block)
            block, start = [], number
        block.append(line)
    if any(line.strip() for line in block):
        yield start, "\n".join(block)


def heading(body: str) -> tuple[str, str | None]:
    """Return a record's sentence and its id."""
    fields = {name: _ESCAPE.sub(r"\1", value).strip() for name, value in _FIELD.findall(body)}
    if "sentence_form" not in fields and (at := body.find("sentence_form(")) >= 0:
        raise RecordError(
            '"sentence_form(" needs a line to itself, ended by ")"', line=body.count("\n", 0, at) + 1
        )
    return fields.get("sentence_form", ""), fields.get("id", "").partition(",")[0] or None


def decode(body: str) -> Parse:
    if not (structure := _STRUCTURE.search(body)):
        raise RecordError('a record is "sentence(" with "structure(" and its triples inside')
    check_words(len(set(_INDEX.findall(body))))
    facts: list[Fact] = []
    at = structure.end()
    while triple := _TRIPLE.match(body, at):
        name, head, index, value, its_index = triple.groups()
        value = _plain(value)
        facts.append(
            (name, Node(int(index), _plain(head)), Node(int(its_index), value) if its_index else value)
        )
        at = triple.end()
    if not _END.fullmatch(body, at):
        raise _fault(body, at)
    if not facts:
        raise RecordError("no parse")
    text, id = heading(body[: structure.start()])
    facts = _with_names_split(facts)
    root = next((node for _, node, _ in facts if node.number == 0), None)
    return to_parse(facts, text, id, root)


def _with_names_split(facts: list[Fact]) -> list[Fact]:
    """PARC makes one node of a title and a name, so each name is split after its first word."""
    last = max(x.number for _, *ends in facts for x in ends if isinstance(x, Node))
    names = {node: value for name, node, value in facts if name == "proper" and " " in node.word}
    renamed: dict[Node | str, Node] = {}
    added: list[Fact] = []
    for index, (node, kind) in enumerate(names.items(), last + 1):
        first, rest = node.word.split(None, 1)
        renamed[node] = Node(node.number, rest)
        added += [("name_mod", renamed[node], Node(index, first)), ("proper", Node(index, first), kind)]
    return [(name, renamed.get(node, node), renamed.get(value, value)) for name, node, value in facts] + added


def _plain(text: str) -> str:
    return (_ESCAPE.sub(r"\1", text) if "\\" in text else text).strip()


def _fault(body: str, at: int) -> RecordError:
    rest = body[at:].lstrip(") \t\n")
    line = body[: len(body) - len(rest)].rstrip().count("\n") + 1
    if not rest or rest.startswith("rasp("):
        return RecordError('the record\'s brackets do not match: "))" ends it', line=line)
    line = body.count("\n", 0, len(body) - len(rest)) + 1
    shown = rest.partition("\n")[0][:40]
    return RecordError(f'cannot read "{shown}"; a triple looks like subj(eat~0, boy~1)', line=line)
