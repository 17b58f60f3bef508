"""From text to parses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path

import msgspec
import numpy as np

from unlgen.errors import RecordError
from unlgen.neural.lemmas import Lemmas
from unlgen.neural.network import Analysis, Network
from unlgen.neural.pieces import Pieces
from unlgen.neural.senses import NO_GROUP, Senses
from unlgen.neural.settings import read_settings
from unlgen.parse import Parse, Span, Token
from unlgen.parsing.segmentation import GIVEN_TOKEN, Segmenter, find_words
from unlgen.support.limits import MAX_WORDS, check_words

_WORDS_AT_ONCE = 2_048
_REMEMBERED_WORDS = 1 << 15
_LONGEST_REMEMBERED = 500


@dataclass(slots=True)
class _Sentence:
    forms: list[str]
    spans: list[Span]
    tokens: list[Token]
    """The tokens of the whole text. This sentence's place in them begins at `offset`."""
    offset: int


class Parser:
    """A model folder, loaded. One parser may serve several threads."""

    def __init__(self, folder: Path, segmenter: Segmenter) -> None:
        self.folder = folder
        self._settings = settings = read_settings(folder)
        self.lang: str = settings["lang"]
        self._segmenter = segmenter
        tables = folder / settings["tables"]
        pieces = Pieces(
            tables / "pieces.json", settings["pieces_per_word"], settings["specials"], segmenter.read_as
        )
        self._network = Network(folder, settings, pieces, _REMEMBERED_WORDS)
        self.lemmas = msgspec.json.decode((tables / "lemmas.json").read_bytes(), type=Lemmas)
        self.senses = Senses(tables / "senses") if settings["senses"] else None
        self._labels = np.array(settings["labels"], dtype=object)
        self._meanings = np.array(["", *settings["meanings"]], dtype=object)
        self._described = lru_cache(_REMEMBERED_WORDS)(self._describe)

    def sentences(self, paragraph: str) -> list[Span]:
        """Return the sentences of running text."""
        return self._segmenter.sentences(paragraph, cautious=False)

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        """Return a parse of each text, or the reason why it has none.

        With `split`, each sentence of a text has its own root. `tokenized` texts are cut only at spaces.
        """
        results: list[Parse | RecordError] = []
        sentences: list[_Sentence] = []
        for text in texts:
            parse = Parse([], "ud", text)
            try:
                sentences += list(self._segment(parse, tokenized, split))
                results.append(parse)
            except RecordError as error:
                results.append(error)
        sentences.sort(key=lambda sentence: len(sentence.forms))
        first = words = 0
        for last, sentence in enumerate(sentences, 1):
            words += len(sentence.forms)
            if words >= _WORDS_AT_ONCE or last == len(sentences):
                self._fill(sentences[first:last])
                first, words = last, 0
        return results

    def analyse(self, sentences: Sequence[Sequence[str]]) -> Analysis:
        """Return the network's own output for sentences of words, given shortest first."""
        return self._network.analyse(sentences)

    def _segment(self, parse: Parse, tokenized: bool, split: bool) -> Iterator[_Sentence]:
        text = parse.text
        for start, end in self._segmenter.sentences(text, cautious=True) if split else [(0, len(text))]:
            if tokenized:
                forms, spans = find_words(GIVEN_TOKEN, text[start:end], MAX_WORDS)
            else:
                forms, spans = self._segmenter.words(text[start:end], MAX_WORDS)
            if len(forms) > MAX_WORDS:
                check_words(max(len(forms), len(text[start:end].split())))
            if start:
                spans = [(start + left, start + right) for left, right in spans]
            if forms:
                yield _Sentence(forms, spans, parse.tokens, len(parse.tokens))
                parse.tokens += [_UNFILLED] * len(forms)

    def _describe(self, form: str, tag: int) -> tuple[str, str, str, str, int]:
        upos, xpos, feats = self._settings["tags"][tag]
        lemma = self.lemmas.find(form, upos, xpos)
        # A "name" in lower case may be a noun after all, which is for the rules to say.
        part = "NOUN" if upos == "PROPN" and form.islower() else upos
        return lemma, upos, xpos, feats, self.senses.group(lemma, part) if self.senses else NO_GROUP

    def _fill(self, sentences: list[_Sentence]) -> None:
        analysis = self.analyse([sentence.forms for sentence in sentences])
        forms = list(chain.from_iterable(("", *sentence.forms) for sentence in sentences))
        lemmas, upos, xpos, feats, groups = zip(
            *map(self._described, forms, analysis.tags.tolist()), strict=True
        )
        # Heads count from the start of the text, and 0 is the root.
        sizes = [len(sentence.forms) + 1 for sentence in sentences]
        heads = analysis.heads - np.repeat(analysis.roots, sizes)
        heads += np.repeat([sentence.offset for sentence in sentences], sizes) * (heads > 0)
        spans = chain.from_iterable((None, *sentence.spans) for sentence in sentences)
        labels, meanings = self._labels[analysis.labels].tolist(), self._meanings[analysis.meanings].tolist()
        senses = self._senses(analysis, lemmas, upos, groups)
        columns = forms, lemmas, upos, xpos, feats, heads.tolist(), labels, spans, senses, meanings
        tokens = list(map(Token, *columns, repeat(""), repeat(""), analysis.probabilities))
        for sentence, root, size in zip(sentences, analysis.roots.tolist(), sizes, strict=True):
            sentence.tokens[sentence.offset : sentence.offset + size - 1] = tokens[root + 1 : root + size]
        if max(map(len, forms)) > _LONGEST_REMEMBERED:
            self._network.forget_words()
            self._described.cache_clear()

    def _senses(
        self, analysis: Analysis, lemmas: Sequence[str], upos: Sequence[str], groups: Sequence[int]
    ) -> list[str]:
        if not self.senses:
            return [""] * len(lemmas)
        choices = np.array(groups)
        for particle in np.flatnonzero(analysis.labels == self._settings["particle_label"]).tolist():
            verb = analysis.heads[particle]
            choices[verb] = (
                self.senses.group(f"{lemmas[verb]}_{lemmas[particle]}", upos[verb]) or choices[verb]
            )
        keys: list[str] = self.senses.keys[self.senses.choose(choices, analysis.queries)].tolist()
        return keys


_UNFILLED = Token("")
