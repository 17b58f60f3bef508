"""Broken rule files get messages that their authors can act on, all at once."""

import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Converter, RuleError
from unlgen.authoring import check_rules
from unlgen.cli import main
from unlgen.engine.loader import Loader
from unlgen.languages import installed_codes
from unlgen.support.resources import RULES

TREE = "penn: (S (NP (NNP John)) (VP (VBZ eats) (NP (NN rice)) (PP (IN with) (NP (DT a) (NN spoon)))))"


def rule(when="{marker: with}", then="met(head, dependent)", more="", id="mine"):
    return f"- id: {id}\n  when: {when}\n  then: {then}\n" + (f"  {more}\n" if more else "")


@pytest.fixture
def faults(tmp_path):
    def check(content):
        (tmp_path / "mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [f"{fault.line}: {fault.message}" for fault in check_rules([tmp_path]).faults]

    return check


BROKEN = [
    (rule().replace("when", "wen"), '2: unknown key "wen"; did you mean "when"?'),
    (rule("{head: {verbtype: do}}"), '2: unknown feature "verbtype"; did you mean "verb_type"?'),
    (rule("{dependant: {is_a: person}}"), '2: unknown key "dependant"; did you mean "dependent"?'),
    (rule("{noun: {is_a: person}}"), '2: unknown key "noun"; describe a word under "head:"'),
    (rule("{marker: {is: with}}"), '2: "marker" takes a value, a list such as [a, b], or {not: a}'),
    (rule("{marker: “with”}"), "2: “with” has curly quotes"),
    (rule("\n    marker = with"), '2: a condition is made of "feature: value" pairs, such as {marker: with}'),
    (rule("{head: {lemma: *}}"), '2: a value that starts with "*" needs quotes; to allow any value'),
    (rule("{marker: !with}"), '2: a value that starts with "!" needs quotes; to rule a value out'),
    (rule("\n    marker: !with"), '3: a value that starts with "!"'),
    (rule().replace("- ", "-"), "1: put a space after the dash"),
    (rule().replace("  ", "\xa0\xa0"), "2: this line is indented with no-break spaces"),
    (f"// mine\nrules:\n{rule()}", '1: a comment starts with "#"'),
    (rule(more="head: {pos: VERB}"), '4: unknown key "head"; the keys here are id, '),
    (rule("{marker: $m}", more="table:\n  - {m: by}\n  - {n: in}"), '6: this row has no "m"'),
    (rule("{marker: $m}"), '2: "$m" names a column, but the rule has no "table"'),
    (rule("{head: {pos: VREB}}"), '2: "VREB" is not a value of "pos"; did you mean "VERB"?'),
    (rule(then="agent(head, dependent)"), '3: unknown relation "agent"; did you mean "agt"?'),
    (rule(then="ins(head, dependant)"), '3: no word is named "dependant"; did you mean "dependent"?'),
    (rule(then="ins"), '3: cannot read the action "ins": write ins(head, dependent)'),
    (rule(then="ins(head)"), "3: a relation links two words"),
    (rule(then="word.@passt"), '3: "@passt" is not an attribute that a rule can give; did you mean "past"?'),
    (rule(then="@past"), '3: YAML does not let a value start with "@": write word.@past'),
    (rule(then="merge(head, dependent)"), '1: this rule needs a "step"; the steps are'),
    (rule(then="ins(head, dependent); word.@past"), "3: one rule cannot mix attributes and relations"),
    (rule("{dependent: {is_a: vehical}}"), '2: unknown class "vehical"; did you mean "vehicle"?'),
    (rule("{dependent: {class: monht}}"), '2: unknown class "monht"; did you mean "month"?'),
    (rule("{dependent: {class: vehicle}}"), '2: unknown class "vehicle"; write "is_a: vehicle"'),
    (rule("{marker: wiht}"), '2: unknown lemma "wiht"; did you mean "w'),
    (rule("{head: {lemma: devours}}"), '2: unknown lemma "devours"; this is a form of "devour"'),
    (rule("{head: {frame: V-OBJ-SUBJ}}"), '2: "V-OBJ-SUBJ" is not a frame'),
    (rule("\n    marker: with, by"), '3: unknown lemma "with, by"; a list needs square brackets: [with, by]'),
    (rule("\n    marker:"), '3: "marker" has no value'),
    (rule("{marker:with}"), '2: unknown feature "marker:with"; put a space after the colon'),
    (rule("{head: eat}"), '2: a condition is made of "feature: value" pairs, such as {lemma: eat}'),
    (rule("{lemma: eat}"), '2: "lemma" describes a word: put it inside "head:", "dependent:" or "word:"'),
    (rule("{marker: with"), '3: the "{" on line 2 is not closed'),
    (rule("{marker: with, marker: by}"), '2: "marker" is given twice, first on line 2'),
    (rule() + rule("{marker: by}"), '4: the id "mine" is already used at'),
    (rule(id="my rule"), '1: "id" must be one word'),
    (rule().replace("  then", "\tthen"), "3: YAML does not allow a tab here"),
    (rule().replace("  then", " then"), "3: this line is out of step"),
    (rule(more='doc: "with" names a tool'), "4: text that starts with a quotation mark"),
    (rule(more="doc: Note: a tool"), '4: line this key up with those above it or, if the ": " is part'),
    (rule().replace("- ", "  "), '1: a rule starts with a dash'),
    (rule(then="$r(head, dependent)", more="table:\n  - {r: insx}"), '5: unknown relation "insx"'),
    (rule(more="examples: John eats."), '4: an example is a sentence, "=>" and what the rule makes'),
    (rule("{function: DET}"), '1: "mine" can never fire: function words get no arcs'),
    ("disable: [last-resrot]", '1: no rule is called "last-resrot"; did you mean "last-resort"?'),
    ("words:\n- {lemma: zap, verb_typ: do}", '2: unknown key "verb_typ"; did you mean "verb_type"?'),
    ("words:\n- {sense: 'zap%9:99:99::', count: 1}", '2: "zap%9:99:99::" is not a sense of this word'),
    ("# caf\xe9\n".encode("latin-1"), "1: this is not UTF-8 text"),
]  # fmt: skip


@pytest.mark.parametrize(("content", "message"), BROKEN, ids=[message for _, message in BROKEN])
def test_one_slip_gets_one_message(faults, content, message):
    [fault] = faults(content)
    assert fault.startswith(message)


def test_all_faults_of_a_file_come_at_once(faults, tmp_path):
    found = faults(
        rule("{word: {tense: past}}", "@past", id="a")
        + rule("{marker: by, marker: by}", "inst(head, dependent)", "exmaples: x", id="b")
        + rule("{dependent: {is_a: vehical}}", id="c")
        + rule("{dependent: {is_a: vehical, num: pl}}", id="d")
    )
    assert [int(fault.partition(":")[0]) for fault in found] == [3, 5, 6, 7, 9, 11, 12]
    with pytest.raises(RuleError) as raised:
        Converter(rules=tmp_path)
    assert [fault.line for fault in raised.value.faults] == [3, 5, 6, 7]


@pytest.mark.parametrize(
    "content",
    [
        rule(then="[met(head, dependent)]"),
        rule().replace("\n", "\r\n").encode("utf-8-sig"),
        rule().encode("utf-16"),
        rule("{marker: [on, off], head: {neg: no}}"),
        rule("{head: {lemma: zorble}}") + "\n",
        "classes:\n  ';': [a]\n  //: [b]\n",
        "rules:\n# none yet\nwords:\n",
        "",
    ],
)
def test_files_as_people_save_them_are_fine(faults, tmp_path, content):
    (tmp_path / "words.yaml").write_text("words: [{lemma: zorble, pos: VERB}]")
    assert faults(content) == []


@pytest.mark.parametrize(
    ("first", "second", "is_hidden"),
    [
        ("{marker: [with, by]}", "{marker: with, head: {pos: VERB}}", True),
        ("{marker: {not: none}}", "{marker: with}", True),
        ("{any: [{marker: by}, {head: {has: OBJ}}]}", "{head: {has: {function: OBJ, num: pl}}}", True),
        ("{head: {lacks: {function: OBJ, num: pl}}}", "{head: {lacks: OBJ}}", True),
        ("{marker: with, head: {pos: VERB}}", "{marker: with}", False),
        ("{head: {lacks: OBJ}}", "{head: {lacks: {function: OBJ, num: pl}}}", False),
        ("{head: {is_a: {not: place}}}", "{head: {is_a: building}}", False),
    ],
)
def test_a_rule_that_an_earlier_one_hides(faults, first, second, is_hidden):
    found = faults(rule(first, id="wide") + rule(second, id="narrow"))
    assert [fault.startswith('4: "narrow" can never fire: "wide"') for fault in found] == [True] * is_hidden


def test_a_hidden_row(faults):
    table = "table:\n  - {m: [with, by]}\n  - {m: by}"
    assert faults(rule("{marker: $m}", more=table))[0].startswith('6: this row of "mine" can never fire')


@pytest.mark.parametrize(
    ("when", "then", "expected", "fault"),
    [
        ("{marker: with}", "met(head, dependent)", "met(eat, spoon); -ins(*, *)", None),
        ("{marker: with}", "met(head, dependent)", "ins(eat, spoon)", "found met(eat, spoon)"),
        ("{marker: with}", "met(head, dependent)", "obj(eat, rice)", "obj(eat, rice) is there, but"),
        ("{marker: with}", "met(head, dependent)", "eat.@present", "it names none of the relations"),
        ("{marker: by}", "obj(head, dependent)", "obj(eat, rice)", "marker must be by, but it is"),
        ("{marker: with}", "dependent.@emphasis", "spoon.@emphasis", None),
        ("{marker: with}", "dependent.@emphasis", "eat.@present", "@present is there, but"),
        ("{function: OBJ}", "merge(head, dependent)\n  step: units", "agt(eat rice, John)", None),
        ("{function: VOC}", "merge(head, dependent)\n  step: units", "agt(eat, John)", "did not fire"),
    ],
)
def test_an_example_passes_only_by_its_own_rule(faults, when, then, expected, fault):
    found = faults(rule(when, then, f"examples:\n    - {TREE} => {expected}"))
    assert [fault in each for each in found] == [True] * bool(fault), found


@pytest.mark.parametrize("lang", installed_codes())
def test_the_built_in_rules_have_examples_that_pass(lang):
    checked = check_rules(lang=lang)
    assert [str(fault) for fault in checked.faults] == []
    assert checked.examples >= checked.rules > 0


def test_exit_status(tmp_path):
    def status(*arguments):
        return CliRunner().invoke(main, ["rules", "check", *map(str, arguments)]).exit_code

    assert status(tmp_path) == 2
    (tmp_path / "mine.yaml").write_text(rule())
    assert (status(tmp_path), status("--rules", tmp_path), status(tmp_path, "--lang", "xx")) == (0, 0, 2)
    (tmp_path / "mine.yaml").write_text(rule(then="x"))
    assert status(tmp_path) == 1


_WORDS = st.sampled_from(
    ["rules", "id", "when", "then", "table", "examples", "head", "has", "not", "any", "as", "marker", "pos",
     "step", "words", "features", "$x", "x", "", "OBJ", "agt(head, x)", "set(link, x=y)", "add(", "x.@past"]
)  # fmt: skip
_PARTS = st.recursive(
    _WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=4)
)
_RULES = st.fixed_dictionaries({"id": _WORDS, "when": _PARTS, "then": _PARTS}, optional={"table": _PARTS})


@settings(max_examples=150)
@given(_PARTS | st.lists(_RULES, max_size=2))
def test_any_yaml_loads_or_gets_located_faults(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(yaml.safe_dump(data))
    loader = Loader([RULES / "common" / "features.yaml"], [path])
    assert all(fault.source == str(path) and fault.line for fault in loader.faults)


def test_the_schema_accepts_good_files_and_knows_the_features():
    schema = json.loads(CliRunner().invoke(main, ["rules", "schema"]).output)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in Converter().rules.files:
        validator.validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))
    assert validator.is_valid(yaml.safe_load(rule("{marker: on, head: {neg: yes, lemma: 3, has: OBJ}}")))
    for when in ("{head: {pos: VREB}}", "{head: {verbtype: do}}", "{head: {has: OJB}}"):
        assert not validator.is_valid(yaml.safe_load(rule(when)))
