"""What notebooks and graph networks take from graphs."""

import json

import networkx as nx
import pytest
from graphs import CLAIM, graphs, read
from hypothesis import given

import unlgen
from unlgen.graph import arrays
from unlgen.graph.labels import ATTRIBUTES, RELATIONS

PINNED_EDGES = """
unknown entry member agt obj aoj ben ptn cag cob cao ins met man pur rsn con src gol plc plf plt via opl scn
frm to tim tmf tmt dur coo seq mod pos pof qua nam cnt per bas fmt and or int icl iof equ shd nxt
"""
PINNED_ATTRIBUTES = """
unknown entry past present future progress complete custom soon just yet begin continue end repeat
experience state ability obligation obligation-not need should may unreal certain probable possible grant
intention want wish def indef generic pl ordinal not untranslated topic contrast although emphasis qfocus
title passive interrogative confirmation imperative request invitation exclamation vocative polite respect
parenthesis square_bracket double_quote single_quote
"""


@pytest.mark.parametrize(
    ("pinned", "labels", "known", "room"),
    [
        (PINNED_EDGES, arrays.EDGE_LABELS, RELATIONS, 64),
        (PINNED_ATTRIBUTES, arrays.ATTRIBUTE_LABELS, ATTRIBUTES, 96),
    ],
    ids=["edges", "attributes"],
)
def test_label_ids_never_change(pinned, labels, known, room):
    """Trained models depend on them. Add a new label at the end, there and here."""
    assert labels == tuple(pinned.split())
    assert set(known) <= set(labels)
    assert len(labels) <= room
    assert (arrays.EDGE_TYPES, arrays.ATTRIBUTE_COLUMNS) == (64, 96)


def test_arrays_have_arcs_scopes_and_spans():
    text = "Mary said that he turned the lamp off."
    x = unlgen.convert(text).to_arrays()
    edges = {
        (x.headwords[source], arrays.EDGE_LABELS[label], x.headwords[target])
        for (source, target), label in zip(x.edge_index.T, x.edge_type, strict=True)
    }
    assert edges >= {
        ("say", "obj", ""),
        ("", "entry", "turn off"),
        ("", "member", "lamp"),
        ("say", "agt", "Mary"),
    }
    verb = x.headwords.index("turn off")
    assert [text[slice(*spans[verb])] for spans in (x.spans, x.particle_spans)] == ["turned", "off"]
    assert [arrays.ATTRIBUTE_LABELS[n] for n in x.attributes[verb].nonzero()[0]] == ["entry", "past"]
    assert x.spans[x.is_scope].tolist() == [[-1, -1]]


def test_an_empty_graph_has_arrays_of_the_same_shapes():
    x = unlgen.Graph().to_arrays()
    assert (x.attributes.shape, x.spans.shape, x.edge_index.shape) == ((0, 96), (0, 2), (2, 0))


def test_a_particle_beside_its_verb_is_in_the_span_and_one_apart_is_saved():
    assert unlgen.convert("He turned off the lamp.").nodes[1][4::4] == ((3, 13), None)
    [saved] = unlgen.loads(unlgen.dumps(unlgen.convert("He turned the lamp off."), "jsonl"))
    assert saved.nodes[1].particle_span == (19, 22)


def test_scope_edges_connect_a_network():
    assert not nx.is_weakly_connected(read(CLAIM).to_networkx())
    assert nx.is_weakly_connected(read(CLAIM).to_networkx(scope_edges=True))


@given(graphs())
def test_scope_edges_and_dictionaries_lose_nothing(graph):
    assert unlgen.Graph.from_networkx(graph.to_networkx(scope_edges=True)) == graph
    assert graph.to_dict() == json.loads(unlgen.dumps(graph, "jsonl"))


def test_triples():
    assert read(CLAIM).triples()[:2] == [("claim", "agt", "Mary"), ("claim", "obj", "[compose]")]


def test_rows_go_into_pandas():
    pandas = pytest.importorskip("pandas", reason="needs the test extra")
    frame = pandas.DataFrame(unlgen.find("agt($v, $who)", ["Dogs bark.", "Cats do not bark."]))
    assert list(frame.columns[:6]) == ["id", "file", "line", "origin", "v", "who"]
    assert frame[~frame.negated].who.tolist() == ["dog"]


def test_a_row_has_its_whole_graph(tmp_path):
    graph = unlgen.convert("Dogs bark.")
    (tmp_path / "a.jsonl").write_text(unlgen.dumps(graph, "jsonl"))
    [row] = unlgen.find("agt(bark, $who)", [tmp_path / "a.jsonl"])
    assert (row.graph.arcs, row.nodes["who"].span) == (graph.arcs, (0, 4))


def test_explain_score_and_loads():
    assert "subject-of-do-verb" in repr(unlgen.explain("The boy ate the apples."))
    assert unlgen.score(unlgen.loads(CLAIM), read(CLAIM), by_position=True).arcs.f1 == 1
    with pytest.raises(unlgen.UnlgenError, match="not as graphs"):
        unlgen.loads("Dogs bark.")


def test_a_missing_first_sentence_does_not_hide_the_others():
    for missing in (None, float("nan")):
        with pytest.warns(unlgen.UnlgenWarning, match="not a string"):
            assert [row["who"] for row in unlgen.find("agt(bark, $who)", [missing, "Dogs bark."])] == ["dog"]


def test_the_names_of_files_are_not_searched_as_sentences(tmp_path):
    (corpus := tmp_path / "corpus.txt").write_text("Dogs bark.")
    assert len(list(unlgen.find("agt(bark, *)", [corpus]))) == 1
    with pytest.raises(unlgen.UnlgenError, match="give it as a Path"):
        list(unlgen.find("agt(bark, *)", [str(corpus)]))
