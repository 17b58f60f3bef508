"""Turn the lattice's path into words that know their English and their kinds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from unlgen.languages.my.derivation import derive
from unlgen.languages.my.dictionary import NEGATED, NEGATOR, PASSIVE, PASSIVIZER
from unlgen.languages.my.lattice import LatticeEdge
from unlgen.languages.my.mynnet import MynNet
from unlgen.languages.my.names import Names
from unlgen.languages.my.sentence import MyanmarWord
from unlgen.lexicon import Lexicon
from unlgen.parse import Span

_CACHED_WORDS = 20_000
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
            word = MyanmarWord(form, lemma, word_class.kind, word_class.pos, span, inflection)
            word.english, word.kinds = self._know(lemma, word.pos)
            if inflection == NEGATED:
                yield MyanmarWord(NEGATOR, NEGATED, "negator", "PART", None)
            yield word
            if inflection == PASSIVE:
                yield MyanmarWord(PASSIVIZER, PASSIVE, "auxiliary", "AUX", None)

    def settle_style(self, words: Sequence[MyanmarWord]) -> bool:
        """Tell whether a sentence is literary. If so, give its postpositions their literary meanings."""
        self._settle_doers(words)
        if not any(x.pos in ("AUX", "ADP", "SCONJ") and x.form in self._grammar["literary"] for x in words):
            return False
        for before, word in pairwise(words):
            if word.kind == "case" and before.pos != "ADP" and before.kinds.isdisjoint(("time", "place")):
                word.lemma = self._grammar["in_literary"].get(word.form, word.lemma)
        return True

    def _settle_doers(self, words: Sequence[MyanmarWord]) -> None:
        """In the press, "from" marks a subject that opens its sentence or stands before "say"."""
        noun, has_subject = None, False
        for word, after in pairwise(words):
            if word.kind == "case" and word.form in self._grammar["from_as_subject"] and noun:
                is_doer = not noun.kinds.isdisjoint(("animate", "organization", "pronoun"))
                is_doer |= noun.is_unknown or noun.kinds == {"proper"}
                frames = {unit.frame.name for unit in self._mynnet.units.get(after.lemma, ())}
                if (is_doer and not has_subject and after.kind != "verb") or "Statement" in frames:
                    word.lemma = "subject"
            has_subject = (has_subject or word.lemma in ("subject", "topic")) and word.lemma != "that"
            if word.kind not in ("suffix", "classifier", "numeral"):
                noun = word if word.kind in ("noun", "name", "pronoun", "noun-of-verb") else None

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
