"""What a word's neighbours and vowel marks add to it: expressions, antecedents and settled ambiguities.

All of it goes into features and senses. The rules in ``rules/ar`` act on them.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from unlgen.languages.ar.knowledge import Features, kinds, knowledge, lexicon
from unlgen.languages.ar.morphology import Analyser
from unlgen.languages.ar.spelling import DAMMA, FATHA, KASRA, MARKS, SHADDA, SUKUN, loose, vocalised
from unlgen.parse import Token

LONGEST_EXPRESSION = 5

_LETTER = re.compile(f"[^{MARKS}]([{MARKS}]*)")
_CASES = {DAMMA: "nom", "\u064c": "nom", FATHA: "acc", "\u064b": "acc"}
_VOWELS = frozenset({FATHA, DAMMA, KASRA, SUKUN})
_ACTS = frozenset({"event", "act", "process"})
_ANTECEDENT_REACH = 25
_REMEMBERED_WORDS = 1 << 15


@dataclass(slots=True)
class Word:
    token: Token
    features: Features
    written: str
    """With any vowel marks."""


class Context:
    """`names` are the names of several words that the generated tables have."""

    def __init__(self, analyser: Analyser, names: Iterable[str]) -> None:
        known, self._analyser = knowledge(), analyser
        self._verb_of = lru_cache(_REMEMBERED_WORDS)(self._find_verb)
        authored = [
            (lemma, pos) for pos, words in known["english"].items() for lemma in words if " " in lemma
        ]
        self._expressions: dict[str, dict[tuple[str, ...], tuple[str, str]]] = defaultdict(dict)
        for lemma, pos in [*((name, "PROPN") for name in names), *authored]:
            words = tuple(loose(lemma).split())
            self._expressions[words[0]][words] = lemma, pos
        self._homographs = {
            (_letters(next(iter(row))), pos): row for pos, rows in known["homographs"].items() for row in rows
        }

    def apply(self, words: Sequence[Word]) -> None:
        forms, free = [loose(word.token.form) for word in words], 0
        for n, word in enumerate(words):
            if word.written != word.token.form and len(marks := _marks(word.written)) > 1 and any(marks):
                self._read_vowels(word, marks)
            if word.token.upos == "VERB":
                _read_command(word, words[n - 1] if n else None)
            elif word.token.upos == "PRON" and word.token.lemma in ("هو", "هي"):
                word.token.sense = word.token.sense or _translate_pronoun(
                    word, words[max(0, n - _ANTECEDENT_REACH) : n]
                )
            elif word.token.upos == "NOUN" and (verb := self._verb_of(word.token.lemma)):
                word.features["Verb"] = verb
            if n >= free and (
                found := self._expression(forms, n, words) or _number(words[n : n + LONGEST_EXPRESSION])
            ):
                size, lemma, word.token.upos = found
                word.token.lemma, word.token.sense, free = lemma, "", n + size
                word.features = {"Expression": lemma, "Size": str(size)} | (
                    {"NumType": "Ord"} if word.token.upos == "ADJ" else {}
                )

    def _find_verb(self, noun: str) -> str:
        """Many nouns have the pattern of a verbal noun, so the translation must be an act too."""
        if listed := knowledge()["irregular_verbal_nouns"].get(noun):
            return str(listed)
        verb = self._analyser.verb_of(noun)
        return verb if verb and not (kinds(noun, "NOUN") or _ACTS).isdisjoint(_ACTS) else ""

    def _expression(
        self, forms: Sequence[str], start: int, words: Sequence[Word]
    ) -> tuple[int, str, str] | None:
        listed = self._expressions.get(forms[start], {})
        for size in range(LONGEST_EXPRESSION if listed else 0, 1, -1):
            if len(key := tuple(forms[start : start + size])) == size and key in listed:
                is_last = all(word.token.upos == "PUNCT" for word in words[start + size : start + size + 2])
                if not (is_last and listed[key][1] in ("ADP", "DET", "SCONJ")):
                    return size, *listed[key]
        return None

    def _read_vowels(self, word: Word, marks: list[str]) -> None:
        token = word.token
        if token.upos == "VERB":
            word.features |= _verb_vowels(token.form, token.lemma, marks, word.features)
        elif not token.form.endswith(("ون", "ين", "ذا")):
            # The accusative's mark may stand on its alef or before it.
            last = marks[-1] or marks[-2] * (token.form[-1] == "ا")
            word.features.update(("Ending", _CASES[mark]) for mark in last if mark in _CASES)
        if row := self._homographs.get((token.lemma, token.upos)):
            start = token.form.find(token.lemma)
            own = marks[start : start + len(token.lemma) - 1]
            is_active = word.features.get("Aspect") != "Imp" and word.features.get("Voice") != "Pass"
            fitting = [english for spelt, english in row.items() if all(map(_agree, own, _marks(spelt)))]
            if start >= 0 and is_active and fitting and fitting[0] != next(iter(row.values())):
                token.sense = fitting[0]


def looks_passive(written: str, *, is_first: bool) -> bool:
    """Tell whether vowels show a passive verb: u-i-a, or at the start of a sentence a lone u."""
    if DAMMA not in written[:2]:
        return False
    marks = [set(own) - {SHADDA} for own in _marks(vocalised(written))]
    is_short = len(marks) == 3 and written[0] != "م"
    return is_short and (
        marks[1:] == [{KASRA}, {FATHA}] or (is_first and marks[1] <= {KASRA} and not marks[2])
    )


def _marks(written: str) -> list[str]:
    """Return the marks on each letter."""
    return _LETTER.findall(written)


def _letters(written: str) -> str:
    return re.sub(f"[{MARKS}]", "", written)


def _agree(written: str, full: str) -> bool:
    return set(written) <= set(full) and not (
        SHADDA in full and SHADDA not in written and _VOWELS & set(written)
    )


def _verb_vowels(form: str, lemma: str, marks: list[str], features: Features) -> Features:
    """The passive has "u" first, and last in its stem "i" in the past and "a" in the present."""
    found: Features = {}
    is_shortened = len(lemma) > 2 and lemma[-2] == "ا" and not form.startswith(lemma[:-1])
    if FATHA in marks[0]:
        found["Voice"] = "Act"
    elif DAMMA in marks[0] and features.get("Aspect") == "Perf" and not is_shortened:
        found["Voice"] = "Pass"
    elif DAMMA in marks[0] and features.get("Aspect") == "Imp" and "Mood" not in features:
        last = marks[len(re.sub("(?:ون|وا|ان|ين)$", "", form)) - 2]
        # Print that has hardly any vowels marks a passive by its first one alone.
        if FATHA in last or form[-2] == "ا" or not (any(marks[1:]) or lemma.startswith("أ")):
            found["Voice"] = "Pass"
        elif KASRA in last:
            found["Voice"] = "Act"
    if features.get("Person") == "1,3" or (form[-1] == "ت" and features.get("Person") == "1"):
        if FATHA in marks[-2] or SUKUN in marks[-1]:
            found["Person"] = "3"
        elif marks[-1]:
            found["Person"] = "1" if DAMMA in marks[-1] else "2"
    return found


def _read_command(verb: Word, before: Word | None) -> None:
    """An imperative is spelt as "I" is in the present, but for the hamza."""
    features, token = verb.features, verb.token
    is_first = before is None or before.token.upos == "PUNCT"
    is_like_one = token.form[0] == "ا" and token.form[1:] == token.lemma and features.get("Aspect") == "Imp"
    if is_first and is_like_one:
        features |= {"Mood": "Imp", "Person": "2"}


def _translate_pronoun(pronoun: Word, earlier: Sequence[Word]) -> str:
    """Arabic says "he" and "she" of things too, and "she" of several. A person who agrees is the likelier."""
    gender, things = pronoun.features.get("Gender"), []
    is_clitic = pronoun.token.form in ("ه", "ها")
    for word in reversed(earlier[:-1] if is_clitic else earlier):
        token, is_plural = word.token, word.features.get("Number", "Sing") != "Sing"
        if token.upos not in ("NOUN", "PROPN"):
            continue
        its = kinds(token.lemma, token.upos)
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


def _number(words: Sequence[Word]) -> tuple[int, str, str] | None:
    """Return the size, digits and tag of a number of several words, such as "five and twenty"."""
    first = words[0]
    if first.token.upos != "NUM" and "NumType" not in first.features:
        return None
    multipliers = knowledge()["numbers"]["multipliers"]
    tokens = [word.token for word in words[1:]]
    total, group, size = 0.0, float(lexicon().number(first.token.lemma) or "nan"), 1
    for n, token in enumerate(takewhile(lambda x: x.upos == "NUM" or x.form == "و", tokens), 1):
        if token.form == "و":
            continue
        value, is_joined = float(lexicon().number(token.lemma) or "nan"), words[n - 1].token.form == "و"
        is_spelt = not (token.form[0].isdigit() or first.token.form[0].isdigit())
        if token.lemma in multipliers and not is_joined:
            total, group = (total + group * value, 0.0) if value > 100 else (total, group * value)
        elif (is_joined and total > value) or (
            is_spelt and (value == 10 > group if not is_joined else _adds(group, value))
        ):
            group += value
        else:
            break
        size = n + 1
    return (size, f"{total + group:.15g}", first.token.upos) if size > 1 and total + group > 0 else None


def _adds(group: float, value: float) -> bool:
    return (group >= 100 and group > value) or (0 < group % 100 < 10 and value in range(20, 100, 10))
