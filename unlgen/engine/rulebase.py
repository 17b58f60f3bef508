"""The rules of one language, ready to match."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from unlgen.engine import actions, conditions
from unlgen.engine.conditions import Check, Condition, Names
from unlgen.matching.index import ABSENT, Test
from unlgen.parsing.language import Language
from unlgen.support.cache import cached
from unlgen.support.resources import RULES, rule_files
from unlgen.words.entries import Link, Sentence
from unlgen.words.probes import PROBES
from unlgen.words.traits import Vocabulary


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule as its author knows it."""

    id: str
    doc: str
    phase: str
    step: str
    source: str
    line: int
    examples: Sequence[str]
    last_resort: bool


def _is_stored(feature: str, values: Sequence[str]) -> bool:
    """Traits hold only the forms that rules name, so they cannot tell the word "none" from any other."""
    return ABSENT not in values if feature == "form" else feature not in PROBES


class Variant:
    """What the matcher works with: a rule, or one row of a rule's table."""

    def __init__(self, rule: Rule, condition: Condition, actions: Sequence[Sequence[Any]], bit: int) -> None:
        self.rule = rule
        self.condition = condition
        self.actions = [action[1:] for action in actions]
        self.bit = bit
        self.later = bit - 1
        """The rules that are tried after it."""
        self.tests: dict[str, list[Test]] = {"link": [], "head": [], "dependent": []}
        """The part of the condition that the index settles."""
        self._rest = self._set_tests_aside(condition, "link")

    def _set_tests_aside(self, condition: Condition, subject: str) -> Condition:
        rest: list[Any] = ["all"]
        for part in condition[1:]:
            tests = self.tests[subject]
            if (
                part[0] == "test"
                and _is_stored(*part[1:3])
                and all(part[1] != test.feature for test in tests)
            ):
                tests.append(Test(*part[1:]))
            elif part[0] not in ("head", "dependent"):
                rest.append(part)
            elif len(inner := self._set_tests_aside(part[1], part[0])) > 1:
                rest.append([part[0], inner])
        return rest

    @cached_property
    def check(self) -> Check | None:
        """The rest of the condition. It is built late, as a short run needs few of them."""
        return conditions.build(self._rest) if len(self._rest) > 1 else None

    @cached_property
    def edits(self) -> list[actions.Action]:
        return [actions.build(self.rule.step, *action) for action in self.actions]


@dataclass(slots=True)
class Step:
    """One pass over a sentence: a named structure step, the relations or the attributes."""

    name: str
    stage: str
    doc: str = ""
    mask: int = 0
    variants: list[Variant] = field(default_factory=list)


class RuleBase:
    """A language's rules and lexicon, with the user's overlays laid over them."""

    def __init__(self, language: Language, overlays: Iterable[Path] = ()) -> None:
        self.language, self.lang = language, language.code
        self.overlays = list(overlays)
        built_in = rule_files(language.rules) + rule_files(RULES / "common")
        own = list(dict.fromkeys(path for place in self.overlays for path in rule_files(place)))
        self.files = built_in + own
        folders = (place / "schemes" for place in (RULES, language.rules, *self.overlays))
        self.scheme_files = [path for folder in folders for path in sorted(folder.glob("*.yaml"))]

        def compile_files() -> dict[str, Any]:
            from unlgen.engine import loader

            return loader.compile_files(built_in, own)

        compiled = cached("rules", self.files, compile_files)
        self.lexicon = language.load_lexicon(own)
        self.features: dict[str, dict[str, Any]] = compiled["features"]
        self.steps = {name: Step(name, **step) for name, step in compiled["steps"].items()}
        self.steps |= {phase: Step(phase, phase) for phase in ("relations", "attributes")}
        self.rules: dict[str, Rule] = {}
        self._index(compiled["rules"])
        self.stages: dict[str, list[Step]] = defaultdict(list)
        """The steps of each stage that have rules."""
        for step in self.steps.values():
            if step.mask:
                self.stages[step.stage].append(step)

    def _index(self, rules: Sequence[dict[str, Any]]) -> None:
        # The first rule gets the highest bit, which `int.bit_length` finds.
        number = sum(len(rule["variants"]) for rule in rules)
        self.variants: list[Variant] = []
        for data in rules:
            rows = data.pop("variants")
            rule = self.rules[data["id"]] = Rule(**data)
            step = self.steps[rule.step]
            for row in rows:
                number -= 1
                variant = Variant(rule, row["condition"], row["actions"], 1 << number)
                self.variants.append(variant)
                step.variants.append(variant)
                step.mask |= variant.bit
        self.variants.reverse()
        self.listed = _Listed(self.variants)
        self.vocabulary = Vocabulary(self.lexicon, [variant.tests for variant in self.variants])

    def first_match(self, link: Link, candidates: int, names: Names) -> Variant | None:
        """Return the first of the candidates that matches the link, leaving what it named in `names`."""
        names["link"] = link
        traits = link.traits.mask & link.head.traits.head_mask & link.dependent.traits.mask
        for variant in self.listed[candidates & traits]:
            if (check := variant.check) is None or check(link, names):
                return variant
        return None

    def restructure(self, steps: Iterable[Step], sentence: Sentence) -> None:
        """Run structure steps, each in one pass. Every rule sees what the ones before it have done."""
        observer, listed = sentence.observer, self.listed
        names: Names = {"sentence": sentence}
        for step in steps:
            wanted = step.mask
            for link in sentence.links[:]:
                if observer and link.function:
                    observer.trying(step, link)
                untried = wanted
                # Most links have no candidates, and find that out here, without a call to `first_match`.
                while (candidates := untried & link.traits.mask) and (
                    candidates := candidates & link.dependent.traits.mask & link.head.traits.head_mask
                ):
                    names["link"] = link
                    for variant in listed[candidates]:
                        if (check := variant.check) is None or check(link, names):
                            break
                    else:
                        break
                    if observer:
                        observer.firing(variant, link)
                    # Actions move things, so the ends of the link are pinned first.
                    names["dependent"] = names["word"] = link.dependent
                    names["head"], names["marker"] = link.head, link.marker
                    for edit in variant.edits:
                        edit(sentence, names)
                    untried &= variant.later


class _Listed(dict[int, tuple[Variant, ...]]):
    """The variants of each mask, in the order in which they are tried."""

    MAX_SIZE = 20_000

    def __init__(self, variants: Sequence[Variant]) -> None:
        self._variants = variants

    def __missing__(self, mask: int) -> tuple[Variant, ...]:
        if len(self) > self.MAX_SIZE:
            self.clear()
        found, left = [], mask
        while left:
            found.append(variant := self._variants[left.bit_length() - 1])
            left ^= variant.bit
        listed = self[mask] = tuple(found)
        return listed
