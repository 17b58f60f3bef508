"""Turn the lattice's path into words that know their English and their kinds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from unlgen.languages.my.dictionary import NEGATED, NEGATOR, PASSIVE, PASSIVIZER
from unlgen.languages.my.lattice import LatticeEdge
from unlgen.languages.my.mynnet import MynNet
from unlgen.languages.my.sentence import PERSON, MyanmarWord
from unlgen.lexicon import Lexicon
from unlgen.parse import Span

_CACHED_WORDS = 20_000
_CONTENT = ("NOUN", "PROPN", "PRON", "DET", "VERB", "ADJ", "ADV")


class Units:
    def __init__(self, mynnet: MynNet, lexicon: Lexicon) -> None:
        self._mynnet, self._grammar, self._lexicon = mynnet, mynnet.grammar, lexicon
        self._know = lru_cache(_CACHED_WORDS)(self._look_up)
        self._usual = lru_cache(_CACHED_WORDS)(self._first_translation)

    def words(
        self, steps: Sequence[LatticeEdge], syllables: Sequence[str], spans: Sequence[Span]
    ) -> Iterator[MyanmarWord]:
        """Yield the words. A particle from inside a compound verb becomes a word with no span."""
        for start, end, (word_class, lemma, inflection) in self._join_numbers(steps):
            form, span = "".join(syllables[start:end]), (spans[start][0], spans[end - 1][1])
            word = MyanmarWord(form, lemma, word_class.kind, word_class.pos, span, inflection)
            word.english, word.kinds = self._know(lemma, word.pos)
            has_honorific = end - start > 1 and syllables[start] in self._grammar["honorifics"]
            if has_honorific and word.kind == "noun" and not word.english:
                word.kind, word.pos, word.kinds = "name", "PROPN", PERSON
            if inflection == NEGATED:
                yield MyanmarWord(NEGATOR, NEGATED, "negator", "PART", None)
            yield word
            if inflection == PASSIVE:
                yield MyanmarWord(PASSIVIZER, PASSIVE, "auxiliary", "AUX", None)

    def settle_style(self, words: Sequence[MyanmarWord]) -> bool:
        """Tell whether a sentence is literary. If so, give its postpositions their literary meanings."""
        if not any(x.pos in ("AUX", "ADP", "SCONJ") and x.form in self._grammar["literary"] for x in words):
            return False
        for before, word in pairwise(words):
            if word.kind == "case" and before.pos != "ADP" and before.kinds.isdisjoint(("time", "place")):
                word.lemma = self._grammar["in_literary"].get(word.form, word.lemma)
        return True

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
            return "", frozenset()
        unit = next((x for x in self._mynnet.units.get(lemma, ()) if x.pos == pos), None)
        english = unit.english if unit and lemma not in self._lexicon.retranslated else ""
        sense = self._lexicon.choose(lemma, pos, key=english)
        names = {lemma, sense.headword if sense else ""}
        kinds = {kind for kind, words in self._grammar["kinds"].items() if not names.isdisjoint(words)}
        kinds |= sense.is_a if sense else set()
        kinds |= {"PROPN": {"proper"}, "PRON": {"pronoun"}, "DET": {lemma.replace(" ", "-")}}.get(pos, set())
        if unit and pos in ("ADJ", "ADV"):
            kinds.add("stative" if pos == "ADJ" else unit.frame.name.lower())
        return english or self._usual(lemma, pos), frozenset(kinds)

    def _first_translation(self, lemma: str, pos: str) -> str:
        assert self._lexicon.bilingual
        return next((text for its, text in self._lexicon.bilingual.translations(lemma) if its == pos), "")
