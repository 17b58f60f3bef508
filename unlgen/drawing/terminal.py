"""A graph as an indented tree of plain text."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from unlgen.drawing.text import printable
from unlgen.graph import Graph, Node, Scope
from unlgen.graph.notation import spell_attributes


def tree(graph: Graph) -> str:
    """Return the graph as a tree that hangs from its entry.

    ``←agt`` is an arc that points up the tree, and ``↑`` marks a word that is spelled out elsewhere.
    """
    heading = [graph.text] if graph.text else []
    if graph.error:
        heading.append(f"error: {graph.error}")
    return "\n".join(map(printable, [*heading, *_lines(graph)]))


def _lines(graph: Graph) -> Iterator[str]:
    members = graph.members()
    names = _names(graph)
    roots, branches = _spanning_forest(graph)
    waiting = [("", "", "", root, True) for root in reversed(roots)]
    while waiting:
        stem, indent, label, id, owns = waiting.pop()
        if not owns:
            yield f"{stem}{label}↑{names[id]}"
            continue
        yield f"{stem}{label}{_spell(members[id], names[id])}"
        for place, (label, child, owns) in enumerate(reversed(branches[id])):
            fork, trunk = ("├─ ", "│  ") if place else ("└─ ", "   ")
            waiting.append((indent + fork, indent + trunk, label, child, owns))


def _spanning_forest(graph: Graph) -> tuple[list[str], dict[str, list[tuple[str, str, bool]]]]:
    """Return the roots, and each member's branches: a label, a member, and whether it is spelled out there.

    Arcs are followed forwards and breadth first, and backwards only to what cannot be reached otherwise.
    """
    steps = [(scope.id, "", scope.entry) for scope in graph.scopes if scope.entry]
    steps += [(arc.source, f"{arc.relation} ", arc.target) for arc in graph.arcs]
    leaving, arriving = defaultdict(list), defaultdict(list)
    for number, (source, _, target) in enumerate(steps):
        leaving[source].append(number)
        arriving[target].append(number)

    roots, reached, reversed_steps = [], set(), set()
    branches: dict[str, list[tuple[str, str, bool]]] = defaultdict(list)

    def grow(start: str) -> list[str]:
        reached.add(start)
        grown = [start]
        for id in grown:
            for _, label, target in (steps[n] for n in leaving[id] if n not in reversed_steps):
                branches[id].append((label, target, target not in reached))
                if target not in reached:
                    reached.add(target)
                    grown.append(target)
        return grown

    members = graph.members()
    for root in sorted(members, key=lambda id: (id != graph.entry, bool(arriving[id]))):
        if root in reached:
            continue
        roots.append(root)
        part = grow(root)
        for id in part:
            for number in arriving[id]:
                source, label, _ = steps[number]
                if label and source not in reached:
                    reversed_steps.add(number)
                    branches[id].append((f"←{label}", source, True))
                    part.extend(grow(source))
    return roots, branches


def _names(graph: Graph) -> dict[str, str]:
    """Return the headwords, with an id where one occurs twice."""
    counts = Counter(node.headword for node in graph.nodes)
    names = {n.id: n.headword if counts[n.headword] == 1 else f"{n.headword}:{n.id}" for n in graph.nodes}
    return names | {scope.id: scope.id for scope in graph.scopes}


def _spell(member: Node | Scope, name: str) -> str:
    restriction = f"({member.restriction})" if isinstance(member, Node) and member.restriction else ""
    return name + restriction + spell_attributes(member.attributes)
