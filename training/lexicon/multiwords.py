"""Pick the WordNet phrases that make one node."""

from __future__ import annotations

from collections import defaultdict

from training.lexicon import KNOWLEDGE
from training.lexicon.propbank import PropBank
from training.lexicon.wordnet import WordNet


def multiword_rows(wordnet: WordNet, propbank: PropBank) -> dict[str, list[str]]:
    """Return the phrasal verbs by their first word. Idioms are authored: WordNet does not mark them."""
    rows = defaultdict(list)
    phrasal = {word for roleset in propbank.rolesets.values() for word, pos in roleset.aliases if pos == "v"}
    for lemma in sorted(phrasal.union(wordnet.lemmas("VERB"))):
        verb, _, particle = lemma.partition(" ")
        if particle in KNOWLEDGE["particles"]:
            rows[verb].append(f"{lemma}|VERB|particle")
    return rows
