import pickle
import random
from dataclasses import replace
from itertools import permutations

import networkx as nx
import pytest
from graphs import CLAIM, graphs, nested, plain, read, shuffled
from hypothesis import given
from hypothesis import strategies as st

from unlgen.errors import RecordError
from unlgen.graph import Arc, Graph, Node, Scope, defects
from unlgen.graph.labels import ATTRIBUTES, RELATIONS, in_order


def anonymous(size, links):
    return Graph(
        tuple(Node(str(number), "x") for number in range(size)),
        arcs=tuple(Arc("and", str(source), str(target)) for source, target in links),
    )


def test_the_relations_are_the_46_of_the_specification_and_nxt():
    assert len(RELATIONS.keys() - {"nxt"}) == 46
    for label in RELATIONS.values():
        assert label.examples
        assert all(f"=> {label.name}(" in example for example in label.examples)


def test_each_attribute_has_an_example_of_itself():
    for label in ATTRIBUTES.values():
        assert label.examples
        assert all(f".@{label.name}" in example for example in label.examples)


@pytest.mark.parametrize(
    "names", ["entry past complete", "def pl topic", "entry present need not", "pl 1 male"]
)
def test_attributes_have_one_order(names):
    assert in_order(reversed(names.split() * 2)) == tuple(names.split())


@given(graphs(plain), st.randoms(use_true_random=False))
def test_ids_and_order_do_not_count(graph, random):
    other = replace(shuffled(graph, random), id="other", text="other")
    assert other == graph
    assert hash(other) == hash(graph)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("she", "he"),
        ("(iof>person)", ""),
        (".@indef", ".@def"),
        ("agt(", "aoj("),
        ("agt:01(", "agt("),
        (":01)", ":01.@not)"),
    ],
)
def test_uws_attributes_arcs_and_scopes_count(old, new):
    assert read(CLAIM.replace(old, new)) != read(CLAIM)


def test_one_shared_node_is_not_two_nodes():
    assert read("agt(wash, he)", "obj(wash, he)") != read("agt(wash, he:01)", "obj(wash, he:02)")


def test_graphs_that_look_alike_from_every_node_are_told_apart():
    ring = anonymous(6, [(n, (n + 1) % 6) for n in range(6)])
    triangles = anonymous(6, [(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)])
    assert ring != triangles
    assert ring == shuffled(ring, random.Random(1))
    assert triangles == shuffled(triangles, random.Random(1))


def test_many_like_pieces_do_not_stall_the_comparison():
    def rings(*sizes):
        starts = [sum(sizes[:count]) for count in range(len(sizes))]
        pairs = zip(starts, sizes, strict=True)
        return anonymous(
            sum(sizes), [(at + n, at + (n + 1) % size) for at, size in pairs for n in range(size)]
        )

    assert rings(*[3] * 8, 6, 6) != rings(*[3] * 10, 6)
    assert rings(*[3] * 8, 6, 6) == rings(6, *[3] * 8, 6)


links = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=3, max_size=3)


@given(links, links)
def test_equality_agrees_with_trying_every_renumbering(one, other):
    same = any(sorted((new[a], new[b]) for a, b in one) == sorted(other) for new in permutations(range(4)))
    assert (anonymous(4, one) == anonymous(4, other)) == same


def test_deep_graphs_are_compared_and_checked():
    graph = nested(1000)
    assert graph == shuffled(graph, random.Random(0))
    assert defects(graph) == []


def test_a_graph_prints_as_its_arcs_and_survives_pickling():
    assert str(pickle.loads(pickle.dumps(read(CLAIM)))) == CLAIM


def test_a_scope_stands_for_its_entry_word():
    graph = read("obj(say.@entry, :01)", "and:01(:02.@entry, go)", "agt:02(stay.@entry, she)")
    assert graph.words()[":01"].headword == "stay"


def test_bare_drops_the_restrictions():
    assert read("agt(eat(icl>do).@entry, boy(icl>male))").bare() == read("agt(eat.@entry, boy)")


@given(graphs())
def test_networkx_round_trip_loses_nothing(graph):
    back = Graph.from_networkx(graph.to_networkx())
    assert back == graph
    assert (back.nodes, back.scopes, back.id, back.text) == (graph.nodes, graph.scopes, graph.id, graph.text)


def test_a_network_needs_only_relations():
    network = nx.DiGraph([("eat", "boy", {"relation": "agt"})])
    network.nodes["eat"]["attributes"] = ["past", "entry"]
    graph = Graph.from_networkx(network)
    assert (str(graph), graph.entry) == ("agt(eat.@entry.@past, boy)", "eat")
    with pytest.raises(RecordError, match=r'"arcs\[0\].relation" is missing'):
        Graph.from_networkx(nx.DiGraph([("eat", "boy")]))


@pytest.mark.parametrize("text", [CLAIM, "[W] yes.@entry [/W]", "{unl}\n{/unl}"])
def test_well_formed_graphs_have_no_defects(text):
    assert defects(read(text)) == []


@pytest.mark.parametrize(
    ("text", "defect"),
    [
        ("agnt(eat.@entry, boy)", 'unknown relation "agnt"; did you mean "agt"?'),
        ("agt(eat.@entry.@passt, boy)", 'unknown attribute "@passt"; did you mean "@past"?'),
        ("agt(eat, boy)", "the top level has no @entry"),
        ("agt(eat.@entry, boy.@entry)", "the top level has more than one @entry: eat, boy"),
        ("obj(say.@entry, :01) agt:01(go, she)", "scope :01 has no @entry"),
        (
            "agt(eat.@entry, boy) mod(car, new)",
            "the graph falls into 2 disconnected parts, which hold eat, car",
        ),
        ("agt(eat.@entry, boy) agt(eat, boy)", "agt(eat, boy) is written 2 times"),
        ("obj(say.@entry, :01)", 'obj(say, "") has an end that is neither a word nor a scope with arcs'),
        ("{unl}\n;error: no parse\n{/unl}", "no parse"),
    ],
)
def test_each_defect_is_named(text, defect):
    assert defects(read(text)) == [defect]


def test_ids_that_name_nothing_are_defects():
    assert defects(Graph((Node("1", "a"),), arcs=(Arc("agt", "1", "2"),))) == [
        'no node or scope has the id "2"'
    ]
    loop = Graph(scopes=(Scope(":01", None, (), ":02"), Scope(":02", None, (), ":01")))
    assert defects(loop) == ['scopes enclose each other: ":02", ":01"']
