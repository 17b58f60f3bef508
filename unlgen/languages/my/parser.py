"""The level-wise segmented parser: syllables, words, parts of speech, phrases, roles."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from unlgen.engine.parser_interface import RuleGuidedLanguage
from unlgen.engine.parser_rules import ParserRules
from unlgen.errors import RecordError
from unlgen.languages.my import mynnet, zawgyi
from unlgen.languages.my.clauses import join_clauses
from unlgen.languages.my.dictionary import SUPERLATIVE, Dictionary
from unlgen.languages.my.enclosures import enclose
from unlgen.languages.my.grammar import Grammar
from unlgen.languages.my.lattice import best_path
from unlgen.languages.my.phrases import find_phrases
from unlgen.languages.my.roles import MyanmarLabeller
from unlgen.languages.my.sentence import MyanmarWord
from unlgen.languages.my.syllables import syllables
from unlgen.languages.my.units import Units
from unlgen.languages.my.words import WordModel
from unlgen.lexicon import Lexicon
from unlgen.parse import Decision, Parse, Predicate, Span, Token
from unlgen.parsing.segmentation import BLANKS
from unlgen.support.limits import MAX_WORDS, check_words

MAX_SYLLABLES = 5 * MAX_WORDS
_LONGEST_SENTENCE = 20 * MAX_SYLLABLES
"""In code points."""
_MARKS = frozenset("\"'“”‘’«»()[]၊။?!:")
_BLANK = re.compile(f"[{BLANKS}]")
_LETTER = re.compile(f"[^{BLANKS}]")
# A quotation or a bracket ends no sentence, and nor does a stop before the particle that reports speech.
_PART = re.compile(
    rf'“[^“”]{{0,2000}}”|"[^"]{{0,2000}}"|\([^()]{{0,2000}}\)|([။?!][။?!”’{BLANKS}]*+(?!ဟု(?!တ)|ဟူ|လို့|လို႔))'
)

_word_model = cache(WordModel)


@dataclass(slots=True)
class _Analysis:
    """One sentence at each level."""

    syllables: list[str]
    tagged: list[tuple[str, str]]
    words: list[MyanmarWord]
    phrases: list[tuple[str, str, Span]] = field(default_factory=list)
    predicates: list[Predicate] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)


class MyanmarParser:
    """One parser may serve several threads."""

    def __init__(self, language: RuleGuidedLanguage, folder: Path, lexicon: Lexicon) -> None:
        self.mynnet = mynnet.load()
        self.model = _word_model(folder)
        self._dictionary = Dictionary(self.mynnet, lexicon)
        self._units, self._labeller = Units(self.mynnet, lexicon), MyanmarLabeller(self.mynnet)
        self._rules = ParserRules(language, lexicon)

    def sentences(self, paragraph: str) -> list[Span]:
        ends = [part.end() for part in _PART.finditer(paragraph) if part[1]]
        spans = (
            (_LETTER.search(paragraph, start, end), end)
            for start, end in pairwise([0, *ends, len(paragraph)])
        )
        return [
            (first.start(), first.start() + len(paragraph[first.start() : end].rstrip()))
            for first, end in spans
            if first
        ]

    def parse(
        self, texts: Sequence[str], *, tokenized: bool = False, split: bool = True
    ) -> list[Parse | RecordError]:
        results: list[Parse | RecordError] = []
        for text in texts:
            try:
                results.append(self._parse(text, list(self._analyses(text, tokenized, split))))
            except RecordError as error:
                results.append(error)
        return results

    def levels(self, text: str, tokenized: bool) -> Mapping[str, Sequence[tuple[str, ...]]]:
        """Return the rows of a table for each level."""
        found = list(self._analyses(text, tokenized, True))

        def quoted(span: Span) -> str:
            return " ".join(text[slice(*span)].split())

        return {
            "Level 1: syllables": [(" | ".join(x.syllables),) for x in found],
            "Level 2: words": [(" | ".join(word for word, _ in x.tagged),) for x in found],
            "Level 3: parts of speech": [(" ".join(map("/".join, x.tagged)),) for x in found],
            "Level 3: lexical units": [
                (word.word_class, word.english or word.lemma, word.form) for x in found for word in x.words
            ],
            "Level 4: phrases": [(type, case, quoted(span)) for x in found for type, case, span in x.phrases],
            "Level 5: roles": [
                row
                for x in found
                for predicate in x.predicates
                for row in [
                    (predicate.frame or "(not in MynNet)", "predicate", quoted(predicate.span)),
                    *(
                        (f"  {role}", core_type, quoted(span))
                        for role, core_type, span in predicate.arguments
                    ),
                ]
            ],
        }

    def _analyses(self, text: str, tokenized: bool, split: bool) -> Iterator[_Analysis]:
        is_zawgyi = zawgyi.is_zawgyi(text)
        for start, end in self.sentences(text) if split else [(0, len(text))]:
            units, spans = _syllables(text[start:end], is_zawgyi)
            if units:
                spans = [(start + left, start + right) for left, right in spans]
                yield self._analyse(units, spans, _given_words(text, spans) if tokenized else None)

    def _analyse(self, units: list[str], spans: list[Span], given: list[tuple[int, int]] | None) -> _Analysis:
        ranges = given or _cut_at_marks(units, self.model.segment(units))
        check_words(len(ranges))
        parts = [units[start:end] for start, end in ranges]
        tags = self.model.tag(parts)
        steps = best_path(units, ranges, tags, self._dictionary, keep_words=bool(given))
        words = self._units.words(steps, units, spans, keep_words=bool(given))
        analysis = _Analysis(units, [("".join(x), tag) for x, tag in zip(parts, tags, strict=True)], words)
        literary = self.mynnet.grammar["literary"]
        is_literary = any(x.form in literary and x.pos in ("AUX", "ADP", "SCONJ") for x in words)
        join = partial(self._join, style="literary" if is_literary else "spoken", analysis=analysis)
        root = join(enclose(words, join)) or words[0]
        for word in words:
            if word.head is None and word is not root:
                word.attach(root, "punct" if word.pos == "PUNCT" else "dep")
        root.label = "root"
        analysis.predicates.sort(key=lambda predicate: predicate.span)
        return analysis

    def _join(self, words: Sequence[MyanmarWord], style: str, analysis: _Analysis) -> MyanmarWord | None:
        grammar = Grammar(self._rules, self._labeller, analysis.decisions, [])
        find_phrases(words, style, self.mynnet.grammar["starts"], grammar)
        analysis.phrases += [(x.phrase, x.case, (x.start, x.end)) for x in grammar.phrases]
        return join_clauses(grammar, analysis.predicates) if grammar.phrases else None

    def _parse(self, text: str, analyses: Sequence[_Analysis]) -> Parse:
        words = [word for analysis in analyses for word in analysis.words]
        position: dict[MyanmarWord | None, int] = {word: at for at, word in enumerate(words, 1)} | {None: 0}
        tokens = [
            Token(
                word.form,
                word.lemma,
                word.pos,
                word.word_class,
                "Degree=Sup" * (word.inflection == SUPERLATIVE),
                position[word.head],
                word.label,
                word.span,
                self._units.sense(word),
                word.meaning,
                word.frame,
                word.role,
            )
            for word in words
        ]
        for word in words:
            vars(word).clear()  # They refer to each other, and would wait for the garbage collector.
        predicates = [predicate for analysis in analyses for predicate in analysis.predicates]
        decisions = [decision for analysis in analyses for decision in analysis.decisions]
        return Parse(tokens, "ud", text, predicates=predicates, decisions=decisions)


def _syllables(sentence: str, is_zawgyi: bool) -> tuple[list[str], list[Span]]:
    """Return the syllables of a sentence in either encoding."""
    too_long = RecordError(
        f"the sentence has over {MAX_SYLLABLES:,} syllables; the limit is {MAX_WORDS:,} words"
    )
    if len(sentence) > _LONGEST_SENTENCE:
        raise too_long
    if is_zawgyi:
        converted, origins = zawgyi.to_unicode(sentence)
        units, spans = syllables(converted)
        ends = [origins[end - 1][1] for _, end in spans]
        # Two syllables may come from one letter and its signs, and must not overlap.
        spans = [
            (max(origins[start][0], last), end)
            for (start, _), last, end in zip(spans, [0, *ends], ends, strict=False)
        ]
    else:
        units, spans = syllables(sentence)
    if len(units) > MAX_SYLLABLES:
        raise too_long
    return units, spans


def _cut_at_marks(units: Sequence[str], words: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """myPOS has few marks and Latin words, so the segmenter may take them into another word."""
    apart = (at for at, unit in enumerate(units) if unit in _MARKS or (unit.isascii() and unit[0].isalpha()))
    edges = {edge for at in apart for edge in (at, at + 1)}
    return list(pairwise(sorted(edges.union(*words))))


def _given_words(text: str, spans: Sequence[Span]) -> list[tuple[int, int]]:
    """Return the runs of syllables between spaces."""
    starts = [at for at, (start, _) in enumerate(spans) if not at or _BLANK.match(text, start - 1)]
    return list(pairwise([*starts, len(spans)]))
