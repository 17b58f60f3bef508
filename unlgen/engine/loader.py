"""Read rule files, lay the user's over the built-in ones, and report every fault at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace
from pydantic import ValidationError

from unlgen.engine import schema
from unlgen.engine.borrowing import borrowed, is_asked_for, is_english
from unlgen.engine.compiler import SIGNATURES, Compiler
from unlgen.engine.homes import homes
from unlgen.engine.prefilter import row_of
from unlgen.engine.rules import Feature, Rule, RuleSet, SetFeatures, weight_name
from unlgen.errors import RuleError, UnlgenError, did_you_mean
from unlgen.lexicon.glosser import UNKNOWN
from unlgen.matching import ABSENT, AllOf, Condition, Follow, Test
from unlgen.support import yamlfile
from unlgen.support.yamlfile import Location, Model, YamlFile

_UNSPECIFIC_FUNCTIONS = {"ADJUNCT", "DEP"}
_STAND_INS = {"id": "?", "when": {}, "then": "nothing"}
"""What takes the place of a rule's faulty part, so that its other parts can still be checked."""

_File = tuple[YamlFile, schema.RuleFile, list[Any]]


class Written(NamedTuple):
    """A compiled rule, and where its parts stand in their file."""

    rule: Rule
    file: YamlFile
    at: Location
    open_values: Sequence[tuple[str, str, Location]]
    sound: bool

    def fault(self, message: str, *place: str | int) -> UnlgenError:
        return self.file.fault(message, *self.at, *place)


def compile_files(*layers: Sequence[Path]) -> RuleSet:
    """Return the features, steps and rules of these files."""
    loader = Loader(*layers)
    if loader.faults:
        raise RuleError(in_order(loader.faults))
    rules = tuple(written.rule for written in loader.rules.values())
    return RuleSet(
        loader.features, loader.steps, rules, tuple(map(str, loader.notes + loader.typos)), loader.disabled
    )


def in_order(faults: Iterable[UnlgenError]) -> list[UnlgenError]:
    """Return each fault once, by file and line."""
    unique = {str(fault): fault for fault in faults}
    return sorted(unique.values(), key=lambda fault: (fault.source or "", fault.line or 0))


