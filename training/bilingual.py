"""Build a language's table of English translations from wordnets and dictionaries."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from training.lexicon.wordnet import LETTERS, Synset, WordNet
from unlgen.authoring.languages.translations import Synonym, TranslationVotes, read_wordnet


def princeton_synsets(wordnet: WordNet, cili: Path) -> dict[str, Synset]:
    """Return the synsets by Princeton's offsets. Debian's offsets differ, but stand in the same order."""
    names = defaultdict(list)
    for line in (cili / "ili-map-pwn30.tab").read_text(encoding="utf-8").splitlines():
        name = line.split("\t")[1].replace("-s", "-a")
        names[LETTERS[name[-1]]].append(name)
    return {
        name: synset
        for pos, theirs in names.items()
        for name, synset in zip(
            sorted(theirs), [s for s in wordnet.synsets.values() if s.pos == pos], strict=True
        )
    }


class Translations(TranslationVotes):
    """Votes by the whole of WordNet. `cili` is the folder of the interlingual index."""

    def __init__(self, wordnet: WordNet, cili: Path) -> None:
        super().__init__()
        self.wordnet = wordnet
        self._synsets = princeton_synsets(wordnet, cili)
        self._members: dict[Synset, list[Synonym]] = defaultdict(list)
        for sense in wordnet.by_key.values():
            self._members[sense.synset].append(
                Synonym(sense.key, sense.headword, sense.count, sense.position)
            )

    def read_wordnet(self, path: Path) -> Iterator[tuple[str, Synset]]:
        """Yield each lemma of an Open Multilingual Wordnet file, with its synset."""
        return ((lemma, self._synsets[name]) for lemma, name in read_wordnet(path) if name in self._synsets)

    def add_synset(self, lemma: str, pos: str, synset: Synset, weight: float = 1.0) -> None:
        self.add_synonyms(lemma, pos, self._members[synset], weight)
