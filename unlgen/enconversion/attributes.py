"""The attributes phase: every rule that matches marks a word or a scope."""

from __future__ import annotations

from unlgen.engine.conditions import Names, named
from unlgen.engine.rulebase import RuleBase
from unlgen.srs import Layout, Scope
from unlgen.words.entries import Sentence, WordEntry

Marks = dict[WordEntry | Scope, dict[str, str]]
"""For each word and scope, its attributes and the id of the rule behind each."""


def mark(sentence: Sentence, rules: RuleBase, layout: Layout) -> Marks:
    marks: Marks = {}
    step, observer = rules.steps["attributes"], sentence.observer
    wanted, listed = step.mask, rules.listed
    names: Names = {"sentence": sentence}
    for link in sentence.links:
        if observer:
            observer.trying(step, link)
        for variant in listed[
            wanted & link.dependent.traits.mask & link.traits.mask & link.head.traits.head_mask
        ]:
            names["link"] = link
            if (check := variant.check) and not check(link, names):
                continue
            if observer:
                observer.firing(variant, link)
            for action in variant.actions:
                target = link.dependent if action[1] == "word" else named(action[1], names)
                if action[0] == "scope" and target:
                    from_scope = target is link.head and link.outside
                    target = layout.end(target, link) if from_scope else layout.outermost(target)
                own = marks.setdefault(target, {})
                for attribute in action[2:]:
                    own.setdefault(attribute, variant.rule.id)
    return marks
