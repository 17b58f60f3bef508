"""Find the lemmas and features of a word, by undoing its affixes and looking the rest up."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

from unlgen.languages.ar.knowledge import REMEMBERED_WORDS, knowledge
from unlgen.languages.ar.spelling import fold
from unlgen.lexicon import Lexicon

ARTICLE = "ال"
NOMINALS = ("NOUN", "ADJ", "PROPN")
LONGEST_WORD = 24

AUTHORED_WEIGHT = 40
_IRREGULAR_WEIGHT = 150
_PATTERN_COST, _NEXT_PATTERN_COST, _HAMZA_COST, _NO_ARTICLE_COST = 3.0, 0.4, 2.5, 1.5


class WordAnalysis(NamedTuple):
    score: float
    lemma: str
    pos: str
    feats: str = ""
    is_free: bool = True
    """Whether it is known without the treebank. The taggers see only these, to be measured fairly."""


class Patterns:
    """Root-and-pattern derivations, such as from a broken plural to its singulars."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._by_length = defaultdict(list)
        for pattern, bases in table.items():
            digits = [letter for letter in pattern if letter.isdigit()]
            templates = [re.sub(r"\d", lambda d: f"{{{digits.index(d[0])}}}", x) for x in bases.split()]  # noqa: B023
            self._by_length[len(pattern)].append((re.compile(re.sub(r"\d", "(.)", pattern)), templates))

    def bases(self, word: str) -> Iterator[tuple[str, float]]:
        for pattern, templates in self._by_length.get(len(word), ()):
            if found := pattern.fullmatch(word):
                for rank, template in enumerate(templates):
                    yield template.format(*found.groups()), _PATTERN_COST + rank * _NEXT_PATTERN_COST


def _rewritten(stem: str, table: str) -> Iterator[tuple[str, float, str]]:
    """Yield what each fitting row of a table makes of a verb's stem, with its cost and features."""
    for old, new, cost, *feats in knowledge()[table]:
        if re.search(old, stem):
            yield re.sub(old, new, stem, count=1), float(cost), "".join(feats)


