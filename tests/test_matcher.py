"""Conditions try every binding, and agree with a search through all of them."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unlgen import Arc, Converter, Graph, Node, Parse, Token
from unlgen.authoring import Search, explain, why_not
from unlgen.matching import AllOf, AnyOf, At, Bind, Follow, Maybe, Not, Same
from unlgen.matching import Test as Has
from unlgen.query.matcher import GRAPHS, IndexedGraph

BARN = Parse(
    [
        Token("The", "the", "DET", head=4, label="det"),
        Token("old", "old", "ADJ", head=4, label="amod"),
        Token("red", "red", "ADJ", head=4, label="amod"),
        Token("barn", "barn", "NOUN", head=5, label="nsubj"),
        Token("burned", "burn", "VERB", head=0, label="root"),
    ],
    "ud",
)
AFTER_OLD = "has: [{function: ADJUNCT, as: a}, {lemma: old, next: {is: a}}]"


@pytest.mark.parametrize(
    ("word", "found"),
    [
        (AFTER_OLD, 1),
        (f"not: {{{AFTER_OLD}}}", 0),
        ("has: {function: ADJUNCT, as: a}, previous: {is: a}", 1),
        ("has: {function: ADJUNCT, as: a}, lacks: {lemma: old, is: a}", 1),
        ("has: [{any: [{lemma: old, as: a}, {lemma: red, as: a}]}, {lemma: old, next: {is: a}}]", 1),
        ("has: [{function: ADJUNCT, as: a}, {lemma: red, next: {is: a}}]", 0),
    ],
)
def test_a_condition_tries_each_word_that_fits_a_name(word, found):
    assert len(Search(f"{{word: {{lemma: barn, {word}}}}}", Converter()).matches(BARN)) == found


def test_actions_and_explanations_get_the_word_that_the_matcher_ends_with(tmp_path):
    (tmp_path / "rules.yaml").write_text(
        f"- {{id: inner, when: {{word: {{lemma: barn, {AFTER_OLD}}}}}, then: a.@emphasis}}"
    )
    converter = Converter(rules=tmp_path)
    explanation = explain(converter, BARN)
    assert [node.headword for node in explanation.graph.nodes if "emphasis" in node.attributes] == ["red"]
    assert '"red" is a' in explanation.attributes["3", "emphasis"].conditions
    assert why_not(converter, BARN, "inner")[0].why == "it fired"


def test_a_rules_text_stays_data():
    hostile = """{word: {has: {as: "a'); raise SystemExit('", lemma: "{0}\\"]\\n"}}}"""
    assert Search(hostile, Converter()).matches(BARN) == []


ENDS = ("source", "target")
VARIABLES = ("x", "y")
HEADWORD = st.builds(Has, st.just("headword"), st.tuples(st.sampled_from("ab")), st.booleans())


def _about_a_node(leaves):
    return st.recursive(
        leaves,
        lambda inner: (
            st.builds(Not, inner)
            | st.builds(AllOf, st.tuples(inner, inner))
            | st.builds(AnyOf, st.tuples(inner, inner))
            | st.builds(At, st.sampled_from(VARIABLES), inner)
        ),
        max_leaves=5,
    )


def _holds(condition, node, bound):
    match condition:
        case Has(_, values, negated):
            return (node.headword in values) != negated
        case Same(variable):
            return node is bound[variable]
        case Not(inner):
            return not _holds(inner, node, bound)
        case At(variable, inner):
            return _holds(inner, bound[variable], bound)
    return (all if isinstance(condition, AllOf) else any)(_holds(x, node, bound) for x in condition.parts)


def _arc(first, second):
    graph = Graph((Node("1", first), Node("2", second)), (), (Arc("agt", "1", "2"),))
    return graph.arcs[0], graph.nodes, {"graph": IndexedGraph(graph)}


@given(
    st.text("ab", min_size=2, max_size=2),
    _about_a_node(HEADWORD | st.builds(Same, st.sampled_from(VARIABLES))),
)
def test_the_solutions_are_the_bindings_under_which_the_condition_holds(headwords, about_source):
    arc, nodes, bindings = _arc(*headwords)
    either_end = [AnyOf(tuple(Follow(end, Bind(variable)) for end in ENDS)) for variable in VARIABLES]
    condition = AllOf((*either_end, Follow("source", about_source)))
    expected = [(x, y) for x, y in product(nodes, nodes) if _holds(about_source, nodes[0], {"x": x, "y": y})]
    assert [
        (each["x"], each["y"]) for each in GRAPHS.solutions(condition, {"x", "y"})(arc, bindings)
    ] == expected
    assert bool(GRAPHS.check(condition)(arc, bindings)) == bool(expected)


@pytest.mark.parametrize(("headword", "expected"), [("b", ["b"]), ("c", [None])])
def test_an_optional_part_binds_its_variable_or_leaves_it_empty(headword, expected):
    arc, _, bindings = _arc("a", "b")
    condition = Maybe(Follow("target", AllOf((Bind("x"), Has("headword", (headword,))))))
    assert [x["x"] and x["x"].headword for x in GRAPHS.solutions(condition, {"x"})(arc, bindings)] == expected
