"""Queries with variables: what they match, and what they say of each match."""

import random
from functools import cache

import networkx as nx
import pytest
from graphs import nested, read

import unlgen
from unlgen import Arc, Graph, Node, UnlgenError
from unlgen.authoring.search import like

FLAGS = ("negated", "asked", "modal", "reported")
WHO = "agt($v, $who); obj($v, $whom)"

converted = cache(unlgen.convert)


def found(query, source, **options):
    """Return the variables' words of each match, in a sentence or a graph."""
    rows = unlgen.find(query, converted(source) if isinstance(source, str) else source, **options)
    return sorted(" ".join(str(x) for x in list(row.values())[4:-5]) for row in rows)


@pytest.mark.parametrize("seed", range(150))
def test_the_matcher_agrees_with_networkx(seed):
    choose = random.Random(seed).choice
    relations, words = ["agt", "obj", "mod"], ["a", "b"]
    network, pattern = nx.MultiDiGraph(), nx.MultiDiGraph()
    network.add_nodes_from((str(n), {"word": choose(words)}) for n in range(choose(range(3, 8))))
    for _ in range(choose(range(4, 22))):
        network.add_edge(choose(list(network)), choose(list(network)), choose(relations))
    for _ in range(choose(range(1, 4))):
        pattern.add_edge(choose("wxyz"), choose("wxyz"), choose(relations))
    limits = {name: choose(words) for name in pattern if choose([True, False, False])}
    nx.set_node_attributes(pattern, limits, "word")
    matcher = nx.isomorphism.MultiDiGraphMatcher(
        network,
        pattern,
        lambda node, wanted: wanted.get("word") in (None, node["word"]),
        lambda edges, wanted: edges.keys() >= wanted.keys(),
    )
    expected = [sorted((name, id) for id, name in x.items()) for x in matcher.subgraph_monomorphisms_iter()]

    graph = Graph(
        tuple(Node(id, word) for id, word in network.nodes(data="word")),
        arcs=tuple(Arc(relation, source, target) for source, target, relation in network.edges),
    )
    query = [f"{relation}(${source}, ${target})" for source, target, relation in pattern.edges]
    query += [f"${name} = {word}" for name, word in limits.items()]
    rows = unlgen.find("; ".join(query), graph, exact=True)
    assert sorted(sorted((name, x.id) for name, x in row.nodes.items()) for row in rows) == sorted(expected)


@pytest.mark.parametrize(
    "sentence",
    [
        "The company bought a mill.",
        "A mill was bought by the company.",
        "The company that bought a mill has failed.",
        "The mill that the company bought has burnt.",
        "The company promised to buy a mill.",
        "They persuaded the company to buy a mill.",
        "The company bought and closed a mill.",
    ],
)
def test_constructions_match_alike(sentence):
    assert found("agt(buy, $who); obj(buy, $what)", sentence) == ["company mill"]


ARREST = "The police and the army arrested the thief."
SALE = "Mary Jane Smith sold two red cars in Paris."


@pytest.mark.parametrize(
    ("query", "sentence", "expected"),
    [
        ("agt(arrest, police)", ARREST, ["agt(arrest, police)"]),
        ("agt(arrest, [army])", ARREST, ["agt(arrest, [army])"]),
        ("agt(arrest, [police])", ARREST, []),
        ("agt(arrest, [$x])", ARREST, ["army"]),
        (WHO, ARREST, ["arrest army thief", "arrest police thief"]),
        ("agt($v, $a); agt($v, $b)", ARREST, ["arrest army police", "arrest police army"]),
        ("agt($v, $who); *($v, *)", "The dog bit the boy.", ["bite dog"]),
        (WHO, "The boy cut himself.", ["cut boy boy"]),
        ("obj(say, $v); agt($v, $who)", "He said that she swam.", ["swim she"]),
        ("agt($v, Lee)", "Mr. Lee swam.", ["swim"]),
        ("agt(swim, $who)", "Mr. Lee swam.", ["Mr. Lee"]),
        ("agt($v = buy|SELL @past, $who ~ smith)", SALE, ["sell Mary Jane Smith"]),
        ("agt($v, ~Jane Smith)", SALE, ["sell"]),
        ("agt($v, ~Mary Smith|Smit)", SALE, []),
        ("agt($v, Smith)", SALE, []),
        ("obj($v, $what); $what < automobile; $what @pl -@def", SALE, ["sell car"]),
        ("obj($v, $what.@def)", SALE, []),
        ("*($v, $where < city)", SALE, ["sell Paris"]),
        ("obj($v, car(icl>motor vehicle>thing))", SALE, ["sell"]),
        ("obj($v, $x = car%1:06:00:: @pl)", SALE, ["sell car"]),
        ("obj($v, car%1:06:01::)", SALE, []),
        ("obj($v, $x); ?qua($x, $n); ?tim($v, $when)", SALE, ["sell car 2 None"]),
        ("obj($v, $x); ?mod($x, $m); $m = blue", SALE, ["sell car None"]),
        ("obj($v, $x); -mod($x, red)", SALE, []),
        ("obj($v, $x); -tim($v, $when); -$x < person; -lorry", SALE, ["sell car"]),
        ("agt(<kill, $who < person); obj(<kill, $what < animal)", "The hunter shot a deer.", ["hunter deer"]),
        ("agt(<kill, $who < person); obj(<kill, $what < animal)", "The hunter fed a deer.", []),
        ("agt($v, <person); obj($v, <person)", "The nurse hit him.", ["hit"]),
        ("con($v, $c @although)", "Although he trained, he lost.", ["lose train"]),
    ],
)
def test_queries(query, sentence, expected):
    assert found(query, sentence) == expected


