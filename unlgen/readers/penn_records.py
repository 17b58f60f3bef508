"""Find the trees among everything else that constituency parsers print."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

LIST_HEADER = re.compile(r"[ \t]*(\d{1,9})[ \t]+(?!-\d+\.)(\S+)[ \t]*$", re.MULTILINE)
"""An n-best list opens with its length and the sentence's id."""

NO_PARSE = "SENTENCE_SKIPPED_OR_UNPARSABLE"
"""What Stanford's parsers print in place of a tree or of dependencies."""
GAVE_UP = "no parse: the parser gave up on this sentence"

_SCORES = re.compile(r"\s*-?\d[\d.e+-]*(?:\s+-?\d[\d.e+-]*)?\s*")
_ROOT = re.compile(r"\((?:ROOT|S1|TOP)[\s(~]")
_OPENING = re.compile(r"\s*\(\s*[^\s()~]*")
_NEXT_ON_LINE = re.compile(r"(?<=\))(?=[ \t]*\((?:\s*\(|(?:ROOT|S1|TOP)[\s(~]))")
_PART_OF_A_TREE = re.compile(r"\([^\s()]+ [^\s()]+\)\s*[()]|^\s*\)")


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each tree, but of an n-best list only the first, under the list's header."""
    header: tuple[int, str] | None = None
    stray: tuple[int, str] | None = None
    in_list = scored = found = False
    for number, text, is_tree in _pieces(lines):
        if is_tree or text.strip() == NO_PARSE:
            if header and scored:
                yield header[0], header[1] + "\n" * (number - header[0]) + text
            elif not (in_list and scored):
                yield number, text
            header, in_list, scored, found = None, in_list and scored, False, True
        elif not header and (listed := LIST_HEADER.match(text)) and not int(listed[1]):
            found = True
            yield number, text
        elif (listed := LIST_HEADER.match(text)) and not (header and _SCORES.fullmatch(text)):
            header, in_list = (number, text), True
        else:
            scored, stray = bool(_SCORES.fullmatch(text)), stray or (number, text)
    if last := header or (None if found else stray):
        yield last


def _pieces(lines: Iterable[str]) -> Iterator[tuple[int, str, bool]]:
    """Yield trees and the lines between them. A tree with unbalanced brackets ends where the next starts."""
    tree: list[str] = []
    start = depth = indent = 0
    opening = previous = ""
    for number, whole in enumerate(lines, 1):
        # CoreNLP repeats the sentence under this heading, and it may look like anything.
        is_text, previous = previous.startswith("Sentence #"), whole
        for line in _NEXT_ON_LINE.split(whole):
            stripped = line.lstrip()
            if not stripped:
                tree += [""] if tree else []
                continue
            opens, margin = stripped[0] == "(", len(line) - len(stripped)
            change = line.count("(") - line.count(")")
            if tree:
                if opens:
                    ends = _ROOT.match(stripped) or (depth <= 0 and line is not whole)
                    ends = ends or (margin <= indent and (depth <= 0 or _opening(line) == opening))
                else:
                    ends = (depth <= 0 or not margin) and not _PART_OF_A_TREE.search(line)
                    ends = ends and (depth <= 0 or change >= 0)
                if not ends:
                    tree.append(line)
                    depth += change
                    continue
                yield start, "\n".join(tree), True
                tree = []
            if not is_text and (opens or _PART_OF_A_TREE.search(line)):
                tree, start, depth, opening = [line], number, change, _opening(line)
                indent = margin if line is whole else 0
            else:
                yield number, line, False
    if tree:
        yield start, "\n".join(tree), True


def _opening(line: str) -> str:
    found = _OPENING.match(line)
    return "".join(found[0].split()) if found else ""
