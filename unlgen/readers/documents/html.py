"""Read the text that a web page shows, a paragraph for each block."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from unlgen.errors import UnlgenError
from unlgen.readers.documents import Passage, Selection, placeholder
from unlgen.support.limits import MAX_RECORD_SIZE

_BLOCKS = frozenset(
    "address article aside blockquote body button caption center dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html label legend li main menu nav ol "
    "option p pre section select summary table tbody td tfoot th thead title tr ul".split()
)
_SKIPPED = frozenset("iframe noscript pre rp rt script style svg template textarea xml".split())
_CODE = frozenset("code kbd math samp tt".split())
_NEVER_CLOSED = frozenset("area base br col embed hr img input link meta source track wbr".split())
# Their end tags are optional, so nothing says where a hidden one ends.
_MAY_STAY_OPEN = frozenset("dd dt li option p rp rt td th tr".split())
# Footnote marks and the links beside headings, as Markdown, Sphinx and MediaWiki class them.
_ORNAMENT = re.compile(r"^sup .*\b(?:reference|footnote)|\b(?:footnote-ref|headerlink|mw-editsection)")
_NOT_DISPLAYED = re.compile(r"(?<![\w-])display *: *none", re.IGNORECASE)
_SPACES = re.compile(r"[^\S\n]+")
_GAP = re.compile(r"\s")
_UNFINISHED = re.compile(r"<[A-Za-z!/?]")


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    return paragraphs(chunks)


def paragraphs(chunks: Iterable[str], first_line: int = 1) -> Iterator[Passage]:
    page = _Page(first_line)
    for chunk in chunks:
        page.feed(chunk)
        if len(page.rawdata) > MAX_RECORD_SIZE:
            message = f"this tag or script does not end within {MAX_RECORD_SIZE // 10**6} MB"
            raise UnlgenError(message, line=page.line)
        yield from page.found
        page.found.clear()
    page.finish()
    yield from page.found


class _Page(HTMLParser):
    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.found: list[Passage] = []
        self._offset = first_line - 1
        self._pieces: list[str] = []
        self._size = self._first = self._last = 0
        self._after_break = self._in_menu = False
        # The element that is skipped or read as code: its tag and line, and how deep it is in its like.
        self._held, self._held_line, self._depth = "", 0, 0
        self._code: list[str] | None = None

    @property
    def line(self) -> int:
        return self.getpos()[0] + self._offset

    def finish(self) -> None:
        # `close` would take quadratic time over tags that never end, and pass them on as text.
        if not (is_cut := _UNFINISHED.match(self.rawdata)):
            self.close()
        self._end_paragraph()
        if is_cut or (self._held and self._held not in _MAY_STAY_OPEN):
            what, line = (f"<{self._held}>", self._held_line) if self._held else ("tag or comment", self.line)
            self.found.append(Passage(line, fault=f"this {what} is never closed, so the rest is not read"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._held:
            self._depth += tag == self._held and tag not in _MAY_STAY_OPEN
            return
        self._mark_edge(tag)
        self._after_break |= tag == "br"
        self._in_menu |= tag == "nav"
        if tag in _SKIPPED or tag in _CODE or _is_hidden(tag, dict(attrs)):
            self._held, self._held_line, self._depth = tag, self.line, 1
            self._code = [] if tag in _CODE else None

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == self._held
        ends_with_parent = (self._code is not None and tag in _BLOCKS) or tag == "ruby"
        if self._held and (not self._depth or ends_with_parent):
            code, self._held = "".join(self._code or ()).strip(), ""
            if code and (self._pieces or "\n" not in code):
                self._add(code if code.isalnum() else placeholder(code))
        if not self._held:
            self._mark_edge(tag)
            self._in_menu &= tag != "nav"

    def handle_data(self, data: str) -> None:
        if not self._held:
            self._add(data)
        elif self._code is not None:
            self._code.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """As in a browser, ``<![`` opens a comment. The base class raises an `AssertionError` on some."""
        return self.parse_bogus_comment(i)

    def _mark_edge(self, tag: str) -> None:
        if tag in _BLOCKS or (tag == "a" and self._in_menu):
            self._end_paragraph()

    def _add(self, text: str) -> None:
        line, visible = self.line, text.lstrip()
        if self._after_break and visible:
            self._after_break = False
            if visible[0].islower():
                text = " " + text
            else:
                self._end_paragraph()
        if not self._pieces:
            if not visible:
                return
            line += text.count("\n", 0, len(text) - len(visible))
            text, self._first, self._last = visible, line, line
        # Line ends inside tags are put back at the next space, so that later sentences know their lines.
        if line > self._last and (gap := _GAP.search(text)):
            text = text[: gap.start()] + "\n" * (line - self._last) + text[gap.start() :]
        self._last += text.count("\n")
        if self._size <= MAX_RECORD_SIZE:
            self._size += len(text)
            self._pieces.append(text)

    def _end_paragraph(self) -> None:
        if self._pieces:
            self.found.append(Passage(self._first, _SPACES.sub(" ", "".join(self._pieces)).rstrip()))
        self._pieces, self._size = [], 0


def _is_hidden(tag: str, attributes: dict[str, str | None]) -> bool:
    if tag in _NEVER_CLOSED or tag in _MAY_STAY_OPEN:
        return False
    # A whole page is hidden only until its script has run.
    if tag in ("html", "body"):
        return False
    is_unseen = "hidden" in attributes or _NOT_DISPLAYED.search(attributes.get("style") or "")
    return bool(is_unseen or _ORNAMENT.search(f"{tag} {attributes.get('class')}"))
