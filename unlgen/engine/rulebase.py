"""The rules of one language, ready to match."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import ClassVar

from unlgen.engine.entry_rules import entry_rules
from unlgen.engine.rules import Rule, RuleSet
from unlgen.engine.steps import Step, Variant
from unlgen.errors import RuleError, UnlgenError, UnlgenWarning
from unlgen.lexicon import Lexicon
from unlgen.matching import Test
from unlgen.parsing.language import UD_RULES, Language
from unlgen.support.cache import cached
from unlgen.support.overlays import Overlay, scheme_files
from unlgen.support.resources import RULES
from unlgen.words.traits import Vocabulary


class IndexedRules:
    """Rules in their steps, with the vocabulary that finds the ones which a link can match."""

    stage_names: ClassVar[tuple[str, ...]]
    """In the order in which they run."""
    lexicon: Lexicon
    files: list[Path]

    def __init__(self, compiled: RuleSet, rules: Iterable[Rule]) -> None:
        for note in (*compiled.notes, *self.lexicon.notes):
            warnings.warn(note, UnlgenWarning, stacklevel=4)
        self.features, self._disabled = compiled.features, compiled.disabled
        self.rules = {rule.id: rule for rule in rules}
        rows = [(rule, row) for rule in self.rules.values() for row in rule.rows]
        # The first row gets the highest bit, which `int.bit_length` finds.
        self.variants = [Variant(rule, row, 1 << number) for number, (rule, row) in enumerate(reversed(rows))]
        self.vocabulary = self._vocabulary([variant.tests for variant in self.variants])
        by_step: dict[str, list[Variant]] = defaultdict(list)
        for variant in reversed(self.variants):
            by_step[variant.rule.step].append(variant)
        declared = compiled.steps | {phase: (phase, "") for phase in ("relations", "attributes")}
        self.steps = {name: Step(name, stage, doc, by_step[name]) for name, (stage, doc) in declared.items()}
        self.stages: dict[str, list[Step]] = defaultdict(list)
        """The steps of each stage that have rules."""
        for step in self.steps.values():
            if step.variants:
                self._check_stage(step)
                self.stages[step.stage].append(step)

    def refuse_disabled(self, id: str) -> None:
        """Say where a rule is disabled, if it is."""
        if id in self._disabled and id not in self.rules:
            raise UnlgenError(f'the rule "{id}" is disabled at {self._disabled[id]}')

    def _vocabulary(self, tests: Sequence[Mapping[str, Sequence[Test]]]) -> Vocabulary:
        return Vocabulary(self.lexicon, tests)

    def _check_stage(self, step: Step) -> None:
        if step.stage not in self.stage_names:
            rule = step.variants[0].rule
            message = f'"{rule.id}" would never run: its stage is {step.stage}, and here there are only '
            raise RuleError([UnlgenError(message + ", ".join(self.stage_names), rule.source, rule.line)])


def compiled_rules(*layers: list[Path]) -> RuleSet:
    def compile_files() -> RuleSet:
        from unlgen.engine import loader

        return loader.compile_files(*layers)

    return cached("rules", chain(*layers), compile_files, RuleSet)


class RuleBase(IndexedRules):
    """A language's rules and lexicon, with the user's overlays laid over them."""

    stage_names = ("parser", "scheme", "entries", "srs", "relations", "attributes")

    def __init__(self, language: Language, overlays: Iterable[Path] = ()) -> None:
        self.language, self.lang = language, language.code
        self.overlays = list(overlays)
        layers = language.rule_layers()
        self.own = own = Overlay.of(self.overlays)
        self.files = [*chain(*layers), *own.rules, *own.glossaries, *own.corrections]
        shared = scheme_files(RULES) + scheme_files(UD_RULES) * language.glossed
        self.scheme_files = shared + scheme_files(language.rules) + own.schemes
        compiled = compiled_rules(*layers, own.rules)
        self.lexicon = language.load_lexicon(own.rules + own.glossaries)
        added = [rule for rule in compiled.rules if rule.added]
        super().__init__(compiled, (*added, *entry_rules(self.lexicon.own_words), *compiled.rules))
