"""Parse records, remembering the parses of plain lines: rules change far more often than sentences do."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from pathlib import Path

import unlgen
from unlgen.errors import RecordError
from unlgen.neural import NeuralLanguage
from unlgen.parse import Parse, Token
from unlgen.pipeline.converter import Converter
from unlgen.pipeline.result import Result
from unlgen.readers import Record
from unlgen.support.cache import cached

MAX_REMEMBERED = 5000
"""Records in one run. A large corpus would push everything else out of the cache."""
_Rows = list[tuple[list[Token], str, str]] | None
"""The tokens, scheme and text of each parse, unless one of them holds more."""


def parsed(converter: Converter, records: Iterable[Record]) -> Iterator[Result]:
    """Like ``converter.process(records, "parse")``."""
    room = MAX_REMEMBERED
    for format, alike in groupby(records, attrgetter("format")):
        if format == "lines" and (batch := list(islice(alike, room))):
            room -= len(batch)
            yield from _remembered(converter, batch)
        yield from converter.process(alike, "parse")  # noqa: B031 (what the batch has left)


def converted(converter: Converter, records: Iterable[Record]) -> Iterator[Result]:
    """Like ``converter.process(records)``."""
    for format, alike in groupby(records, attrgetter("format")):
        if format != "lines":
            yield from converter.process(alike)
            continue
        for result in parsed(converter, alike):
            try:
                result.converted = converter.convert(result.parse) if result.parse else None
            except RecordError as error:
                result.error = result.record.locate(error)
            yield result


def parse_alike(one: Converter, other: Converter) -> bool:
    """Whether both are sure to give every record the same parse, whatever their rules."""
    settings = {(x.language, x.model, x.tokenized) for x in (one, other)}
    has_own = any(x.rules.lexicon.terms or x.rules.own.corrections for x in (one, other))
    return len(settings) == 1 and isinstance(one.language, NeuralLanguage) and not has_own


def _remembered(converter: Converter, records: Sequence[Record]) -> Iterable[Result]:
    fresh: list[Result] = []

    def parse() -> _Rows:
        fresh.extend(converter.process(records, "parse"))
        parses = [result.parse for result in fresh]
        is_plain = all(x and x == Parse(x.tokens, x.scheme, x.text) for x in parses)
        return [(x.tokens, x.scheme, x.text) for x in parses if x] if is_plain else None

    if not isinstance(converter.language, NeuralLanguage):
        # The language parses in its own way, with files that we cannot watch.
        return converter.process(records, "parse")
    rows = cached(f"parses-{_key(converter, records)}", (), parse, _Rows)
    if fresh or rows is None:
        return fresh or converter.process(records, "parse")
    return [
        Result(
            record,
            record.id or str(record.number),
            converter.lang,
            text,
            parse=Parse(tokens, scheme, text),
        )
        for record, (tokens, scheme, text) in zip(records, rows, strict=True)
    ]


def _key(converter: Converter, records: Sequence[Record]) -> str:
    """A digest of the sentences, and of the age and size of all that the parser is made of."""
    folders = *converter.language.model_folders(converter.model), converter.language.lexicon
    files = [path for folder in folders for path in folder.rglob("*")]
    files += converter.rules.own.corrections
    files += Path(unlgen.__file__).parent.rglob("*.py")
    stamps = [(str(path), (status := path.stat()).st_mtime_ns, status.st_size) for path in sorted(files)]
    texts = [(record.id, record.body) for record in records]
    terms = [(word.lemma, word.pos, word.is_term) for word in converter.rules.lexicon.own_words]
    return hashlib.sha256(ascii((converter.tokenized, terms, stamps, texts)).encode()).hexdigest()[:16]
