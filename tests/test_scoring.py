import json
from dataclasses import replace
from itertools import permutations

import pytest
from click.testing import CliRunner
from graphs import CLAIM, graphs, plain, read, shuffled
from hypothesis import given
from hypothesis import strategies as st

from unlgen import dumps
from unlgen.cli import main
from unlgen.errors import UnlgenError
from unlgen.graph import Arc, Graph, Node
from unlgen.scoring import Tally, differences, facts, score, score_pair

GENERATED = "agt(word.@entry, he)\nobj(word.@entry, statement.@def)\nman(word.@entry, carefully)"
GOLD = GENERATED.replace("@entry", "@entry.@past")
randoms = st.randoms(use_true_random=False)


def f1s(system, gold, bare=False):
    scores = score_pair(system, gold, bare)
    return scores.partial_credit.f1, scores.arcs.f1, scores.attributes.f1


def test_the_example_on_the_slides():
    assert f1s(read(GENERATED), read(GOLD)) == pytest.approx((17 / 18, 1, 0.8))


@given(graphs(plain), randoms)
def test_any_graph_scores_exactly_one_against_itself(graph, random):
    other = shuffled(graph, random)
    assert f1s(other, graph) == (1, 1, 1)
    assert differences(graph, other) == []


@given(graphs(plain), graphs(plain), randoms)
def test_order_ids_and_repeated_arcs_change_no_score(system, gold, random):
    repeated = replace(system, arcs=system.arcs + system.arcs[:2])
    assert f1s(shuffled(repeated, random), shuffled(gold, random)) == f1s(system, gold)


@given(graphs(plain), graphs(plain))
def test_only_equal_graphs_have_no_differences(one, other):
    assert (differences(one, other) == []) == (one == other)


ends = st.tuples(st.sampled_from("ab"), st.sampled_from([(), ("pl",), ("def",), ("def", "pl")]))
arc_lists = st.lists(st.tuples(st.sampled_from(["agt", "obj"]), ends, ends), min_size=4, max_size=4)


@given(arc_lists, arc_lists)
def test_the_pairing_is_the_best_of_all(system, gold):
    def node(one, other):
        size = len(one[1]) + len(other[1])
        return ((one[0] == other[0]) + (2 * len(set(one[1]) & set(other[1])) / size if size else 1)) / 2

    def credit(order):
        pairs = zip(system, order, strict=True)
        return sum(((a[0] == b[0]) + node(a[1], b[1]) + node(a[2], b[2])) / 3 for a, b in pairs)

    def build(arcs):
        nodes = [Node(f"{n}.{e}", arc[e][0], "", arc[e][1]) for n, arc in enumerate(arcs) for e in (1, 2)]
        return Graph(tuple(nodes), arcs=tuple(Arc(arc[0], f"{n}.1", f"{n}.2") for n, arc in enumerate(arcs)))

    best = max(map(credit, permutations(gold)))
    assert score_pair(build(system), build(gold)).partial_credit.matched == pytest.approx(best)


def test_a_scope_matches_as_its_entry_word():
    scoped = read("obj(say.@entry, :01)", "agt:01(go.@entry, she)")
    assert f1s(scoped, read("obj(say.@entry, go.@entry)", "agt(go, she)"))[:2] == (1, 1)


def test_a_graph_of_one_node_is_one_arc():
    scores = score_pair(read("[W] yes.@entry [/W]"), read("[W] no.@entry [/W]"))
    assert (scores.partial_credit, scores.arcs) == (Tally(5 / 6, 1, 1), Tally(0, 1, 1))


def test_an_empty_graph_scores_nothing_against_arcs():
    report = score([Graph(error="no parse")], [read(GOLD)])
    assert (report.partial_credit.precision, report.partial_credit.recall, report.failed) == (0, 0, 1)


def test_bare_compares_headwords():
    system, gold = read("plc(live(icl>be), New_york)"), read("plc(live(icl>do), New York(iof>city))")
    assert (f1s(system, gold)[1], f1s(system, gold, bare=True)[1]) == (0, 1)
    assert differences(gold, system, bare=True) == []


def test_differences_name_each_change():
    gold = read("agt(eat.@entry.@past, boy)", "ins(eat, spoon)", "man(eat, fast)")
    system = read("agt(eat.@entry, boy.@pl)", "ptn(eat, spoon)", "tim(eat, now)")
    system = replace(system, arcs=tuple(arc._replace(rule=f"{arc.relation}-rule") for arc in system.arcs))
    assert [(d.kind, str(d), d.rule) for d in differences(gold, system)] == [
        ("relabelled", "~ ins(eat, spoon) -> ptn(eat, spoon)", "ptn-rule"),
        ("missing", "- man(eat, fast)", None),
        ("extra", "+ tim(eat, now)", "tim-rule"),
        ("missing", "- eat.@past", None),
        ("extra", "+ boy.@pl", None),
    ]


