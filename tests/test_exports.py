import re
from collections import Counter
from dataclasses import replace

import networkx as nx
import penman
import penman.constant
import rdflib
from graphs import CLAIM, graphs, nested, read
from hypothesis import given, settings
from networkx.readwrite.graphml import GraphMLReader

from unlgen import writers
from unlgen.graph import Graph

UNL = rdflib.Namespace("urn:unlgen:schema#")


def export(graphs, format):
    return writers.dumps(graphs, format).encode().decode()


def arcs(graph):
    uws = {node.id: node.uw for node in graph.nodes}
    return Counter((arc.relation, uws.get(arc.source), uws.get(arc.target)) for arc in graph.arcs)


def unquoted(text):
    return penman.constant.evaluate(text) if text[:1] == '"' == text[-1:] else text


def penman_arcs(loaded):
    uws = {name: unquoted(concept) for name, _, concept in loaded.instances() if concept != "unl-scope"}
    return Counter(
        (role[1:].partition(".")[0], uws.get(source), uws.get(target))
        for source, role, target in loaded.edges()
        if role not in (":entry", ":part", ":member")
    )


def test_penman_hangs_from_the_entry_and_turns_arcs_round():
    graph = read("aoj(new, car)", "obj(buy.@entry, car)")
    assert export([graph], "penman").split() == [
        "(n3",
        "/",
        "buy",
        ":attribute",
        "@entry",
        ":obj",
        "(n2",
        "/",
        "car",
        ":aoj-of",
        "(n1",
        "/",
        "new)))",
    ]


@given(graphs())
def test_penman_loads_every_arc_and_the_text(graph):
    loaded, _ = penman.loads(export([graph, Graph()], "penman"))
    assert penman_arcs(loaded) == arcs(graph)
    assert {key: unquoted(value) for key, value in loaded.metadata.items()} == {
        key: value for key, value in {"id": graph.id, "lang": graph.lang, "snt": graph.text}.items() if value
    }


def test_penman_loads_a_graph_deeper_than_its_stack():
    graph = nested(1000)
    assert penman_arcs(penman.decode(export([graph], "penman"))) == arcs(graph)


def in_xml(text):
    return re.sub("[\x00\ud800]", "\ufffd", text)


@given(graphs())
def test_networkx_loads_graphml_as_an_equal_graph(graph):
    network, _ = GraphMLReader()(string=export([graph, Graph()], "graphml"))
    nodes = tuple(
        n._replace(headword=in_xml(n.headword), restriction=in_xml(n.restriction)) for n in graph.nodes
    )
    back = Graph.from_networkx(network)
    assert back == replace(graph, nodes=nodes)
    assert (back.id, back.text) == (in_xml(graph.id), in_xml(graph.text))


def test_graphml_ids_are_unique_across_records(tmp_path):
    path = tmp_path / "graphs.graphml"
    path.write_text(export([replace(read(CLAIM), id=id) for id in ("a b", "a_b")], "graphml"), "utf-8")
    first, second = GraphMLReader()(path=path)
    assert not set(first) & set(second)
    assert Graph.from_networkx(nx.read_graphml(path)) == read(CLAIM)


@settings(max_examples=50)
@given(graphs())
def test_rdflib_loads_turtle_with_the_text_intact(graph):
    store = rdflib.Graph().parse(data=export([graph], "turtle"), format="turtle")
    texts = [graph.text, *(node.uw for node in graph.nodes)]
    found = [str(value) for _, key, value in store if key in (UNL.text, UNL.uw)]
    assert sorted(found) == sorted(text.replace("\ud800", "\ufffd") for text in texts)
    assert len(list(store.subjects(rdflib.RDF.type, rdflib.RDF.Statement))) == len(graph.arcs)


def test_turtle_records_with_one_id_stay_apart_and_answer_queries():
    store = rdflib.Graph().parse(
        data=export([read(CLAIM), read("agt(eat.@entry, boy)")], "turtle"), format="turtle"
    )
    agents = store.query(
        "SELECT ?verb ?agent { [ unl:headword ?verb ] relation:agt [ unl:headword ?agent ] }"
    )
    assert sorted((str(verb), str(agent)) for verb, agent in agents) == [
        ("claim", "Mary"),
        ("compose", "she"),
        ("eat", "boy"),
    ]
