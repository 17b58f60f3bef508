"""Read WordNet's database files (see the wndb and senseidx manual pages)."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
LETTERS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
KEY_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}


@dataclass(eq=False)
class Synset:
    pos: str
    file: int
    words: list[str]
    gloss: str
    frames: list[tuple[int, int]]
    """A frame's number, and the word that it holds for (from 1), or 0 for all."""
    pointers: list[tuple[str, Synset, int, int]] = field(default_factory=list)
    """The symbol, the target, and the source and target words (from 1), or 0 for all."""

    def linked(self, *symbols: str) -> list[Synset]:
        return [target for symbol, target, _, _ in self.pointers if symbol in symbols]

    @cached_property
    def parents(self) -> list[Synset]:
        return self.linked("@", "@i")

    @cached_property
    def ancestors(self) -> list[Synset]:
        """Every hypernym, nearest first. WordNet's verbs have a cycle."""
        found = list(self.parents)
        for synset in found:
            found += [parent for parent in synset.parents if parent not in found and parent is not self]
        return found

    @property
    def definition(self) -> str:
        return self.gloss.partition('"')[0].strip(" ;:")

    @property
    def name(self) -> str:
        return self.words[0].lower().replace(" ", "_")


@dataclass(eq=False)
class WordSense:
    key: str
    lemma: str
    synset: Synset
    count: int

    @cached_property
    def position(self) -> int:
        """The word's place in its synset, from 1. Of "Earth" and "earth" it is the second."""
        words = self.synset.words
        return 1 + (words if self.lemma in words else [word.lower() for word in words]).index(self.lemma)

    @property
    def headword(self) -> str:
        return self.synset.words[self.position - 1]

    @property
    def frames(self) -> set[int]:
        return {number for number, word in self.synset.frames if word in (0, self.position)}

    def linked_words(self, symbol: str) -> list[str]:
        return [
            target.words[max(word - 1, 0)]
            for found, target, source, word in self.synset.pointers
            if found == symbol and source in (0, self.position)
        ]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.synsets = _read_synsets(folder)
        self.by_key: dict[str, WordSense] = {}
        numbered = defaultdict(list)
        for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
            key, offset, number, count = line.split()
            lemma, _, ending = key.partition("%")
            pos = KEY_TYPES[ending[0]]
            sense = WordSense(key, lemma.replace("_", " "), self.synsets[pos, offset], int(count))
            self.by_key[key] = sense
            numbered[sense.lemma, pos].append((int(number), key))
        self.numbered = {
            word: [self.by_key[key] for _, key in sorted(keys)] for word, keys in sorted(numbered.items())
        }
        """The senses of each (lemma, part of speech), in WordNet's order."""

    def senses(self, lemma: str, pos: str) -> list[WordSense]:
        """Return the senses of a word, most frequent first."""
        return sorted(self.numbered.get((lemma, pos), ()), key=lambda sense: -sense.count)

    def lemmas(self, pos: str) -> list[str]:
        return [lemma for lemma, found in self.numbered if found == pos]

    def named(self, name: str) -> WordSense | None:
        """Return the sense that a name such as dog.n.01 stands for."""
        lemma, letter, number = name.rsplit(".", 2)
        senses = self.numbered.get((lemma.replace("_", " "), LETTERS[letter]), [])
        return senses[int(number) - 1] if 0 < int(number) <= len(senses) else None

    def irregular_forms(self, pos: str) -> list[tuple[str, str]]:
        lines = (self.folder / f"{FILES[pos]}.exc").read_text(encoding="utf-8").splitlines()
        rows = ([word.replace("_", " ") for word in line.split()] for line in lines)
        return [(form, lemma) for form, *lemmas in rows for lemma in lemmas if (lemma, pos) in self.numbered]


def _read_synsets(folder: Path) -> dict[tuple[str, str], Synset]:
    synsets, pointers = {}, {}
    for pos, name in FILES.items():
        for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition(" | ")
            offset, file, _, size, *rest = head.split()
            end = 2 * int(size, 16)
            words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:end:2]]
            after = end + 1 + 4 * int(rest[end])
            pointers[pos, offset] = rest[end + 1 : after]
            numbers = zip(rest[after + 2 :: 3], rest[after + 3 :: 3], strict=True)
            frames = [(int(number), int(word, 16)) for number, word in numbers]
            synsets[pos, offset] = Synset(pos, int(file), words, gloss.strip(), frames)
    for place, fields in pointers.items():
        for start in range(0, len(fields), 4):
            symbol, offset, letter, words = fields[start : start + 4]
            target = synsets[LETTERS[letter], offset]
            synsets[place].pointers.append((symbol, target, int(words[:2], 16), int(words[2:], 16)))
    return synsets