def test_graphs_that_differ_only_in_structure_still_differ():
    (difference,) = differences(
        read("agt(wash, he) obj(wash, he)"), read("agt(wash, he:01) obj(wash, he:02)")
    )
    assert difference.kind == "restructured"


def test_facts_point_back_into_their_graph():
    fact = facts(read(CLAIM), bare=True)[1]
    assert (str(fact), fact.ids) == ("obj(claim, compose)", ("1", ":01"))


def test_a_corpus_has_a_table_confusions_and_a_repeatable_interval():
    system = [read(GOLD.replace("agt", "aoj")), read(GOLD)] * 10
    report = score(system, [read(GOLD)] * 20)
    assert report.arcs == Tally(50, 60, 60)
    assert (report.relations["agt"], report.relations["aoj"]) == (Tally(10, 10, 20), Tally(0, 10, 0))
    assert report.confusions == {("agt", "aoj"): 10}
    low, high = report.interval("arcs")
    assert 2 / 3 < low < report.arcs.f1 < high < 1
    assert report.interval("arcs") == (low, high)


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ([Graph(id="a")], 'the system file ends after 1 record, but the gold file goes on with id "b"'),
        ([Graph(id="a"), Graph(id="c")], 'record 2 differs between the files: the system has id "c"'),
        ([Graph(id="a", text="He ran.")], 'record 1 .* has id "a" \\("He ran."\\) and the gold has'),
    ],
)
def test_unequal_files_are_an_error_that_names_the_first_mismatch(system, message):
    with pytest.raises(UnlgenError, match=message):
        score(system, [Graph(id="a", text="I can't."), Graph(id="b")])


def test_the_same_text_pairs_records_whatever_their_ids_and_spacing():
    assert score([Graph(id="1", text="I ca n't .")], [Graph(id="a", text="I can’t.")]).arcs.f1 == 1


@pytest.fixture
def run(tmp_path):
    def run(system, gold, *options):
        paths = [tmp_path / "system", tmp_path / "gold"]
        for path, text in zip(paths, (system, gold), strict=True):
            path.write_text(text, "utf-8")
        return CliRunner().invoke(main, ["score", *map(str, paths), *options])

    return run


def test_the_command_prints_the_partial_credit_and_the_differences(run):
    result = run(f"[unl:76]\n{GENERATED}\n[\\unl]\n", f"[unl:76]\n{GOLD}\n[\\unl]\n", "--by-sentence")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert {
        "[76]",
        "- word.@past",
        "partial-credit arcs 0.944 0.944 0.944",
        "agt 1.000 1.000 1.000 1 1",
    } <= set(lines)


def test_the_command_writes_json_and_reads_any_format(run):
    system = dumps([read(GOLD.replace("agt", "aoj").replace("he", "he(icl>man)"))], "jsonl")
    report = json.loads(run(system, GOLD, "--json", "--by-sentence", "--uw", "bare").stdout)
    assert report["arcs"]["f1"] == pytest.approx(2 / 3)
    assert report["confusions"] == [{"gold": "agt", "system": "aoj", "count": 1}]
    assert report["by_sentence"][0]["differences"] == [
        {"kind": "relabelled", "gold": "agt(word, he)", "system": "aoj(word, he)", "rule": None}
    ]


def test_the_command_reports_broken_records_and_unequal_files(run):
    broken = run("{unl}\nagt(word\n{/unl}", GOLD)
    assert broken.exit_code == 1
    assert 'system:2: "agt(" is never closed' in broken.stderr
    for system, gold in ((GOLD, f"{GOLD}\n\n{GOLD}"), ("", "")):
        result = run(system, gold)
        assert (result.exit_code, result.stdout) == (2, "")


def tree(attachment, label):
    rows = [
        ("Ana", "Ana", "PROPN", "NNP", 2, "nsubj"),
        ("saw", "see", "VERB", "VBD", 0, "root"),
        ("boats", "boat", "NOUN", "NNS", 2, "obj"),
        ("with", "with", "ADP", "IN", 5, "case"),
        ("sails", "sail", "NOUN", "NNS", attachment, label),
    ]
    return "".join(
        f"{n}\t{form}\t{lemma}\t{upos}\t{xpos}\t_\t{head}\t{relation}\t_\t_\n"
        for n, (form, lemma, upos, xpos, head, relation) in enumerate(rows, 1)
    )


def test_sequences_of_two_parses_are_scored_by_construction(run):
    parses = tree(2, "obl"), tree(3, "nmod")
    report = json.loads(run(*parses, "--srs", "--json").stdout)
    assert report["sequences"]["f1"] == pytest.approx(2 / 3)
    assert {name: tally["f1"] for name, tally in report["constructions"].items()} == {
        "subject": 1,
        "object": 1,
        "marked phrase": 0,
    }
    assert (
        "  - {boats, with, sails}\n  + {saw, with, sails}\n" in run(*parses, "--srs", "--by-sentence").stdout
    )
