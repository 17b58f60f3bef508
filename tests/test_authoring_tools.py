"""Explaining, comparing, measuring and searching."""

import pickle
from pathlib import Path

import pytest
from click.testing import CliRunner

from unlgen import Converter
from unlgen.authoring import explain, read_suites, why_not
from unlgen.authoring.parsing import parsed
from unlgen.authoring.tracing import trace
from unlgen.authoring.watching import Watcher
from unlgen.cli import main
from unlgen.words.matcher import WORDS

TREES = """\
(S (NP (NNP John)) (VP (VBZ eats) (NP (NN rice)) (PP (IN with) (NP (DT a) (NN spoon)))))
(S (NP (NNP John)) (VP (VBZ eats) (NP (NN rice)) (PP (IN with) (NP (DT a) (NN friend)))))
(S (NP (NNP Mary)) (VP (VBD cut) (NP (NN bread)) (PP (IN with) (NP (DT a) (NN knife)))))
"""
RULES = """\
- id: with-tool
  doc: A tool is a method.
  when: {marker: with, head: {verb_type: do}, dependent: {is_a: instrumentality}}
  then: met(head, dependent)
- id: with-anything
  when: {marker: with}
  then: ptn(head, dependent)
- id: never
  when: {marker: by, head: {has: COMP, lacks: OBJ}}
  then: met(head, dependent)
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trees.mrg").write_text(TREES)
    Path("mine.yaml").write_text(RULES)


def unlgen(*arguments, status=0):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def parses():
    return [result.parse for result in Converter().process(Converter().records(["trees.mrg"]), "parse")]


def reason_for(relation, parse):
    explanation = explain(Converter(rules="mine.yaml"), parse)
    return explanation.arcs[[arc.relation for arc in explanation.graph.arcs].index(relation)]


def test_an_arc_has_its_rule_and_the_lexicon_facts():
    reason = reason_for("met", parses()[0])
    assert (reason.rule.id, reason.rule.source, reason.rule.line) == ("with-tool", "mine.yaml", 1)
    assert reason.facts == ['"eats" has verb_type: do', '"spoon" has is_a: instrumentality']
    assert pickle.loads(pickle.dumps(reason)) == reason


def test_an_arc_has_the_rules_that_nearly_made_it():
    nearest = reason_for("ptn", parses()[1]).near[0]
    assert nearest.rule.id == "with-tool"
    assert nearest.why.startswith('dependent.is_a must be instrumentality, but "friend" has')


def test_why_not_names_the_winner_or_each_failed_condition():
    converter, parse = Converter(rules="mine.yaml"), parses()[0]
    assert why_not(converter, parse, "with-tool")[0].why == "it fired"
    assert why_not(converter, parse, "with-anything")[0].why.endswith('"with-tool" (mine.yaml:1) comes first')
    [miss] = [miss for miss in why_not(converter, parse, "never") if "spoon" in miss.link]
    assert miss.failed == [
        "marker must be by, but it is with",
        'head.has fails: "eats" has no COMP',
        "head.lacks rules it out: OBJ(eats, rice) has function: OBJ",
    ]


def test_explanations_agree_with_the_matcher_on_every_rule():
    class Judge(Watcher):
        tried = 0

        def trying(self, step, link):
            for variant in step.variants:
                names = {"sentence": self.sentence, "link": link}
                holds = WORDS.check(variant.condition)(link, dict(names))
                assert holds == (not trace(variant.condition, link, names).failed), variant.rule.id
                self.tried += 1

    converter, judge = Converter(), Judge()
    suites = read_suites([Path(__file__).parent / "suites"])
    cases = [case for suite in suites if suite.lang in (None, "en") for case in suite.cases]
    for result in converter.process([case.record() for case in cases[::24]], "parse"):
        graph = converter.observe(result.parse, judge)
        explanation = explain(converter, result.parse)
        assert [reason.rule.id for reason in explanation.arcs] == [arc.rule for arc in graph.arcs]
    assert judge.tried > 10_000


def test_the_explain_command():
    output = unlgen("explain", "trees.mrg", "--rules", "mine.yaml", "--near")
    for part in (
        "Parse",
        "Word entries",
        "(SRS)",
        "with-tool  mine.yaml:1",
        "A tool is a method.",
        "cut.@past",
    ):
        assert part in output
    assert 'did you mean "with-instrument"' in unlgen(
        "explain", "trees.mrg", "--why-not", "with-instrumnet", status=2
    )


def test_diff_groups_by_rule_and_judges_by_gold():
    unlgen("convert", "trees.mrg", "-o", "built-in.unl")
    Path("gold.unl").write_text(Path("built-in.unl").read_text().replace("ins(eat", "met(eat"))
    lines = unlgen("diff", "trees.mrg", "--rules", "mine.yaml", "--gold", "gold.unl").splitlines()
    assert lines[0].endswith(" -> with-tool: 2 changes, 1 better, 1 worse")
    assert lines[1] == "  ~ ins(cut, knife) -> met(cut, knife)  (worse)"
    assert lines[2].startswith("      trees.mrg:3: Mary cut bread")
    assert "with-tool -> " in unlgen("diff", "trees.mrg", "--old-rules", "mine.yaml")
    assert "0 of 3 sentences changed" in unlgen("diff", "trees.mrg", "--against", "built-in.unl")
    Path("short.mrg").write_text(TREES.partition("\n")[2])
    assert "record 1 differs" in unlgen("diff", "short.mrg", "--against", "built-in.unl", status=2)


def test_diff_names_structure_rules_and_the_lexicon():
    Path("other.yaml").write_text(
        "words: [{lemma: knife, pos: NOUN, restriction: icl>tool>thing}]\n"
        "rules: [{id: glue, step: units, when: {dependent: {lemma: rice}}, then: 'merge(head, dependent)'}]"
    )
    output = unlgen("diff", "trees.mrg", "--rules", "other.yaml")
    assert "(lost), with glue: 2 changes" in output
    assert "(the lexicon): 1 change" in output


def test_coverage():
    Path("trees.mrg").write_text(TREES.replace("(IN with)", "(IN zork)", 1))
    output = unlgen("rules", "coverage", "trees.mrg", "--rules", "mine.yaml")
    assert "1  ADJUNCT(VERB, zork NOUN)  ADJUNCT(eats, zork spoon)" in output
    unused = output.partition("never fired")[2].split()
    assert ("never" in unused, "with-tool" in unused, "rasp-functions" in unused) == (True, False, False)


@pytest.mark.parametrize(
    ("pattern", "lines"),
    [
        ("met(eat, *)", [1]),
        ("*(*, knife|spoon)", [1, 3]),
        ("*.@past", [3]),
        ("with-anything", [2]),
        ("{marker: with, dependent: {is_a: person}}", [2]),
        ("dependent: {lemma: rice}", [1, 2]),
    ],
)
def test_find(pattern, lines):
    output = unlgen("find", pattern, "trees.mrg", "--rules", "mine.yaml").splitlines()
    assert [int(line.split(":")[1]) for line in output if line.startswith("trees.mrg")] == lines


def test_find_reads_graphs_and_refuses_bad_patterns():
    unlgen("convert", "trees.mrg", "-o", "graphs.unl")
    assert unlgen("find", "obj(eat, *)", "graphs.unl", "--count") == "2 found in 2 of 3 sentences\n"
    for pattern in ("inst(eat, *)", "{markr: with}", "{head: {is_a: persn}}"):
        assert "did you mean" in unlgen("find", pattern, "trees.mrg", status=2)


@pytest.mark.parametrize(
    ("word", "meant"), [("agt", "agt(*, *)"), ("past", "*.@past"), ("with-tol", "with-tool")]
)
def test_find_says_what_a_lone_word_may_have_meant(word, meant):
    assert f'did you mean "{meant}"' in unlgen("find", word, "trees.mrg", "--rules", "mine.yaml")


def test_a_failed_record_is_reported_and_the_rest_go_on():
    Path("trees.mrg").write_bytes(b"(S (NP (NN b\xff)))\n" + TREES.encode())
    for command in (["explain"], ["find", "*"], ["diff", "--rules", "mine.yaml"], ["rules", "coverage"]):
        assert "1 of 4 records failed" in unlgen(*command, "trees.mrg", status=1)


def test_list_prints_rules_ready_to_copy():
    listed = [line.split()[1] for line in unlgen("rules", "list", "--rules", "mine.yaml").splitlines()]
    assert listed.index("with-tool") < listed.index("with-instrument") < listed.index("last-resort")
    Path("copy.yaml").write_text(unlgen("rules", "list", "with-instrument"))
    assert Converter(rules="copy.yaml").rules.rules["with-instrument"].source == "copy.yaml"
    assert "[do, occur, be]" in unlgen("rules", "list", "--features")


def test_remembered_parses_are_the_parsers_own(tmp_path, monkeypatch):
    monkeypatch.setenv("UNLGEN_CACHE", str(tmp_path / "cache"))
    converter = Converter()
    Path("text.txt").write_text("She didn't go to Rome. We stayed.\n\nCafés close.\n", encoding="utf-8")
    records = list(converter.records(["text.txt"], "lines"))
    expected = list(converter.process(records, "parse"))
    assert list(parsed(converter, records)) == expected
    monkeypatch.setattr(type(converter.language), "load_parser", None)
    converter = Converter()
    assert list(parsed(converter, records)) == expected
    with pytest.raises(TypeError):
        list(parsed(converter, records[1:]))
