"""The attributes phase: every rule that matches marks a word or a scope."""

from __future__ import annotations

from unlgen.engine.rules import Mark
from unlgen.engine.steps import Observer, Step, matches
from unlgen.matching import Bindings
from unlgen.srs import SRS, Scope
from unlgen.words.entries import WordEntry
from unlgen.words.matcher import named

Marks = dict[WordEntry | Scope, dict[str, str]]
"""For each word and scope, its attributes and the id of the rule behind each."""


def mark(srs: SRS, step: Step, observer: Observer | None) -> Marks:
    marks: Marks = {}
    layout = srs.layout
    bindings: Bindings = {"sentence": srs.sentence}
    for link, variant in matches([step], srs.sentence.links, bindings, observer):
        if observer:
            observer.firing(variant, link)
        for action in variant.actions:
            assert isinstance(action, Mark)
            target = link.dependent if action.word == "word" else named(action.word, bindings)
            if action.on_scope and target:
                from_scope = target is link.head and link.outside
                target = layout.end(target, link) if from_scope else layout.outermost(target)
            own = marks.setdefault(target, {})
            for attribute in action.attributes:
                own.setdefault(attribute, variant.rule.id)
    return marks
