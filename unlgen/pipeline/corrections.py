"""Parses that the user has corrected, which stand in for any parser's whenever their sentence recurs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from unlgen import readers
from unlgen.errors import RecordError, RuleError, UnlgenError
from unlgen.parse import Parse, Token


class Corrections:
    """A sentence is known by its text, apart from white space. The last correction of it counts."""

    def __init__(self, paths: Iterable[Path], check: Callable[[Parse], object]) -> None:
        self._parses: dict[str, Parse] = {}
        faults: list[UnlgenError] = []
        for record in (record for path in paths for record in readers.records(path, "conllu")):
            try:
                parse = record.decode()
                assert isinstance(parse, Parse)
                check(parse)
                self._parses[_key(parse.text)] = parse
            except RecordError as error:
                faults.append(record.locate(error))
        if faults:
            raise RuleError(faults)

    def __bool__(self) -> bool:
        return bool(self._parses)

    def apply(self, parse: Parse) -> Parse:
        if not self or parse.is_corrected:
            return parse
        if whole := self._parses.get(_key(parse.text)):
            tokens = _placed(whole, parse.text, 0, 0)
            return replace(whole, tokens=tokens, text=parse.text, id=parse.id, is_corrected=True)
        return parse if parse.more_heads or parse.tree else self._by_sentence(parse)

    def _by_sentence(self, parse: Parse) -> Parse:
        tokens: list[Token] = []
        is_corrected = False
        for first, sentence in _sentences(parse.tokens):
            start, end = (sentence[0].span or (0, 0))[0], (sentence[-1].span or (0, 0))[1]
            found = self._parses.get(_key(parse.text[start:end]))
            if found and found.scheme == parse.scheme and not found.more_heads:
                tokens += _placed(found, parse.text[start:end], start, len(tokens))
                is_corrected = True
            else:
                tokens += [replace(x, head=x.head and x.head + len(tokens) - first) for x in sentence]
        return replace(parse, tokens=tokens, indices=(), is_corrected=True) if is_corrected else parse


def _key(text: str) -> str:
    return "".join(text.split())


def _sentences(tokens: Sequence[Token]) -> Iterator[tuple[int, Sequence[Token]]]:
    """Yield each run of tokens that no link leaves, with the number of tokens before it."""
    furthest = list(range(1, len(tokens) + 1))
    for position, token in enumerate(tokens, 1):
        if 0 < token.head <= len(tokens):
            left, right = sorted((position, token.head))
            furthest[left - 1] = max(furthest[left - 1], right)
    first = 0
    for position, reach in enumerate(accumulate(furthest, max), 1):
        if reach == position:
            yield first, tokens[first:position]
            first = position


def _placed(correction: Parse, text: str, start: int, before: int) -> list[Token]:
    """Return its tokens as they stand in `text`, which begins at `start` and after `before` other tokens."""
    visible = ([at for at, mark in enumerate(each) if not mark.isspace()] for each in (correction.text, text))
    places = dict(zip(*visible, strict=True))
    tokens = []
    for token in correction.tokens:
        # A token may begin or end with a space, as a Korean auxiliary does.
        own = [start + places[at] for at in range(*token.span or (0, 0)) if at in places]
        span = (own[0], own[-1] + 1) if own else None
        tokens.append(replace(token, span=span, head=token.head and token.head + before))
    return tokens
