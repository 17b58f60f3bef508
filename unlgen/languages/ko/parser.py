"""From Korean text, or a tree over its written words, to a parse with senses and roles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen.errors import RecordError
from unlgen.languages.ko import morphology
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.languages.ko.labeller import KoreanLabeller
from unlgen.languages.ko.morphology import Eojeol, Tree
from unlgen.languages.ko.sentence import KoreanSentence
from unlgen.lexicon import Lexicon
from unlgen.parse import Parse, Predicate, Span

if TYPE_CHECKING:
    from unlgen.languages.ko.syntax import DependencyParser

SPLIT = "Split=Yes"
"""The feature that a root has when particles and endings are tokens already."""

_labeller = cache(KoreanLabeller)


@cache
def _dependency_parser(folder: Path) -> DependencyParser:
    from unlgen.languages.ko.syntax import DependencyParser

    return DependencyParser(folder)


class KoreanParser:
    """One parser may serve several threads."""

    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._folder, self._lexicon = folder, KoreanLexicon(lexicon)
        self._labeller = _labeller(folder / "roles")

    @property
    def syntax(self) -> DependencyParser:
        return _dependency_parser(self._folder / "parser")

    def sentences(self, paragraph: str) -> list[Span]:
        return morphology.sentences(paragraph)

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        analysed = [_analyse(text, tokenized, split) for text in texts]
        trees = iter(self.syntax.parse([words for x in analysed if isinstance(x, list) for words in x]))
        return [
            self._finish(Parse([], "ud", text), [(words, next(trees)) for words in sentences], is_given=False)
            if isinstance(sentences, list)
            else sentences
            for text, sentences in zip(texts, analysed, strict=True)
        ]

    def enrich(self, parse: Parse) -> Parse:
        """Keep a parse's tree, and analyse its words anew: treebanks disagree on lemmas and tags."""
        tokens = parse.tokens
        if any(SPLIT in token.feats for token in tokens):
            [own] = self.parse([parse.text])
            return replace(parse, predicates=own.predicates if isinstance(own, Parse) else ())
        if parse.scheme != "ud":
            raise RecordError("a Korean parse must be in CoNLL-U")
        text, spans = parse.text, [token.span for token in tokens if token.span]
        if len(spans) < len(tokens):
            text, spans = _spaced([token.form for token in tokens])
        tree = [token.head for token in tokens], [token.label for token in tokens]
        sentences = [(morphology.analyse_given(text, spans), tree)] if tokens else []
        return self._finish(Parse([], "ud", text, parse.id), sentences, is_given=True)

    def _finish(
        self, parse: Parse, sentences: Sequence[tuple[Sequence[Eojeol], Tree]], *, is_given: bool
    ) -> Parse:
        predicates: list[Predicate] = []
        parse.predicates = predicates
        for words, tree in sentences:
            sentence = KoreanSentence(words, tree, parse.text, self._lexicon, is_given=is_given)
            predicates += sentence.label(self._labeller)
            parse.tokens += sentence.tokens(len(parse.tokens))
        for token in parse.tokens:
            if not token.head:
                token.feats = f"{SPLIT}|{token.feats}".rstrip("|")
        return parse


def _analyse(text: str, tokenized: bool, split: bool) -> list[list[Eojeol]] | RecordError:
    spans = morphology.sentences(text) if split else [(0, len(text))]
    try:
        sentences = [morphology.analyse(text[start:end], start, tokenized=tokenized) for start, end in spans]
    except RecordError as error:
        return error
    return [words for words in sentences if words]


def _spaced(forms: Sequence[str]) -> tuple[str, list[Span]]:
    """Make a text of tokens that the given text does not spell."""
    spans, start = [], 0
    for form in forms:
        spans.append((start, start + len(form)))
        start += len(form) + 1
    return " ".join(forms), spans
