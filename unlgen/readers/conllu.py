"""Read CoNLL-U. Splitting on tabs is many times faster than a grammar or the `conllu` package."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NoReturn

from unlgen.errors import RecordError, UnlgenError
from unlgen.parse import Parse, Probabilities, Token

COLUMNS = 10

_WORD_LINE = re.compile(
    r"^ *\d+(?:\t[^\t\n]*){5}\t(?:\d+|_|(?=\t[a-z]+\t_\t))\t"
    # With spaces for tabs, only the tag and the features tell a word line from a sentence.
    r"|^ *1(?: +\S+){2} +(?:_|[A-Z]\S*) +\S+ +(?:_|\S+=\S+) +\d+(?: +\S+){3} *$"
    r"|^# global\.columns *=",
    re.MULTILINE,
)
OWN_LINE = re.compile(r" *(?:#|[^\t]*\t[^\t]*\t|\d[\d.-]*(?: +\S+){5} +(?:\d+|_)(?: +\S+){3} *$)")
_COLUMN_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NEEDED = ("FORM", "HEAD", "DEPREL")
_PLUS_HEADER = re.compile(r"#\s*global\.columns\s*=(.*)")
_WRONG_WIDTH = "\0\t"
"""Opens what stands for a line of CoNLL-U Plus with the wrong number of columns: the two numbers."""
_FIRST_ID = re.compile(r" *(?:1|1-\d+|0\.1)\s")
_COMMENT = re.compile(r"#\s*(sent_id|text|error|unlgen_scheme|unlgen_text)\s*=\s?(.*)")
_SENTENCE_COMMENT = re.compile(r"^#\s*(?:sent_id|text)\s*=", re.MULTILINE)
_NUMBERS = {str(number): number for number in range(200)}
"""Looking a number up is faster than `int`."""
_RANGE = re.compile(r"\d{1,9}-(\d{1,9})")
_HEAD = re.compile(r"(?:^|\|)(\d{1,9}):([^|]+)")
_EMPTY_NODE = re.compile(r"\d+\.\d+")
# How far past the last word the next one is sought in the text.
_SEARCH_WINDOW = 200


def recognises(head: str) -> bool:
    return bool(_WORD_LINE.search(head))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A sentence ends at a blank line or, if that is missing, where the numbering starts again."""
    block: list[str] = []
    start = 1
    plus = None
    for line in lines:
        if plus:
            line = plus.rearrange(line)
        # A line that starts with a number from 2 up goes on with its sentence.
        if not "10" <= line < ":":
            if not line or line.isspace():
                if _is_sentence(block):
                    yield start, "\n".join(block)
                block, start = [], start + len(block) + 1
                continue
            if line[0] == "#":
                if header := _PLUS_HEADER.match(line):
                    plus = _PlusColumns(header[1].upper().split(), start + len(block))
            elif line[0] in "10" and block and _FIRST_ID.match(line) and (end := _end_of_words(block)):
                yield start, "\n".join(block[:end])
                block, start = block[end:], start + end
        block.append(line)
    if _is_sentence(block):
        yield start, "\n".join(block)


class _PlusColumns:
    """CoNLL-U Plus, whose header names its columns."""

    def __init__(self, names: list[str], line: int) -> None:
        if missing := [name for name in _NEEDED if name not in names]:
            raise UnlgenError(f"a parse needs the column {missing[0]}, and this has none", line=line)
        self._names = names
        self._word = 0

    def rearrange(self, line: str) -> str:
        """Return a word's line in the usual ten columns."""
        if line[:1] == "#":
            return line
        row, self._word = line.split("\t"), self._word + 1 if line.strip() else 0
        if len(row) == len(self._names):
            cells = {"ID": str(self._word), **dict(zip(self._names, row, strict=True))}
            return "\t".join([cells.get(name, "_") for name in _COLUMN_NAMES])
        return f"{_WRONG_WIDTH}{len(self._names)}\t{len(row)}" if self._word else line


def _is_sentence(block: list[str]) -> bool:
    """Comments alone are a record only if they announce a sentence, as they do for an empty one."""
    return any(line[0] != "#" for line in reversed(block)) or bool(_SENTENCE_COMMENT.search("\n".join(block)))


def _end_of_words(block: list[str]) -> int:
    """Return the number of lines up to the last one that is neither a comment nor leads up to word 1."""
    end = len(block)
    while end and block[end - 1].startswith(("#", "1-", "0.")):
        end -= 1
    # Two words numbered 1 in a row are more likely a typo than two sentences.
    return 0 if end == len(block) and block[-1].startswith("1\t") else end


def decode(body: str) -> Parse:
    tokens: list[Token] = []
    comments: dict[str, str] = {}
    # For the first word of each multiword token: the token's form, and the number of its last word.
    ranges: dict[int, tuple[str, int]] = {}
    glued: set[int] = set()
    position = 1
    for number, line in enumerate(body.split("\n"), 1):
        if line[:1] == "#":
            if comment := _COMMENT.match(line):
                comments[comment[1]] = comment[2]
            continue
        row = line.split("\t")
        if len(row) != COLUMNS:
            row = _mend(line, number)
        id, form, lemma, upos, xpos, feats, head, label, _, misc = row
        if _NUMBERS.get(id) != position and id.strip() != str(position):
            if last := _RANGE.fullmatch(id):
                ranges[position - 1] = form, int(last[1])
                if "SpaceAfter=No" in misc:
                    glued.add(int(last[1]))
            elif not _EMPTY_NODE.fullmatch(id):
                raise RecordError(f'expected word {position}, but its id is "{id[:20]}"', line=number)
            continue
        token = Token(
            form or _no_form(number),
            "" if lemma == "_" else lemma,
            upos,
            "" if xpos == "_" else xpos,
            "" if feats == "_" else feats,
            _NUMBERS.get(head) or _head(head, form, number),
            label.strip(),
        )
        tokens.append(token)
        if misc != "_":
            _read_misc(misc, token, position, glued)
        position += 1
    if len(tokens) == 1 and "Unparsed=Yes" in body:
        tokens = []
    if "error" in comments and not tokens:
        raise RecordError(comments["error"])
    text = comments.get("text") or _rebuild_text(tokens, ranges, glued)
    text = _unescape(comments["unlgen_text"]) if "unlgen_text" in comments else text
    _find_spans(tokens, ranges, text)
    parse = Parse(tokens, "ud", text, comments.get("sent_id", "").strip() or None)
    if scheme := comments.get("unlgen_scheme", "").strip():
        parse.scheme, parse.more_heads = scheme, list(_more_heads(body, tokens))
    return parse


