"""Read the units of a translation file one at a time, and the text of their segments."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from html import unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from unlgen.errors import UnlgenError
from unlgen.readers.documents import placeholder
from unlgen.readers.source import BAD_BYTE
from unlgen.support.limits import MAX_RECORD_SIZE

_MAX_NESTING = 100
# Expat cannot be given a surrogate. A non-character takes its place, so that a bad byte costs only its unit.
_STAND_IN = "\ufdd0"
_STANDALONE = frozenset({"x", "ph", "ut"})
_PAIRED = frozenset({"bpt", "ept", "it", "bx", "ex", "sc", "ec", "sm", "em"})


class Unit(NamedTuple):
    line: int
    element: Element
    context: dict[str, str]
    """The attributes of the elements around it."""


def units(chunks: Iterable[str], root: str, names: Container[str]) -> Iterator[Unit]:
    """Yield each element with one of the `names`. All names are given without their prefixes."""
    reader = _Reader(root, names)
    try:
        for chunk in chunks:
            reader.feed(chunk)
            yield from reader.take()
        reader.parser.Parse("", True)
    except expat.ExpatError as error:
        yield from reader.take()
        message = f"the XML is broken: {expat.ErrorString(error.code)}, at column {error.offset + 1}"
        raise UnlgenError(message, line=error.lineno + reader.blank_lines) from None
    yield from reader.take()


def text_of(segments: Iterable[Element]) -> str:
    """Return the text on one line. Formatting is left out, and a tag that stands alone is a placeholder."""
    return " ".join("".join(piece for x in segments for piece in _pieces(x)).split())


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag == "lb" or child.get("ctype") == "lb" or child.get("subType") == "xlf:lb":
            yield " "
        elif child.tag in _STANDALONE:
            yield placeholder(child.get("id") or child.get("x") or child.tag)
        elif child.tag not in _PAIRED:
            yield from _pieces(child)
        yield child.tail or ""


class _Reader:
    def __init__(self, root: str, names: Container[str]) -> None:
        self._root, self._names = root, names
        self._found: list[Unit] = []
        self._around: list[dict[str, str]] = []
        self._builder: TreeBuilder | None = None
        self._depth = self._unit_line = self._size = self.blank_lines = 0
        self._started = False
        self.parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entity
        parser.SkippedEntityHandler = lambda name, _: self._text(unescape(f"&{name};"))

    @property
    def _line(self) -> int:
        return self.parser.CurrentLineNumber + self.blank_lines

    def feed(self, chunk: str) -> None:
        if not self._started:
            # Editors leave blank lines above the declaration, where XML allows none.
            blanks = len(chunk) - len(chunk.lstrip())
            self.blank_lines += chunk.count("\n", 0, blanks)
            chunk = chunk[blanks:]
            self._started = bool(chunk)
        if self._size > MAX_RECORD_SIZE:
            message = f"no unit ends after this line; the limit is {MAX_RECORD_SIZE // 10**6} MB a record"
            raise UnlgenError(message, line=self._unit_line or 1)
        self._size += len(chunk)
        self.parser.Parse(chunk.replace(BAD_BYTE, _STAND_IN))

    def take(self) -> list[Unit]:
        found, self._found = self._found, []
        return found

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if not self._depth and name != self._root:
            raise UnlgenError(f"the outermost element is <{name[:40]}>, not <{self._root}>", line=self._line)
        self._depth += 1
        if self._depth > _MAX_NESTING:
            message = f"the XML is nested too deeply; the limit is {_MAX_NESTING} levels"
            raise UnlgenError(message, line=self._line)
        if self._builder is None and name in self._names:
            self._builder, self._unit_line = TreeBuilder(), self._line
        if self._builder:
            self._builder.start(name, attributes)
        else:
            self._around.append(self._around[-1] | attributes if self._around else attributes)

    def _end(self, name: str) -> None:
        self._depth -= 1
        if self._builder is None:
            self._around.pop()
            self._size = 0
            return
        element = self._builder.end(name.rpartition(":")[2])
        if self._depth == len(self._around):
            self._found.append(Unit(self._unit_line, element, self._around[-1]))
            self._builder, self._size = None, 0

    def _text(self, text: str) -> None:
        if self._builder:
            self._builder.data(text.replace(_STAND_IN, BAD_BYTE))

    def _refuse_entity(self, name: str, *_: object) -> None:
        message = f'the entity "{name[:40]}" is declared here; declared entities are not read, for safety'
        raise UnlgenError(message, line=self._line)