class Analyser:
    """`dictionary` has each folded form's generated entries: a weight, and the rest of a `WordAnalysis`."""

    def __init__(self, dictionary: Mapping[str, Sequence[Sequence[Any]]], lexicon: Lexicon) -> None:
        known, self.lexicon = knowledge(), lexicon
        self._generated, self._authored = dictionary, defaultdict(list)
        for form, *entry in _authored_entries(lexicon.authored_lemmas):
            weight = _IRREGULAR_WEIGHT if entry[-1] else AUTHORED_WEIGHT
            self._authored[fold(form)].append((weight, *entry, True))
        self.names = frozenset(map(fold, lexicon.authored_lemmas["PROPN"]))
        self._endings, self._affixes = (
            [(a, b, feats, float(cost)) for a, b, feats, cost in known[name]]
            for name in ("nominal_endings", "verb_affixes")
        )
        self._plurals, self._elatives, self._verbal_nouns, self._participles = (
            Patterns(known[name]) for name in ("plurals", "elatives", "verbal_nouns", "participles")
        )
        self.readings = lru_cache(REMEMBERED_WORDS)(self._readings)
        self._verbs = lru_cache(REMEMBERED_WORDS)(self._verbs_of_stem)

    def hint(self, word: str) -> str:
        """Sum up what a word may be, for a statistical model: a capital for a likely part of speech."""
        readings = [reading for reading in self.readings(word) if reading.is_free]
        likely = {x.pos[0] for x in readings if x.score > max(readings[0].score - 2, -1)}
        return "".join(sorted(likely | {x.pos[0].lower() for x in readings if x.pos[0] not in likely}))

    def is_authored(self, reading: WordAnalysis) -> bool:
        """The authored words are the common ones."""
        return any(row[1:3] == reading[1:3] for row in self._authored.get(fold(reading.lemma), ()))

    def guess(self, word: str, pos: str) -> WordAnalysis:
        """Return the likeliest reading of a word that the dictionary lacks."""
        if pos == "VERB":
            fitting = [x for x in self._affixes if x[3] < 1 and _stem(word, *x[:2])[2:]] or self._affixes[:1]
            start, end, feats, _ = max(fitting, key=lambda row: len(row[0] + row[1]))
            stem = _stem(word, start, end)
            mended = [lemma for lemma, cost, _ in _rewritten(stem, "present_starts") if start and not cost]
            return WordAnalysis(0, mended[-1] if mended else stem, pos, feats)
        stem = word.removeprefix(ARTICLE) if pos != "PROPN" and len(word) > 3 else word
        if pos == "NOUN" and len(stem) > 4 and (verb := self.verb_of(stem)):
            # A noun that is spelt like the verb would lend its own meaning.
            return WordAnalysis(0, stem if "NOUN" in self.lexicon.parts_of_speech(verb) else verb, pos)
        for old, new, feats, cost in self._endings if pos != "PROPN" else ():
            is_sure = (cost <= 1 and len(old) > 1) or (pos == "ADJ" and old in ("ة", "ين", "ا"))
            if is_sure and len(stem) > len(old) + 2 and stem.endswith(old):
                return WordAnalysis(0, stem.removesuffix(old) + new, pos, feats)
        return WordAnalysis(0, stem, pos)

    def verb_of(self, word: str, *, is_participle: bool = False) -> str:
        """Return the verb whose verbal noun, or participle, this may be, or ""."""
        patterns = self._participles if is_participle else self._verbal_nouns
        found = (self._lemmas(stem, cost, "VERB") for stem, cost in patterns.bases(fold(word)))
        return next((max(verbs).lemma for verbs in found if verbs), "")

    def _readings(self, word: str) -> list[WordAnalysis]:
        """Return the readings of a bare word, likeliest first."""
        if len(word) > LONGEST_WORD:
            return []
        folded = fold(word)
        found = [*self._entries(folded), *self._nominals(folded), *self._verb_forms(folded)]
        if word.startswith("آ"):
            found += self._verb_forms("ا" + folded)
        if word.startswith(ARTICLE):
            # Only after the article can the third letter have a hamza.
            found = [x for x in found if x.pos == "PROPN" or folded[2:3] == word[2:3]]
            found += [x for x in self._entries(folded[2:]) if x.pos != "VERB"] + [*self._nominals(folded[2:])]
        else:
            names = self._entries(ARTICLE + folded)
            found += [x._replace(score=x.score - _NO_ARTICLE_COST) for x in names if x.pos == "PROPN"]
        return sorted({_checked(word, reading) for reading in found}, reverse=True)

    def _entries(self, form: str) -> list[WordAnalysis]:
        rows = (*self._authored.get(form, ()), *self._generated.get(form, ()))
        return [WordAnalysis(log(weight), *rest) for weight, *rest in rows if rest[2] or rest[1] != "VERB"]

    def _lemmas(self, stem: str, cost: float, *parts_of_speech: str, feats: str = "") -> list[WordAnalysis]:
        """Return the readings of a word that has these features, if `stem` is its lemma."""
        rows = (*self._authored.get(stem, ()), *self._generated.get(stem, ()))
        return [
            WordAnalysis(log(weight) - cost, lemma, pos, feats, is_free)
            for weight, lemma, pos, own, is_free in rows
            if pos in parts_of_speech and not own
        ]

    def _nominals(self, word: str) -> Iterator[WordAnalysis]:
        for old, new, feats, cost in self._endings:
            if word.endswith(old) and len(word) > len(old) + 1:
                stem = word[: len(word) - len(old)] + new
                # Any adjective has a feminine, but a noun with the ending is mostly another word.
                adjective_cost = 0 if old == "ة" else cost
                yield from self._lemmas(stem, cost, "NOUN", feats=feats)
                yield from self._lemmas(stem, adjective_cost, "ADJ", feats=feats)
                for verb, more in self._participles.bases(stem) if adjective_cost < _PATTERN_COST else ():
                    verbs = self._lemmas(verb, adjective_cost + more + _PATTERN_COST, "VERB", feats=feats)
                    yield from (reading._replace(pos="ADJ") for reading in verbs)
        for stem in {word, word.removesuffix("ا")}:
            yield from (x for x in self._entries(stem) if stem != word and x.feats == "Number=Plur")
            for singular, cost in self._plurals.bases(stem):
                yield from self._lemmas(singular, cost, "NOUN", "ADJ", feats="Number=Plur")
        for adjective, cost in self._elatives.bases(word):
            yield from self._lemmas(adjective, cost, "ADJ", feats="Degree=Cmp")

    def _verb_forms(self, word: str) -> Iterator[WordAnalysis]:
        for start, end, feats, cost in self._affixes:
            if 1 < len(stem := _stem(word, start, end)) < 7:
                for verb in self._verbs(stem, bool(start), bool(start or end)):
                    # A shortened stem shows a person only before the ending that leaves it open.
                    own = "" if verb.feats == "Person=1" and "Person=1," not in feats else verb.feats
                    yield verb._replace(score=verb.score - cost, feats=f"{feats}|{own}".rstrip("|"))

    def _verbs_of_stem(self, stem: str, is_present: bool, has_affix: bool) -> list[WordAnalysis]:
        if is_present:
            starts = _rewritten(stem, "present_starts")
            lemmas = [
                (x, a + b, "") for start, a, _ in starts for x, b, _ in _rewritten(start, "present_ends")
            ]
        else:
            lemmas = list(_rewritten(stem, "past_stems"))
        if not has_affix:
            # With no ending, a past stem changes only in the passive.
            lemmas = [(x, cost, "Voice=Pass" * (x != stem)) for x, cost, _ in lemmas if len(x) == len(stem)]
        return [x for lemma, cost, feats in lemmas for x in self._lemmas(lemma, cost, "VERB", feats=feats)]


def _stem(word: str, start: str, end: str) -> str:
    return word[len(start) : len(word) - len(end)] if word.startswith(start) and word.endswith(end) else ""


def _checked(word: str, reading: WordAnalysis) -> WordAnalysis:
    """A hamza that the writer did put must be the lemma's own."""
    if (reading.pos == "VERB" and "Aspect=Imp" in reading.feats) or "Number=Plur" in reading.feats:
        return reading
    differs = any(
        a in "أإآ" and a != b and fold(b) == "ا"
        for a, b in zip(word.removeprefix(ARTICLE), reading.lemma, strict=False)
    )
    return reading._replace(score=reading.score - _HAMZA_COST) if differs else reading


def _authored_entries(lemmas: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str, str, str]]:
    """Yield each form with its lemma, part of speech and features."""
    known = knowledge()
    for pos in (*NOMINALS, "VERB", "ADV"):
        yield from ((lemma, lemma, pos, "") for lemma in lemmas[pos] if " " not in lemma)
    for form, lemma in known["irregular_plurals"].items():
        yield form, lemma, "ADJ" if lemma in lemmas["ADJ"] else "NOUN", "Number=Plur"
    yield from ((form, lemma, "VERB", feats) for form, (lemma, feats) in known["irregular_verbs"].items())
    for row in known["irregular_forms"]:
        yield from ((form, lemma, row["pos"], row["feats"]) for form, lemma in row["forms"].items())
