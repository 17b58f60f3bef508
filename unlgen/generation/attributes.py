"""The attributes phase: every rule that matches marks a word or a scope."""

from __future__ import annotations

from unlgen.engine.conditions import named
from unlgen.engine.rulebase import RuleBase
from unlgen.engine.words import Entry, Sentence
from unlgen.srs import Layout, Scope

Marks = dict[Entry | Scope, dict[str, str]]
"""For each word and scope, its attributes and the id of the rule behind each."""


def mark(sentence: Sentence, rules: RuleBase, layout: Layout) -> Marks:
    marks: Marks = {}
    for variant, link, names in rules.matches(rules.steps["attributes"], sentence):
        for kind, name, *attributes in variant.actions:
            target = link.dependent if name == "word" else named(name, names)
            if kind == "scope" and target:
                from_scope = target is link.head and link.outside
                target = layout.end(target, link) if from_scope else layout.outermost(target)
            own = marks.setdefault(target, {})
            for attribute in attributes:
                own.setdefault(attribute, variant.rule.id)
    return marks
