"""Turn the lattice's path into words that know their English and their kinds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from unlgen.languages.my.derivation import derive
from unlgen.languages.my.dictionary import NEGATED, NEGATOR, PASSIVE, PASSIVIZER
from unlgen.languages.my.lattice import LatticeEdge
from unlgen.languages.my.mynnet import MynNet
from unlgen.languages.my.names import Names
from unlgen.languages.my.sentence import MyanmarWord
from unlgen.lexicon import Lexicon
from unlgen.parse import Span

_CACHED_WORDS = 20_000
_UNKNOWN = frozenset({"unknown"})
_YEAR, _YEAR_KINDS = re.compile("[12][0-9]{3}"), frozenset({"unknown", "year"})
_CONTENT = ("NOUN", "PROPN", "PRON", "DET", "VERB", "ADJ", "ADV")


class Units:
    def __init__(self, mynnet: MynNet, lexicon: Lexicon) -> None:
        self._mynnet, self._grammar, self._lexicon = mynnet, mynnet.grammar, lexicon
        self._know = lru_cache(_CACHED_WORDS)(self._look_up)
        self._names = Names(self._grammar["honorifics"], lambda name: self._know(name, "PROPN")[1])
        self._usual = lru_cache(_CACHED_WORDS)(self._first_translation)

    def words(
        self, steps: Sequence[LatticeEdge], syllables: Sequence[str], spans: Sequence[Span], keep_words: bool
    ) -> list[MyanmarWord]:
        """Return the words. With `keep_words`, no two are made one."""
        words = self._names.recognise(list(self._words(steps, syllables, spans)), keep_words)
        return words if keep_words else derive(words, lambda english, pos: self._know(english, pos)[1])

    def _words(
        self, steps: Sequence[LatticeEdge], syllables: Sequence[str], spans: Sequence[Span]
    ) -> Iterator[MyanmarWord]:
        """A particle from inside a compound verb becomes a word with no span."""
        for start, end, (word_class, lemma, inflection) in self._join_numbers(steps):
            form, span = "".join(syllables[start:end]), (spans[start][0], spans[end - 1][1])
            word = MyanmarWord(form, lemma, word_class.kind, word_class.pos, span)
            word.inflection, (word.english, word.word_kind) = inflection, self._know(lemma, word.pos)
            if inflection == NEGATED:
                yield _unwritten(MyanmarWord(NEGATOR, NEGATED, "negator", "PART", span))
            yield word
            if inflection == PASSIVE:
                yield _unwritten(MyanmarWord(PASSIVIZER, PASSIVE, "auxiliary", "AUX", span))

    def sense(self, word: MyanmarWord) -> str:
        """Name a translation that MynNet or the grammar chose. A user's own always stands."""
        if word.lemma in self._lexicon.retranslated:
            return ""
        is_chosen = word.lemma in self._mynnet.units or word.english != self._usual(word.lemma, word.pos)
        return word.english if is_chosen else ""

    def _join_numbers(self, steps: Sequence[LatticeEdge]) -> Iterator[LatticeEdge]:
        """Make one word of "seven thousand eight hundred"."""
        for is_number, group in groupby(steps, lambda step: step.reading.word_class.kind == "numeral"):
            run = list(group)
            if is_number and (value := self._lexicon.number(" ".join(step.reading.lemma for step in run))):
                run = [LatticeEdge(run[0].start, run[-1].end, run[0].reading._replace(lemma=value))]
            yield from run

    def _look_up(self, lemma: str, pos: str) -> tuple[str, frozenset[str]]:
        """Return a word's usual translation and its kinds."""
        if pos not in _CONTENT:
            return "", _YEAR_KINDS if pos == "NUM" and _YEAR.fullmatch(lemma) else _UNKNOWN
        unit = next((x for x in self._mynnet.units.get(lemma, ()) if x.pos == pos), None)
        english = unit.english if unit and lemma not in self._lexicon.retranslated else ""
        sense = self._lexicon.choose(lemma, pos, key=english)
        names = {lemma, sense.headword if sense else ""}
        kinds = {kind for kind, words in self._grammar["kinds"].items() if not names.isdisjoint(words)}
        kinds |= sense.is_a if sense else set()
        kinds |= {"PROPN": {"proper"}, "PRON": {"pronoun"}, "DET": {lemma.replace(" ", "-")}}.get(pos, set())
        if unit and pos in ("ADJ", "ADV"):
            kinds.add("stative" if pos == "ADJ" else unit.frame.name.lower())
        return english or self._usual(lemma, pos), frozenset(
            kinds | _UNKNOWN if kinds <= {"proper"} else kinds
        )

    def _first_translation(self, lemma: str, pos: str) -> str:
        assert self._lexicon.bilingual
        return next((text for its, text in self._lexicon.bilingual.translations(lemma) if its == pos), "")


def _unwritten(particle: MyanmarWord) -> MyanmarWord:
    particle.span, particle.word_kind = None, _UNKNOWN
    return particle
