"""Join phrases into clauses. Heads come last, so phrases wait until a noun or a verb takes them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from unlgen.engine.parser_rules import Proposal
from unlgen.languages.my.grammar import Grammar
from unlgen.languages.my.sentence import MyanmarWord
from unlgen.parse import Argument, Predicate

_JOINING = ("and", "or", "with")
_SHARED = ("case", "mark", "aux", "conj")
"""What follows the last conjunct, and belongs to them all."""


def join_clauses(grammar: Grammar, predicates: list[Predicate]) -> MyanmarWord:
    """Link the grammar's phrases, add their predicates, and return the root."""
    for following, phrase in pairwise(reversed(grammar.phrases)):
        phrase.subjects_after = following.subjects_after if following.reach != "quote" else frozenset()
        if following.may_be_subject:
            phrase.subjects_after |= {following.case, (following.predicate or following).reach or "main"}
    for phrase in grammar.phrases:
        if phrase.phrase == "NP":
            _take("parse-modifiers", phrase, grammar)
        if phrase.tie or not phrase.next:
            _clause(phrase, _take("parse-claims", phrase, grammar), grammar, predicates)
        if phrase.tie == "nominalizer":
            _take("parse-modifiers", phrase, grammar)
    for phrase in reversed(grammar.phrases):
        _turn_round(phrase)
    root = grammar.phrases[-1]
    while root.head:
        root = root.head
    return root


def _take(step: str, phrase: MyanmarWord, grammar: Grammar) -> list[MyanmarWord]:
    """Offer a phrase those that wait before it, until it refuses one. Return those that it took, in order."""
    taken = []
    while (before := phrase.previous) and (link := grammar.ask(step, phrase, before)).label:
        before.attach(phrase, link.label)
        before.meaning, before.claimed = link.get("meaning"), "yes" * (step == "parse-claims")
        phrase.previous, phrase.start = before.previous, before.start
        taken.append(before)
    return taken[::-1]


def _clause(
    verb: MyanmarWord, claimed: Sequence[MyanmarWord], grammar: Grammar, predicates: list[Predicate]
) -> None:
    """Level 5: give the claimed phrases their roles, and make the predicate stand for the whole clause."""
    for phrase in claimed:
        phrase.label = grammar.ask("parse-voice", verb, phrase).label
    claimed = [phrase for phrase in claimed if not phrase.label]
    unit, pattern, filled, _ = grammar.labeller.match(verb, claimed)
    frame, arguments = unit.frame, []
    verb.pattern = frozenset(element.slot.name for element in pattern)
    verb.free_slots = [element.slot for element in pattern if element not in filled.values()]
    for phrase, element in filled.items():
        phrase.slot = element.slot.name
    elements = {element.slot.name: element for element in (*frame.modifiers, *pattern)}
    for phrase in claimed:
        if phrase in filled:
            elements[filled[phrase].slot.name] = filled[phrase]  # A pattern may have a slot twice.
        link = Proposal(verb, phrase)
        if phrase.slot in elements:
            link.label = elements[phrase.slot].slot.label
        phrase.label = grammar.rules.ask("parse-functions", link, grammar.log, grammar).label or "dep"
        if phrase.slot in elements:
            role, slot, _ = elements[phrase.slot]
            arguments.append(Argument(role, frame.core_type(role), (phrase.start, phrase.end)))
            if not phrase.label.startswith("nmod"):
                phrase.role, phrase.meaning = role, slot.meaning
    subject = next((phrase for phrase in claimed if phrase.label == "nsubj"), None)
    for phrase in claimed:
        if subject and phrase.label.startswith("nmod"):
            phrase.attach(subject, phrase.label)
    if verb.phrase == "VP":
        verb.frame, verb.pos, verb.english = frame.name, unit.pos, unit.english or verb.english
        if verb.tie != "compound" and "act" not in verb.kind:
            predicates.append(Predicate(verb.lemma, frame.name, verb.span or verb.extent, arguments))
    elif arguments:
        start = min([x.start for x in verb.dependents if not x.claimed] + [verb.extent[0]])
        predicates.append(Predicate(verb.lemma, frame.name, (start, verb.end), arguments))
    grammar.ask("parse-clause-ends", verb, verb)


def _turn_round(word: MyanmarWord) -> None:
    """Put a noun such as "underside", and then the first conjunct, in the place of a phrase's last noun."""
    top = word
    for relator in [x for x in word.dependents if x.word_class == "relator"]:
        _promote(relator, top, "obj", [x for x in top.dependents if x.start > relator.start or x.claimed])
        top = relator
    if first := next((x for x in word.dependents if x.label == "conj" and x.end <= word.extent[0]), None):
        for marker in [x for x in first.dependents if x.start >= first.extent[1] and x.lemma in _JOINING]:
            marker.attach(word, "cc")
        others = (x for x in word.dependents if x is not first)
        shared = [x for x in others if x.end <= first.start or x.label in _SHARED or x.word_class == "focus"]
        _promote(first, word, "conj", shared)


def _promote(new: MyanmarWord, old: MyanmarWord, label: str, dependents: Sequence[MyanmarWord]) -> None:
    for word in dependents:
        word.attach(new, word.label)
    old.dependents.remove(new)
    new.head, new.role, new.meaning, old.role, old.meaning = None, old.role, old.meaning, "", ""
    if old.head:
        new.attach(old.head, old.label)
    old.attach(new, label)
