"""Read YAML as linguists mean it: every scalar is text, and every fault has a line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from unlgen.errors import RuleError, UnlgenError, did_you_mean

if TYPE_CHECKING:
    from pydantic import ModelWrapValidatorHandler
    from pydantic_core import ErrorDetails

Location = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

MAX_NESTING = 50
MAX_TYPOS = 20
_PASTED = "this line is indented with no-break spaces, as pasted text can be: retype them"
_STAR = 'a value that starts with "*" needs quotes; to allow any value, leave the test out'
_BANG = 'a value that starts with "!" needs quotes; to rule a value out, write {not: value}'
_EXPECTED = {
    "list_type": 'a list, each item starting with "- "',
    "dict_type": '"key: value" pairs, with a space after each colon',
    "model_type": '"key: value" pairs, with a space after each colon',
    "string_pattern_mismatch": "one word, with hyphens in place of spaces",
    "string_type": 'one piece of text (quote it if it holds ": " or starts with a bracket)',
}
_TYPOS = {
    "@": ("", 'YAML does not let a value start with "@": write word.@past as an action, and past as a value'),
    "\t": ("  ", "YAML does not allow a tab here: indent with spaces"),
}
"""For a character that YAML refuses: what to read in its place, and the message."""
_BAD_STARTS = {
    r" *\xa0": _PASTED,
    r" *-\w+:": 'put a space after the dash: "- key: value"',
    r" *(//|;)": 'a comment starts with "#"',
}
"""Typos that YAML reads as text, so that it stumbles only on a later line."""


class Strict(BaseModel):
    """A base for file formats: an unknown key is a fault, reported with the nearest known one."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)
    advice: ClassVar[str] = ""
    """Ends the message for a key that is like no known one."""

    @model_validator(mode="wrap")
    @classmethod
    def _suggest_keys(cls, data: Any, handler: ModelWrapValidatorHandler[Any]) -> Any:
        try:
            return handler(data)
        except ValidationError as error:
            known = [field.alias or name for name, field in cls.model_fields.items()]
            found = error.errors()
            unknown = [str(x["loc"][0]) for x in found if x["type"] == "extra_forbidden"]
            # A misspelt key is one fault, not an unknown key and a missing one.
            misspelt = {
                (key,) for key in known for given in unknown if f'"{key}"' in did_you_mean(given, known)
            }
            faults = [
                _with_suggestion(x, known, cls.advice)
                for x in found
                if x["type"] != "missing" or x["loc"] not in misspelt
            ]
            raise ValidationError.from_exception_data(cls.__name__, faults) from None


def _with_suggestion(fault: ErrorDetails, known: Sequence[str], advice: str) -> InitErrorDetails:
    kind, message = fault["type"], fault["msg"]
    if kind == "extra_forbidden":
        key = str(fault["loc"][-1])
        hint = did_you_mean(key, known) or f"; the keys here are {', '.join(known)}{advice}"
        kind, message = "unknown_key", f'unknown key "{key}"{hint}'
    error = PydanticCustomError(kind, "{message}", {"message": message})
    return InitErrorDetails(type=error, loc=fault["loc"], input=fault["input"])


@dataclass(frozen=True)
class YamlFile:
    """The content of a file, and the line of each part of it."""

    source: str
    data: Any
    lines: dict[Location, int]
    faults: tuple[UnlgenError, ...] = ()
    """The typos that `read_past_typos` read past."""

    def line(self, *location: str | int) -> int:
        """Return the line of the deepest part of `location` that the file has."""
        found: Location = ()
        for step in location:
            if (*found, step) in self.lines:
                found = (*found, step)
        return self.lines.get(found, 1)

    def fault(self, message: str, *location: str | int) -> UnlgenError:
        return UnlgenError(message, self.source, self.line(*location))

    def validate(self, model: type[Model]) -> Model:
        """Return the content as `model`, or raise a `RuleError` with every fault."""
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise RuleError(self.explain(error)) from None

    def explain(self, error: ValidationError, *location: str | int) -> list[UnlgenError]:
        """Put the faults that validation found at `location` into plain words."""
        places = ((fault, (*location, *fault["loc"])) for fault in error.errors())
        return [self.fault(_explain(fault, place), *place) for fault, place in places]


def _explain(fault: ErrorDetails, place: Location) -> str:
    key = next((step for step in reversed(place) if isinstance(step, str)), None)
    subject = f'"{key}"' if key else "the file"
    if key and isinstance(place[-1], int):
        subject = f"each item of {subject}"
    if fault["type"] == "missing":
        return f"{subject} is missing"
    if fault["type"] in _EXPECTED:
        return f"{subject} must be {_EXPECTED[fault['type']]}"
    if fault["type"] in ("unknown_key", "value_error"):
        return fault["msg"].removeprefix("Value error, ")
    return f"{subject}: {fault['msg'].replace('Input should', 'it should')}"


def read(path: Path) -> YamlFile:
    """Read a YAML file. An empty one is an empty mapping."""
    return _faultless(read_past_typos(path))


def loads(content: str | bytes, source: str) -> YamlFile:
    return _faultless(_load(content, source))


def read_past_typos(path: Path) -> YamlFile:
    """Like `read`, but go on after a repeated key or a stray character, so that later faults show too."""
    try:
        return _load(path.read_bytes(), str(path))
    except OSError as error:
        raise RuleError([UnlgenError(error.strerror or str(error), str(path))]) from None


def _faultless(file: YamlFile) -> YamlFile:
    if file.faults:
        raise RuleError(file.faults)
    return file