def test_an_exact_query_takes_the_graph_as_it_is():
    assert found("agt(arrest, police)", ARREST, exact=True) == []
    assert found(WHO, ARREST, exact=True) == ["arrest [army] thief"]


@pytest.mark.parametrize("format", ["unl", "line"])
def test_classes_need_no_sense_keys(format):
    graphs = unlgen.loads(unlgen.dumps(converted("The hunter shot a deer."), format), format)
    for graph in (graphs[0], graphs[0].bare()):
        assert found("agt($v < kill, <person); obj($v, <animal)", graph) == ["shoot"]


@pytest.mark.parametrize(
    ("sentence", "flags"),
    [
        ("Ann sold the car.", ""),
        ("Ann did not sell the car.", "negated"),
        ("Ann never sold the car.", "negated"),
        ("Nobody sold the car.", "negated"),
        ("Ann sold no cars.", "negated"),
        ("None of the dealers sold the car.", "negated"),
        ("Neither Ann nor Tom sold the car.", "negated"),
        ("Ann failed to sell the car.", "negated"),
        ("Ann managed to sell the car.", ""),
        ("Ann did not manage to sell the car.", "negated"),
        ("Ann left without selling the car.", "negated"),
        ("It is not true that Ann sold the car.", "negated"),
        ("Tom did not know that Ann sold the car.", ""),
        ("Tom is not happy because Ann sold the car.", ""),
        ("Tom did not like the car that Ann sold.", ""),
        ("Although Ann sold the car, she is poor.", ""),
        ("Tom denied that Ann sold the car.", "negated reported"),
        ("Tom did not say that Ann sold the car.", "negated reported"),
        ("Tom said that Ann sold the car.", "reported"),
        ('"Ann sold the car," he whispered.', "reported"),
        ("According to Tom, Ann sold the car.", "reported"),
        ("Tom said that Ann managed to sell the car.", "reported"),
        ("Ann was accused of selling the car.", "reported"),
        ("Ann is interested in selling the car.", "modal"),
        ("Ann got rich by selling the car.", ""),
        ("Did Ann sell the car?", "asked"),
        ("Did Ann manage to sell the car?", "asked"),
        ("Who bought the car that Ann sold?", ""),
        ("Ann may sell the car.", "modal"),
        ("Ann will sell the car.", "modal"),
        ("Ann wanted to sell the car.", "modal"),
        ("Perhaps Ann sold the car.", "modal"),
        ("Ann or Tom sold the car.", "modal"),
        ("If Ann sells the car, we walk.", "modal"),
        ("If it rains, Ann sells the car.", "modal"),
        ("Ann came to town to sell the car.", "modal"),
    ],
)
def test_only_what_is_asserted_is_a_fact(sentence, flags):
    rows = list(unlgen.find("obj(sell, $what); agt(sell, $who)", converted(sentence)))
    assert {" ".join(flag for flag in FLAGS if row[flag]) for row in rows} == {flags}
    assert bool(found("obj(sell, $what); agt(sell, $who)", sentence, facts=True)) == (not flags)


def test_a_flag_belongs_to_its_own_clause():
    graph = converted("Tom said that the key was not in the drawer.")
    assert [row["negated"] for row in unlgen.find("obj(say, *)", graph)] == [False]
    assert [(row["negated"], row["reported"]) for row in unlgen.find("plc(key, *)", graph)] == [(True, True)]


def test_a_deep_graph_is_searched_without_recursion():
    [row] = unlgen.find("obj($v, rain)", nested(900))
    assert row["reported"]


def test_a_query_by_example():
    query = like("Someone bought a company", unlgen.Converter())
    assert query == "agt($buy, $someone); obj($buy, $company); $buy < buy; $company < company"
    assert found(query, "Two companies were purchased by the bank.") == ["purchase bank company"]


@pytest.mark.parametrize(
    "sentence",
    [
        ARREST,
        SALE,
        "Thanks!",
        "He said that 3 of the $5 (cheap) C++ books weren't his.",
        "She washed and dried it.",
    ],
)
def test_a_sentence_is_like_itself(sentence):
    assert found(like(sentence, unlgen.Converter()), sentence)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("agt(, ); obj(, )", "put the query in single quotes"),
        ("agt($v, $who < persn)", 'unknown class "persn"'),
        ("agt($v, $a|$b)", "a variable stands alone"),
        ("agt($v, $who person)", "a variable stands alone"),
        ("agt($v, $who < person ~ Smith)", "one limit"),
        ("agt($v, $who), obj($v, $whom)", '";" between'),
        ("agt($v, $who) obj($v, $whom)", '";" between'),
        ("?agt($v, $who)", "must be there"),
        ("agt($v, $who); $whom < person", r"\$whom is in no arc"),
        ("agt($v, *); -obj($v, $x); -mod($x, *)", "only in forbidden"),
        ("; ".join(["agt($v, *)"] * 31), "the limit is 30"),
    ],
)
def test_a_bad_query_is_refused_at_once(query, message):
    with pytest.raises(UnlgenError, match=message):
        unlgen.find(query, "no such file")


STAR = read(*(f"mod(hub, w{number})" for number in range(40)))


@pytest.mark.parametrize("last", ["mod($h, $e)", "-mod($h, *)"])
def test_a_query_that_explodes_is_bounded(last):
    query = f"mod($h, $a); mod($h, $b); mod($h, $c); mod($h, $d); {last}"
    with pytest.warns(UserWarning, match="<graphs>:1: the query has .* name more words"):
        assert found(query, [STAR, read("mod(a, b)")]) == []
    with pytest.warns(UserWarning), pytest.raises(UnlgenError, match="the search has stopped"):
        found(query, [STAR] * 1000)
