"""The JSON Schema of rule files, so that editors complete and check them."""

from __future__ import annotations

from typing import Any

from unlgen.engine.rulebase import IndexedRules
from unlgen.engine.rules import Feature
from unlgen.engine.schema import RuleFile
from unlgen.graph.labels import ATTRIBUTES, RELATIONS
from unlgen.matching import ABSENT

Schema = dict[str, Any]

_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
"""unlgen reads every scalar as text, where an editor sees 3 as a number and may see "on" as true."""
_COLUMN: Schema = {"type": "string", "pattern": r"^\$[a-z_]+$"}


def rule_schema(rules: IndexedRules) -> Schema:
    """Return the schema of the pydantic models, with the features, classes and steps that `rules` declare."""
    schema: Schema = _any_scalar(RuleFile.model_json_schema())
    parts = schema.pop("$defs")
    del parts["Values"]
    classes = sorted(rules.lexicon.known_classes)
    hints = {"class": classes, "marker_class": classes, "governed": list(RELATIONS)}
    condition = parts["Condition"]
    condition["additionalProperties"] = False
    for name, feature in rules.features.items():
        parts[f"value-of-{name}"] = _value(feature, hints.get(name, []))
        condition["properties"][name] = _test(name, feature)
    functions = {"enum": rules.features["function"].values}
    parts["Condition"] = {"anyOf": [condition, functions]}
    rule = parts["Rule"]["properties"]
    rule["step"]["examples"] = schema["properties"]["step"]["examples"] = [
        name for name, step in rules.steps.items() if name != step.stage
    ]
    rule["then"]["examples"] = [
        *(f"{name}(head, dependent)" for name in RELATIONS),
        *(f"word.@{name}" for name in ATTRIBUTES if name != "entry"),
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "unlgen rules",
        "anyOf": [schema, {"type": "array", "items": {"$ref": "#/$defs/Rule"}}, {"type": "null"}],
        "$defs": parts,
    }


def _value(feature: Feature, hints: list[str]) -> Schema:
    if not (values := feature.values):
        return {**_SCALAR, "examples": hints} if hints else _SCALAR
    retyped = [{"type": "boolean"}] * ("yes" in values) + [{"type": "null"}] * ("null" in values)
    return {"anyOf": [{"enum": [*values, ABSENT]}, _COLUMN, *retyped]}


def _test(name: str, feature: Feature) -> Schema:
    value = {"$ref": f"#/$defs/value-of-{name}"}
    values = [value, {"type": "array", "items": value}]
    keys = {key: {"anyOf": values} for key in ("not", "one_of")}
    return {
        "description": f"Of a {feature.of}. {feature.doc}".strip(),
        "anyOf": [*values, {"type": "object", "properties": keys, "additionalProperties": False}],
    }


def _any_scalar(part: Any) -> Any:
    if isinstance(part, list):
        return [_any_scalar(item) for item in part]
    if not isinstance(part, dict):
        return part
    if part.get("type") == "string" and "enum" not in part:
        return part | _SCALAR
    return {key: _any_scalar(inner) for key, inner in part.items()}
