"""Find the tags of a UNL document, such as ``[S:1]`` and ``{/unl}``, and cut it into records."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from unlgen.graph.notation import unquote

_VALUE = r'"(?:[^"\\]|\\.)*"|[^\]}]*'
_TAG = re.compile(
    rf"(?:\[(?=[/\\]?(?:[DPSWR]|unl)\b)|\{{)([/\\]?)([a-z][\w-]*)(?:[:\s]({_VALUE}))?[\]}}]", re.IGNORECASE
)
_ARC = re.compile(r"\s*[a-z]{2,3}(:\w+)?\s*\(")
_GRAPH = re.compile(r"^[^\S\n]*(\{unl[:} ]|\[unl[:\] ])", re.IGNORECASE | re.MULTILINE)
_MARKED_ARC = re.compile(r"^[^\S\n]*[a-z]{2,3}(:\w+)?\(.*\.@[a-z]", re.MULTILINE)
_SENTENCE = re.compile(r"^[^\S\n]*\[S(:[^\]\n]*)?\]\s*(\[W\]|\{org|[a-z]{2,3}(:\w+)?\s*\()", re.MULTILINE)
# With comments, the list form, and the rules and entries that an enconverter's trace prints.
OWN_LINE = re.compile(
    r"\s*(?:[a-z]{2,3}(?::\w+)?\s*\(|[\[{;]|.*\.@[a-z]|.*[{}]|\d\w[a-z]{3}[\w:]+$|.*:\w\w$)"
)
_STRUCTURE = frozenset({"d", "p", "s", "unl", "w", "r"})


class Tag(NamedTuple):
    name: str
    """In lower case, after a slash if the tag closes a block."""
    value: str
    rest: str
    """What follows the tag on its line."""

    @property
    def opens_text(self) -> bool:
        """Whether this is ``{org}``, or a translation such as ``{en}``."""
        return self.name[0] != "/" and self.name not in _STRUCTURE


def read_tag(line: str) -> Tag | None:
    line = line.strip()
    return _read_tag(line) if line[:1] in "[{" else None


@lru_cache
def _read_tag(line: str) -> Tag | None:
    if not (match := _TAG.match(line)):
        return None
    name = match[2].lower()
    return Tag(f"/{name}" if match[1] else name, unquote((match[3] or "").strip()), line[match.end() :])


def tagged(lines: Iterable[str]) -> Iterator[tuple[int, str, Tag | None]]:
    """Yield each line that is not blank, with its number and the tag that it starts with.

    The only line of a text block is text, whatever it looks like.
    """
    closer = None
    held: tuple[int, str, Tag | None] | None = None
    for number, line in enumerate(lines, 1):
        if not line or line.isspace():
            continue
        tag = None if line[0].isalpha() else read_tag(line)
        if held:
            if tag and tag.name == closer:
                held = (held[0], held[1], None)
            yield held
            closer = _closer(held[2])
            held = None
        if closer and tag:
            held = (number, line, tag)
        else:
            yield number, line, tag
            closer = _closer(tag) if tag else None
    if held:
        yield held


def _closer(tag: Tag | None) -> str | None:
    return f"/{tag.name}" if tag and tag.opens_text and not tag.rest else None


def recognises(head: str) -> bool:
    return any(pattern.search(head) for pattern in (_GRAPH, _SENTENCE, _MARKED_ARC))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each record's first line number and its text. Other text, such as a trace, is passed over.

    The latest provenance comment is added to the end of each record, as it speaks for them all.
    """
    provenance: list[str] = []
    record: list[str] = []
    opened: set[str] = set()
    first = 0
    stray: tuple[int, str] | None = None
    for number, line, tag in tagged(lines):
        follows_blank = number > first + len(record)
        if record and not tag and not follows_blank:
            record.append(line)
            continue
        name = tag.name if tag else ""
        if record and _starts_another(name, opened, follows_blank):
            yield first, "\n".join(record)
            record, opened = [], set()
        if not record:
            if not (_starts_record(tag) if tag else _ARC.match(line)):
                provenance = [line] if line.startswith("; provenance = ") else provenance
                if not (stray or tag or line.lstrip().startswith(";")):
                    stray = number, line
                continue
            first = number
        record += [""] * (number - first - len(record))
        record.append(line)
        if name in ("s", "org", "unl"):
            opened.add(name)
        elif name == "/s" or (name == "/unl" and "s" not in opened):
            yield first, "\n".join(record + provenance)
            record, opened = [], set()
    if record:
        yield first, "\n".join(record)
    elif stray and not first:
        # A file with text but no UNL must fail, and not pass for an empty one.
        yield stray


def _starts_record(tag: Tag) -> bool:
    # A trace lists dictionary entries, which may look like "[S]{} ...".
    return tag.name in ("s", "org", "unl", "w") and not tag.rest.startswith("{}")


def _starts_another(name: str, opened: set[str], follows_blank: bool) -> bool:
    if name in ("s", "d", "/d", "p", "/p") or name in opened:
        return True
    if not opened:
        # Arcs with no tags around them end at a blank line.
        return follows_blank or name in ("org", "unl")
    return name == "org" and opened == {"unl"}
