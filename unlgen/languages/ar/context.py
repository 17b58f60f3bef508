"""What a word's neighbours add to it: listed expressions and antecedents.

All of it goes into features and senses. The rules in ``rules/ar`` act on them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from unlgen.languages.ar.knowledge import Features, knowledge
from unlgen.languages.ar.morphology import ARTICLE, LONGEST_WORD, Analyser
from unlgen.languages.ar.spelling import loose
from unlgen.languages.ar.vowels import read_vowels
from unlgen.lexicon import Lexicon
from unlgen.parse import Token

LONGEST_EXPRESSION = 5

_ACTS = frozenset({"event", "act", "process"})
_NEED_A_PHRASE = ("ADP", "DET", "SCONJ")
_INFLECTION = ("Number", "Gender", "Definite")
_ANTECEDENT_REACH = 25
_REMEMBERED_WORDS = 1 << 15


@dataclass(slots=True)
class WordInContext:
    token: Token
    features: Features
    written: str
    """With any vowel marks."""


class Context:
    """`names` are the names of several words that the generated tables have."""

    def __init__(self, analyser: Analyser, names: Iterable[str]) -> None:
        self._analyser, self._lexicon = analyser, analyser.lexicon
        self._verb_of = lru_cache(_REMEMBERED_WORDS)(self._find_verb)
        authored = [
            (lemma, pos)
            for pos, words in self._lexicon.authored_lemmas.items()
            for lemma in words
            if " " in lemma
        ]
        self._expressions: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        """The lemma of each part of speech."""
        for lemma, pos in [*((name, "PROPN") for name in names), *authored]:
            words = loose(lemma).split()
            self._expressions[tuple(map(_indefinite, words) if pos == "NOUN" else words)][pos] = lemma
        self._first_words = {words[0] for words in self._expressions}

    def apply(self, words: Sequence[WordInContext]) -> None:
        forms, free = [loose(word.token.form) for word in words], 0
        for n, word in enumerate(words):
            if word.written != word.token.form:
                read_vowels(word.token, word.features, word.written)
            if word.token.upos == "VERB":
                _read_command(word, words[n - 1] if n else None)
            elif word.token.upos == "PRON" and word.token.lemma in ("هو", "هي"):
                earlier = words[max(0, n - _ANTECEDENT_REACH) : n]
                word.token.sense = word.token.sense or _translate_pronoun(word, earlier, self._lexicon)
            elif word.token.upos == "NOUN":
                word.features |= self._verb_of(word.token.lemma[:LONGEST_WORD])
            if n >= free and (found := self._expression(forms, n, words)):
                size, lemma, word.token.upos = found
                word.token.lemma, word.token.sense, free = lemma, "", n + size
                is_inflected = word.token.upos == "NOUN" and "Number" in word.features
                word.features = {
                    name: word.features[name]
                    for name in _INFLECTION
                    if is_inflected and name in word.features
                }
                word.features |= {"Expression": lemma, "Size": str(size)}
                if word.token.upos == "ADJ":
                    word.features["NumType"] = "Ord"
                elif is_inflected and forms[free - 1].startswith(ARTICLE):
                    word.features["Definite"] = "Def"

    def _find_verb(self, noun: str) -> Features:
        """Many nouns have the pattern of a verbal noun, so the translation must be an act too."""
        if listed := knowledge()["irregular_verbal_nouns"].get(noun):
            return {"Verb": listed}
        verb = self._analyser.verb_of(noun)
        is_act = not (self._lexicon.kinds(noun, "NOUN") or _ACTS).isdisjoint(_ACTS)
        return {"Verb" if is_act else "Root": verb} if verb else {}

    def _expression(
        self, forms: Sequence[str], start: int, words: Sequence[WordInContext]
    ) -> tuple[int, str, str] | None:
        """Return the longest one's size, lemma and part of speech. A noun may be definite or plural."""
        lemma, first = _indefinite(loose(words[start].token.lemma)), forms[start]
        if self._first_words.isdisjoint((first, _indefinite(first), lemma)):
            return None
        for end in range(min(start + LONGEST_EXPRESSION, len(forms)), start + 1, -1):
            found, rest = self._expressions.get(tuple(forms[start:end]), {}), forms[start + 1 : end]
            for noun in (_indefinite(first), lemma) if not found else ():
                others = self._expressions.get((noun, *map(_indefinite, rest)), {})
                found = found or {pos: x for pos, x in others.items() if pos == "NOUN"}
            is_last = all(word.token.upos == "PUNCT" for word in words[end : end + 2])
            if fitting := [pos for pos in found if not (is_last and pos in _NEED_A_PHRASE)]:
                pos = max(reversed(fitting), key=_NEED_A_PHRASE.__contains__)
                return end - start, found[pos], pos
        return None


def _indefinite(word: str) -> str:
    return word.removeprefix(ARTICLE)


def _read_command(verb: WordInContext, before: WordInContext | None) -> None:
    """An imperative is spelt as "I" is in the present, but for the hamza."""
    features, token = verb.features, verb.token
    is_first = before is None or before.token.upos == "PUNCT"
    is_like_one = token.form[0] == "ا" and token.form[1:] == token.lemma and features.get("Aspect") == "Imp"
    if is_first and is_like_one:
        features |= {"Mood": "Imp", "Person": "2"}


def _translate_pronoun(pronoun: WordInContext, earlier: Sequence[WordInContext], lexicon: Lexicon) -> str:
    """Arabic says "he" and "she" of things too, and "she" of several. A person who agrees is the likelier."""
    gender, things = pronoun.features.get("Gender"), []
    is_clitic = pronoun.token.form in ("ه", "ها")
    for word in reversed(earlier[:-1] if is_clitic else earlier):
        token, is_plural = word.token, word.features.get("Number", "Sing") != "Sing"
        if token.upos not in ("NOUN", "PROPN"):
            continue
        its = lexicon.kinds(token.lemma, token.upos)
        if token.upos == "NOUN" and "person" in its:
            if not is_plural and word.features.get("Gender") == gender:
                return ""
        elif token.upos == "NOUN":
            if gender == ("Fem" if is_plural else word.features.get("Gender")):
                things.append("they" if is_plural else "it")
        elif "person" in its or (gender == "Masc" and not its):
            # A name does not show its gender, and most in print are men's.
            if gender == "Masc" or not things:
                return ""
        elif gender == "Fem" and "time" not in its and its:
            things.append("it")
    return things[0] if things else ""
