"""The English tables that only other languages read: derived words, and names by their sound."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from training.lexicon.wordnet import Synset, WordNet, WordSense
from unlgen.lexicon.name_sounds import english_sounds

_NAME = re.compile("[A-Z][a-z]{2,}")
_DOER = re.compile(".*(er|or|ist|ant|ent)")
_NO_ACT = re.compile(".{4,}(er|or|ings)")
# WordNet's lexicographer files
_PERSON = 18
_ACTS = (4, 9, 10, 11, 12, 19, 21, 22, 26)
_COMMON_SENSES = 3


def name_sound_rows(wordnet: WordNet) -> dict[str, list[str]]:
    """List the words of names under their consonants, commonest first."""
    counts: Counter[str] = Counter()
    for sense in wordnet.by_key.values():
        if sense.synset.linked("@i"):
            counts.update(dict.fromkeys(filter(_NAME.fullmatch, sense.headword.split()), 1 + sense.count))
    rows = defaultdict(list)
    for name, _ in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        for consonants in {sounds.consonants for sounds in english_sounds(name)} - {""}:
            rows[consonants].append(name)
    return rows


def derivative_rows(wordnet: WordNet) -> dict[str, list[str]]:
    """Each link to one of a word's commonest senses is a vote, weighted by how common its source is."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for sense in wordnet.by_key.values():
        for base, source, derivation in _bases(sense):
            if base.isalpha() and source in (
                x.synset for x in wordnet.senses(base, source.pos)[:_COMMON_SENSES]
            ):
                votes[base, derivation][sense.headword] += 1 + sense.count
    rows = defaultdict(list)
    for (base, derivation), words in sorted(votes.items()):
        best = max(words, key=lambda word: (words[word], not word.endswith("ing"), len(word), word))
        rows[base].append(f"{derivation}|{best}")
    return rows


def _bases(sense: WordSense) -> Iterator[tuple[str, Synset, str]]:
    """Yield each word that this one derives from, in which sense, and how."""
    synset = sense.synset
    for symbol, target, source, word in synset.pointers:
        if symbol not in ("+", "\\") or source != sense.position:
            continue
        base, link = target.words[max(word - 1, 0)].lower(), (synset.pos, target.pos)
        if link == ("NOUN", "VERB") and synset.file == _PERSON and _DOER.fullmatch(sense.lemma):
            yield base, target, "agent"
        elif link == ("NOUN", "VERB") and synset.file in _ACTS and not _NO_ACT.fullmatch(sense.lemma):
            yield base, target, "act"
        elif link == ("ADV", "ADJ"):
            yield base, target, "manner"
        elif link == ("ADJ", "NOUN") and symbol == "\\" and target.linked("@i"):
            yield base, target, "origin"
