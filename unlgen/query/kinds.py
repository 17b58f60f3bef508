"""What the words of a graph are kinds of, by the English lexicon, which gives every language its senses."""

from __future__ import annotations

from collections.abc import Iterable

from unlgen.errors import UnlgenError
from unlgen.graph import Node
from unlgen.graph.notation import fold
from unlgen.lexicon import Lexicon
from unlgen.lexicon.entry import LexicalEntry
from unlgen.support.memo import bounded_cache

_CACHED_WORDS = 1 << 15
_POS_IN_KEY = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_COMMON = 0.2
"""A sense is common if it has this share of its word's uses in sense-tagged text."""


class Kinds:
    """Class names have underscores here, as in the lexicon."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon.bilingual.english if lexicon.bilingual else lexicon
        self._of = bounded_cache(_CACHED_WORDS)(self._look_up)

    def of(self, word: Node) -> frozenset[str]:
        return self._of(word.headword, word.restriction, word.sense)

    def named(self, name: str) -> set[str]:
        """Return the classes that a user means by a name: "automobile" is the class "car"."""
        entries = self._entries(name)
        if not entries and not self._lexicon.knows_hypernym(_class_name(name)):
            raise UnlgenError(f'unknown class "{name}"; "unlgen lookup WORD" shows the classes of a word')
        commonest = max(entries, key=lambda entry: entry.frequency, default=None)
        return {_class_name(name), *self._own_name(commonest)}

    def class_of(self, word: Node) -> str | None:
        """Return the name of the narrowest class that a noun or verb is in, if it has any."""
        entry = self._sense(word.headword, word.restriction, word.sense)
        name = next(iter(self._own_name(entry)), None)
        # WordNet names a class after any one of its words, such as "collar" for "arrest".
        return name and (word.headword if name in self.named(word.headword) else name.replace("_", " "))

    def _look_up(self, headword: str, restriction: str, key: str | None) -> frozenset[str]:
        itself = frozenset([_class_name(headword)])
        entry = self._sense(headword, restriction, key)
        if entry and entry.pos == "VERB":
            # WordNet splits verbs more finely than a model can tell, as in to injure or to kill by shooting.
            senses = list(self._lexicon.entries(entry.lemma, "VERB"))
            least = max(1, _COMMON * sum(sense.frequency for sense in senses))
            if entry.frequency >= least:
                return itself.union(*(sense.is_a for sense in senses if sense.frequency >= least))
        if entry:
            return itself | entry.is_a
        if restriction.startswith("iof>"):
            kind = restriction.removeprefix("iof>").partition(",")[0].partition(">")[0]
            return self._lexicon.kinds(kind, "NOUN") | {_class_name(kind)}
        return self._lexicon.kinds(headword, "PRON") or (itself if headword.islower() else frozenset())

    def _sense(self, headword: str, restriction: str, key: str | None) -> LexicalEntry | None:
        """Find a node's sense by its key, else by its restriction. A bare word has its commonest sense."""
        lemma, _, ending = (key or "").partition("%")
        if pos := _POS_IN_KEY.get(ending[:1]):
            entries = self._lexicon.entries(lemma.replace("_", " "), pos, key or "")
            if entry := next((entry for entry in entries if entry.key == key), None):
                return entry
        if restriction:
            fitting = (x for x in self._entries(headword) if _untyped(x.restriction) == _untyped(restriction))
            return None if restriction.startswith("iof>") else next(fitting, None)
        if not headword.islower() or self._lexicon.choose(headword, "PRON"):
            return None
        return max(self._entries(headword), key=lambda entry: entry.frequency, default=None)

    def _entries(self, headword: str) -> list[LexicalEntry]:
        return [entry for pos in ("NOUN", "VERB") for entry in self._lexicon.entries(fold(headword), pos)]

    def _own_name(self, entry: LexicalEntry | None) -> Iterable[str]:
        """Yield the one of a sense's classes that is the sense itself."""
        for name in sorted(entry.is_a) if entry and entry.synset else ():
            if entry and any(other.synset == entry.synset for other in self._entries(name)):
                yield name


def _class_name(word: str) -> str:
    return fold(word).replace(" ", "_")


def _untyped(restriction: str) -> str:
    """A verb's type depends on how it is used, and tells no two senses apart."""
    return (
        restriction.replace(">occur", ">do").replace(">be,", ">do,").removesuffix(">be").removesuffix(">do")
    )
