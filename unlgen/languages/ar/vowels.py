"""The ambiguities that written vowels settle: voice, person, case, and which of two like words is meant.

No model sees the vowels, so they change a graph only through what is here.
"""

from __future__ import annotations

import re
from functools import cache

from unlgen.languages.ar.knowledge import Features, knowledge
from unlgen.languages.ar.spelling import DAMMA, FATHA, KASRA, MARKS, SHADDA, SUKUN, bare, vocalised
from unlgen.parse import Token

_LETTER = re.compile(f"[^{MARKS}]([{MARKS}]*)")
_CASES = {DAMMA: "nom", "\u064c": "nom", FATHA: "acc", "\u064b": "acc"}


def read_vowels(token: Token, features: Features, written: str) -> None:
    """Amend a word's features, and perhaps its sense."""
    form, marks = token.form, _marks(written)
    if len(marks) < 2 or len(form) < 2 or not any(marks):
        return
    # Before a pronoun, a word may be written a letter shorter.
    marks += [""] * (len(form) - len(marks))
    if token.upos == "VERB":
        features |= _verb_vowels(form, token.lemma, marks, features)
    elif not form.endswith(("ون", "ين", "ذا")):
        # The accusative's mark may stand on its alef or before it.
        last = marks[-1] or marks[-2].replace(FATHA, "") * (form[-1] == "ا")
        features.update(("Ending", _CASES[mark]) for mark in last if mark in _CASES)
    row, start = _homographs().get((token.lemma, token.upos)), form.find(token.lemma)
    if row and start >= 0 and features.get("Aspect") != "Imp" and features.get("Voice") != "Pass":
        own = marks[start : start + len(token.lemma) - 1]
        fitting = [english for spelt, english in row.items() if all(map(_agree, own, _marks(spelt)))]
        if fitting and fitting[0] != next(iter(row.values())):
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


@cache
def _homographs() -> dict[tuple[str, str], dict[str, str]]:
    rows = knowledge()["homographs"].items()
    return {(bare(next(iter(row))), pos): row for pos, listed in rows for row in listed}


def _agree(written: str, full: str) -> bool:
    """Whoever writes a letter's vowel writes its doubling too."""
    lacks_shadda = SHADDA in full and SHADDA not in written and bool(written)
    return set(written) <= set(full) and not lacks_shadda


def _verb_vowels(form: str, lemma: str, marks: list[str], features: Features) -> Features:
    """The passive has "u" first, and last in its stem "i" in the past and "a" in the present."""
    found: Features = {}
    is_shortened = len(lemma) > 2 and lemma[-2] == "ا" and not form.startswith(lemma[:-1])
    if FATHA in marks[0]:
        found["Voice"] = "Act"
    elif DAMMA in marks[0] and features.get("Aspect") == "Perf" and not is_shortened:
        # With "a" next, it is the active present of another verb.
        found |= {"Aspect": "Imp", "Voice": "Act"} if FATHA in marks[1] else {"Voice": "Pass"}
    elif DAMMA in marks[0] and features.get("Aspect") == "Imp" and "Mood" not in features:
        stem = re.sub("(?<=...)(?:ون|وا|ان|ين)$", "", form)
        last = marks[len(stem) - 2]
        # Print that has hardly any vowels marks a passive by its first one alone.
        always_has_u = re.fullmatch("أ...?|.ا..", lemma)
        is_hollow = stem[-2] == lemma[-2:-1] == "ا"
        if (FATHA in last and lemma[-1] != "ى") or is_hollow or not (any(marks[1:]) or always_has_u):
            found["Voice"] = "Pass"
        elif KASRA in last:
            found["Voice"] = "Act"
    if "Voice" in found:
        found["Voiced"] = "yes"
    if features.get("Person") == "1,3" or (form[-1] == "ت" and features.get("Person") == "1"):
        if FATHA in marks[-2] or SUKUN in marks[-1]:
            found["Person"] = "3"
        elif marks[-1]:
            found["Person"] = "1" if DAMMA in marks[-1] else "2"
    return found
