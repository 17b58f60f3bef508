"""Build the tables of words: translations from the wordnets and the treebank's glosses."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson

from training.arabic.padt import Tree
from training.bilingual import Translations
from training.lexicon.wordnet import WordNet
from unlgen.languages.ar import LANGUAGE
from unlgen.languages.ar.analysis import DICTIONARY
from unlgen.languages.ar.knowledge import FOLDER, knowledge, read_features
from unlgen.languages.ar.morphology import ARTICLE, AUTHORED_WEIGHT, NOMINALS, Patterns
from unlgen.languages.ar.spelling import bare, fold
from unlgen.lexicon.bilingual import TABLE, Target

COMMAND = "python -m training.arabic CORPORA WORK lexicon"
WORDNETS = {"arabic-wordnet/wn-data-arb.tab": 1.0, "omw-wiktionary/wn-wikt-arb.tab": 1.5}
DERIVED_WEIGHT = 0.2

_WORDS = re.compile("[ء-ي]{2,}(?: [ء-ي]{2,}){0,3}")
_ASIDE = re.compile(r"_?\([^()]*\)_?|_?\[[^\]]*\]_?")
_LIGHT = ("have", "make", "take", "become", "get", "give", "put", "do")

Entry = tuple[str, str, str, str, bool]
"""A folded form, its lemma, part of speech and features, and whether it is known without the treebank."""


class Spellings(dict[tuple[str, str], str]):
    """Sources differ on hamzas. The first spelling of a lemma stands for all."""

    def of(self, lemma: str, pos: str) -> str:
        lemma = " ".join(map(bare, lemma.split()))
        if pos == "VERB" and lemma.startswith("إ"):
            lemma = "ا" + lemma[1:]
        return self.setdefault((fold(lemma), pos), lemma)


def add_glosses(translations: Translations, trees: Iterable[Tree], spellings: Spellings) -> Counter[Entry]:
    """Vote for the treebank's glosses, and return the forms that it has."""
    entries: Counter[Entry] = Counter()
    names = set(map(fold, LANGUAGE.load_lexicon().authored_lemmas["PROPN"]))
    for row in (row for tree in trees for row in tree.source.rows):
        form, pos, features = fold(bare(row.form)), row.upos, read_features(row.feats)
        glosses = _ASIDE.sub("", read_features(row.misc).get("Gloss", "")).replace("_", " ").split(",")
        if pos == "NOUN" and glosses[0].istitle() and not bare(row.lemma).endswith("ي"):
            senses = translations.wordnet.senses(glosses[0].lower(), pos)
            pos = "PROPN" if not senses or senses[0].synset.linked("@i") else pos
        is_listed = glosses[0].istitle() and not names.isdisjoint((fold(bare(row.lemma)), form))
        if pos not in (*NOMINALS, "VERB", "ADV") or not glosses[0] or is_listed:
            continue
        lemma = spellings.of(row.lemma, pos)
        for rank, gloss in enumerate(glosses, 1):
            if pos == "PROPN":
                translations.add_word(lemma, pos, gloss, 1 / rank)
            elif english := _english(translations.wordnet, gloss, pos):
                translations.add_word(lemma, pos, english[0], math.log10(10 + english[1]) / math.sqrt(rank))
        if (lemma, pos) in translations.votes:
            entries[fold(lemma), lemma, pos, "", False] += 1
            stem = form.removeprefix(ARTICLE) if features.get("Definite") == "Def" else form
            if (
                pos != "VERB"
                and features.get("Number") == "Plur"
                and not stem.startswith(fold(lemma).rstrip("ة"))
            ):
                entries[stem, lemma, pos, "Number=Plur", False] += 1
    return entries


def _english(wordnet: WordNet, gloss: str, pos: str) -> tuple[str, int] | None:
    """Return the word of a gloss that WordNet has, and how common it is."""
    first = gloss.partition(" ")[0]
    options = [(gloss, pos), (gloss.removesuffix("s"), pos)]
    if pos == "VERB":
        options = (
            [(gloss.removeprefix("be "), "ADJ")] if first == "be" else [(first, pos)] * (first not in _LIGHT)
        )
        options.insert(0, (gloss, pos))
    for word, its in [*options, (gloss, "NOUN"), (gloss, "ADJ")]:
        if senses := wordnet.senses(word.lower(), its):
            return senses[0].headword + (f"/{its}" if its != pos else ""), senses[0].count * (its == pos)
    return None


