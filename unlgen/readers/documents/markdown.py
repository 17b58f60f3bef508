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
_CONTAINERS = ("bullet_list_open", "ordered_list_open", "blockquote_open")
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?:#.*\n)*(?=[\w-]+ *[:=])(?s:.*?)\n(?:\1|\.\.\.) *$", re.MULTILINE
)
# Container fences, alerts, template tags and headings' anchors.
_DIRECTIVE = re.compile(
    r"^ *:::.*|(?<=^> )\[![A-Z]+\] *$|\{%[^\n{}]*%\}|\{\{[<%][^\n{}]*\}\}|\{#[\w-]+\} *$", re.MULTILINE
)
# MDX's imports, exports and comments.
_JAVASCRIPT = re.compile(
    r"""import\s+(?:[\w\s{},*$]+ from )?["'][^"'\s]+["'];?$"""
    r"|export (?:(?:const|let|var) \w+ *=|default \S|function \w+\()"
    r"|\{/\*(?s:.*)\*/\}\Z",
    re.MULTILINE,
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
        cut, rest = _unfinished(tokens, waiting)
        yield from _prose(tokens[:cut], first)
        waiting, first = rest, first + len(waiting) - len(rest)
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


def _unfinished(tokens: list[Token], lines: list[str]) -> tuple[int, list[str]]:
    """Return the token that opens the last block, item or row, and the lines from there, to be read again."""
    starts = [(index, token.level, token.map[0]) for index, token in enumerate(tokens) if token.map]
    outer = [start for start in starts if not start[1]]
    if not outer:
        return 0, []
    index, _, line = outer[-1]
    kind, inside = tokens[index].type, tokens[index:]
    if kind == "table_open":
        index, _, row = next(start for start in reversed(starts) if tokens[start[0]].type == "tr_open")
        columns = sum(token.type == "th_open" for token in inside)
        # The rest of a table goes on under an empty header.
        if row > line:
            return index, ["| " * columns + "|", "|-" * columns + "|", *lines[row:]]
        index = outer[-1][0]
    elif kind in _CONTAINERS:
        index, _, line = max(start for start in starts if start[1] < 2)
    return index, lines[line:]


def _prose(tokens: list[Token], first: int) -> Iterator[Passage]:
    line = first
    for token in tokens:
        line = first + token.map[0] if token.map else line
        if token.level >= _MAX_NESTING - 1 and token.nesting > 0:
            yield Passage(line, fault=f"this is nested too deeply; the limit is {_MAX_NESTING} levels")
        elif token.type == "html_block":
            yield from paragraphs([token.content], line)
        elif token.children and not _JAVASCRIPT.match(token.content):
            rendered = _PARSER.renderer.render([token], _PARSER.options, {})
            yield from paragraphs([_UNRESOLVED_LINK.sub(r"\1", rendered), "</p>"], line)
