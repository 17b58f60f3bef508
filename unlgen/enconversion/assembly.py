"""Put arcs, attributes and scopes together as a graph."""

from __future__ import annotations

from functools import lru_cache

from unlgen import graph
from unlgen.enconversion.attributes import mark
from unlgen.enconversion.relations import Arcs, End, relate
from unlgen.engine.rulebase import RuleBase
from unlgen.engine.steps import Observer
from unlgen.graph.labels import in_order
from unlgen.graph.model import NO_RULES
from unlgen.parse import Span
from unlgen.srs import SRS
from unlgen.srs.layout import Layout, Scope, common_scope
from unlgen.words.entries import WordEntry


def enconvert(
    srs: SRS, rules: RuleBase, id: str, restricted: bool = True, observer: Observer | None = None
) -> graph.Graph:
    """Return the graph that the relation and attribute rules make of a record's sequences."""
    sentence, layout, entry = srs.sentence, srs.layout, srs.entry
    if entry is None:
        return graph.Graph(id=id, lang=rules.lang, text=sentence.text)
    arcs = relate(srs, rules.steps["relations"], observer)
    marks = mark(srs, rules.steps["attributes"], observer)
    homes = _homes(entry, arcs, layout)
    entries = {entry, *[scope.entry for scope in layout.scopes]}

    ids: dict[End, str] = {scope: scope.id for scope in layout.scopes}
    nodes = []
    for word in sentence.tokens + sentence.added:
        if word in homes:
            ids[word] = name = str(word.position)
            own, home, lexeme = marks.get(word, NO_RULES), homes[word], word.traits.lexeme
            sense = lexeme.sense
            node = graph.Node(
                name,
                lexeme.headword,
                sense.restriction if sense and restricted else "",
                _attributes(word in entries, *own) if own or word in entries else (),
                word.span,
                home.id if home else None,
                own,
                sense.key or None if sense else None,
                _apart(word.parts[-1][0].span, word.span) if word.parts else None,
            )
            nodes.append(node)
    scopes = []
    for scope in layout.scopes:
        own, home = marks.get(scope, NO_RULES), homes.get(scope, scope.parent)
        attributes = _attributes(scope in entries, *own)
        scopes.append(graph.Scope(scope.id, ids[scope.entry], attributes, home.id if home else None, own))
    written = [
        graph.Arc(relation, ids[source], ids[target], home.id if home else None, rule.id)
        for (relation, source, target), (home, rule) in arcs.items()
    ]
    if scopes:
        written.sort(key=lambda arc: (len(arc.scope or ""), arc.scope))
    fallbacks = sum([rule.last_resort for _, rule in arcs.values()])
    return graph.Graph(
        tuple(nodes),
        tuple(scopes),
        tuple(written),
        ids[entry],
        id,
        rules.lang,
        sentence.text,
        None,
        fallbacks,
    )


def _apart(last: Span | None, own: Span | None) -> Span | None:
    """Return the span of a merged word's last part, if other words stand before that."""
    return last if last and own and last[0] >= own[1] else None


def _homes(entry: WordEntry | Scope, arcs: Arcs, layout: Layout) -> dict[End, Scope | None]:
    """Place each node and scope in the innermost scope that encloses all its uses."""
    homes: dict[End, Scope | None] = {scope.entry: scope for scope in layout.scopes}
    homes[entry] = None
    for (_, source, target), (scope, _) in arcs.items():
        if (home := homes.setdefault(source, scope)) is not scope:
            homes[source] = common_scope(home, scope)
        if (home := homes.setdefault(target, scope)) is not scope:
            homes[target] = common_scope(home, scope)
    return homes


@lru_cache(4096)
def _attributes(is_entry: bool, *attributes: str) -> tuple[str, ...]:
    return in_order(("entry", *attributes) if is_entry else attributes)
