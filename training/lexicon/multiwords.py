"""Pick the WordNet phrases that make one node."""

from __future__ import annotations

import re
from collections import defaultdict

from training.lexicon import KNOWLEDGE
from training.lexicon.propbank import PropBank
from training.lexicon.wordnet import WordNet


def multiword_rows(wordnet: WordNet, propbank: PropBank) -> dict[str, list[str]]:
    """Return phrasal verbs and opaque compounds by their first word. Other idioms are authored."""
    rows = defaultdict(list)
    phrasal = {word for roleset in propbank.rolesets.values() for word, pos in roleset.aliases if pos == "v"}
    for lemma in sorted(phrasal.union(wordnet.lemmas("VERB"))):
        verb, _, particle = lemma.partition(" ")
        if particle in KNOWLEDGE["particles"]:
            rows[verb].append(f"{lemma}|VERB|particle")
    for lemma in wordnet.lemmas("NOUN"):
        if re.fullmatch(r"[a-z]{3,} [a-z]{3,}", lemma) and _is_opaque(lemma, wordnet):
            rows[lemma.split()[0]].append(f"{lemma}|NOUN|idiom")
    return rows


def _is_opaque(compound: str, wordnet: WordNet) -> bool:
    """A sea lion is no lion, and a living room does not live."""
    first, head = compound.split()
    senses = [sense.synset for sense in wordnet.senses(compound, "NOUN") if sense.headword == compound]
    heads = {sense.synset for sense in wordnet.senses(head, "NOUN")}
    if not (senses and heads) or head in KNOWLEDGE["particles"] or head in KNOWLEDGE["plain_heads"]:
        return False
    if first.endswith("ing") and not wordnet.senses(first, "VERB") and len(first) > 5:
        return all(str(synset.file) in KNOWLEDGE["files_of_things"] for synset in senses)
    if any(heads.intersection([synset, *synset.ancestors]) for synset in senses):
        return False
    # After an adjective, a word is far more often meant as it stands: few black cats are martens.
    noun, adjective = (sum(x.count + 1 for x in wordnet.senses(first, pos)) for pos in ("NOUN", "ADJ"))
    files = {synset.file for synset in senses}
    is_species = all(str(file) in KNOWLEDGE["files_of_species"] for file in files)
    return noun > adjective and (is_species or files.isdisjoint(synset.file for synset in heads))