def _load(content: str | bytes, source: str) -> YamlFile:
    typos: list[UnlgenError] = []
    while True:
        try:
            file = _build(content, source)
            return replace(file, faults=(*typos, *file.faults))
        except RuleError as error:
            raise RuleError([*typos, *error.faults]) from None
        except yaml.YAMLError:
            fault, content = _syntax_fault(content, source)
        if not typos or typos[-1].line != fault.line:
            typos.append(fault)
        if not content or len(typos) > MAX_TYPOS:
            raise RuleError(typos)


def _build(content: str | bytes, source: str) -> YamlFile:
    """Assemble the parser's events, which unlike its nodes show repeated keys and need no recursion."""
    document: list[Any] = []
    open_parts: list[tuple[Any, Location]] = [(document, ())]
    lines: dict[Location, int] = {}
    faults: list[UnlgenError] = []
    key: str | None = None
    for event in yaml.parse(content, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            open_parts.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = event.start_mark.line + 1 if event.start_mark else 1
        parent, location = open_parts[-1]
        wants_key = isinstance(parent, dict) and key is None
        if problem := _unsupported(event, wants_key, len(open_parts), parent is document and bool(document)):
            raise RuleError([*faults, UnlgenError(problem, source, line)])
        value: Any = (
            event.value
            if isinstance(event, yaml.ScalarEvent)
            else ([] if isinstance(event, yaml.SequenceStartEvent) else {})
        )
        if wants_key:
            key = value
            if value in parent:
                message = f'"{value}" is given twice, first on line {lines[(*location, value)]}'
                faults.append(UnlgenError(message, source, line))
            lines[(*location, value)] = line
            continue
        if key is not None:
            parent[key], location, key = value, (*location, key), None
        else:
            location = () if parent is document else (*location, len(parent))
            lines[location] = line
            parent.append(value)
        if not isinstance(value, str):
            open_parts.append((value, location))
    return YamlFile(source, document[0] or {} if document else {}, lines, tuple(faults))


def _unsupported(event: yaml.NodeEvent, is_key: bool, depth: int, is_second_document: bool) -> str | None:
    if isinstance(event, yaml.AliasEvent):
        return _STAR
    if getattr(event, "tag", None):
        return _BANG
    if is_key and isinstance(event, yaml.ScalarEvent) and not event.style and event.value.startswith("\xa0"):
        return _PASTED
    if is_key and not isinstance(event, yaml.ScalarEvent):
        return "a key must be plain text"
    if depth > MAX_NESTING:
        return f"nested more than {MAX_NESTING} levels deep"
    if is_second_document:
        return 'a second document starts here: remove the "---"'
    return None


def _syntax_fault(content: str | bytes, source: str) -> tuple[UnlgenError, str]:
    """Return the first fault and, if it is a known typo, the text with that line mended.

    This parses again in Python, whose errors say which character is at fault.
    """
    try:
        for _ in yaml.parse(content, yaml.BaseLoader):
            pass
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        text, at, line = ((mark.buffer or "")[:-1], mark.pointer or 0, mark.line + 1) if mark else ("", 0, 1)
        if (character := text[at : at + 1]) in _TYPOS:
            stand_in, message = _TYPOS[character]
            rest, newline, after = text[at:].partition("\n")
            mended = text[:at] + rest.replace(character, stand_in) + newline + after
            return UnlgenError(message, source, line), mended
        for number, earlier in list(enumerate(text.split("\n")[:line], 1))[-2:]:
            for start, message in _BAD_STARTS.items():
                if re.match(start, earlier):
                    return UnlgenError(message, source, number), ""
        # What is left open is noticed only after the last line.
        return UnlgenError(_advice(error, text), source, min(line, text.rstrip().count("\n") + 1)), ""
    except yaml.YAMLError:
        return UnlgenError("this is not UTF-8 text: save the file as UTF-8", source, 1), ""
    return UnlgenError("this is not valid YAML", source, 1), ""


def _open_bracket(text: str, end: int) -> tuple[str, int]:
    """Return the innermost bracket that is open at a place, and its line."""
    brackets = [("[", 1)]
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text[:end], yaml.BaseLoader):
            if isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken):
                brackets.append((token.id, token.start_mark.line + 1 if token.start_mark else 1))
            elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken) and brackets[1:]:
                brackets.pop()
    return brackets[-1]


def _advice(error: yaml.MarkedYAMLError, text: str) -> str:
    context, problem = error.context or "", error.problem or ""
    start = error.context_mark.line + 1 if error.context_mark else 1
    if "an alias" in context:
        return _STAR
    if "a tag" in context:
        return _BANG
    if "flow" in context:
        bracket = "[" if "sequence" in context else "{"
        if "node" in context and error.problem_mark:
            bracket, start = _open_bracket(text, error.problem_mark.index)
        return f'the "{bracket}" on line {start} is not closed, or a comma is missing after it'
    if "quoted scalar" in context:
        if "escape" in problem:
            return "text with a backslash needs single quotes, not double ones"
        return f"the quotation mark on line {start} is never closed"
    if "simple key" in context:
        return f'line {start} needs a ": " between its key and its value'
    if "mapping values" in problem:
        return 'line this key up with those above it or, if the ": " is part of a text, put that in quotes'
    if "found '<scalar>'" in problem:
        return "text that starts with a quotation mark or a bracket must be in quotes as a whole"
    if "block" in context:
        return f"this line is out of step: line it up with the part that starts on line {start}"
    return f"{problem}; check the indentation and brackets, and put unusual text in quotes"
