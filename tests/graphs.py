"""Graphs for the tests of codecs and scores."""

from dataclasses import replace

from hypothesis import strategies as st

from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.graph.labels import in_order
from unlgen.readers import unl

CLAIM = """\
agt(claim(icl>assert>do).@entry.@past, Mary(iof>person))
obj(claim(icl>assert>do).@entry.@past, :01)
agt:01(compose(icl>write>do).@entry.@past.@complete, she)
obj:01(compose(icl>write>do).@entry.@past.@complete, poem(icl>literary composition>thing).@indef)"""

SYNTAX = [
    *'"\\(),:;.@[]{}<>&#/~ \t\r\n\x00\x85\xa0\u2028\ufeff\ud800',
    *("{org}", "{/org}", "{unl}", "{/unl}", "[S:2]", "[/S]", "[W]", "[/W]", "{en}", ";error:", "::"),
    *(".@entry", ":01", "\\u0041", "agt(a, b)", "]]>", "a", "n1", "icl>do", "3.5", "먹다", "كتب", "😀"),
]
hostile = st.lists(st.sampled_from(SYNTAX), max_size=4).map("".join)
plain = st.sampled_from(["a", "b"])


def read(*lines):
    return unl.decode("\n".join(lines))


@st.composite
def graphs(draw, texts=hostile):
    """Any graph whose entries live in their own scopes. It may be disconnected and have empty scopes."""
    attributes = st.lists(st.sampled_from(["past", "pl", "obligation-not", "1"]), max_size=2).map(in_order)
    homes, members = [None], []
    for number in range(draw(st.integers(0, 3))):
        members.append(Scope(f":0{number}", None, draw(attributes), draw(st.sampled_from(homes))))
        homes.append(members[-1].id)
    home = st.sampled_from(homes)
    restriction = st.just("") | texts
    members += [
        Node(str(number), draw(plain | texts), draw(restriction), draw(attributes), None, draw(home))
        for number in range(draw(st.integers(0, 6)))
    ]
    entries = {member.scope: member.id for member in members if draw(st.booleans())}
    members = [
        m._replace(attributes=("entry", *m.attributes)) if m.id in entries.values() else m for m in members
    ]
    end = st.sampled_from([member.id for member in members] or [None])
    arc = st.builds(
        Arc, st.sampled_from(["agt", "obj", "and"]), end, end, home, st.none(), st.none() | st.floats(0, 1)
    )
    return Graph(
        tuple(member for member in members if isinstance(member, Node)),
        tuple(m._replace(entry=entries.get(m.id)) for m in members if isinstance(m, Scope)),
        tuple(draw(st.lists(arc, max_size=8))) if members else (),
        entries.get(None),
        id=draw(texts),
        lang=draw(texts),
        text=draw(texts),
    )


def shuffled(graph, random):
    """Return the same graph with other ids, in another order."""

    def mixed(parts):
        return tuple(random.sample(parts, len(parts)))

    ids = {None: None}
    ids |= {node.id: f"w{number}" for number, node in enumerate(mixed(graph.nodes))}
    ids |= {scope.id: f":S{number}" for number, scope in enumerate(mixed(graph.scopes))}
    return replace(
        graph,
        nodes=mixed([node._replace(id=ids[node.id], scope=ids[node.scope]) for node in graph.nodes]),
        scopes=mixed([Scope(ids[s.id], ids[s.entry], s.attributes, ids[s.scope]) for s in graph.scopes]),
        arcs=mixed([Arc(a.relation, ids[a.source], ids[a.target], ids[a.scope]) for a in graph.arcs]),
        entry=ids[graph.entry],
    )


def nested(depth):
    """Return "say that say that ... rain", with `depth` scopes one inside another."""
    homes = [None, *(f":{number}" for number in range(1, depth + 1))]
    return Graph(
        tuple(
            Node(str(n), "say" if n < depth else "rain", "", ("entry",), None, homes[n])
            for n in range(depth + 1)
        ),
        tuple(Scope(homes[n], str(n), (), homes[n - 1]) for n in range(1, depth + 1)),
        tuple(Arc("obj", str(n), homes[n + 1], homes[n]) for n in range(depth)),
        "0",
    )


@st.composite
def damaged(draw, text):
    """`text` cut short, or with a stretch replaced by syntax."""
    start = draw(st.integers(0, len(text)))
    end = draw(st.just(len(text)) | st.integers(start, start + 8))
    return text[:start] + draw(hostile) + text[end:]
