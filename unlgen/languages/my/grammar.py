"""What the parser's rules can ask of its words. rules/my/0-parser.yaml describes each feature."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from unlgen.engine.parser_interface import ParserInterface
from unlgen.engine.parser_rules import ParserRules, Proposal
from unlgen.languages.my.roles import MyanmarLabeller
from unlgen.languages.my.sentence import BARE, NEARBY, MyanmarWord
from unlgen.lexicon.bilingual import is_latin
from unlgen.matching import ABSENT, Path, Value
from unlgen.parse import Decision

_PLAIN = "form lemma word_class pos inflection english style phrase state case tie reach comma may_be_subject"
_STORED = f"{_PLAIN} claimed slot word_kind kind pattern subjects_after label"
_HEEDED = {
    "parse-numbers parse-phrases": "promoted floats",
    "parse-compounds": "apart",
    "parse-modifiers parse-claims": "meaning",
    "parse-phrase-ends parse-predicates parse-voice parse-functions parse-clause-ends": "",
}
"""What else some steps read from the link."""
_GAPS = ("nsubj", "obj")


class Grammar(NamedTuple):
    """Asks the rules about one run of words."""

    rules: ParserRules
    labeller: MyanmarLabeller
    log: list[Decision]
    phrases: list[MyanmarWord]

    def ask(self, step: str, head: MyanmarWord, dependent: MyanmarWord) -> Proposal:
        return self.rules.ask(step, Proposal(head, dependent), self.log, self)


def interface() -> ParserInterface:
    probes = {
        "gloss": lambda word, _: word.lemma.replace(" ", "-"),
        "latin": lambda word, _: _yes(is_latin(word.lemma)),
        "takes": lambda word, grammar: grammar.labeller.slots(word),
        "evokes": lambda word, grammar: _all(x.frame.name for x in grammar.labeller.meanings(word)),
        "subjects_before": lambda word, _: _all(x.case for x in word.waiting() if x.may_be_subject),
        "gaps": lambda word, _: _all(slot.label for slot in word.free_slots if slot.label in _GAPS),
        "repeats": lambda link, _: _yes(link.head.form == link.dependent.form),
        "echoes": lambda link, _: _yes((x := link.head.previous) and x.form.endswith(link.dependent.form)),
        "best_gap": _best_gap,
        "has_room": _has_room,
        "would_fill": _would_fill,
    }
    paths = {
        "has": Path("dependents", many=True),
        "previous": Path("previous"),
        "next": Path("next"),
        "under": Path(lambda word, _: word.predicate and Proposal(word.predicate, word)),
        "within": Path(lambda word, grammar: word.predicate and Proposal(grammar.phrases[-1], word)),
    }
    sets = {step: f"{_STORED} {more}".split() for steps, more in _HEEDED.items() for step in steps.split()}
    return ParserInterface(sets, "word_class", probes, paths, frozenset(_PLAIN.split()))


def _yes(holds: object) -> str:
    return "yes" if holds else ABSENT


def _all(values: Iterable[str]) -> Value:
    return frozenset(values) or ABSENT


def _best_gap(link: Proposal, _: Grammar) -> str:
    slots = [slot for slot in link.dependent.free_slots if slot.label in _GAPS]
    return max(slots, key=lambda slot: slot.score(BARE, link.head.word_kind)).label if slots else ABSENT


def _has_room(link: Proposal, grammar: Grammar) -> str:
    rivals = [x for x in link.head.dependents[: -NEARBY - 1 : -1] if x.claimed]
    match = grammar.labeller.match(link.head, [link.dependent, *rivals])
    element = match.elements.get(link.dependent)
    return _yes(element in match.pattern and element not in map(match.elements.get, rivals))


def _would_fill(link: Proposal, grammar: Grammar) -> Value:
    verb = link.head.predicate or link.head
    others = list(verb.waiting())[::-1]
    match = grammar.labeller.match(verb, [link.dependent, *others])
    element = match.elements.get(link.dependent)
    if element is None or element not in match.pattern:
        return ABSENT
    taken = {(x.slot.label, x.slot.meaning) for x in grammar.labeller.match(verb, others).elements.values()}
    names = [element.slot.name, *["only"] * (len(match.pattern) == 1)]
    return ABSENT if (element.slot.label, element.slot.meaning) in taken else _all(names)
