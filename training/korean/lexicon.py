"""Build the table of English translations from cc-kedict and the Wiktionary wordnet.

python -m training.korean.lexicon CORPORA
"""

from __future__ import annotations

import argparse
import math
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from training.bilingual import Translations
from training.lexicon.wordnet import WordNet
from unlgen.languages.ko import knowledge
from unlgen.lexicon.bilingual import TABLE, Target
from unlgen.support.resources import LEXICONS

PARTS_OF_SPEECH = {"n": "NOUN", "v": "VERB", "a": "ADJ", "adv": "ADV", "propn": "PROPN", "det": "ADJ"}
WORDNET_WEIGHT = 0.5
DERIVED_WEIGHT = 0.2
# Korean derives regularly: (part of speech, ending) from (part of speech, ending), by a WordNet pointer.
DERIVATIONS = [
    ("VERB", "하다", "NOUN", "", "+"),
    ("NOUN", "", "VERB", "하다", "+"),
    ("NOUN", "", "ADJ", "하다", "+"),
    ("ADJ", "적", "NOUN", "", "+"),
    ("ADJ", "하다", "NOUN", "", "+"),
    ("ADV", "히", "ADJ", "하다", "\\"),
]
_HANGUL = re.compile("[가-힣]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_LEAD = re.compile(r"^(?:to )?(?:be )?(?:an? |the )?", re.IGNORECASE)
_INFLECTED = re.compile(r"\b(?:form|spelling|reading|stem|abbreviation) of\b", re.IGNORECASE)
_NAME = re.compile(r"[A-Z][\w-]*(?: [A-Z][\w-]*){0,3}", re.ASCII)


def glosses(definition: str) -> Iterator[str]:
    if not _INFLECTED.search(definition):
        for part in re.split("[,;:.]", _ASIDE.sub("", definition)):
            if gloss := _LEAD.sub("", " ".join(part.split())):
                yield gloss


def add_dictionary(translations: Translations, path: Path) -> None:
    """Earlier definitions, earlier glosses, common English words and learners' words count for more."""
    for entry in yaml.load(path.read_bytes(), yaml.CBaseLoader):
        lemma, pos = entry["word"].replace(" ", ""), PARTS_OF_SPEECH.get(entry.get("pos", ""))
        if not pos or not _HANGUL.fullmatch(lemma):
            continue
        for place, definition in enumerate(entry.get("defs") or (), 1):
            for rank, gloss in enumerate(glosses(definition.get("def", "")), 1):
                weight = (2 if entry.get("tags") else 1) / place / math.sqrt(rank)
                if pos == "PROPN":
                    if rank == 1 and _NAME.fullmatch(gloss):
                        translations.add_word(lemma, pos, gloss, weight)
                elif senses := translations.wordnet.senses(gloss.lower(), pos):
                    english = gloss if gloss == senses[0].headword else gloss.lower()
                    translations.add_word(lemma, pos, english, weight * math.log10(10 + senses[0].count))


def add_derived(translations: Translations) -> None:
    wordnet = translations.wordnet
    related: dict[tuple[str, str, str, str], list[tuple[int, str]]] = {}
    for sense in wordnet.by_key.values():
        for symbol, target, source, word in sense.synset.pointers:
            if symbol in "+\\" and source == sense.position and word:
                ends = (sense.lemma, sense.synset.pos), (target.words[word - 1], target.pos)
                for (start, its), (end, pos) in (ends, ends[::-1]):
                    related.setdefault((start, its, symbol, pos), []).append((sense.count, end))
    # An authored translation is a better base than the table's.
    bases = [
        (lemma, pos, Target.read(english, pos).lemma)
        for name in ("nouns", "predicates")
        for pos, words in knowledge.read(name)["english"].items()
        for lemma, english in words.items()
    ]
    bases += [(*word, votes.most_common(1)[0][0]) for word, votes in translations.votes.items()]
    for pos, ending, base_pos, base_ending, symbol in DERIVATIONS:
        for lemma, its, english in bases:
            stem = lemma.removesuffix(base_ending)
            if its == base_pos and lemma.endswith(base_ending) and len(stem) > (pos != "ADV"):
                options = related.get((english, base_pos, symbol, pos))
                if options and (stem + ending, pos) not in translations.votes:
                    translations.add_word(stem + ending, pos, max(options)[1], DERIVED_WEIGHT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    options = parser.parse_args()
    korean = options.corpora / "korean"
    translations = Translations(WordNet(options.wordnet), options.corpora / "lexical/cili")
    for lemma, synset in translations.read_wordnet(korean / "omw-wiktionary/wn-wikt-kor.tab"):
        if _HANGUL.fullmatch(lemma := lemma.replace(" ", "")):
            pos = "PROPN" if synset.linked("@i") else synset.pos
            translations.add_synset(lemma, pos, synset, WORDNET_WEIGHT)
    add_dictionary(translations, korean / "cc-kedict/kedict.yml")
    add_derived(translations)
    translations.write(LEXICONS / "ko/tables" / TABLE, "python -m training.korean.lexicon")


if __name__ == "__main__":
    main()