def add_wordnets(translations: Translations, folder: Path, spellings: Spellings) -> Counter[Entry]:
    entries: Counter[Entry] = Counter()
    for name, weight in WORDNETS.items():
        for written, synset in translations.read_wordnet(folder / name):
            pos = "PROPN" if synset.linked("@i") else synset.pos
            if pos in ("NOUN", "ADJ") and " " not in written and len(bare(written)) > 4:
                written = re.sub("^ال(?![تك].ا.)", "", bare(written))
            if _WORDS.fullmatch(lemma := spellings.of(written, pos)):
                if pos == "PROPN":
                    alike = [word for word in synset.words if word.count(" ") == lemma.count(" ")]
                    translations.add_word(lemma, pos, (alike or synset.words)[0], weight)
                else:
                    translations.add_synset(lemma, pos, synset, weight)
                entries[fold(lemma), lemma, pos, "", True] += 1
    plurals = re.findall(
        r"(?m)\tarb:lemma\t(.*)\n(?:.*:root\t.*\n)?.*:brokenplural\t(.*)",
        (folder / next(iter(WORDNETS))).read_text("utf-8"),
    )
    for singular, plural in plurals:
        if ((lemma := spellings.of(singular, "NOUN")), "NOUN") in translations.votes:
            entries[fold(bare(plural)), lemma, "NOUN", "Number=Plur", True] = 1
    return entries


def add_derived(translations: Translations, best: dict[tuple[str, str], str]) -> Iterator[Entry]:
    """An adjective is also used as its adverb, and a noun makes an adjective with the ending ي."""
    derived = defaultdict(list)
    for sense in translations.wordnet.by_key.values():
        for base in sense.linked_words("\\"):
            derived[base.lower(), sense.synset.pos].append(
                (sense.count, -len(sense.headword), sense.headword)
            )
    for (lemma, pos), english in best.items():
        word = (
            (lemma, "ADV")
            if pos == "ADJ"
            else (re.sub("(?:يا|ية|ة|ا)$", "", lemma.removeprefix(ARTICLE)) + "ي", "ADJ")
        )
        options = derived.get((english.lower(), word[1]))
        if pos in NOMINALS and options and word not in best and " " not in lemma:
            translations.add_word(*word, max(options)[2], DERIVED_WEIGHT)
            if pos != "ADJ":
                yield fold(word[0]), *word, "", True


def add_verbs(translations: Translations, best: dict[tuple[str, str], str]) -> Iterator[Entry]:
    """A long verbal noun shows its verb, and WordNet links the English ones."""
    patterns = Patterns(
        {x: verbs for x, verbs in knowledge()["verbal_nouns"].items() if len(x) > 4 and x[0] in "تا"}
    )
    known = {fold(lemma) for lemma, pos in best if pos == "VERB"}
    for (lemma, pos), english in best.items():
        verb = next(patterns.bases(fold(lemma)), ("",))[0]
        if pos == "NOUN" and verb and verb not in known and " " not in verb:
            related = (
                x for sense in translations.wordnet.senses(english, pos)[:2] for x in sense.linked_words("+")
            )
            if found := next((word for word in related if translations.wordnet.senses(word, "VERB")), None):
                translations.add_word(verb, "VERB", found, DERIVED_WEIGHT)
                yield verb, verb, "VERB", "", True


def build_lexicon(corpora: Path, wordnet_folder: Path, trees: Iterable[Tree], folder: Path) -> None:
    """What derives from the treebank goes in `folder`, and the rest among the free tables."""
    wordnet, spellings = WordNet(wordnet_folder), Spellings()
    bilingual = LANGUAGE.load_lexicon().bilingual
    assert bilingual
    authored = {
        (lemma, pos): Target.read(english[0], pos).lemma
        for pos, words in bilingual.authored.items()
        for lemma, english in words.items()
    }
    for word in authored:
        spellings.of(*word)
    free, glossed = (Translations(wordnet, corpora / "lexical/cili") for _ in range(2))
    entries = add_glosses(glossed, trees, spellings) + add_wordnets(free, corpora / "arabic", spellings)
    for translations in (free, glossed):
        best = {word: votes.most_common(1)[0][0] for word, votes in translations.votes.items()}
        derived = [entry for add in (add_derived, add_verbs) for entry in add(translations, best | authored)]
        entries.update((*entry[:-1], translations is free) for entry in derived)
    free.write(FOLDER / "tables" / TABLE, COMMAND)
    glossed.write(folder / TABLE, COMMAND)
    dictionaries: dict[bool, dict[str, list[object]]] = {True: defaultdict(list), False: defaultdict(list)}
    for (form, *rest), count in sorted(entries.items()):
        lemma, pos, feats, is_free = rest
        weight = (
            math.sqrt(count)
            if is_free
            else 3 * count + AUTHORED_WEIGHT * ((lemma, pos) in authored and not feats)
        )
        dictionaries[bool(is_free)][form].append((round(weight, 1), *rest))
    (FOLDER / "tables" / DICTIONARY).write_bytes(orjson.dumps(dictionaries[True]))
    (folder / DICTIONARY).write_bytes(orjson.dumps(dictionaries[False]))
