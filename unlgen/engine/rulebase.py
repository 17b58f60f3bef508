"""The rules of one language, ready to match."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from unlgen.engine.entry_rules import entry_rules
from unlgen.engine.rules import RuleSet
from unlgen.engine.steps import Step, Variant
from unlgen.errors import UnlgenWarning
from unlgen.parsing.language import Language
from unlgen.support.cache import cached
from unlgen.support.overlays import Overlay, rule_files, scheme_files
from unlgen.support.resources import RULES
from unlgen.words.traits import Vocabulary


class RuleBase:
    """A language's rules and lexicon, with the user's overlays laid over them."""

    def __init__(self, language: Language, overlays: Iterable[Path] = ()) -> None:
        self.language, self.lang = language, language.code
        self.overlays = list(overlays)
        built_in = rule_files(language.rules) + rule_files(RULES / "common")
        self.own = own = Overlay.of(self.overlays)
        self.files = built_in + own.rules + own.glossaries + own.corrections
        self.scheme_files = scheme_files(RULES) + scheme_files(language.rules) + own.schemes

        def compile_files() -> RuleSet:
            from unlgen.engine import loader

            return loader.compile_files(built_in, own.rules)

        compiled = cached("rules", built_in + own.rules, compile_files, RuleSet)
        self.lexicon = language.load_lexicon(own.rules + own.glossaries)
        for note in (*compiled.notes, *self.lexicon.notes):
            warnings.warn(note, UnlgenWarning, stacklevel=3)
        self.features = compiled.features
        added = [rule for rule in compiled.rules if rule.added]
        self.rules = {
            rule.id: rule for rule in (*added, *entry_rules(self.lexicon.own_words), *compiled.rules)
        }
        rows = [(rule, row) for rule in self.rules.values() for row in rule.rows]
        # The first row gets the highest bit, which `int.bit_length` finds.
        self.variants = [Variant(rule, row, 1 << number) for number, (rule, row) in enumerate(reversed(rows))]
        self.vocabulary = Vocabulary(self.lexicon, [variant.tests for variant in self.variants])
        by_step: dict[str, list[Variant]] = defaultdict(list)
        for variant in reversed(self.variants):
            by_step[variant.rule.step].append(variant)
        declared = compiled.steps | {phase: (phase, "") for phase in ("relations", "attributes")}
        self.steps = {name: Step(name, stage, doc, by_step[name]) for name, (stage, doc) in declared.items()}
        self.stages: dict[str, list[Step]] = defaultdict(list)
        """The steps of each stage that have rules."""
        for step in self.steps.values():
            if step.variants:
                self.stages[step.stage].append(step)
