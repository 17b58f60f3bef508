"""Short plain sentences, which people type first and web text has few of."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import replace

from training.lexicon.wordnet import WordNet
from training.neural.corpus import Sentence, Word

_IN_PHRASE = {"det", "nmod:poss", "case", "flat", "compound", "nummod", "fixed"}
_IN_CLAUSE = {"nsubj", "nsubj:pass", "aux", "aux:pass", "obj", "iobj", "compound:prt"}
_OPTIONAL = {"amod", "obl", "advmod", "obl:unmarked"}
_CONCRETE_FILES = {5, 6, 8, 13, 17, 18, 19, 20, 27}
"""WordNet's files of nouns for what can be seen or touched."""
_FRAMES = {"intransitive": {1, 2}, "transitive": {8, 9, 10, 11}}


def _subtree(words: list[Word], top: int, labels: set[str]) -> list[int]:
    kept = [top]
    for head in kept:
        for index, word in enumerate(words):
            wanted = word.label in (labels if head == top else _IN_PHRASE)
            if word.head == head + 1 and (wanted or (word.label in _OPTIONAL and random.random() < 0.3)):
                kept.append(index)
    return sorted(kept)


def _finish(words: list[Word], stop: bool = True) -> Sentence:
    root = next(number for number, word in enumerate(words, 1) if word.head == 0)
    words[root - 1].label, words[root - 1].meaning = "root", ""
    words[0].form = words[0].form[0].upper() + words[0].form[1:]
    return Sentence([*words, Word(".", ".", "PUNCT", ".", "", root, "punct")] if stop else words)


def cut(treebank: list[Sentence]) -> Iterator[Sentence]:
    """Yield the cores of the treebank's clauses, and some of its noun phrases so that not all is a clause."""
    for sentence in treebank:
        words = sentence.words
        for top, word in enumerate(words):
            labels = {other.label for other in words if other.head == top + 1}
            is_clause = word.upos == "VERB" and "nsubj" in labels and not labels & {"ccomp", "xcomp", "expl"}
            is_phrase = word.upos == "NOUN" and bool(labels & {"compound", "amod"}) and random.random() < 0.06
            if is_clause and ("Fin" in word.feats or "aux" in labels) and "relcl" not in word.label:
                kept = _subtree(words, top, _IN_CLAUSE)
                if not any(words[index].label == "nsubj" for index in kept[:4] if index < top):
                    continue
                if words[kept[0]].upos == "AUX" or any(words[index].xpos.startswith("W") for index in kept):
                    continue
            elif is_phrase:
                kept = _subtree(words, top, {"compound", "amod", "det"})
            else:
                continue
            numbers = {index + 1: number for number, index in enumerate(kept, 1)}
            if len(kept) <= 8:
                own = [replace(words[index], head=numbers.get(words[index].head, 0)) for index in kept]
                yield _finish(own, is_clause or random.random() < 0.3)


def _add_s(lemma: str) -> str:
    if re.search("[^aeiou]y$", lemma):
        return f"{lemma[:-1]}ies"
    return lemma + ("es" if re.search("(s|x|z|ch|sh|[gd]o)$", lemma) else "s")


class Maker:
    """Makes sentences of a subject, a verb and perhaps an object from WordNet's words, whatever they mean."""

    def __init__(self, wordnet: WordNet, treebank: list[Sentence]) -> None:
        def pool(pos: str, fits) -> list[str]:
            weights = {
                lemma: sum(sense.count for sense in wordnet.numbered[lemma, pos] if fits(sense))
                for lemma in wordnet.lemmas(pos)
                if lemma.isalpha() and lemma not in ("be", "have")
            }
            return [lemma for lemma, count in weights.items() for _ in range(min(round(count**0.4), 4))]

        self.nouns = pool(
            "NOUN", lambda sense: sense.synset.file in _CONCRETE_FILES and sense.headword.islower()
        )
        self.verbs = {
            kind: pool("VERB", lambda sense, own=own: sense.frames & own) for kind, own in _FRAMES.items()
        }
        words = [word for sentence in treebank for word in sentence.words if "Typo" not in word.feats]
        self.names = sorted(
            {
                word.form
                for word in words
                if (word.xpos, word.label) == ("NNP", "nsubj") and word.form.istitle()
            }
        )
        self.forms = {(word.lemma, word.xpos): word.form for word in words if word.form.islower()}
        self.irregular = {lemma for _, lemma in wordnet.irregular_forms("VERB")}

    def _phrase(self, start: int, verb: int, label: str) -> list[Word]:
        noun, draw = random.choice(self.nouns), random.random()
        if draw < 0.3:
            name = noun.title() if draw < 0.08 and len(noun) < 6 else random.choice(self.names)
            return [Word(name, name, "PROPN", "NNP", "Number=Sing", verb, label)]
        word = Word(noun, noun, "NOUN", "NN", "Number=Sing", verb, label)
        if draw > 0.65:
            word = Word(
                self.forms.get((noun, "NNS"), _add_s(noun)), noun, "NOUN", "NNS", "Number=Plur", verb, label
            )
        article = Word("the", "the", "DET", "DT", "Definite=Def|PronType=Art", start + 2, "det")
        return [word] if draw > 0.78 else [article, word]

    def sentence(self) -> Sentence:
        kind = "transitive" if random.random() < 0.45 else "intransitive"
        lemma = random.choice(self.verbs[kind])
        verb, words = Word(lemma, lemma, "VERB", "VB", "Mood=Imp|VerbForm=Fin", 0), []
        if kind == "intransitive" or random.random() < 0.7:
            words = self._phrase(0, 0, "nsubj")
            subject, tense = words[-1], "Pres"
            subject.head = len(words) + 1
            past = self.forms.get(
                (lemma, "VBD"), "" if lemma in self.irregular else f"{lemma.removesuffix('e')}ed"
            )
            if past and past != lemma and random.random() < 0.25:
                verb.form, verb.xpos, tense = past, "VBD", "Past"
            else:
                verb.form, verb.xpos = (lemma, "VBP") if subject.xpos == "NNS" else (_add_s(lemma), "VBZ")
            verb.feats = f"Mood=Ind|{subject.feats}|Person=3|Tense={tense}|VerbForm=Fin"
        words.append(verb)
        return _finish(words + (self._phrase(len(words), len(words), "obj") if kind == "transitive" else []))
