"""Give the words of another language the senses of their English translations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from unlgen.lexicon.entry import LexicalEntry
from unlgen.lexicon.sense import Sense
from unlgen.lexicon.table import Table

if TYPE_CHECKING:
    from unlgen.lexicon.lexicon import Lexicon

PIVOT = "en"
"""The language whose words are the headwords of UNL."""
TABLE = "english.tsv"
PREFERRED = "~"
"""Starts a key that only puts one of a word's translations first. It lapses if a rule changes the lemma."""

_KEY_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_TARGET = re.compile(r"(.+?)(%([1-5]):[^/]*)?(?:/([A-Z]{3,5}))?", re.DOTALL)
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff]")


class Target(NamedTuple):
    """An English word, perhaps narrowed to one sense."""

    lemma: str
    pos: str
    key: str = ""

    @classmethod
    def read(cls, text: str, pos: str) -> Target:
        """Read ``run``, ``run%2:38:00::`` or ``need/VERB``. The first has the part of speech `pos`."""
        match = _TARGET.fullmatch(text)
        if not match:
            return cls(text, pos)
        lemma, ending, kind, stated = match.groups()
        if not ending:
            return cls(lemma, stated or pos)
        is_name = pos == "PROPN" and kind == "1"
        return cls(lemma.replace("_", " "), stated or (pos if is_name else _KEY_TYPES[kind]), lemma + ending)


def is_latin(word: str) -> bool:
    return not _OTHER_SCRIPT.search(word)


class Bilingual:
    """`authored` maps a part of speech and a lemma to its translations, which come before the tables'."""

    def __init__(
        self,
        authored: Mapping[str, Mapping[str, Sequence[str]]],
        folders: Iterable[Path],
        english: Callable[[], Lexicon],
        transliterate: Callable[[str], str] | None,
    ) -> None:
        self.authored, self._english, self._transliterate = authored, english, transliterate
        self._tables = [Table(folder / TABLE) for folder in folders]

    @cached_property
    def english(self) -> Lexicon:
        return self._english()

    def translations(self, lemma: str) -> Iterator[tuple[str, str]]:
        """Yield each part of speech and translation of a lemma, likeliest first."""
        lemma = lemma.lower()
        for pos, words in self.authored.items():
            yield from ((pos, text) for text in words.get(lemma, ()))
        for table in self._tables:
            for cell in table.get(lemma):
                pos, _, text = cell.partition("|")
                yield pos, text

    def lemmas(self) -> list[str]:
        """Return every lemma that has a translation, the authored ones first."""
        return list(dict.fromkeys(chain(*self.authored.values(), *self._tables)))

    def targets(self, lemma: str, pos: str) -> list[Target]:
        """Taggers and dictionaries differ on parts of speech, so any will do where `pos` has no word."""
        found = list(self.translations(lemma))
        return [Target.read(text, its) for its, text in [x for x in found if x[0] == pos] or found]

    def gloss(self, headword: str, pos: str, is_translated: bool) -> str:
        """Return the English word that rules see."""
        return headword.lower()

    def entries(self, lemma: str, pos: str) -> Iterator[LexicalEntry]:
        """Yield the sense of each translation, once."""
        seen = set()
        for text in (text for its, text in self.translations(lemma) if its == pos):
            word, english_pos, key = Target.read(text, pos)
            senses = iter(self.english.entries(word, english_pos, key))
            entry = next(senses, LexicalEntry("", lemma, pos, word))
            if (entry.key, entry.headword) not in seen:
                seen.add((entry.key, entry.headword))
                yield entry

    def choose(self, lemma: str, pos: str, key: str, **use: Any) -> Sense | None:
        """Return the sense of the likeliest translation, or of `key`: the translation that a model chose."""
        if pos == "PROPN" and not key:
            key = self._transliterated(lemma)
        if key.startswith(PREFERRED):
            targets = sorted(self.targets(lemma, pos), key=lambda target: target.lemma.lower() != key[1:])
        else:
            targets = [Target.read(key, pos)] if key else self.targets(lemma, pos)
        if not targets:
            return self.english.choose(lemma, pos, **use) if is_latin(lemma) else self._long_name(lemma, pos)
        word, english_pos, key = targets[0]
        sense = self.english.choose(word, english_pos, key=key, **use) or Sense("", lemma, english_pos, word)
        if key and english_pos == "PROPN" and sense.headword == word:
            return replace(sense, headword=self._spelling(lemma, targets[0], sense))
        return sense

    def _spelling(self, name: str, target: Target, sense: Sense) -> str:
        """Return the headword of a name that only a sense key spells, which is in lower case."""
        if sense.restriction == "iof>person" and is_latin(name) and name.istitle() and " " not in name:
            # A wordnet translates the saint or the king, but any other María is no Mary.
            return name
        stored = (x.headword for x in self.english.entries(*target) if not x.headword.islower())
        return next(stored, target.lemma.title())

    def _transliterated(self, name: str) -> str:
        """Return a name that is not listed in Latin letters, or "". Its words may be listed."""

        def listed(word: str) -> str:
            text = next((text for pos, text in self.translations(word) if pos == "PROPN"), "")
            sense = self.choose(word, "PROPN", text) if text else None
            return sense.headword if sense else ""

        spell = self._transliterate
        if not spell or is_latin(name) or listed(name) or not spell(name.split()[0]):
            return ""
        return " ".join(listed(word) or spell(word) for word in name.split())

    def _long_name(self, name: str, pos: str) -> Sense | None:
        """Translate a name word by word, if every word has a translation."""
        if pos != "PROPN" or " " not in name:
            return None
        senses = [self.choose(word, pos, "") for word in name.split()]
        words = [sense.headword if sense else word for sense, word in zip(senses, name.split(), strict=True)]
        return self.choose(name, pos, " ".join(words)) if all(map(is_latin, words)) else None
