"""Translate a language's function words as well as its content words, so that shared rules can read it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unlgen.lexicon import formation
from unlgen.lexicon.bilingual import Bilingual, Target, is_latin
from unlgen.lexicon.sense import Sense
from unlgen.support.memo import bounded_cache

if TYPE_CHECKING:
    from unlgen.lexicon.lexicon import Lexicon

UNKNOWN = "unknown-word"
"""The gloss of a word that has no translation."""
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
AS_WRITTEN = ("PROPN", "NUM", "SYM", "PUNCT", "X")
"""In Latin letters, these need no translation."""

_STAND_INS = {
    "NOUN": ("PROPN", "PRON", "ADJ", "VERB", "ADV"),
    "VERB": ("AUX", "ADJ", "NOUN"),
    "ADJ": ("DET", "PRON", "ADV", "VERB", "NOUN"),
    "ADV": ("PART", "PRON", "DET", "ADP", "SCONJ", "CCONJ", "ADJ", "NOUN"),
    "AUX": ("VERB",),
    "ADP": ("SCONJ", "PART", "CCONJ"),
    "SCONJ": ("ADP", "CCONJ", "PART", "ADV"),
    "CCONJ": ("SCONJ", "ADP", "ADV"),
    "PART": ("ADV", "ADP", "SCONJ"),
    "DET": ("PRON", "ADJ", "ADV"),
    "PRON": ("DET", "SCONJ", "ADV"),
    "NUM": ("ADJ", "NOUN", "DET"),
    "INTJ": ("ADV", "PART"),
    "SYM": ("NOUN",),
}
"""Taggers and dictionaries differ on parts of speech. These are tried where a word lacks its own."""
_REMEMBERED_WORDS = 1 << 15
_LONGEST_WORD = 60
_SURE_HEAD = 5
"""A part of a compound that has so many letters is seldom there by chance."""


class Glosser(Bilingual):
    """`word_formation` is as `schema.WordFormation` describes it."""

    def __init__(
        self,
        authored: Mapping[str, Mapping[str, Sequence[str]]],
        folders: Iterable[Path],
        english: Callable[[], Lexicon],
        transliterate: Callable[[str], str] | None,
        word_formation: Mapping[str, Any],
    ) -> None:
        super().__init__(authored, folders, english, transliterate)
        self._formation = word_formation
        self._remembered = bounded_cache(_REMEMBERED_WORDS)(self._find)
        self.listed = bounded_cache(_REMEMBERED_WORDS)(self._listed)
        self.compound = bounded_cache(_REMEMBERED_WORDS)(self._compound)

    def targets(self, lemma: str, pos: str) -> list[Target]:
        return self._remembered(lemma.lower(), pos)

    def choose(self, lemma: str, pos: str, key: str, **use: Any) -> Sense | None:
        """A short word that only looks English, such as the German "die", is not taken for it."""
        is_acronym = lemma.isupper() and len(lemma) > 1
        if key or pos in AS_WRITTEN or is_acronym or self.targets(lemma, pos):
            return super().choose(lemma, pos, key, **use)
        return None

    def gloss(self, headword: str, pos: str, is_translated: bool) -> str:
        is_plain = pos in AS_WRITTEN or headword.isupper() or not any(map(str.isalpha, headword))
        return headword.lower() if (is_translated or is_plain) and is_latin(headword) else UNKNOWN

    def number(self, word: str) -> str | None:
        """Return the value of a word whose translation is a number."""
        values = (self.english.number(target.lemma) for target in self.targets(word, "NUM"))
        return next(filter(None, values), None)

    @cached_property
    def expressions(self) -> Mapping[tuple[str, str], Sequence[tuple[list[str], str]]]:
        """The words of each lemma that has several, and the lemma, by the first two. "L'" is a word."""
        expressions = defaultdict(list)
        for lemma in self.lemmas():
            if len(words := lemma.replace("'", "' ").split()) > 1:
                expressions[words[0], words[1]].append((words, lemma))
        return dict(expressions)

    def _listed(self, lemma: str, pos: str) -> list[Target]:
        """Return the translations that the dictionary has for just this part of speech."""
        found = [*self.translations(lemma)] or self.translations(formation.plain(lemma))
        return [Target.read(text, pos) for its, text in found if its == pos]

    def _find(self, lemma: str, pos: str) -> list[Target]:
        if found := self.listed(lemma, pos):
            return found
        if pos == "PROPN":
            # Wordnets count months and peoples as nouns. Any other noun says nothing about a name.
            senses = ((x, self.english.choose(x.lemma, x.pos, key=x.key)) for x in self.listed(lemma, "NOUN"))
            return [x._replace(pos=pos) for x, sense in senses if sense and not sense.headword.islower()][:1]
        guesses = self._guesses(formation.plain(lemma), pos) if len(lemma) <= _LONGEST_WORD else ()
        return next(filter(None, guesses), [])

    def _guesses(self, lemma: str, pos: str) -> Iterator[list[Target]]:
        """Yield what each way of guessing finds, the safest first."""
        endings, bases = (self._formation[way].get(pos, {}) for way in ("cognates", "derivations"))
        yield from ([Target(x, pos)] for x in formation.cognates(lemma, pos, endings, self.english))
        yield from (self.listed(x, pos) for x in formation.respelt(lemma, bases.get(pos, {})))
        for other in _STAND_INS.get(pos, ()):
            # An adjective or a verb that is used as a noun is no abstract noun.
            found = self.listed(lemma, other)
            found = found if pos in ("NOUN", "ADJ") else self._recast(found, pos)
            yield [x for x in found if (pos, x.pos) != ("VERB", "NOUN")]
        for other, changes in bases.items():
            yield from (self._recast(self.listed(x, other), pos) for x in formation.respelt(lemma, changes))
        loose = formation.cognates(lemma, pos, endings, self.english, loosely=True)
        yield from ([Target(x, pos)] for x in loose)

    def _recast(self, targets: Iterable[Target], pos: str) -> list[Target]:
        if pos not in OPEN_CLASSES:
            return [Target(target.lemma, pos) for target in targets]
        return [formation.recast(target, pos, self.english) or target for target in targets]

    def _compound(self, lemma: str) -> tuple[tuple[str, str], ...]:
        """Return the lemma and part of speech of each part of a noun that is known only by its parts."""
        if len(lemma) > _LONGEST_WORD or self.targets(lemma, "NOUN"):
            return ()
        half_known: tuple[tuple[str, str], ...] = ()
        lemma = formation.plain(lemma.lower())
        for start, head in formation.compound_parts(lemma, self._formation["compound_links"]):
            if not (self.listed(head, "NOUN") or (len(head) > _SURE_HEAD and self.targets(head, "NOUN"))):
                continue
            for pos in ("NOUN", "PROPN", "ADJ"):
                if self.listed(start, pos) or (len(start) > _SURE_HEAD and self.targets(start, pos)):
                    return (start, pos), (head, "NOUN")
            if parts := self.compound(start):
                return *parts, (head, "NOUN")
            if min(len(head), len(start) + 1) >= _SURE_HEAD and self.listed(head, "NOUN"):
                half_known = half_known or ((lemma.removesuffix(head), "NOUN"), (head, "NOUN"))
        return half_known
