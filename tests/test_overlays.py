"""A user's rules, laid over the built-in ones."""

import io

import pytest
from commands import arcs, conllu

from unlgen import Converter, RuleError, read
from unlgen.graph import defects

[EATS] = read(
    io.StringIO(
        conllu(
            "John John PROPN NNP 2 nsubj",
            "ate eat VERB VBD 0 root",
            "rice rice NOUN NN 2 obj",
            "on on ADP IN 5 case",
            "Monday Monday PROPN NNP 2 obl",
        )
    )
)


@pytest.fixture
def convert(tmp_path):
    def with_rules(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return Converter(rules=[tmp_path], uw="bare").convert(EATS)

    return with_rules


def test_a_users_rule_is_tried_first_and_yaml_keeps_on_a_word(convert):
    graph = convert("- id: mine\n  when: {marker: on}\n  then: dur(head, dependent)")
    assert [(arc.relation, arc.rule) for arc in graph.arcs if arc.rule == "mine"] == [("dur", "mine")]


def test_an_edit_is_seen_at_once(convert):
    for relation in ("dur", "scn"):
        graph = convert(f"- id: mine\n  when: {{marker: on}}\n  then: {relation}(head, dependent)")
        assert f"{relation}(eat, Monday)" in arcs(graph)


def test_a_rule_is_replaced_or_switched_off_by_its_id(convert):
    assert "@past" not in str(convert("disable: past-tense"))
    assert "eat.@entry.@complete" in str(
        convert("- {id: past-tense, when: {word: {tense: past}}, then: word.@complete}")
    )


def test_a_table_stands_for_a_rule_for_each_row(convert):
    graph = convert(
        "- id: mine\n  when: {function: $function}\n  then: $relation(head, dependent)\n"
        "  table: [{function: SUBJ, relation: cag}, {function: OBJ, relation: cob}]"
    )
    assert {"cag(eat, John)", "cob(eat, rice)"} <= arcs(graph)


def test_conditions_can_be_negated_and_look_at_other_dependents(convert):
    when = "{function: SUBJ, head: {%s: {function: OBJ, lemma: {not: bread}}}}"
    rule = f"- id: mine\n  when: {when}\n  then: cag(head, dependent)"
    assert "cag(eat, John)" in arcs(convert(rule % "has"))
    assert "agt(eat, John)" in arcs(convert(rule % "lacks"))


def test_a_relation_rule_can_add_a_node(convert):
    graph = convert('- id: mine\n  when: {marker: on}\n  then: tim(head, "day"); nam("day", dependent)')
    assert {"tim(eat, day)", "nam(day, Monday)"} <= arcs(graph)


def test_an_overlay_can_add_words(convert):
    assert "aoj(eat, John)" in arcs(convert("words: [{lemma: eat, pos: VERB, verb_type: be}]"))


def test_a_rule_that_writes_nothing_cannot_lose_a_word(convert):
    assert "obj(eat, rice)" in arcs(convert("- {id: mine, when: {function: OBJ}, then: nothing}"))


def test_last_resort_arcs_are_counted(convert):
    assert convert("").fallbacks == 0
    assert convert("disable: object").fallbacks == 1


@pytest.mark.parametrize(
    "action",
    [
        "move(head, dependent, OBJ)",
        "promote(dependent, OBJ)",
        "promote(head, OBJ)",
        "merge(dependent, head)",
        "merge(head, dependent, marker)",
        "replace(head, dependent)",
        "replace(dependent, head)",
        "share(head, dependent, SUBJ); unshare(link); unshare(head)",
        "adopt(dependent, head)",
        "scope(head); scope(dependent); promote(dependent, OBJ)",
        "add(dependent, OBJ, thing, NOUN); promote(new, MOD)",
        "relabel(head, CASE)",
    ],
)
def test_no_structure_rule_can_break_a_graph(convert, action):
    graph = convert(f"- id: mine\n  step: repairs\n  when: {{}}\n  then: {action}")
    assert defects(graph) == []


def test_a_fault_names_its_file_and_line(convert):
    with pytest.raises(RuleError, match=r'mine\.yaml:3: unknown relation "agent"'):
        convert("- id: mine\n  when: {function: SUBJ}\n  then: agent(head, dependent)")
