"""Let another language use English rules, which then see each word through its translation."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from unlgen.engine.prefilter import row_of
from unlgen.engine.rules import Action, Rule, SetFeatures
from unlgen.lexicon.bilingual import PIVOT
from unlgen.matching import AllOf, AnyOf, At, Condition, Follow, Maybe, Not, Test
from unlgen.support.resources import RULES

LENDER = RULES / PIVOT
_GLOSSES = {"lemma": "gloss", "form": "gloss", "marker": "marker_gloss"}


def is_english(rule: Rule) -> bool:
    return Path(rule.source).is_relative_to(LENDER)


def is_asked_for(rule: Rule, names: Collection[str]) -> bool:
    """`names` are ids and whole steps. A minus sign before an id leaves that rule out of its step."""
    return rule.id in names or (rule.step in names and f"-{rule.id}" not in names)


def borrowed(rule: Rule) -> Rule:
    rows = (row_of(_glossed_all(row.condition), tuple(map(_in_english, row.actions))) for row in rule.rows)
    return replace(rule, rows=tuple(rows))


def _glossed_all(condition: AllOf) -> AllOf:
    return AllOf(tuple(_glossed(condition.parts)))


def _glossed(conditions: tuple[Condition, ...]) -> Iterator[Condition]:
    for condition in conditions:
        match condition:
            case Test(feature):
                yield replace(condition, feature=_GLOSSES.get(feature, feature))
            case AllOf(parts) | AnyOf(parts):
                yield replace(condition, parts=tuple(_glossed(parts)))
            case Not() | Maybe() | Follow() | At():
                yield replace(condition, condition=next(_glossed((condition.condition,))))
            case _:
                yield condition


def _in_english(action: Action) -> Action:
    """A lemma that the rule writes is English, so it is its own translation."""
    if not isinstance(action, SetFeatures) or "lemma" not in (values := dict(action.values)):
        return action
    if "%" not in values.get("sense", ""):
        values["sense"] = values["lemma"]
    return replace(action, values=tuple(values.items()))
