"""Give each sense of a word the shortest restriction that no more frequent sense has taken."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count

from training.lexicon import KNOWLEDGE
from training.lexicon.wordnet import Synset, WordNet, WordSense

TOPS = {"NOUN": "thing", "VERB": "{type}", "ADJ": "adj", "ADV": "how"}
_RESERVED = {"thing", "do", "occur", "be", "adj", "how"}
_READABLE = re.compile(r"[A-Za-z0-9]+([ -][A-Za-z0-9]+)*")
_STOP_WORDS = frozenset(KNOWLEDGE["stop_words"])


class Restrictions:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._kinds = {wordnet.named(name).synset: kind for name, kind in KNOWLEDGE["name_kinds"].items()}

    def of(self, senses: list[WordSense]) -> list[str]:
        """A verb's holds "{type}", so that two senses stay apart whichever type a use gives them."""
        taken: list[str] = []
        for sense in senses:
            taken.append(next(found for found in self._candidates(sense) if found not in taken))
        return taken

    def _candidates(self, sense: WordSense) -> Iterator[str]:
        base = self._base(sense)
        yield base
        details = list(dict.fromkeys(_details(sense, base)))
        yield from (f"{base},{detail}" for detail in details)
        yield from (f"{base},com>sense {number}" for number in count(2))

    def _base(self, sense: WordSense) -> str:
        synset = sense.synset
        names = (word for parent in synset.ancestors for word in _usable(parent.words, sense))
        if synset.linked("@i"):
            kinds = (self._kinds[parent] for parent in synset.ancestors if parent in self._kinds)
            return f"iof>{next(kinds, None) or next(names, 'thing')}"
        hypernym = next(names, None)
        return f"icl>{hypernym}>{TOPS[synset.pos]}" if hypernym else f"icl>{TOPS[synset.pos]}"


def _details(sense: WordSense, base: str) -> Iterator[str]:
    synset = sense.synset
    sources = [
        ("pof", _first_words(synset.linked("#p")) if synset.linked("@i") else []),
        ("equ", synset.words),
        ("ant", sense.linked_words("!")),
        ("iof", _first_words(synset.linked("@i"))),
        ("icl", _first_words(synset.linked("&")) if "%5" in sense.key else []),
        ("com", sense.linked_words("\\")),
        ("pof", _first_words(synset.linked("#p"))),
        ("com", _first_words(synset.linked(";c"))),
        ("icl", [word for parent in synset.linked("@") for word in parent.words]),
        ("com", [word for word in re.findall("[a-z]{3,}", synset.definition) if word not in _STOP_WORDS]),
    ]
    said = base.split(">")
    for relation, words in sources:
        yield from (f"{relation}>{word}" for word in _usable(words, sense) if word not in said)


def _first_words(synsets: list[Synset]) -> list[str]:
    return [synset.words[0] for synset in synsets]


def _usable(words: list[str], sense: WordSense) -> list[str]:
    return [
        word
        for word in words
        if _READABLE.fullmatch(word) and word.lower() != sense.lemma and word not in _RESERVED
    ]
