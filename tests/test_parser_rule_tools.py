"""The rule tools, on rules that run inside a parser."""

import pytest
from commands import conllu, unlgen

from unlgen import Converter
from unlgen.authoring import check_rules, why_not
from unlgen.errors import RuleError
from unlgen.support import yamlfile
from unlgen.support.resources import LEXICONS

pytest.importorskip("kiwipiepy", reason='needs the extra "ko"')
pytest.importorskip("icu", reason='needs the extra "my"')
pytest.importorskip("pycrfsuite", reason='needs the extras "ko" and "my"')

READING = "그는 책을 읽고 잤다."
PASSIVE = "သူခိုးသည် ဖမ်းခံရသည်။"
SCHOOL = "ကျောင်းမှာ ထမင်းစားပြီး အိပ်တယ်။"
LIGHT = "weights: {object-to-nearest: -20}"
NO_PASSIVE = "disable: my-passive-subject"


@pytest.fixture
def write(tmp_path):
    def write(content, name="mine.yaml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / name

    return write


def rule(step, when, then):
    return f"- {{id: mine, step: {step}, when: {{{when}}}, then: '{then}'}}\n"


@pytest.mark.parametrize(
    ("lang", "text", "rules", "option", "cause"),
    [
        ("my", PASSIVE, NO_PASSIVE, "--rules", "without my-passive-subject"),
        ("my", PASSIVE, NO_PASSIVE, "--old-rules", "with my-passive-subject"),
        ("ko", READING, LIGHT, "--rules", "with attach-object-to-nearest"),
    ],
)
def test_diff_parses_each_side_with_its_own_rules(write, lang, text, rules, option, cause):
    output = unlgen("diff", "--lang", lang, "-t", text, option, write(rules)).stdout
    assert "1 of 1 sentence changed" in output
    assert cause in output


def test_diff_gives_a_corrected_parse_only_to_its_own_side(write):
    rows = ["Dogs dog NOUN NNS 2 obj", "chase chase VERB VBP 0 root", "cats cat NOUN NNS 2 nsubj"]
    corrected = write("# text = Dogs chase cats\n" + conllu(*rows), "mine.conllu")
    output = unlgen("diff", "-t", "Dogs chase cats", "--rules", corrected).stdout
    assert "1 of 1 sentence changed" in output
    assert "with another parse" in output


MISTYPED = {
    "my": {
        rule("parse-voice", "", "set(dependent, case=objct)"): 'did you mean "object"',
        rule("parse-claims", "dependent: {case: att}", "set(link, label=none)"): 'did you mean "at"',
        rule("parse-claims", "head: {takes: Objct}", "set(link, label=none)"): 'did you mean "Object"',
        rule("parse-functions", "", "set(link, label=ojb)"): 'did you mean "obj"',
        rule("parse-voice", "", "set(link, apart=yes)"): 'cannot set "apart"',
    },
    "ko": {
        rule("attach", "dependent: {tag: JK0}", "set(link, weight=2)"): 'did you mean "JKO"',
        rule("attach", "label: nsbj", "set(link, weight=2)"): 'did you mean "nsubj"',
        rule("attach", "head: {tense: past}", "set(link, weight=2)"): 'no feature "tense"',
        rule("attach", "", "set(link, label=nsubj)"): 'cannot set "label"',
        rule("phrases", "", "set(link, weight=2)"): 'cannot set "weight"',
        "weights: {noun-befor-noun: 0}": 'did you mean "noun-before-noun"',
    },
    "en": {rule("attach", "head: {last: yes}", "set(link, weight=2)"): "a step of --lang ko"},
}


@pytest.mark.parametrize("lang", MISTYPED)
def test_check_locates_every_mistyped_parser_rule_at_once(write, lang):
    lines = [line.replace("mine", f"rule-{n}") for n, line in enumerate(MISTYPED[lang])]
    faults = check_rules([write("rules:\n" + "".join(lines))], lang).faults
    for line, (fault, message) in enumerate(zip(faults, MISTYPED[lang].values(), strict=True), 2):
        assert (fault.line, message in fault.message) == (line, True), fault


def test_conversion_blames_the_rule_for_an_unknown_label(write):
    converter = Converter("my", rules=write(rule("parse-functions", "", "set(link, label=ojb)")))
    with pytest.raises(RuleError, match=r"mine\.yaml:1: "):
        converter.convert(PASSIVE)


def test_a_users_own_rule_may_have_its_weight_set(write):
    content = "weights: {mine: 3}\nrules:\n" + rule("attach", "adjacent: yes", "set(link, weight=2)")
    assert not check_rules([write(content)], "ko").faults


def test_the_declared_cases_and_slots_are_those_of_the_grammar():
    features, grammar = Converter("my").rules.features, LEXICONS / "my" / "grammar"
    classes = yamlfile.read(grammar / "words.yaml").data["word_classes"]
    kinds = ("case", "genitive", "coordinator", "subordinator")
    glosses = {x for name, its in classes.items() if its.get("kind", name) in kinds for x in its["words"]}
    assert {gloss.replace(" ", "-") for gloss in glosses} <= set(features["case"].values)
    assert features["subjects_before"].values == features["case"].values
    slots = yamlfile.read(grammar / "slots.yaml").data["slots"]
    for name in ("takes", "pattern", "would_fill"):
        assert set(features[name].values) - {"only"} == set(slots)


def test_coverage_lists_only_the_words_of_untranslated_nodes():
    output = unlgen("rules", "coverage", "--lang", "ko", "-t", "나는 호롱을 샀다.").stdout
    assert output.partition("no translation\n")[2].partition("\n\n")[0].split() == ["1", "호롱", "NOUN"]


@pytest.mark.parametrize(
    "command", [("explain", "-t", PASSIVE, "--why-not"), ("find", "-t", PASSIVE), ("rules", "list")]
)
def test_the_tools_say_where_a_rule_is_disabled(write, command):
    path = write(NO_PASSIVE)
    result = unlgen(*command, "my-passive-subject", "--lang", "my", "--rules", path)
    assert f"is disabled at {path}:1" in result.output


def test_why_not_gives_a_parser_rules_failed_test_or_its_rival(write):
    nearest = why_not(Converter("ko"), READING, "attach-interjection")[0]
    assert nearest.why.startswith("dependent.pos must be INTJ, but ")
    first = rule("parse-claims", "dependent: {case: at}", "set(link, label=none)")
    converter = Converter("my", rules=write(first + first.replace("mine", "second")))
    reasons = [miss.why for miss in why_not(converter, SCHOOL, "second")]
    assert reasons[0].startswith('it matches, but "mine"')
    assert reasons[-1].startswith("dependent.case must be at, but ")


def test_a_listed_rule_has_the_weight_in_force(write):
    result = unlgen("rules", "list", "attach-object-to-nearest", "--lang", "ko", "--rules", write(LIGHT))
    assert "set(link, weight=-20)" in result.stdout


def test_only_commands_that_have_the_option_advise_field(write):
    table, text = write("id,text\n1,Dogs bark.\n", "table.csv"), write("Dogs bark.\n", "text.txt")
    for command in (["validate", table], ["diff", text, "--against", table]):
        assert "only graphs will do" in unlgen(*command).output
    assert "of 1 sentence" in unlgen("test", "--round-trip", table, "--field", "text").stdout
