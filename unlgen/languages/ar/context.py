"""Finish tagged words: their features, their verbs and the listed expressions that they start.

The rules in ``rules/ar`` act on these.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from unlgen.languages.ar.forms import features_of
from unlgen.languages.ar.knowledge import REMEMBERED_WORDS, Features, knowledge, write_features
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import loose
from unlgen.parse import Token

_LONGEST_EXPRESSION = 5
_ACTS = frozenset({"event", "act", "process"})
_NEED_A_PHRASE = ("ADP", "DET", "SCONJ")


class Context:
    """`names` are the names of several words that the generated tables have."""

    def __init__(self, analyser: Analyser, names: Iterable[str]) -> None:
        self._analyser, self._verbs = analyser, lru_cache(REMEMBERED_WORDS)(self._find_verbs)
        self._expressions: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        """The lemma of each part of speech."""
        for pos, lemmas in [("PROPN", names), *analyser.lexicon.authored_lemmas.items()]:
            for lemma in (x for x in lemmas if " " in x):
                words = loose(lemma).split()
                self._expressions[tuple(map(_indefinite, words) if pos == "NOUN" else words)][pos] = lemma
        self._first_words = {words[0] for words in self._expressions}

    def finish(self, words: Sequence[Token], contexts: Sequence[str], text: str) -> None:
        """`contexts` has the features that a model predicted for each word."""
        free = 0
        for n, (word, context) in enumerate(zip(words, contexts, strict=True)):
            written = text[slice(*word.span)] if word.span else word.form
            features = features_of(word, written, context, is_first=not n or words[n - 1].upos == "PUNCT")
            if n >= free and (found := self._expression(words[n : n + _LONGEST_EXPRESSION + 2])):
                size, word.lemma, pos = found
                features = features if word.upos == pos == "NOUN" else {}
                word.upos, word.sense, free = pos, "", n + size
                if features and words[free - 1].form.startswith(ARTICLE):
                    features["Definite"] = "Def"
                features |= {"Expression": word.lemma, "Size": str(size)}
            elif word.upos in ("NOUN", "ADJ"):
                features |= self._verbs(word.lemma[:LONGEST_WORD], word.form[:LONGEST_WORD], word.upos)
            word.feats = write_features(features)

    def _find_verbs(self, lemma: str, form: str, pos: str) -> Features:
        """Many nouns have the pattern of a verbal noun, so the translation must be an act too."""
        listed, verb_of = knowledge()["irregular_verbal_nouns"], self._analyser.verb_of
        doer = form.removesuffix("ا")
        participle = knowledge()["irregular_participles"].get(doer) or verb_of(doer, is_participle=True)
        is_act = lemma in listed or (self._analyser.lexicon.kinds(lemma, pos) or _ACTS) & _ACTS
        found = {
            "Participle": participle * (doer != form),
            "Verb" if is_act else "Root": (listed.get(lemma) or verb_of(lemma)) * (pos == "NOUN"),
        }
        return {name: verb for name, verb in found.items() if verb}

    def _expression(self, words: Sequence[Token]) -> tuple[int, str, str] | None:
        """Return the longest one's size, lemma and part of speech. A noun may be definite or plural."""
        first, lemma = loose(words[0].form), _indefinite(loose(words[0].lemma))
        if self._first_words.isdisjoint((first, _indefinite(first), lemma)):
            return None
        for size in range(min(_LONGEST_EXPRESSION, len(words)), 1, -1):
            rest = [loose(word.form) for word in words[1:size]]
            rests = [*map(_indefinite, rest)], [loose(word.lemma) for word in words[1:size]]
            keys = ((noun, *others) for noun in (lemma, _indefinite(first)) for others in rests)
            nouns = {
                pos: x for key in keys for pos, x in self._expressions.get(key, {}).items() if pos == "NOUN"
            }
            found = self._expressions.get((first, *rest), nouns)
            is_last = all(word.upos == "PUNCT" for word in words[size : size + 2])
            if fitting := [pos for pos in found if not (is_last and pos in _NEED_A_PHRASE)]:
                pos = max(reversed(fitting), key=_NEED_A_PHRASE.__contains__)
                return size, found[pos], pos
        return None


def _indefinite(word: str) -> str:
    return word.removeprefix(ARTICLE)
