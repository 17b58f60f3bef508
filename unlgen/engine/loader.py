"""Read rule files, lay the user's over the built-in ones, and report every fault at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from unlgen import yamlfile
from unlgen.engine import schema
from unlgen.engine.compiler import Compiler, Tree
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.yamlfile import Location, YamlFile

Compiled = dict[str, Any]

_UNSPECIFIC_FUNCTIONS = {"ADJUNCT", "DEP"}


def compile_files(built_in: Sequence[Path], overlays: Sequence[Path]) -> Compiled:
    """Return the features, steps and rules of these files as JSON data."""
    loader = _Loader()
    built_in_files, overlay_files = list(loader.read(built_in)), list(loader.read(overlays))
    rules = loader.rules(built_in_files)
    own = loader.rules(overlay_files, replacing=rules)
    rules = {name: rule for name, rule in own.items() if name not in rules} | rules | own
    for file, content in overlay_files:
        for number, name in enumerate(content.disable):
            if name not in rules:
                loader.report(
                    file, f'no rule is called "{name}"{did_you_mean(name, rules)}', ("disable", number)
                )
    disabled = {name for _, content in overlay_files for name in content.disable}
    if loader.faults:
        raise RuleError(sorted(loader.faults.values(), key=lambda fault: (fault.source, fault.line or 0)))
    return {
        "features": {name: feature.model_dump() for name, feature in loader.features.items()},
        "steps": {name: step.model_dump() for name, step in loader.steps.items()},
        "rules": [rule for name, rule in rules.items() if name not in disabled],
    }


class _Loader:
    def __init__(self) -> None:
        self.features: dict[str, schema.Feature] = {}
        self.steps: dict[str, schema.Step] = {}
        # Keyed by text, as each row of a table would repeat its rule's faults.
        self.faults: dict[str, UnlgenError] = {}

    def report(self, file: YamlFile, message: str, at: Location) -> None:
        fault = file.fault(message, *at)
        self.faults[str(fault)] = fault

    def read(self, paths: Sequence[Path]) -> Iterator[tuple[YamlFile, schema.RuleFile]]:
        for path in paths:
            try:
                file = yamlfile.read(path)
                content = file.validate(schema.RuleFile)
            except RuleError as error:
                self.faults |= {str(fault): fault for fault in error.faults}
                continue
            self.features |= content.features
            self.steps |= content.steps
            yield file, content

    def rules(
        self, files: Sequence[tuple[YamlFile, schema.RuleFile]], replacing: dict[str, Compiled] | None = None
    ) -> dict[str, Compiled]:
        rules: dict[str, Compiled] = {}
        for file, content in files:
            for number, rule in enumerate(content.rules):
                at = ("rules", number)
                if first := rules.get(rule.id):
                    place = f"{first['source']}:{first['line']}"
                    self.report(file, f'the id "{rule.id}" is already used at {place}', (*at, "id"))
                replaced = (replacing or {}).get(rule.id, {})
                rules[rule.id] = self._rule(rule, rule.step or content.step or replaced.get("step"), file, at)
        return rules

    def _rule(self, rule: schema.Rule, step: str | None, file: YamlFile, at: Location) -> Compiled:
        def report(message: str, place: Location) -> None:
            self.report(file, message, (*at, *place))

        variants = []
        for row in rule.table or [{}]:
            compiler = Compiler(self.features, report, row)
            variants.append(
                {"condition": compiler.condition(rule.when), "actions": compiler.actions(rule.then)}
            )
        phases = sorted({action[0] for variant in variants for action in variant["actions"]})
        if len(phases) > 1:
            report(f"one rule cannot mix {' and '.join(phases)}: split it in two", ("then",))
        elif not any(text.strip("; ") for text in rule.then):
            report('"then" is empty', ("then",))
        phase = phases[0] if phases else ""
        if phase == "structure" and step not in self.steps:
            choices = did_you_mean(step or "", self.steps) or f"; the steps are {', '.join(self.steps)}"
            report(
                f'unknown step "{step}"{choices}' if step else f'this rule needs a "step"{choices}', ("step",)
            )
        return {
            "id": rule.id,
            "doc": rule.doc,
            "phase": phase,
            "step": step if phase == "structure" else phase,
            "source": file.source,
            "line": file.line(*at),
            "examples": rule.examples,
            "last_resort": phase == "relations" and not any(_is_specific(v["condition"]) for v in variants),
            "variants": variants,
        }


def _is_specific(condition: Tree, of_head: bool = False) -> bool:
    """Whether it asks for more than an adjunct, the presence of a marker and the head's part of speech."""
    match condition:
        case ["test", "function", values, negated]:
            return not negated and not _UNSPECIFIC_FUNCTIONS.issuperset(values)
        case ["test", "marker", ["none"], _]:
            return False
        case ["test", feature, _, _]:
            return not (of_head and feature == "pos")
        case ["all" | "head" | "dependent" as operator, *parts]:
            return any(_is_specific(part, of_head or operator == "head") for part in parts)
    return True
