"""What a sense is a kind of: its hypernyms, and the coarse classes that rules test."""

from __future__ import annotations

import re

from training.lexicon import KNOWLEDGE
from training.lexicon.wordnet import Synset, WordNet, WordSense

COARSE = KNOWLEDGE["coarse_classes"]
FIRST_VERB_FILE = 29


def verb_file(synset: Synset) -> str:
    return KNOWLEDGE["verb_files"][synset.file - FIRST_VERB_FILE]


class Classes:
    def __init__(self, wordnet: WordNet) -> None:
        self._bounds = {
            name: [
                {wordnet.named(top).synset for top in bounds.get(part, [])} for part in ("under", "except")
            ]
            for name, bounds in COARSE.items()
        }

    def above(self, sense: WordSense) -> frozenset[str]:
        """Return the sense's `is_a`, but for the name of its own synset."""
        synset = sense.synset
        if synset.pos == "ADV":
            return frozenset(_adverb_class(sense))
        names = {parent.name for parent in synset.ancestors} - COARSE.keys()
        if synset.pos == "VERB":
            return frozenset({*names, verb_file(synset)})
        line = {synset, *synset.ancestors}
        coarse = (
            name
            for name, (under, but) in self._bounds.items()
            if (line & under or str(synset.file) == COARSE[name].get("file")) and not line & but
        )
        return frozenset(names.union(coarse))


def own_name(synset: Synset) -> str | None:
    """Return the synset's name, unless it would pass for a coarse class."""
    return synset.name if synset.pos in ("NOUN", "VERB") and synset.name not in COARSE else None


def class_rows() -> dict[str, list[str]]:
    """Return the names in `is_a` that are not those of synsets, each with all that it implies."""
    rows = {name: [name] for name in [*KNOWLEDGE["verb_files"], *KNOWLEDGE["adverbs"]]}
    return rows | {name: [name, *bounds.get("implies", [])] for name, bounds in COARSE.items()}


def _adverb_class(sense: WordSense) -> list[str]:
    for name, pattern in KNOWLEDGE["adverbs"].items():
        if re.search(pattern, sense.synset.definition):
            return [name]
    return ["manner"] if sense.lemma.endswith("ly") and sense.linked_words("\\") else []
