"""Write UNL documents."""

from __future__ import annotations

from collections import Counter

from unlgen.graph.model import Graph, Scope
from unlgen.graph.notation import one_line, spell_attributes, spell_tag_value, spell_uw

HEADER = FOOTER = ""
SIGN = r"(?m)^\[[SD][:\]]|^\{unl\b|^[a-z]{2,3}(?::\w+)?\(.*\.@"


def encode(graph: Graph) -> str:
    """Return one ``[S]`` block."""
    error = "" if graph.error is None else f";error: {one_line(graph.error)}\n"
    mark = ";doubtful\n" if graph.doubtful else ""
    return (
        f"[S{spell_tag_value(graph.id)}]\n"
        f"{{org{spell_tag_value(graph.lang)}}}\n{one_line(graph.text)}\n{{/org}}\n"
        f"{{unl}}\n{error}{mark}{encode_arcs(graph)}{{/unl}}\n[/S]\n"
    )


def encode_arcs(graph: Graph) -> str:
    """Return what stands inside ``{unl}``: a line for each arc, then ``[W]`` for what no arc shows."""
    names, words = _name_scopes(graph), _spell_nodes(graph)
    for scope in graph.scopes:
        words[scope.id] = names[scope.id] + spell_attributes(scope.attributes)

    # A shared node has @entry only in the arcs of the scope whose entry it is.
    entries = graph.entries()
    marked: dict[str, dict[str | None, str]] = {}
    for id, home in entries:
        marked.setdefault(id, {})[home] = words[id]
    for member in entries.values():
        words[member.id] = _without_entry(next(iter(marked[member.id].values())), member.attributes)

    lines = []
    for relation, source, target, home, _, _ in graph.arcs:
        start, end = words[source], words[target]
        if source in marked:
            start = marked[source].get(home, start)
            entries.pop((source, home), None)
        if target in marked:
            end = marked[target].get(home, end)
            entries.pop((target, home), None)
        lines.append(f"{relation}{names[home]}({start}, {end})\n")

    occupied = {arc[3] for arc in graph.arcs}
    listed: dict[str | None, list[str]] = {s.id: [] for s in graph.scopes if s.id not in occupied}
    for id, home in entries:
        listed.setdefault(home, []).append(f"{marked[id][home]}\n")
    unlinked = graph.unlinked() if len(graph.linked()) < len(words) else ()
    for member in (*unlinked, *_used_only_inside(graph)):
        if member.id not in marked:
            listed.setdefault(member.scope, []).append(f"{words[member.id]}\n")
    lines += [f"[W{names[home]}]\n{''.join(alone)}[/W]\n" for home, alone in listed.items()]
    return "".join(lines)


def _used_only_inside(graph: Graph) -> list[Scope]:
    """Return the scopes that only their own arcs mention, which says nothing of where they stand."""
    if not graph.scopes:
        return []
    parents = {scope.id: scope.scope for scope in graph.scopes}
    inside: set[str] = set()
    outside: set[str] = set()
    for _, source, target, home, _, _ in graph.arcs:
        for end in (source, target):
            if end in parents:
                around = home
                for _ in parents:  # A graph that was built by hand may nest its scopes in a circle.
                    if around is None or around in (end, parents[end]):
                        break
                    around = parents.get(around)
                (inside if around == end else outside).add(end)
    return [scope for scope in graph.scopes if scope.id in inside and scope.id not in outside]


def _spell_nodes(graph: Graph) -> dict[str, str]:
    """Return each node's UW and attributes, with an ``:id`` where two nodes share a UW."""
    uws = [spell_uw(node[1], node[2]) for node in graph.nodes]
    if len(set(uws)) < len(uws):
        counts = Counter(uws)
        for number, place in enumerate([place for place, uw in enumerate(uws) if counts[uw] > 1], 1):
            uws[place] += f":{number:02}"
    return {
        node[0]: uw + spell_attributes(node[3]) if node[3] else uw
        for node, uw in zip(graph.nodes, uws, strict=True)
    }


def _name_scopes(graph: Graph) -> dict[str | None, str]:
    """Keep the scopes' own ids, unless UNL cannot spell one of them."""
    ids = [scope.id for scope in graph.scopes]
    spellable = all(id[:1] == ":" and id[1:].isalnum() for id in ids)
    return {None: ""} | {id: id if spellable else f":{number:02}" for number, id in enumerate(ids, 1)}


def _without_entry(spelling: str, attributes: tuple[str, ...]) -> str:
    others = tuple([name for name in attributes if name != "entry"])
    return spelling.removesuffix(spell_attributes(attributes)) + spell_attributes(others)
