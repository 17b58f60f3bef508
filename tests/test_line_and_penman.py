"""Graphs for sequence models: one on a line, or PENMAN, and back."""

import random
from dataclasses import replace

import penman
import pytest
from commands import unlgen as command
from graphs import CLAIM, damaged, graphs, nested, read, shuffled
from hypothesis import given
from hypothesis import strategies as st

import unlgen

SHARED = read(
    "agt(try.@entry.@past, she)",
    "obj(try.@entry.@past, :01)",
    "agt:01(turn off.@entry, she)",
    "obj:01(turn off.@entry, lamp.@def)",
    "obj:01(buy.@past, lamp.@def)",
    "agt:01(buy.@past, Tom)",
)
SHARED_LINE = "try @past :agt she #1 :obj [turn off :agt #1 :obj (lamp @def :obj-of (buy @past :agt Tom))]"


def back(graph, format):
    [again] = unlgen.loads(unlgen.dumps(graph, format), format)
    assert again.error is None
    return again


def test_a_line_has_scopes_shared_words_and_turned_arcs():
    assert unlgen.dumps(SHARED, "line") == SHARED_LINE + "\n"


@given(graphs())
def test_any_graph_reads_back_from_a_line(graph):
    assert unlgen.dumps(graph, "line").count("\n") == 1
    assert back(graph, "line") == graph


@given(graphs())
def test_any_graph_reads_back_from_penman(graph):
    again = back(graph, "penman")
    assert again == graph
    assert (again.text, again.lang) == (graph.text, graph.lang)


@pytest.mark.parametrize("format", ["line", "penman"])
def test_a_deep_graph_reads_back(format):
    assert back(nested(900), format) == nested(900)


def test_a_line_does_not_depend_on_ids_or_order():
    twins = read("agt(see.@entry, dog:01)", "mod(dog:01, cat:01)", "mod(dog:01, cat:02)", "mod(cat:02, big)")
    for graph in (SHARED, twins):
        lines = {unlgen.dumps(shuffled(graph, random.Random(seed)), "line") for seed in range(20)}
        assert len(lines) == 1


def test_a_model_may_space_a_line_as_it_likes():
    line = (
        "claim ( icl > assert > do )@past:agt Mary(iof>person) :obj[ compose(icl>write>do) @complete @past "
    )
    line += ":obj (poem(icl>literary  composition>thing) @indef ) :agt  she ]"
    assert unlgen.loads(line, "line") == [read(CLAIM)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("eat :agt", "a word is missing after :agt"),
        ("eat :agt (boy :mod big", '")" is missing'),
        ("eat :agt boy]", '"]" closes nothing'),
        ("eat @past boy", "column 11: a relation such as :agt is missing"),
        ("eat :agt #2", "#2 stands for no word"),
        ("eat #1 :agt boy #1", "#1 is given to two words"),
        ("eat :agt @pl", "@pl must follow a word"),
        ("eat :obj " + "[a :obj " * 2000 + "b" + "]" * 2000, "nested too deeply"),
    ],
)
def test_a_malformed_line_fails_alone(line, message):
    first, broken, empty, last = unlgen.loads(f"{SHARED_LINE}\n{line}\n\n{SHARED_LINE}\n", "line")
    assert (first, empty, last) == (SHARED, unlgen.Graph(), SHARED)
    assert message in broken.error


@pytest.mark.parametrize(
    "broken",
    [
        "(a / eat :agt (b / boy)",
        "(a / eat :agt (b / boy))) :obj (c / pie))",
        "(a / eat :agt z)",
        "(a / eat :agt (a / boy))",
        "(a / eat :entry (b / boy))",
        "(a / eat :agt)",
    ],
)
def test_malformed_penman_fails_alone(broken):
    whole = unlgen.dumps(SHARED, "penman")
    assert [x.error is None for x in unlgen.loads(f"{whole}{broken}\n{whole}")] == [True, False, True]


@given(st.data(), st.sampled_from(["line", "penman"]))
def test_damage_gives_a_failed_record_or_a_usable_graph(data, format):
    for graph in unlgen.loads(data.draw(damaged(unlgen.dumps(SHARED, format))).replace("\0", ""), format):
        unlgen.dumps(graph)


def test_penman_may_stand_on_one_line():
    assert unlgen.loads(penman.encode(penman.decode(unlgen.dumps(SHARED, "penman")), indent=None)) == [SHARED]


def test_a_model_s_lines_are_scored_against_gold_with_other_ids(tmp_path):
    gold = [replace(SHARED, id=id, text="She tried.", lang="en") for id in ("a", "b")]
    (tmp_path / "gold.unl").write_text(unlgen.dumps(gold))
    (tmp_path / "model.txt").write_text(f"{SHARED_LINE}\ntry @past :agt (she\n")
    result = command("score", tmp_path / "model.txt", tmp_path / "gold.unl")
    assert result.exit_code == 1
    assert "model.txt:2: column 20" in result.stderr
    with pytest.warns(UserWarning, match="model.txt:2"):
        report = unlgen.score(tmp_path / "model.txt", gold)
    assert (report.arcs.precision, report.arcs.recall) == (1, 0.5)
