"""Parses that the user has corrected, which stand in for any parser's whenever their sentence recurs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from unicodedata import normalize

from unlgen import readers
from unlgen.errors import RecordError, RuleError, UnlgenError
from unlgen.parse import Parse, Span, Token

_QUOTES = str.maketrans("‘’“”", "''\"\"")
_WORD = re.compile(r"\w+")


class Corrections:
    """A sentence is known by its text, however that is typeset. The last correction of it counts."""

    def __init__(self, paths: Iterable[Path], check: Callable[[Parse], object]) -> None:
        self._parses: dict[str, Parse] = {}
        faults: list[UnlgenError] = []
        for record in (record for path in paths for record in readers.records(path, "conllu")):
            try:
                parse = record.decode()
                assert isinstance(parse, Parse)
                check(parse)
                if "# unlgen_text" not in record.body:
                    _check_text(parse)
                self._parses[_key(parse.text)] = parse
            except RecordError as error:
                faults.append(record.locate(error))
        if faults:
            raise RuleError(faults)
        self._longest = max(map(len, self._parses), default=0)

    def __bool__(self) -> bool:
        return bool(self._parses)

    def apply(self, parse: Parse) -> Parse:
        if not self or parse.is_corrected:
            return parse
        if whole := self._parses.get(_key(parse.text)):
            tokens = _placed(whole, parse.text, 0, 0)
            return replace(whole, tokens=tokens, text=parse.text, id=parse.id, is_corrected=True)
        return parse if parse.more_heads or parse.tree else self._by_sentence(parse)

    def rejoined(self, text: str, sentences: list[Span]) -> list[Span]:
        """Return the sentences of a text, with no cut inside one that is corrected."""
        if not self:
            return sentences
        runs = self._runs([text[start:end] for start, end in sentences])
        return [(sentences[first][0], sentences[last][1]) for first, last, _ in runs]

    def _runs(self, sentences: Sequence[str]) -> Iterator[tuple[int, int, Parse | None]]:
        """Yield the first and last sentence that each correction covers, and every other sentence alone."""
        keys = list(map(_key, sentences))
        first = 0
        while first < len(keys):
            last, found, key = first, None, ""
            for number in range(first, len(keys)):
                if len(key := key + keys[number]) > self._longest:
                    break
                if key in self._parses:
                    last, found = number, self._parses[key]
            yield first, last, found
            first = last + 1

    def _by_sentence(self, parse: Parse) -> Parse:
        bounds = list(_sentences(parse.tokens))
        spans = [token.span or (0, 0) for token in parse.tokens]
        extents = [(spans[left][0], spans[right - 1][1]) for left, right in bounds]
        tokens: list[Token] = []
        is_corrected = False
        for first, last, found in self._runs([parse.text[start:end] for start, end in extents]):
            start, end = extents[first][0], extents[last][1]
            text = parse.text[start:end]
            fits = found and found.scheme == parse.scheme and _key(text) == _key(found.text)
            if found and fits and not found.more_heads:
                tokens += _placed(found, text, start, len(tokens))
                is_corrected = True
            else:
                left, right = bounds[first][0], bounds[last][1]
                shift = len(tokens) - left
                tokens += [replace(x, head=x.head and x.head + shift) for x in parse.tokens[left:right]]
        return replace(parse, tokens=tokens, indices=(), is_corrected=True) if is_corrected else parse


def _key(text: str) -> str:
    return "".join(normalize("NFD", text).translate(_QUOTES).split())


def _check_text(parse: Parse) -> None:
    """A `# text` that was copied from another sentence would give that sentence these words."""
    covered = {at for token in parse.tokens for at in range(*token.span or (0, 0))}
    for word in _WORD.finditer(parse.text):
        if covered.isdisjoint(range(*word.span())):
            raise RecordError(f'"{word[0]}" is in the "# text" line, but not among the words')


def _sentences(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each run of tokens that no link leaves."""
    furthest = list(range(1, len(tokens) + 1))
    for position, token in enumerate(tokens, 1):
        if 0 < token.head <= len(tokens):
            left, right = sorted((position, token.head))
            furthest[left - 1] = max(furthest[left - 1], right)
    first = 0
    for position, reach in enumerate(accumulate(furthest, max), 1):
        if reach == position:
            yield first, position
            first = position


def _placed(correction: Parse, text: str, start: int, before: int) -> list[Token]:
    """Return its tokens as they stand in `text`, which begins at `start` and after `before` other tokens."""
    visible = ([at for at, mark in enumerate(each) for _ in _key(mark)] for each in (correction.text, text))
    places = defaultdict(list)
    for corrected, given in zip(*visible, strict=True):
        places[corrected].append(start + given)
    tokens = []
    for token in correction.tokens:
        own = [place for at in range(*token.span or (0, 0)) for place in places[at]]
        span = (own[0], own[-1] + 1) if own else None
        tokens.append(replace(token, span=span, head=token.head and token.head + before))
    return tokens