class Loader:
    """Loads all that it can. The last layer is the user's. `rules` are in the order of trying."""

    def __init__(self, built_in: Sequence[Path], *layers: Sequence[Path]) -> None:
        self.features: dict[str, Feature] = {}
        self.steps: dict[str, tuple[str, str]] = {}
        self.faults: list[UnlgenError] = []
        self.notes: list[UnlgenError] = []
        self.typos: list[UnlgenError] = []
        """Unknown names that do no harm: a note in conversion, and a fault when rules are checked."""
        self.disabled: dict[str, str] = {}
        self.classes: set[str] = set()
        self._retired: dict[str, str] = {}
        # These compile first, as a user's feature may have a name that a built-in one has taken since.
        rules = self._rules(built_in_files := self._read(built_in), {})
        later = [self._read(layer) for layer in layers]
        self.rules = self._borrow(rules, [built_in_files, *later])
        for files in later:
            self._lay_over(files, is_users=files is later[-1])

    def _borrow(self, rules: dict[str, Written], layers: Sequence[Sequence[_File]]) -> dict[str, Written]:
        """Keep only the English rules that are asked for, if the built-in files are another language's."""
        asking = [(file, content.borrow) for files in layers for file, content, _ in files if content.borrow]
        if not any(content.borrow for files in layers[:-1] for _, content, _ in files):
            for file, _ in asking:
                self._report(file, "this language cannot borrow English rules", "borrow")
            return rules
        known = {
            *self.steps,
            "relations",
            "attributes",
            *(name for name, x in rules.items() if is_english(x.rule)),
        }
        for file, names in asking:
            for number, name in enumerate(names):
                if name.removeprefix("-") not in {*known, *self._retired}:
                    message = f'English has no rule or step "{name}"{did_you_mean(name, known)}'
                    self.typos.append(file.fault(message, "borrow", number))
        wanted = {name for _, names in asking for name in names}
        return {
            name: x._replace(rule=borrowed(x.rule)) if is_english(x.rule) else x
            for name, x in rules.items()
            if not is_english(x.rule) or is_asked_for(x.rule, wanted)
        }

    def _lay_over(self, files: Sequence[_File], *, is_users: bool) -> None:
        rules = self.rules
        own = self._rules(files, rules)
        added = {
            name: x._replace(rule=replace(x.rule, added=is_users))
            for name, x in own.items()
            if name not in rules
        }
        self.rules = added | rules | own | added
        known = list(self.rules)
        weighed = [weight_name(x.rule) for x in self.rules.values() if _weighs(x.rule)]
        for file, content, _ in files:
            for name in sorted(content.weights.keys() - weighed):
                code = homes().weights.get(name)
                hint = f"; it is one of --lang {code}" if code else did_you_mean(name, weighed)
                fault = file.fault(f'this language has no weight "{name}"{hint}', "weights", name)
                (self.notes if code else self.typos).append(fault)
            for name, step in content.steps.items():
                if step.stage == "parser" and all(x.rule.step != name for x in rules.values()):
                    self._report(file, "a parser runs only its own steps: use one of those", "steps", name)
            for number, name in enumerate(content.disable):
                self.rules.pop(name, None)
                if name in known:
                    self.disabled[name] = f"{file.source}:{file.line('disable', number)}"
                    continue
                if name in self._retired:
                    self.notes.append(
                        file.fault(f'the rule "{name}" is no longer built in', "disable", number)
                    )
                elif not self._is_elsewhere(name, file, "disable", number):
                    self._report(
                        file, f'no rule is called "{name}"{did_you_mean(name, known)}', "disable", number
                    )

    def _is_elsewhere(self, name: str, file: YamlFile, *at: str | int) -> bool:
        """Whether another language has or had this rule, and if so note that it does nothing here."""
        if code := homes().rules.get(name):
            self.notes.append(
                file.fault(f'"{name}" is a rule of --lang {code}, so this has no effect here', *at)
            )
        return bool(code)

    def _report(self, file: YamlFile, message: str, *at: str | int) -> None:
        fault = file.fault(message, *at)
        # What was read in place of a typo may be wrong in its turn.
        if all(typo.line != fault.line for typo in file.faults):
            self.faults.append(fault)

    def _read(self, paths: Sequence[Path]) -> list[_File]:
        """Return each readable file, all of it but its rules, and its rules as yet unchecked."""
        files = []
        for path in paths:
            try:
                file = yamlfile.read_past_typos(path)
            except RuleError as error:
                self.faults += error.faults
                continue
            self.faults += file.faults
            data = {"rules": file.data} if isinstance(file.data, list) else file.data
            rules: list[Any] = []
            if isinstance(data, dict) and "when" in data:
                self._report(file, 'a rule starts with a dash, as in "- id: my-rule", and its keys line up')
                continue
            if isinstance(data, dict) and isinstance(data.get("rules"), list):
                data, rules = {**data, "rules": []}, data["rules"]
            if content := self._salvage(schema.RuleFile, data, file, (), {})[0]:
                self.features |= {
                    name: Feature(x.of, x.doc, tuple(x.values)) for name, x in content.features.items()
                }
                self.steps |= {name: (x.stage, x.doc) for name, x in content.steps.items()}
                self._retired |= content.retired
                self.classes |= set(content.classes)
                files.append((file, content, rules))
        return files

    def _salvage(
        self, model: type[Model], data: Any, file: YamlFile, at: Location, stand_ins: Mapping[str, Any]
    ) -> tuple[Model | None, set[str | int]]:
        """Return `data` as `model`, less the keys that are at fault, and those keys."""
        try:
            return model.model_validate(data), set()
        except ValidationError as error:
            self.faults += file.explain(error, *at)
            faulty = {key for fault in error.errors() for key in fault["loc"][:1]}
        if not isinstance(data, dict):
            return None, faulty
        kept = {key: part for key, part in data.items() if key not in faulty}
        return model.model_validate({**stand_ins, **kept}), faulty | (stand_ins.keys() - kept)

    def _rules(self, files: Sequence[_File], replacing: Mapping[str, Written]) -> dict[str, Written]:
        rules: dict[str, Written] = {}
        for file, content, listed in files:
            for number, data in enumerate(listed):
                at = ("rules", number)
                rule, faulty = self._salvage(schema.Rule, data, file, at, _STAND_INS)
                if rule is None or "table" in faulty:
                    continue
                replaced = (
                    replacing[rule.id].rule.step if rule.id in replacing else self._retired.get(rule.id)
                )
                step = rule.step or content.step or replaced
                if not step and replacing and _needs_step(rule) and self._is_elsewhere(rule.id, file, *at):
                    continue
                written = self._rule(rule, step, file, at, faulty)
                if first := rules.get(rule.id):
                    place = f"{first.file.source}:{first.rule.line}"
                    self._report(file, f'the id "{rule.id}" is already used at {place}', *at, "id")
                rules[rule.id if not first and "id" not in faulty else f"{file.source} {number}"] = written
        return rules

    def _rule(
        self, rule: schema.Rule, step: str | None, file: YamlFile, at: Location, faulty: set[str | int]
    ) -> Written:
        # Keyed by text, as each row of a table would repeat its rule's faults.
        faults: dict[str, Location] = {}

        def report(message: str, place: Location) -> None:
            if "when" not in faulty or not message.startswith("no word is named"):
                faults.setdefault(message, place)

        rows, open_values = [], []
        for number, row in enumerate(rule.table or [{}]):
            compiler = Compiler(self.features, report, row, ("table", number))
            rows.append(row_of(compiler.condition(rule.when), compiler.actions(rule.then)))
            open_values += compiler.open_values
        phases = sorted({action.phase for row in rows for action in row.actions})
        if len(phases) > 1:
            report(f"one rule cannot mix {' and '.join(phases)}: split it in two", ("then",))
        elif not any(text.strip("; ") for text in rule.then):
            report('"then" is empty', ("then",))
        phase = phases[0] if phases else ""
        if phase == "structure" and step not in self.steps:
            near = did_you_mean(step or "", self.steps)
            choices = near or f"; the steps are {', '.join(self.steps)}"
            if step and (codes := homes().steps.get(step)):
                faults.clear()  # Its features will be that language's too.
                choices = f"; it is a step of --lang {' or '.join(codes)}{near}"
            report(
                f'unknown step "{step}"{choices}' if step else f'this rule needs a "step"{choices}', ("step",)
            )
        for message, place in faults.items():
            self._report(file, message, *at, *place)
        compiled = Rule(
            rule.id,
            rule.doc,
            phase,
            step=(step or "") if phase == "structure" else phase,
            source=file.source,
            line=file.line(*at),
            examples=tuple(rule.examples),
            last_resort=phase == "relations" and not any(_is_specific(row.condition) for row in rows),
            rows=tuple(rows),
        )
        return Written(compiled, file, at, open_values, not (faults or faulty))


def _weighs(rule: Rule) -> bool:
    actions = (x for row in rule.rows for x in row.actions if isinstance(x, SetFeatures))
    return any("weight" in dict(action.values) for action in actions)


def _needs_step(rule: schema.Rule) -> bool:
    return any(action.partition("(")[0].strip() in SIGNATURES for action in rule.then)


def _is_specific(condition: Condition, of_head: bool = False) -> bool:
    """Whether it asks for more than an adjunct, the presence of a marker and the head's part of speech."""
    match condition:
        case Test("function", values, negated):
            return not negated and not _UNSPECIFIC_FUNCTIONS.issuperset(values)
        case Test("marker" | "marker_gloss", values) if values == (ABSENT,):
            return False
        case Test("marker_gloss", values, False) if values == (UNKNOWN,):
            return False
        case Test(feature):
            return not (of_head and feature == "pos")
        case AllOf(parts):
            return any(_is_specific(part, of_head) for part in parts)
        case Follow("head" | "dependent" as end, inner):
            return _is_specific(inner, of_head or end == "head")
    return True
