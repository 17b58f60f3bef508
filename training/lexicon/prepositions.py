"""Decide which prepositions a word governs. A wrong one makes a wrong arc, so doubt leaves it out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from training.lexicon import KNOWLEDGE
from training.lexicon.classes import verb_file
from training.lexicon.propbank import Marked, PropBank
from training.lexicon.verbnet import VerbNet
from training.lexicon.wordnet import WordNet

ADJUNCT = ""
SHARE = 0.6
FREE_SHARE = 0.75
FEWEST_FOR_OBJECT = 2
_TOPICAL = frozenset(KNOWLEDGE["topical_prepositions"])
_FREE = frozenset(KNOWLEDGE["free_prepositions"])
_RELATIONS = {
    (preposition, role): relation
    for preposition, relations in KNOWLEDGE["governed"].items()
    for relation, roles in relations.items()
    for role in roles
}


class Prepositions:
    """Each sighting of a verb with a preposition votes for a relation, or for an adjunct."""

    def __init__(
        self, wordnet: WordNet, verbnet: VerbNet, propbank: PropBank, marked: Iterable[Marked]
    ) -> None:
        votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for roleset, preposition, label, has_object in marked:
            role = roleset.thematic.get(label) or roleset.tags.get(label)
            relation = _RELATIONS.get((preposition, role), ADJUNCT)
            if relation != "obj" or not has_object:
                votes[roleset.lemma, preposition][relation] += 1
        for lemma, preposition, relation in _verbnet_votes(verbnet):
            votes[lemma, preposition][relation] += 0.5 if preposition in _FREE else 1

        self.of_verb: dict[str, dict[str, str]] = defaultdict(dict)
        for (lemma, preposition), counts in sorted(votes.items()):
            relation, count = min(counts.items(), key=lambda item: (-item[1], item[0]))
            senses = wordnet.senses(lemma, "VERB")
            # Where something moves from and to are places, which the rules for adjuncts find.
            is_path = relation in ("src", "gol") and senses and verb_file(senses[0].synset) == "motion"
            share = FREE_SHARE if preposition in _FREE else SHARE
            fewest = FEWEST_FOR_OBJECT if relation == "obj" and preposition not in _TOPICAL else 1
            if relation and count >= max(fewest, share * counts.total()) and not is_path:
                self.of_verb[lemma][preposition] = relation
        self.of_derived = self._derived(propbank)

    def _derived(self, propbank: PropBank) -> dict[tuple[str, str], dict[str, str]]:
        """A noun or adjective that shares a verb's first roleset shares its prepositions.

        One spelt like the verb, such as "side" or "rest", mostly means something else.
        """
        derived: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for verb, (roleset, *_) in propbank.by_verb.items():
            for word, letter in roleset.aliases:
                if letter not in ("n", "j") or word == verb or word.endswith("ing"):
                    continue
                for preposition, relation in self.of_verb.get(verb, {}).items():
                    pos = "NOUN" if letter == "n" else "ADJ"
                    on_noun = KNOWLEDGE["noun_relations"].get(preposition) if pos == "NOUN" else None
                    if on_noun or relation in ("obj", "ptn", "cob"):
                        derived[word, pos][preposition] = on_noun or relation
        return derived


def _verbnet_votes(verbnet: VerbNet) -> set[tuple[str, str, str]]:
    """A class's frames fit its members loosely, so only a verb with few classes votes."""
    return {
        (lemma, preposition, relation)
        for lemma, groups in verbnet.by_lemma.items()
        if len(groups) <= 2
        for group in groups
        for frame in group.frames
        for preposition, role in frame.obliques
        for relation in [_RELATIONS.get((preposition, role.lower()), ADJUNCT)]
        if relation != "obj" or not frame.objects
        if role not in ("Result", "Attribute", "Initial_State", "Material") or len(frame.obliques) == 1
    }
