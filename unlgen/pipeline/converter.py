"""The way from sentences or parses to graphs."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.enconversion import enconvert
from unlgen.enconversion.confidence import with_confidence
from unlgen.engine.rulebase import RuleBase
from unlgen.entries import EntryBuilder
from unlgen.errors import RecordError, UnlgenError, blame_record
from unlgen.graph import Graph
from unlgen.languages import Language, find_language
from unlgen.parse import Parse
from unlgen.parsing.terms import TermParser
from unlgen.pipeline.batching import parse_in_batches
from unlgen.pipeline.corrections import Corrections
from unlgen.pipeline.foreign import check_script
from unlgen.pipeline.reading import ReadingOptions, decode, line_records, read_records
from unlgen.pipeline.result import Result, Stage
from unlgen.readers import PLAIN_TEXT, Record
from unlgen.readers.spacy_docs import from_spacy
from unlgen.srs import SRS, find_sequences

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from unlgen.deconversion import Deconverter
    from unlgen.engine.steps import Observer
    from unlgen.parsing.language import TextParser
    from unlgen.support.files import Source
    from unlgen.words.entries import Sentence

    Convertible = str | Parse | Doc | Span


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
        self._corrections = Corrections(self.rules.own.corrections, self._builder.build)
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
        lexicon = self.rules.lexicon
        parser = self.language.load_parser(self.model, lexicon)
        return TermParser(parser, lexicon) if lexicon.terms and lexicon.stand_ins else parser

    @cached_property
    def deconverter(self) -> Deconverter:
        """Says graphs in English, with the user's deconversion rules. It loads on first use."""
        from unlgen.deconversion import Deconverter

        return Deconverter(rules=self.rules.overlays, words=self.rules.lexicon.bilingual is None)

    def convert(self, source: Convertible) -> Graph:
        """Return the graph of a text, a parse or a spaCy Doc. Sentences become scopes joined by ``nxt``."""
        parse = self.parse(source)
        return self._graph(parse, parse.id or "1")

    def convert_text(self, text: str) -> Iterator[Graph]:
        """Yield a graph for each sentence of prose."""
        return self.convert_file(io.StringIO(text), "text")

    def convert_lines(self, lines: Iterable[str]) -> Iterator[Graph]:
        """Yield exactly one graph for each line."""
        records = line_records([lines] if isinstance(lines, str) else lines)
        return (result.graph for result in self.process(records))

    def convert_file(
        self,
        source: Source,
        format: str | None = None,
        *,
        encoding: str | None = None,
        ids: bool = False,
        field: str | None = None,
        id_field: str | None = None,
    ) -> Iterator[Graph]:
        """Yield a graph for each record of a path or an open file. One that fails has its `error` set.

        In a table or JSON Lines, `field` names the text and `id_field` the id.
        """
        records = self.records([source], format, encoding=encoding, ids=ids, field=field, id_field=id_field)
        return (result.graph for result in self.process(records))

    def parse(self, source: Convertible) -> Parse:
        """Return the embedded parser's analysis of a text. A parse gets heads, and what its language adds."""
        if not isinstance(source, str):
            given = source if isinstance(source, Parse) else from_spacy(source)
            return self._builder.dependencies(self._enrich(given))
        Record("lines", source).decode()
        check_script(source, self.lang)
        [parse] = self._parse_all(self.parser, [source], split=True)
        if isinstance(parse, RecordError):
            raise parse
        return parse

    def entries(self, source: Convertible) -> Sentence:
        """Return the word entries of a text or a parse."""
        return self._builder.build(self.parse(source))

    def srs(self, source: Convertible) -> SRS:
        """Return the semantically relatable sequences of a text or a parse."""
        return find_sequences(self.entries(source), self.rules)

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
        field: str | None = None,
        id_field: str | None = None,
    ) -> Iterator[Record]:
        """Yield the records of several inputs, numbered through. With `ids`, each line is ``id<TAB>text``."""
        options = ReadingOptions(format, encoding, ids, field, id_field)
        return read_records(sources, options, self.rules.lexicon, self._sentences)

    def process(
        self,
        records: Iterable[Record],
        stage: Stage = "graph",
        observer: Observer | None = None,
        *,
        confidence: bool = True,
    ) -> Iterator[Result]:
        """Yield one result for each record, in order, taken as far as `stage`.

        An `observer` is told of the rules that make each graph or SRS, just before it is yielded.
        Without `confidence`, new graphs have none, which saves time.
        """
        for format, alike in groupby(records, attrgetter("format")):
            results: Iterator[Result] = (decode(x, self.lang, self._enrich, self.uw == "bare") for x in alike)
            if format in PLAIN_TEXT:
                results = parse_in_batches(
                    results, partial(self._parse_all, self.parser, split=format == "lines")
                )
            for result in results:
                try:
                    self._advance(result, stage, observer, confidence)
                except Exception as error:
                    result.error = result.record.locate(blame_record(error))
                yield result

    def _sentences(self, paragraph: str) -> list[tuple[int, int]]:
        return self._corrections.rejoined(paragraph, self.parser.sentences(paragraph))

    def _enrich(self, parse: Parse) -> Parse:
        return self.language.enrich(self._corrections.apply(parse), self.rules.lexicon)

    def _parse_all(self, parser: TextParser, texts: Sequence[str], split: bool) -> list[Parse | RecordError]:
        parses = parser.parse(texts, tokenized=self.tokenized, split=split)
        if not self._corrections:
            return parses
        return [self._corrected(parse) if isinstance(parse, Parse) else parse for parse in parses]

    def _corrected(self, parse: Parse) -> Parse:
        """The language's own parser has enriched its parse, so only a correction needs that."""
        corrected = self._corrections.apply(parse)
        return parse if corrected is parse else self.language.enrich(corrected, self.rules.lexicon)

    def _advance(self, result: Result, stage: Stage, observer: Observer | None, confidence: bool) -> None:
        if result.parse is None:
            if stage != "graph" and not result.error:
                message = f"this is UNL already, so it has no {stage} stage"
                raise UnlgenError(message, result.record.source, result.record.line)
        elif stage == "graph":
            result.converted = self._graph(result.parse, result.id, observer, confidence)
        elif stage == "parse":
            result.parse = self._builder.dependencies(result.parse)
        elif stage == "srs":
            result.srs = find_sequences(self._builder.build(result.parse, observer), self.rules, observer)
        elif stage == "entries":
            result.entries = self.entries(result.parse)

    def _graph(
        self, parse: Parse, id: str, observer: Observer | None = None, confidence: bool = True
    ) -> Graph:
        entries = self._builder.build(parse, observer)
        srs = find_sequences(entries, self.rules, observer)
        graph = enconvert(srs, self.rules, id, self.uw == "restricted", observer)
        if observer is None:
            entries.dismantle()
        return with_confidence(graph, parse.tokens) if confidence else graph


def convert(source: Convertible, lang: str = "en", *, uw: str = "restricted") -> Graph:
    """Return the UNL graph of a text or a parse, by the built-in rules."""
    return built_in(lang, uw).convert(source)


@cache
def built_in(lang: str = "en", uw: str = "restricted") -> Converter:
    return Converter(lang, uw=uw)
