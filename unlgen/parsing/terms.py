"""Show a parser one plain word in place of each of the user's terms, so that it cannot take one apart."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from unlgen.errors import RecordError
from unlgen.lexicon import Lexicon
from unlgen.lexicon.terms import Occurrence, piece_spans
from unlgen.parse import Parse, Span
from unlgen.parsing.language import TextParser


class _Hidden(NamedTuple):
    occurrence: Occurrence
    span: Span
    stand_in: str


class TermParser:
    def __init__(self, parser: TextParser, lexicon: Lexicon) -> None:
        self._parser = parser
        self._lexicon = lexicon

    def sentences(self, paragraph: str) -> list[Span]:
        """No sentence ends inside a term."""
        inside = {at for term in self._find(paragraph) for at in range(term.span[0] + 1, term.span[1])}
        sentences: list[Span] = []
        for start, end in self._parser.sentences(paragraph):
            sentences.append((sentences.pop()[0] if start in inside and sentences else start, end))
        return sentences

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        def parse_all(texts: Sequence[str], found: Sequence[list[_Hidden]]) -> list[Parse | RecordError]:
            shown = self._parser.parse(list(map(_shown, texts, found)), tokenized=tokenized, split=split)
            results = []
            for text, terms, result in zip(texts, found, shown, strict=True):
                if terms and isinstance(result, Parse) and (held := _restore(result, text, terms)) != terms:
                    [result] = parse_all([text], [held])
                results.append(result)
            return results

        return parse_all(texts, [self._find(text) for text in texts])

    def _find(self, text: str) -> list[_Hidden]:
        spans = piece_spans(text)
        words = [text[start:end] for start, end in spans]
        return [
            _Hidden(found, (spans[found.start][0], spans[found.end - 1][1]), self._stand_in(found, words))
            for found in self._lexicon.terms.find(words)
            if found.end - found.start > 1
        ]

    def _stand_in(self, found: Occurrence, words: Sequence[str]) -> str:
        """The term's own head tells the parser most, where it is plainly of the right part of speech."""
        lexicon, parts = self._lexicon, {term.pos for term in found.terms}
        if "VERB" in parts:
            own = words[found.start : found.end]
            verbs = (word for word in own if any(x.pos == "VERB" for x in lexicon.readings(word)))
            return next(verbs, own[0]) if found.inflected is None else words[found.inflected]
        pos = found.terms[0].pos
        head = words[found.end - 1 if found.inflected is None else found.inflected].lower()
        if pos == "NOUN" and lexicon.is_stored(lexicon.lemmatize(head, pos)):
            is_plural = lexicon.lemmatize(head, pos) != head
            if lexicon.guess_tag(head)[0] == pos and (is_plural or found.inflected is None):
                return head
        forms = lexicon.stand_ins.get(pos) or lexicon.stand_ins["NOUN"]
        return forms[0] if found.inflected is None else forms[-1]


def _shown(text: str, terms: Sequence[_Hidden]) -> str:
    parts: list[str] = []
    done = 0
    for _, (start, end), stand_in in terms:
        is_capital = text[start].isupper() and not any(map(str.isalnum, text[max(start - 3, 0) : start]))
        parts += text[done:start], stand_in[0].upper() + stand_in[1:] if is_capital else stand_in
        done = end
    return "".join([*parts, text[done:]])


def _restore(parse: Parse, text: str, terms: Sequence[_Hidden]) -> list[_Hidden]:
    """Put the text back into a parse. Return the terms whose stand-in became one token of a fitting kind."""
    by_span, ends, shifts = {}, [], [0]
    for term in terms:
        start = term.span[0] - shifts[-1]
        ends.append(start + len(term.stand_in))
        by_span[start, ends[-1]] = term
        shifts.append(term.span[1] - ends[-1])
    held = []
    for token in parse.tokens:
        if token.span is None:
            continue
        hidden = by_span.get(token.span)
        start, end = (at + shifts[bisect_right(ends, at)] for at in token.span)
        token.span = start, end
        if hidden and (chosen := hidden.occurrence.term_as(token.upos)):
            token.form, token.lemma, token.upos, token.sense = text[start:end], chosen.lemma, chosen.pos, ""
            held.append(hidden)
    parse.text = text
    return held
