"""Write UNL documents."""

from __future__ import annotations

from collections import Counter

from unlgen.graph.model import Graph
from unlgen.graph.notation import one_line, spell_attributes, spell_tag_value, spell_uw

HEADER = FOOTER = ""


def encode(graph: Graph) -> str:
    """Return one ``[S]`` block."""
    error = "" if graph.error is None else f";error: {one_line(graph.error)}\n"
    return (
        f"[S{spell_tag_value(graph.id)}]\n"
        f"{{org{spell_tag_value(graph.lang)}}}\n{one_line(graph.text)}\n{{/org}}\n"
        f"{{unl}}\n{error}{encode_arcs(graph)}{{/unl}}\n[/S]\n"
    )


def encode_arcs(graph: Graph) -> str:
    """Return what stands inside ``{unl}``: a line for each arc, then ``[W]`` for what no arc shows."""
    if not graph.scopes:
        # Most graphs: every word is in an arc, and is spelled the same in each.
        words = _spell_nodes(graph)
        lines = [f"{arc[0]}({words[arc[1]]}, {words[arc[2]]})\n" for arc in graph.arcs]
        if len(graph.linked()) == len(words):
            return "".join(lines)
    return _encode_by_scope(graph)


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


def _encode_by_scope(graph: Graph) -> str:
    names = _name_scopes(graph)
    plain = _spell_nodes(graph)
    for scope in graph.scopes:
        plain[scope.id] = names[scope.id] + spell_attributes(scope.attributes)

    # A shared node has @entry only in the arcs of the scope whose entry it is.
    entries = graph.entries()
    marked = {(id, scope): plain[id] for id, scope in entries}
    for id, attributes in {id: member.attributes for (id, _), member in entries.items()}.items():
        name = plain[id].removesuffix(spell_attributes(attributes))
        plain[id] = name + spell_attributes(tuple([each for each in attributes if each != "entry"]))

    lines = []
    shown = set()
    for relation, source, target, home, _ in graph.arcs:
        start, end = (source, home), (target, home)
        shown.add(start)
        shown.add(end)
        ends = f"{marked.get(start) or plain[source]}, {marked.get(end) or plain[target]}"
        lines.append(f"{relation}{names[home]}({ends})\n")

    occupied = {arc[3] for arc in graph.arcs}
    listed: dict[str | None, list[str]] = {s.id: [] for s in graph.scopes if s.id not in occupied}
    for place, spelling in marked.items():
        if place not in shown:
            listed.setdefault(place[1], []).append(f"{spelling}\n")
    for member in graph.unlinked():
        if "entry" not in member.attributes:
            listed.setdefault(member.scope, []).append(f"{plain[member.id]}\n")
    lines.extend(f"[W{names[home]}]\n{''.join(words)}[/W]\n" for home, words in listed.items())
    return "".join(lines)
