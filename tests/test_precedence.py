"""A rule author is obeyed, or is told why not."""

import io

import pytest
from commands import arcs, conllu, unlgen

from unlgen import Converter, read
from unlgen.errors import UnlgenWarning

WILL_GO = conllu("She she PRON PRP 3 nsubj", "will will AUX MD 3 aux", "go go VERB VB 0 root")
TURNS_OFF = conllu(
    "She she PRON PRP 2 nsubj",
    "turned turn VERB VBD 0 root",
    "off off ADP RP 2 compound:prt",
    "lamps lamp NOUN NNS 2 obj",
)


@pytest.fixture
def rules(tmp_path):
    def save(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path

    return save


def convert(sentence, folder=(), lang="en"):
    [parse] = read(io.StringIO(sentence))
    return Converter(lang, rules=folder, uw="bare").convert(parse)


def test_a_feature_that_a_users_rule_set_stays_for_the_step(rules):
    assert "go.@entry.@future" in str(convert(WILL_GO))
    mine = rules("- {id: mine, step: verb-groups, when: {word: {lemma: go}}, then: 'set(word, tense=past)'}")
    assert "go.@entry.@past" in str(convert(WILL_GO, mine))


def test_a_word_that_a_users_rule_placed_is_not_merged_away(rules):
    assert "obj(turn off, lamp)" in arcs(convert(TURNS_OFF))
    mine = rules("- {id: mine, step: units, when: {word: {lemma: off}}, then: 'relabel(link, ADJUNCT)'}")
    assert {"obj(turn, lamp)", "man(turn, off)"} <= arcs(convert(TURNS_OFF, mine))


@pytest.mark.parametrize(
    ("key", "marked"), [("precedes", ["she"]), ("follows", ["lamp"])], ids=lambda value: str(value)
)
def test_a_condition_can_ask_for_the_order_of_two_words(rules, key, marked):
    when = f"{{function: [SUBJ, OBJ], dependent: {{{key}: head}}}}"
    graph = convert(TURNS_OFF, rules(f"- {{id: mine, when: {when}, then: dependent.@emphasis}}"))
    assert [node.headword for node in graph.nodes if "emphasis" in node.attributes] == marked


@pytest.mark.parametrize(
    "overlay",
    [
        "disable: particle-of-other-words",
        "- {id: particle-of-other-words, when: {function: PRT}, then: 'merge(head, dependent)'}",
    ],
)
def test_an_overlay_that_names_an_english_rule_does_not_block_korean(rules, overlay):
    sentence = conllu("철수 철수 PROPN _ 2 nsubj", "잤다 자다 VERB _ 0 root")
    with pytest.warns(UnlgenWarning, match='mine.yaml:1: "particle-of-other-words" is a rule of --lang en'):
        Converter("ko", rules=rules(overlay))
    result = unlgen("convert", "--lang", "ko", "--rules", rules(overlay), stdin=sentence)
    assert result.exit_code == 0
    assert "has no effect here" in result.stderr


def test_a_lexical_feature_that_a_rule_set_outlasts_the_choice_of_a_sense(rules):
    assert "agt(go, she)" in arcs(convert(WILL_GO))
    mine = rules(
        "- {id: mine, step: verb-groups, when: {word: {lemma: go}}, then: 'set(word, verb_type=be)'}"
    )
    assert "aoj(go, she)" in arcs(convert(WILL_GO, mine))


@pytest.mark.parametrize(
    "earlier",
    ["", "- {id: one, when: {function: ROOT}, step: units, then: 'add(word, ADJUNCT, soon, ADV)'}\n"],
)
def test_a_word_that_could_not_be_added_is_no_other_word(rules, earlier):
    above_the_root = "add(head, ADJUNCT, often, ADV); set(new, neg=yes)"
    mine = rules(f"{earlier}- {{id: two, when: {{function: ROOT}}, step: units, then: '{above_the_root}'}}")
    graph = convert(WILL_GO, mine)
    assert "agt(go, she)" in arcs(graph)
    assert "@not" not in str(graph)
