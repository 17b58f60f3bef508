"""Weigh whether a prepositional phrase after a verb's object belongs to the verb or to the noun."""

from __future__ import annotations

from unlgen.lexicon.sense import Sense
from unlgen.lexicon.table import Table

# How many times as often one head must take the preposition as the other. An answer overrules a parser
# that is usually right, so these favour precision. Tuned on the EWT development set.
GOVERNING_NOUN_ODDS = 1.5
NOUN_ODDS = 8.0
GOVERNING_VERB_ODDS = 8.0
# A head's own counts outweigh those of its part of speech after this many uses.
SMOOTHING = 20
GOVERNED_RATE = 0.3


def attach(counts: Table, verb: Sense, noun: Sense, preposition: str) -> str:
    """Return "verb", "noun", or "" when the evidence is weak."""
    odds = _rate(counts, noun, preposition) / _rate(counts, verb, preposition)
    by_verb, by_noun = preposition in verb.prepositions, preposition in noun.prepositions
    if odds > (GOVERNING_NOUN_ODDS if by_noun and not by_verb else NOUN_ODDS):
        return "noun"
    return "verb" if by_verb and not by_noun and 1 / odds > GOVERNING_VERB_ODDS else ""


def _rate(counts: Table, head: Sense, preposition: str) -> float:
    taken, uses = _counted(counts, head.pos, preposition)
    usual = (taken + 1) / (uses + 1)
    if preposition in head.prepositions:
        usual = max(usual, GOVERNED_RATE)
    taken, uses = _counted(counts, f"{head.pos} {head.lemma}", preposition)
    return (taken + SMOOTHING * usual) / (uses + SMOOTHING)


def _counted(counts: Table, head: str, preposition: str) -> tuple[int, int]:
    row = dict(cell.split("=") for cell in counts.get(head))
    return int(row.get(preposition, 0)), int(row.get("*", 0))
