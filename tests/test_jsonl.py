import json
from dataclasses import astuple

import pytest
from graphs import CLAIM, damaged, graphs, nested, read
from hypothesis import given

from unlgen import writers
from unlgen.errors import RecordError
from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.readers import jsonl

SAY = Graph(
    (
        Node(
            "2",
            "say",
            "icl>express>do",
            ("entry", "past"),
            (5, 9),
            None,
            {"past": "past-tense"},
            "say%2:32:00::",
        ),
        Node("5", "leave", "", ("entry",), None, ":01"),
    ),
    (Scope(":01", "5", ("not",), None, {"not": "negation"}),),
    (Arc("obj", "2", ":01", None, "clause-complement"),),
    "2",
    lang="en",
    text="Mary said that she left.",
    fallbacks=1,
)


def test_a_record_has_the_documented_keys():
    line = writers.dumps([SAY], "jsonl")
    record = json.loads(line)
    assert jsonl.recognises(line)
    assert list(record) == "id lang text error entry fallbacks confidence nodes scopes arcs".split()
    assert record["nodes"][0] == {
        "id": "2",
        "headword": "say",
        "uw": "say(icl>express>do)",
        "attributes": ["entry", "past"],
        "span": [5, 9],
        "scope": None,
        "rules": {"past": "past-tense"},
        "sense": "say%2:32:00::",
    }
    assert record["scopes"] == [
        {"id": ":01", "entry": "5", "attributes": ["not"], "scope": None, "rules": {"not": "negation"}}
    ]
    assert record["arcs"] == [
        {
            "relation": "obj",
            "source": "2",
            "target": ":01",
            "scope": None,
            "rule": "clause-complement",
            "confidence": None,
        }
    ]
    assert astuple(jsonl.decode(line)) == astuple(SAY)


@given(graphs())
def test_writing_then_reading_loses_nothing(graph):
    ((_, line),) = jsonl.split(writers.dumps([graph], "jsonl").encode().decode().splitlines())
    assert astuple(jsonl.decode(line)) == astuple(graph)


def test_a_record_needs_only_nodes_and_arcs():
    graph = jsonl.decode(
        '{"nodes": [{"id": 1, "headword": "yes", "attributes": ["entry"]}], "arcs": [], "new": 1}'
    )
    assert (graph, graph.entry, graph.id) == (read("[W] yes.@entry [/W]"), "1", "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"nodes": [', "not a line of JSON: expecting value at column 12"),
        ("[]", "the record should be a JSON object"),
        ('{"nodes": [{"id": "1"}], "arcs": []}', '"nodes[0].headword" is missing'),
        ('{"nodes": [{"id": "1", "headword": "a", "uw": "b"}], "arcs": []}', 'must be its "headword"'),
        ('{"nodes": [{"id": "1", "headword": "a", "attributes": ["@pl"]}], "arcs": []}', 'without an "@"'),
        ('{"nodes": [], "arcs": [{"relation": "agt", "source": "1", "target": "1"}]}', 'has the id "1"'),
        ("[" * 100_000, "nested too deeply"),
        (writers.dumps([nested(1001)], "jsonl"), "1,000 levels"),
    ],
    ids=range(8),
)
def test_errors_name_the_fault(line, message):
    with pytest.raises(RecordError) as raised:
        jsonl.decode(line)
    assert message in raised.value.message


@given(damaged(writers.dumps([read(CLAIM)], "jsonl")))
def test_damage_gives_a_located_error_or_a_usable_graph(line):
    try:
        graph = jsonl.decode(line)
    except RecordError as error:
        assert error.line == 1
    else:
        assert read(str(graph)) == graph