def _no_form(line: int) -> NoReturn:
    raise RecordError("the word has no form", line=line)


def _head(head: str, form: str, line: int) -> int:
    if not (head.isdecimal() and len(head) < 10):
        raise RecordError(f'the head of "{form[:40]}" must be a word number, not "{head[:20]}"', line=line)
    return int(head)


def _more_heads(body: str, tokens: list[Token]) -> Iterator[tuple[int, str, int]]:
    """Our own files list all the heads of a shared word under DEPS."""
    for number, line in enumerate(body.split("\n"), 1):
        if line[:1] == "#" or not (row := _mend(line, number))[0].strip().isdecimal():
            continue
        token = tokens[int(row[0]) - 1]
        for head, label in [(str(token.head), token.label), *_HEAD.findall(row[8])]:
            if int(head) > len(tokens):
                raise RecordError(f"there is no word {head} to be a head", line=number)
            if (int(head), label) not in ((token.head, token.label), (int(row[6]), row[7])):
                yield int(head), label, int(row[0])


def _mend(line: str, number: int) -> list[str]:
    """Accept spaces for tabs, and stray tabs at the end, as editors leave them."""
    row = line.rstrip().split("\t") if "\t" in line else line.split()
    if len(row) != COLUMNS:
        wanted, found = row[1:] if line.startswith(_WRONG_WIDTH) else (COLUMNS, len(row))
        raise RecordError(
            f"a word line has {wanted} columns separated by tabs; this has {found}", line=number
        )
    return row


def _read_misc(misc: str, token: Token, position: int, glued: set[int]) -> None:
    for item in misc.split("|"):
        if item == "SpaceAfter=No":
            glued.add(position)
        elif item.startswith("Sense="):
            token.sense = item.removeprefix("Sense=")
        elif item.startswith("Meaning="):
            token.meaning = item.removeprefix("Meaning=")
        elif item.startswith("Frame="):
            token.frame = item.removeprefix("Frame=")
        elif item.startswith("Role="):
            token.role = item.removeprefix("Role=")
        elif item.startswith("Probabilities="):
            token.probabilities = _probabilities(item, position)
        elif item.startswith("Feats="):
            token.feats = f"{token.feats}|{_unescape(item.removeprefix('Feats='))}".lstrip("|")
        elif item == "Root=Yes" and token.label == "parataxis":
            token.head, token.label = 0, "root"


def _unescape(text: str) -> str:
    from urllib.parse import unquote

    return unquote(text)


def _probabilities(item: str, position: int) -> Probabilities:
    with suppress(ValueError):
        head, label, meaning = map(float, item.partition("=")[2].split(","))
        if 0 <= head <= 1 and 0 <= label <= 1 and 0 <= meaning <= 1:
            return head, label, meaning
    raise RecordError(f'"{item}" of word {position} must be three numbers from 0 to 1')


def _rebuild_text(tokens: list[Token], ranges: dict[int, tuple[str, int]], glued: set[int]) -> str:
    pieces, done = [], 0
    while done < len(tokens):
        form, last = ranges.get(done) or (tokens[done].form, done + 1)
        done = max(last, done + 1)
        pieces.append(form if done in glued else form + " ")
    return "".join(pieces).rstrip(" ")


def _find_spans(tokens: list[Token], ranges: dict[int, tuple[str, int]], text: str) -> None:
    forms = _written_forms(tokens, ranges)
    cursor = 0
    for index, form in enumerate(forms):
        start = text.find(form, cursor, cursor + len(form) + 1)
        if start < 0:
            following = next((tokens[n].form for n in range(index + 1, len(forms)) if forms[n]), "")
            start = _seek(form, following, text, cursor)
        if form and start >= 0:
            tokens[index].span = start, (cursor := start + len(form))


def _written_forms(tokens: list[Token], ranges: dict[int, tuple[str, int]]) -> list[str]:
    """A contraction that does not spell its words out ("au") is the first of them, and the others are ""."""
    forms = [token.form for token in tokens]
    for first, (whole, last) in ranges.items():
        if any(forms[first : first + 1]) and whole != "".join(parts := forms[first:last]):
            forms[first : first + max(len(parts), 1)] = [whole] + [""] * (len(parts) - 1)
    return forms


def _seek(form: str, following: str, text: str, cursor: int) -> int:
    """Find a word that is not next in the text, or return -1. A match beyond the next word is no match."""
    start = text.find(form, cursor, cursor + len(form) + _SEARCH_WINDOW)
    is_beyond = following and start >= 0 and text.find(following, cursor, start + len(following) - 1) >= 0
    return -1 if is_beyond else start
