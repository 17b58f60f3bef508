"""Settle which words are related: units, understood arguments, coordination and scopes."""

from __future__ import annotations

from itertools import pairwise

from unlgen.engine.rulebase import RuleBase
from unlgen.engine.steps import Observer, restructure
from unlgen.entries import assign_frames
from unlgen.srs.sequences import SRS
from unlgen.words import edits
from unlgen.words.entries import ROOT, Sentence


def find_sequences(sentence: Sentence, rules: RuleBase, observer: Observer | None = None) -> SRS:
    """Run the structure steps on word entries, in place, and return the sequences that they leave."""
    restructure(sentence, rules.stages["srs"], observer)
    edits.settle(sentence)
    # Understood arguments have completed the frames, which may change a verb's sense.
    assign_frames(sentence)
    if len(sentence.top.links) > 1:
        _chain_sentences(sentence)
    return SRS(sentence)


def _chain_sentences(sentence: Sentence) -> None:
    """Make each sentence of a record a scope, and hang its ROOT link from the sentence before."""
    roots = [link for link in sentence.top.links if link.function == ROOT]
    if len(roots) < 2:
        return
    roots.sort(key=lambda link: link.dependent.position)
    for link in roots:
        link.dependent.scopes += ("sentences",)
    for earlier, later in pairwise(roots):
        later.head, later.outside = earlier.dependent, len(earlier.dependent.scopes)
        later.head.take(later)
    sentence.top.links = roots[:1]
    edits.settle(sentence)
