"""The reasons behind a graph, as the inspector shows them."""

from __future__ import annotations

from typing import Any

from unlgen.authoring import Explanation, Miss, Reason
from unlgen.authoring.wording import place
from unlgen.graph import Graph, Node, Scope
from unlgen.graph.labels import RELATIONS
from unlgen.graph.notation import spell_attributes


def explained(graph: Graph, why: Explanation | None, words: dict[str, list[str]]) -> dict[str, Any]:
    """Describe each member and arc. A graph that was read as UNL has no `why`."""
    names = {node.id: node.headword for node in graph.nodes} | {scope.id: scope.id for scope in graph.scopes}
    return {
        "structure": list(map(_card, why.structure)) if why else [],
        "members": {
            id: {
                "text": _spelling(member),
                "words": words[id],
                "attributes": {name: _card(why.attributes[id, name]) for name in member.rules} if why else {},
            }
            for id, member in graph.members().items()
        },
        "arcs": [
            {
                "text": f"{arc.relation}({names[arc.source]}, {names[arc.target]})",
                "doc": RELATIONS[arc.relation].doc if arc.relation in RELATIONS else "",
                "words": words[arc.source] + words[arc.target],
                "rule": _card(why.arcs[number]) if why else arc.rule and {"id": arc.rule},
                "near": list(map(_card, why.arcs[number].near)) if why else None,
            }
            for number, arc in enumerate(graph.arcs)
        ],
    }


def _card(outcome: Reason | Miss) -> dict[str, Any]:
    card = {"id": outcome.rule.id, "doc": outcome.rule.doc, "place": place(outcome.rule)}
    if isinstance(outcome, Miss):
        return card | {"failed": outcome.why}
    return card | {"held": "; ".join([outcome.link, *outcome.conditions, *outcome.facts])}


def _spelling(member: Node | Scope) -> str:
    return (member.uw if isinstance(member, Node) else member.id) + spell_attributes(member.attributes)
