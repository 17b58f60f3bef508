"""Read the prose of Markdown: CommonMark, with the usual extensions of GitHub and of site generators."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from unlgen.errors import UnlgenError
from unlgen.readers.documents import Passage, Selection
from unlgen.readers.documents.html import paragraphs
from unlgen.readers.source import split_lines
from unlgen.support.limits import MAX_RECORD_SIZE

_PART_SIZE = 1 << 16
_MAX_NESTING = 40
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?:#.*\n)*(?=[\w-]+ *[:=])(?s:.*?)\n(?:\1|\.\.\.) *$", re.MULTILINE
)
# Container fences, alerts, template tags and headings' anchors.
_DIRECTIVE = re.compile(
    r"^ *:::.*|(?<=^> )\[![A-Z]+\] *$|\{%[^\n{}]*%\}|\{\{[<%][^\n{}]*\}\}|\{#[\w-]+\} *$", re.MULTILINE
)
# Its definition is in another part.
_UNRESOLVED_LINK = re.compile(r"(?<!\w)(?:!\[[^\[\]]*\]|\[([^\[\]]+)\])\[[^\[\]]*\]")

_PARSER = (
    MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
    .enable(["table", "strikethrough"])
    .use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    .use(dollarmath_plugin, allow_space=False, allow_digits=False)
    .use(tasklists_plugin)
    .use(admon_plugin)
)
_PARSER.add_render_rule("footnote_ref", lambda *_: "")
_PARSER.add_render_rule(
    "math_inline", lambda _, tokens, at, *__: f"<code>{escape(tokens[at].content)}</code>"
)


def passages(chunks: Iterable[str], selection: Selection) -> Iterator[Passage]:
    """The library takes a whole text, so a long one is given in parts that end between blocks."""
    waiting: list[str] = []
    first, size, enough = 1, 0, _PART_SIZE
    links: dict[str, object] = {}
    for line in split_lines(chunks):
        waiting.append(line)
        if (size := size + len(line) + 1) < enough:
            continue
        tokens = _parse(waiting, first, links)
        cut, done = _last_block(tokens, len(waiting))
        yield from _prose(tokens[:cut], first)
        waiting, first = waiting[done:], first + done
        size = sum(map(len, waiting))
        if size > MAX_RECORD_SIZE:
            raise UnlgenError(f"this block does not end within {MAX_RECORD_SIZE // 10**6} MB", line=first)
        enough = max(_PART_SIZE, 2 * size)
    yield from _prose(_parse(waiting, first, links), first)


def _parse(lines: list[str], first: int, links: dict[str, object]) -> list[Token]:
    text = _DIRECTIVE.sub("", "\n".join(lines)).replace("\r", " ")
    if first == 1:
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    return _PARSER.parse(text, {"references": links})


def _last_block(tokens: list[Token], lines: int) -> tuple[int, int]:
    """Return the token and the line at which the last block or list item starts, as it may be unfinished."""
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        if token.map and (not token.level or (token.level == 1 and token.type == "list_item_open")):
            return index, token.map[0]
    return 0, lines


def _prose(tokens: list[Token], first: int) -> Iterator[Passage]:
    line = first
    for token in tokens:
        line = first + token.map[0] if token.map else line
        if token.level >= _MAX_NESTING - 1 and token.nesting > 0:
            yield Passage(line, fault=f"this is nested too deeply; the limit is {_MAX_NESTING} levels")
        elif token.type == "html_block":
            yield from paragraphs([token.content], line)
        elif token.children:
            rendered = _PARSER.renderer.render([token], _PARSER.options, {})
            yield from paragraphs([_UNRESOLVED_LINK.sub(r"\1", rendered), "</p>"], line)
