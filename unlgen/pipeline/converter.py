"""The way from sentences or parses to graphs."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen import readers
from unlgen.enconversion import enconvert
from unlgen.engine.rulebase import RuleBase
from unlgen.entries import EntryBuilder
from unlgen.errors import RecordError, UnlgenError, blame_record
from unlgen.graph import Graph
from unlgen.graph.notation import encodable
from unlgen.languages import Language, find_language
from unlgen.parse import Parse
from unlgen.pipeline.result import Result, Stage
from unlgen.readers import PLAIN_TEXT, Record
from unlgen.readers.spacy_docs import from_spacy
from unlgen.srs import SRS, settle_structure
from unlgen.support.garbage import no_collections
from unlgen.support.limits import MAX_RECORD_SIZE

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from unlgen.parsing.language import TextParser
    from unlgen.readers.source import Source
    from unlgen.words.entries import Observer, Sentence

    Convertible = str | Parse | Doc | Span

BATCH_SIZE = 512
"""How many records are read before any is converted. The parser is faster on many at once."""
BATCH_CHARACTERS = 1 << 20
"""A batch of long records ends sooner, once it holds more than this."""


class Converter:
    """Converts any number of inputs with one set of rules. It can be pickled, and shared between threads.

    `lang` is a language's code, its folder, or a `Language`.
    `rules` are folders of your own rules, tried before the built-in ones. `uw` is "restricted" or "bare".
    `model` names the embedded parser, which loads only when text needs it. With `tokenized`, it splits text
    only at spaces.
    """

    def __init__(
        self,
        lang: str | os.PathLike[str] | Language = "en",
        *,
        rules: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        uw: str = "restricted",
        model: str = "default",
        tokenized: bool = False,
    ) -> None:
        if uw not in ("restricted", "bare"):
            raise UnlgenError(f'uw is "restricted" or "bare", not "{uw}"')
        overlays = [rules] if isinstance(rules, str | os.PathLike) else rules
        self.language = find_language(lang)
        self.lang, self.uw, self.model, self.tokenized = self.language.code, uw, model, tokenized
        self.rules = RuleBase(self.language, map(Path, overlays))
        self._builder = EntryBuilder(self.rules)
        if model != "default":
            self.language.check_model(model)

    def __reduce__(self) -> tuple[Any, ...]:
        overlays = [path.resolve() for path in self.rules.overlays]
        options: dict[str, Any] = {
            "rules": overlays,
            "uw": self.uw,
            "model": self.model,
            "tokenized": self.tokenized,
        }
        return partial(Converter, self.language, **options), ()

    @cached_property
    def parser(self) -> TextParser:
        """The parser of text, which loads on first use."""
        return self.language.load_parser(self.model, self.rules.lexicon)

    def convert(self, source: Convertible) -> Graph:
        """Return the graph of a text, a parse or a spaCy Doc. Sentences become scopes joined by ``nxt``."""
        parse = self.parse(source)
        return self._graph(parse, parse.id or "1")

    def convert_text(self, text: str) -> Iterator[Graph]:
        """Yield a graph for each sentence of prose."""
        return self.convert_file(io.StringIO(text), "text")

    def convert_lines(self, lines: Iterable[str]) -> Iterator[Graph]:
        """Yield exactly one graph for each line."""
        numbered = enumerate([lines] if isinstance(lines, str) else lines, 1)
        records = (
            Record("lines", line.removeprefix("\ufeff").rstrip("\r\n"), line=n, number=n)
            for n, line in numbered
        )
        return (result.graph for result in self.process(records))

    def convert_file(
        self, source: Source, format: str | None = None, *, encoding: str | None = None, ids: bool = False
    ) -> Iterator[Graph]:
        """Yield a graph for each record of a path or an open file. One that fails has its `error` set."""
        return (
            result.graph
            for result in self.process(self.records([source], format, encoding=encoding, ids=ids))
        )

    def parse(self, source: Convertible) -> Parse:
        """Return the embedded parser's analysis of a text. A parse gets heads, and what its language adds."""
        if not isinstance(source, str):
            given = source if isinstance(source, Parse) else from_spacy(source)
            return self._builder.dependencies(self.language.enrich(given, self.rules.lexicon))
        Record("lines", source).decode()
        [parse] = self.parser.parse([source], tokenized=self.tokenized)
        if isinstance(parse, RecordError):
            raise parse
        return parse

    def entries(self, source: Convertible) -> Sentence:
        """Return the word entries of a text or a parse."""
        return self._builder.build(self.parse(source))

    def srs(self, source: Convertible) -> SRS:
        """Return the semantically relatable sequences of a text or a parse."""
        return SRS.of(self._structure(self.parse(source)))

    def observe(self, source: Convertible, observer: Observer) -> Graph:
        """Like `convert`, telling the observer about every rule that is tried."""
        parse = self.parse(source)
        return self._graph(parse, parse.id or "1", observer)

    def records(
        self,
        sources: Iterable[Source],
        format: str | None = None,
        *,
        encoding: str | None = None,
        ids: bool = False,
    ) -> Iterator[Record]:
        """Yield the records of several inputs, numbered through. With `ids`, each line is ``id<TAB>text``."""
        if ids and format not in (None, "lines"):
            raise UnlgenError(f"--ids reads lines of id<TAB>text, so it cannot go with --from {format}")
        number = 0
        for source in sources:
            for whole in readers.records(source, "lines" if ids else format, encoding):
                if ids:
                    id, tab, text = whole.body.partition("\t")
                    whole.id, whole.body = (id, text) if tab else ("", whole.body)
                for record in self._sentences(whole) if whole.format == "text" else (whole,):
                    record.number = number = number + 1
                    yield record

    def process(self, records: Iterable[Record], stage: Stage = "graph") -> Iterator[Result]:
        """Yield one result for each record, in order, taken as far as `stage`."""
        for format, alike in groupby(records, attrgetter("format")):
            results = map(self._decode, alike)
            for result in self._parsed(results, format) if format in PLAIN_TEXT else results:
                try:
                    self._advance(result, stage)
                except Exception as error:
                    result.error = result.record.locate(blame_record(error))
                yield result

    def _sentences(self, paragraph: Record) -> Iterator[Record]:
        body, line, counted = paragraph.body, paragraph.line, 0
        if len(body) > MAX_RECORD_SIZE:
            yield paragraph
            return
        for start, end in self.parser.sentences(body):
            line, counted = line + body.count("\n", counted, start), start
            yield Record("text", body[start:end], paragraph.source, line)

    def _decode(self, record: Record) -> Result:
        result = Result(record, encodable(record.id) if record.id else str(record.number), self.lang)
        try:
            content = record.decode()
            if isinstance(content, Parse):
                content = self.language.enrich(content, self.rules.lexicon)
            if record.id == "" and record.body.strip():
                raise RecordError("with --ids, a line is an id, a tab and the text")
        except Exception as error:
            result.error = record.locate(blame_record(error))
            if record.format in PLAIN_TEXT and len(record.body) <= MAX_RECORD_SIZE:
                result.text = encodable(record.body)
            return result
        if isinstance(content, str):
            result.text = content
            return result
        result.id, result.text = content.id or result.id, content.text
        if isinstance(content, Parse):
            result.parse = content
        else:
            result.converted = replace(content.bare() if self.uw == "bare" else content, id=result.id)
            result.error = record.locate(RecordError(content.error)) if content.error else None
        return result

    def _parsed(self, results: Iterator[Result], format: str) -> Iterator[Result]:
        parser = self.parser

        def parse_all(texts: list[str]) -> list[Parse | RecordError]:
            try:
                with no_collections():
                    return parser.parse(texts, tokenized=self.tokenized, split=format == "lines")
            except Exception as error:
                fault = blame_record(error)
            return [fault] if len(texts) == 1 else [parse_all([text])[0] for text in texts]

        while batch := _next_batch(results):
            waiting = [result for result in batch if not result.error]
            parses = parse_all([result.text for result in waiting])
            for result, parse in zip(waiting, parses, strict=True):
                if isinstance(parse, RecordError):
                    result.error = result.record.locate(parse)
                else:
                    result.parse = parse
            yield from batch

    def _advance(self, result: Result, stage: Stage) -> None:
        if result.parse is None:
            if stage != "graph" and not result.error:
                message = f"this is UNL already, so it has no {stage} stage"
                raise UnlgenError(message, result.record.source, result.record.line)
        elif stage == "graph":
            result.converted = self._graph(result.parse, result.id)
        elif stage == "parse":
            result.parse = self._builder.dependencies(result.parse)
        elif stage == "srs":
            result.srs = self.srs(result.parse)
        elif stage == "entries":
            result.entries = self.entries(result.parse)

    def _structure(self, parse: Parse, observer: Observer | None = None) -> Sentence:
        sentence = self._builder.build(parse, observer)
        settle_structure(sentence, self.rules)
        return sentence

    def _graph(self, parse: Parse, id: str, observer: Observer | None = None) -> Graph:
        sentence = self._structure(parse, observer)
        graph = enconvert(sentence, self.rules, id, self.uw == "restricted")
        if observer is None:
            sentence.dismantle()
        return graph


def _next_batch(results: Iterator[Result]) -> list[Result]:
    batch, characters = [], 0
    for result in islice(results, BATCH_SIZE):
        batch.append(result)
        if (characters := characters + len(result.record.body)) > BATCH_CHARACTERS:
            break
    return batch


def convert(source: Convertible, lang: str = "en", *, uw: str = "restricted") -> Graph:
    """Return the UNL graph of a text or a parse, by the built-in rules."""
    return _built_in(lang, uw).convert(source)


@cache
def _built_in(lang: str, uw: str) -> Converter:
    return Converter(lang, uw=uw)
