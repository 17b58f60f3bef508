"""The rules of one language, ready to match."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from unlgen.cache import cached
from unlgen.engine import actions, conditions
from unlgen.engine.conditions import Check, Condition, Names
from unlgen.engine.index import Index, Test
from unlgen.engine.probes import PROBES
from unlgen.engine.traits import Vocabulary
from unlgen.engine.words import Link, Sentence
from unlgen.errors import UnlgenError
from unlgen.lexicon import Lexicon
from unlgen.resources import RULES

NOT_LANGUAGES = ("common", "schemes")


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


class Variant:
    """What the matcher works with: a rule, or one row of a rule's table."""

    def __init__(self, rule: Rule, condition: Condition, actions: Sequence[Sequence[Any]], bit: int) -> None:
        self.rule = rule
        self.condition = condition
        self.actions = [action[1:] for action in actions]
        self.bit = bit
        self.tests: dict[str, list[Test]] = {"link": [], "head": [], "dependent": []}
        """The part of the condition that the index settles."""
        self._rest = self._set_tests_aside(condition, "link")

    def _set_tests_aside(self, condition: Condition, subject: str) -> Condition:
        rest: list[Any] = ["all"]
        for part in condition[1:]:
            tests = self.tests[subject]
            if part[0] == "test" and part[1] not in PROBES and all(part[1] != test.feature for test in tests):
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


def languages() -> list[str]:
    return sorted(path.name for path in RULES.iterdir() if path.is_dir() and path.name not in NOT_LANGUAGES)


def rule_files(place: Path) -> list[Path]:
    """Return the rule files of a folder in the order in which they are tried, or the one file given."""
    if place.is_file():
        return [place]
    if not place.is_dir():
        raise UnlgenError("no such folder of rules", str(place))
    return [
        path
        for path in sorted(place.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml")
        and not path.stem.lower().endswith(".test")
        and not any(part == "schemes" or part.startswith(".") for part in path.relative_to(place).parts)
    ]


class RuleBase:
    """A language's rules and lexicon, with the user's overlays laid over them."""

    def __init__(self, lang: str, overlays: Iterable[Path] = ()) -> None:
        if lang not in languages():
            raise UnlgenError(f'there are no rules for "{lang}"; the languages are {", ".join(languages())}')
        self.lang = lang
        self.overlays = list(overlays)
        built_in = rule_files(RULES / lang) + rule_files(RULES / "common")
        own = list(dict.fromkeys(path for place in self.overlays for path in rule_files(place)))
        self.files = built_in + own

        def compile_files() -> dict[str, Any]:
            from unlgen.engine import loader

            return loader.compile_files(built_in, own)

        compiled = cached("rules", self.files, compile_files)
        self.lexicon = Lexicon(lang, own)
        self.features: dict[str, dict[str, Any]] = compiled["features"]
        self.steps = {name: Step(name, **step) for name, step in compiled["steps"].items()}
        self.steps |= {phase: Step(phase, phase) for phase in ("relations", "attributes")}
        self.rules: dict[str, Rule] = {}
        self._index(compiled["rules"])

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
        parts = ("link", "head", "dependent")
        indexes = (Index([variant.tests[part] for variant in self.variants]) for part in parts)
        self.vocabulary = Vocabulary(self.lexicon, *indexes)

    def stage(self, name: str) -> list[Step]:
        return [step for step in self.steps.values() if step.stage == name and step.mask]

    def first_match(self, link: Link, candidates: int, names: Names) -> Variant | None:
        """Return the first of the candidates that matches the link, leaving what it named in `names`."""
        candidates &= link.traits.mask & link.head.traits.head_mask & link.dependent.traits.mask
        names["link"] = link
        while candidates:
            variant = self.variants[candidates.bit_length() - 1]
            if (check := variant.check) is None or check(link, names):
                return variant
            candidates ^= variant.bit
        return None

    def matches(self, step: Step, sentence: Sentence) -> Iterator[tuple[Variant, Link, Names]]:
        """Yield every match of a step, link by link. Each sees what was done about the ones before."""
        wanted, observer = step.mask, sentence.observer
        names: Names = {"sentence": sentence}
        for link in sentence.links[:]:
            if observer and link.function:
                observer.trying(step, link)
            candidates = link.traits.mask & wanted
            if candidates and candidates & link.dependent.traits.mask & link.head.traits.head_mask:
                candidates = wanted
                while variant := self.first_match(link, candidates, names):
                    if observer:
                        observer.firing(variant, link)
                    yield variant, link, names
                    candidates &= variant.bit - 1

    def restructure(self, steps: Iterable[Step], sentence: Sentence) -> None:
        """Run structure steps, each in one pass."""
        for step in steps:
            for variant, link, names in self.matches(step, sentence):
                # Actions move things, so the ends of the link are pinned first.
                word = link.dependent
                pinned = {**names, "head": link.head, "dependent": word, "word": word, "marker": link.marker}
                for edit in variant.edits:
                    edit(sentence, pinned)
