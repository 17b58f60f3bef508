"""Every form that the parser knows: function words, the lexicon's words, and what derives from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from unlgen.languages.my.mynnet import MynNet
from unlgen.languages.my.syllables import sound, standard, syllables
from unlgen.lexicon import Lexicon
from unlgen.support.cache import cached

NEGATOR, PASSIVIZER, _CREAKY_TONE = "မ", "ခံ", "\u1037"
NEGATED, PASSIVE, POSSESSIVE, SUPERLATIVE, DERIVED = "not", "passive", "possessive", "superlative", "derived"
_CACHED_FORMS = 50_000
_SHORTEST_MISSPELT = 7
"""In letters and signs. Shorter words too often differ in just such a way."""
_Compiled = tuple[dict[str, list[tuple[str, str, str]]], list[str], dict[str, str]]


class WordClass(NamedTuple):
    kind: str
    pos: str
    tags: frozenset[str]
    after: Mapping[str, float]
    leaves: str
    is_open: bool


class DictionaryEntry(NamedTuple):
    word_class: WordClass
    lemma: str
    """For a function word, its gloss."""
    inflection: str = ""


class Dictionary:
    def __init__(self, mynnet: MynNet, lexicon: Lexicon) -> None:
        self.classes = {
            name: WordClass(x["kind"] or name, x["pos"], frozenset(x["tags"]), after, x["leaves"], x["open"])
            for name, x in mynnet.grammar["word_classes"].items()
            if (after := x["after"] | {"any": min(x["after"].values())})
        }
        self.unknown = {
            tag: [self.classes[x] for x in names] for tag, names in mynnet.grammar["unknown"].items()
        }
        files = [*mynnet.files, *lexicon.files, Path(__file__)]
        compiled = cached("myanmar-forms", files, lambda: _compile(mynnet, lexicon))
        self._forms, beginnings, self._by_sound = compiled
        self.readings = lru_cache(_CACHED_FORMS)(self._read)
        self.beginnings = frozenset(beginnings)
        """The runs of syllables that a longer form starts with."""

    def _read(self, form: str) -> list[DictionaryEntry]:
        return [DictionaryEntry(self.classes[name], *rest) for name, *rest in self._forms.get(form, ())]

    def misspelt(self, form: str) -> list[DictionaryEntry]:
        """Return the readings of the one long word that an unknown form sounds like."""
        return self.readings(self._by_sound.get(sound(form), ""))


def _compile(mynnet: MynNet, lexicon: Lexicon) -> _Compiled:
    classes = mynnet.grammar["word_classes"]
    forms: dict[str, dict[str, tuple[str, str, str]]] = {}

    def add(form: str, name: str, lemma: str, inflection: str = "") -> None:
        forms.setdefault(form, {}).setdefault(name, (name, lemma, inflection))

    for name, word_class in classes.items():
        for gloss, words in word_class["words"].items():
            for word in words:
                add(standard(word), name, gloss)
    assert lexicon.bilingual
    lemmas = [(unit.lemma, unit.pos) for units in mynnet.units.values() for unit in units]
    lemmas += [(lemma, pos) for lemma in lexicon.bilingual.lemmas() for pos in lexicon.parts_of_speech(lemma)]
    lemmas += [(lemma, pos) for pos, authored in lexicon.authored_lemmas.items() for lemma in authored]
    open_classes = [(name, x["pos"]) for name, x in classes.items() if x["open"]]
    entries = [(lemma, pos, name) for lemma, pos in lemmas for name, its in open_classes if its == pos]
    for lemma, _, name in entries:
        add(standard(lemma), name, lemma)
    plain = set(forms)
    for lemma, pos, name in entries:
        for form, inflection in _inflections(syllables(lemma)[0], pos, name):
            if form not in plain or (pos == "ADJ" and forms[form].keys() == {"adverb"}):
                add(form, name, lemma, inflection)
    parts = [syllables(form)[0] for form in forms]
    beginnings = {"".join(units[:end]) for units in parts for end in range(1, len(units))}
    by_sound: dict[str, str] = {}
    for form in (x for x in plain if len(x) >= _SHORTEST_MISSPELT):
        by_sound[sound(form)] = "" if sound(form) in by_sound else form
    return {form: list(readings.values()) for form, readings in forms.items()}, sorted(beginnings), by_sound


def _inflections(parts: list[str], pos: str, word_class: str) -> Iterator[tuple[str, str]]:
    word = "".join(parts)
    if pos in ("NOUN", "PROPN", "PRON"):
        yield standard(word + _CREAKY_TONE), POSSESSIVE
    elif word_class == "adjective":
        yield "".join(part * 2 for part in parts), DERIVED
        yield f"အ{word}", DERIVED
    if word_class in ("adjective", "stative", "verb"):
        for cut in range(len(parts)):
            yield f"{''.join(parts[:cut])}အ{''.join(parts[cut:])}ဆုံး", SUPERLATIVE
    if word_class == "verb":
        yield f"အ{word}{PASSIVIZER}", PASSIVE
    if word_class in ("verb", "stative"):
        # A compound is negated inside: "market-not-buy".
        for cut in range(1, len(parts)):
            yield "".join([*parts[:cut], NEGATOR, *parts[cut:]]), NEGATED
