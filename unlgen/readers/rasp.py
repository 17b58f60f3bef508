"""Read RASP's grammatical relations, as the parser prints them and as its gold files give them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from unlgen.errors import RecordError
from unlgen.parse import Parse
from unlgen.readers import parc
from unlgen.readers.network import check_links
from unlgen.readers.rasp_words import Relation, Words

_RELATION = re.compile(r"[ \t]*\(\|?([a-z][a-z\d_]*)\|?[ \t]")
_TYPICAL = re.compile(
    r"^[ \t]*\(\|?(?:ncsubj|ncmod|[di]obj|det|xcomp|ccomp|aux|conj)\|?(?: +[^\s()]+){2,3}\) *$", re.MULTILINE
)
OWN_LINE = re.compile(r"\s*(?:\(\|?[a-z][a-z\d_]*\|?[ \t]|[\d.]* *\(.*[|/]|\(.*\) +-?\d|gr-list:|ewg-)")
_HEADER = re.compile(r"[ \t]*\((.*)\) +-?\d+(?: *;.*)?\s*")
_SYMBOL = re.compile(r"(?:\|[^|]*\||\\.|[^\s|\\()])+")
_QUOTING = re.compile(r"\|([^|]*)\||\\(.)")
_ARGUMENTS = re.compile(rf"((?:[ \t]*(?=({_SYMBOL.pattern}))\2){{1,3}})[ \t]*\)+[ \t]*(?:;.*)?")
_ID = re.compile(r"\s*[^\s\d]*\d\S*\s*")
_SKIPPED = ("NOTE:", ";;", "*** ")
_NEXT_LIST = ("gr-list:", "ewg-weighted:")
# In these the third place tells what the dependent was at first. In the others the first place is a subtype.
_WITH_INITIAL = frozenset({"ncsubj", "xsubj", "csubj", "subj", "dobj", "obj", "obj2"})
_PROPERTIES = ("passive", "quote")


def recognises(head: str) -> bool:
    return not parc.recognises(head) and bool(_TYPICAL.search(head) or _is_parser_output(head))


def _is_parser_output(head: str) -> bool:
    return any(_header(line) and "|" in line for line in head.split("\n", 20)[:20])


def _header(line: str) -> re.Match[str] | None:
    return _HEADER.fullmatch(line) if ") " in line else None


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A record runs from one sentence to the next. Relations with no sentence end at a blank line."""
    lines = iter(lines)
    block: list[str] = []
    start, kind, has_relations = 1, "", False
    for number, line in enumerate(lines, 1):
        if parc.starts_record(line):
            yield from ((number + n - 1, body) for n, body in parc.split(chain([line], lines)))
            return
        if not line.strip() or line.lstrip().startswith(_SKIPPED):
            block += [""] if block else []
            continue
        new = "header" if _header(line) else "relations" if _RELATION.match(line) else "text"
        if new == "header" or not block:
            begins = True
        elif new == "relations":
            begins = kind == "relations" and not block[-1]
        else:
            after_id = _ID.fullmatch(block[0]) and not any(block[1:3])
            begins = kind != "header" and (has_relations or not (block[-1] or after_id))
        if begins:
            if block:
                yield start, "\n".join(block)
            block, start, kind, has_relations = [], number, new, False
        block.append(line)
        has_relations |= new == "relations"
    if block:
        yield start, "\n".join(block)


def decode(body: str) -> Parse:
    lines, id = body.split("\n"), None
    if parc.starts_record(lines[0]):
        text, id = parc.heading(body)
        first = next((n for n, line in enumerate(lines) if line.lstrip().startswith("rasp(")), None)
        if first is None:
            raise RecordError('this record has no "rasp(" block')
        lines[first] = lines[first].lstrip().removeprefix("rasp(")
        relations = _relations(lines, first)
        words = Words.of_prose(text, relations)
    elif header := _header(lines[0]):
        relations = _relations(lines, 1)
        words = Words.of_symbols(_symbols(header[1], 1))
    else:
        first = next((n for n, line in enumerate(lines) if _RELATION.match(line)), len(lines))
        *ids, text = [line.strip() for line in lines[:first] if line] or [""]
        relations, id = _relations(lines, first), ids[0] if ids else None
        words = Words.of_line(text, relations)
    if not relations and words.count() != 1:
        raise RecordError("no parse: the sentence has no relations")
    links = list(words.links(relations))
    scheme = "rasp-claws" if any(token.xpos for token in words.tokens) else "rasp"
    return Parse(words.tokens, scheme, words.text, id, ordered=words.ordered, open_links=links)


def _relations(lines: list[str], first: int) -> list[Relation]:
    """Return those of the best analysis, passing over its tree."""
    relations: list[Relation] = []
    for number, line in enumerate(lines[first:], first + 1):
        if line.startswith(_NEXT_LIST) and relations:
            break
        if start := _RELATION.match(line):
            relations.append(_relation(start[1], line[start.end() :], number))
            check_links(len(relations))
        elif relations and line.strip(") \t") and not line.lstrip().startswith(";"):
            raise RecordError(
                f'expected a relation such as (det boy the), not "{line.strip()[:40]}"', line=number
            )
    return relations


def _relation(name: str, rest: str, line: int) -> Relation:
    if not (found := _ARGUMENTS.fullmatch(rest)):
        raise RecordError(f'"({name}" takes one to three words, and then ")"', line=line)
    match _symbols(found[1], line):
        case [head] if name in _PROPERTIES:
            return Relation(name, "", head, "")
        case [head, dependent]:
            return Relation(name, "", head, dependent)
        case [head, dependent, subtype] if name in _WITH_INITIAL and head != "_":
            return Relation(name, "" if subtype == "_" else subtype, head, dependent)
        case [subtype, head, dependent]:
            return Relation(name, "" if subtype == "_" else subtype, head, dependent)
    raise RecordError(f'"({name}" needs a head and a dependent', line=line)


def _symbols(text: str, line: int) -> list[str]:
    """Undo Lisp's quoting, which is by bars or by backslashes."""
    symbols = [_QUOTING.sub(r"\1\2", symbol).strip("\ufeff") for symbol in _SYMBOL.findall(text)]
    if not all(map(str.strip, symbols)):
        raise RecordError("a word between bars is empty", line=line)
    return symbols
