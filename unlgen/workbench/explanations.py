"""The reasons behind a graph, as the cards that the inspector shows."""

from __future__ import annotations

from typing import Any

from unlgen.authoring import Explanation, Miss, Reason
from unlgen.authoring.wording import short_place


def cards(why: Explanation) -> dict[str, Any]:
    """Return the structure rules, each arc's rule and near misses, and each member's attribute rules."""
    attributes: dict[str, dict[str, Any]] = {}
    for (id, name), reason in why.attributes.items():
        attributes.setdefault(id, {})[name] = _card(reason)
    return {
        "structure": list(map(_card, why.structure)),
        "arcs": [{"rule": _card(reason), "near": list(map(_card, reason.near))} for reason in why.arcs],
        "attributes": attributes,
    }


def _card(outcome: Reason | Miss) -> dict[str, str]:
    card = {"id": outcome.rule.id, "doc": outcome.rule.doc, "place": short_place(outcome.rule)}
    if isinstance(outcome, Miss):
        return card | {"failed": outcome.in_brief}
    return card | {"held": "; ".join([outcome.link, *outcome.conditions, *outcome.facts])}
