"""Regression suites: reading, running, updating, and collecting them with pytest."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from unlgen import Arc, Converter, Graph, Node
from unlgen.authoring import case_text, read_suites, run_suites
from unlgen.authoring.expectations import mismatches
from unlgen.cli import main
from unlgen.query.view import GraphView

PROJECT = Path(__file__).parent.parent
ATE = "> The boy ate rice.\n| (S (NP (DT The) (NN boy)) (VP (VBD ate) (NP (NN rice))))\n"
SAID = (
    "> He said she did not leave.\n"
    "| (S (NP (PRP He)) (VP (VBD said) (SBAR (S (NP (PRP she)) (VP (VBD did) (RB not) (VP (VB leave)))))))\n"
)
WHOLE = "agt(eat, boy)\nobj(eat, rice)\n"


@pytest.fixture
def suite(tmp_path):
    return tmp_path / "my.cases"


def run(suite, content, *options):
    if content is not None:
        suite.write_bytes(content if isinstance(content, bytes) else content.encode())
    return CliRunner().invoke(main, ["test", str(suite), *map(str, options)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("case", "faults"),
    [
        (ATE + WHOLE + "eat @past -@not\nBoy.@def", []),
        (ATE + "agt|aoj(eat, girl|boy)  # either\n?obj(eat, *)\n?man(eat, fast)", []),
        (ATE + "agt(eat.@entry.@past, boy.@def)\n...", []),
        (ATE + "agt(eat, boy)", ["extra      obj(eat, rice)"]),
        (ATE + WHOLE + "man(eat, fast)", ["missing    man(eat, fast)"]),
        (ATE + "aoj(eat, boy)\nobj(eat, rice)", ["wanted     aoj(eat, boy), found agt(eat, boy)"]),
        (ATE + WHOLE + "eat @present", ["wanted     eat @present, found eat @entry @past"]),
        (ATE + "agt(eat, boy.@pl)\n...", ["wanted     agt(eat, boy.@pl), found agt(eat, boy.@def)"]),
        (ATE + "agt(eat, boy)\n-obj(*, *)", ["forbidden  obj(eat, rice)"]),
        (
            ATE + "obj(eat, rice(icl>writer>thing))\n...",
            ["wanted     obj(eat, rice(icl>writer>thing)), found"],
        ),
        (SAID + "obj(say, leave)\n...", ["wanted     obj(say, leave), found obj(say, [leave])"]),
        (SAID + "agt(say, he)\nobj(say, [leave])\nagt(leave, she)", ["extra      leave @entry @past @not"]),
        (ATE + "{unl}\nagt(eat.@entry.@past, boy.@def)\nobj(eat.@entry.@past, rice)\n{/unl}", []),
        (ATE + "{unl}\nagt(eat.@entry.@past, boy)\n{/unl}", ["+ obj(eat, rice)", "+ boy.@def"]),
        ("> Broken\n| (S (NP (NN boy))\nfrom: penn", ["error"]),
    ],
)
def test_failures_are_arc_level_differences(suite, case, faults):
    suite.write_text(case)
    [outcome] = run_suites(read_suites([suite]), Converter())
    assert len(outcome.faults) == len(faults), outcome.faults
    assert all(map(str.startswith, outcome.faults, faults)), outcome.faults


def test_every_fault_of_a_suite_is_located(suite):
    result = run(suite, "title\n> A.\nagtt(a, b)\nagt(a b)\na @passt\nobj(a, :01)\nknwon: x\n{unl}\nagt(a")
    assert result.exit_code == 2
    assert [int(line.split(":")[1]) for line in result.stderr.splitlines()] == [1, 3, 4, 5, 6, 7, 8]
    assert 'did you mean "agt"' in result.stderr


def test_running_nothing_is_an_error(suite):
    assert run(suite, "rules: []").exit_code == 2
    assert run(suite, ATE + WHOLE, "-k", "girl").exit_code == 2


def test_known_failures_filters_and_junit(suite, tmp_path):
    content = f"## Eating <&>\n{ATE}{WHOLE}{ATE}known: why\n{ATE}{WHOLE}known: was\n## Saying\n{SAID}"
    result = run(suite, content, "--junit", tmp_path / "out.xml")
    assert (result.exit_code, result.output.splitlines()[-1]) == (
        1,
        "1 passed, 1 failed, 1 known to fail, 1 fixed",
    )
    [report] = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert [report.get(name) for name in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    assert report[0].get("classname") == "Eating <&>"
    assert run(suite, None, "-k", "eating").exit_code == 0


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_update_changes_only_the_failing_lines_of_the_chosen_cases(suite, newline):
    def text(first, second):
        content = (
            f"# Title\n\n{ATE}# note\n{first}\n# after\n\n{ATE}{second}{SAID}agt(x, y)\n{ATE}known: why\n"
        )
        return content.replace("\n", newline)

    before = text("  aoj(eat, boy)  # subject\nman(eat, fast)\neat @past", f"known: was\n{WHOLE}")
    assert run(suite, before, "--update", "-k", "boy").exit_code == 0
    assert suite.read_bytes().decode() == text("  agt(eat, boy)  # subject\neat @past\nobj(eat, rice)", WHOLE)


@pytest.mark.parametrize(
    "expected",
    [
        "",
        "-agt(*, *)",
        "-agt(*, *)\n...",
        "leave -@not",
        "say @future\n...",
        "{unl}\n;note\nagt(a, b)\n{/unl}",
    ],
)
def test_an_updated_case_passes(suite, expected):
    assert run(suite, SAID + expected).exit_code == 1
    assert run(suite, None, "--update").output.endswith("1 updated\n")
    assert run(suite, None).output == "1 passed\n"
    assert (";note" in suite.read_text()) == (";note" in expected)


_HEADWORDS = st.text(st.sampled_from('ab .,;:()[]{}|*?-#@"\\>_é\t…'), min_size=1, max_size=5)


@given(_HEADWORDS, _HEADWORDS)
def test_the_case_of_any_graph_accepts_that_graph(tmp_path_factory, first, second):
    nodes = Node("1", first, attributes=("entry", "not")), Node("2", second, attributes=("pl",))
    graph = Graph(nodes, (), (Arc("mod", "1", "2"),), "1")
    path = tmp_path_factory.getbasetemp() / "any.cases"
    path.write_text(case_text("Two\nlines", graph), encoding="utf-8")
    [case] = read_suites([path])[0].cases
    assert len(case.expectations) == 3
    assert mismatches(GraphView(graph), case.expectations, whole=True) == []


def test_pytest_collects_suites(suite):
    suite.write_text(f"{ATE}{WHOLE}{ATE}known: why\n{SAID}")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
    output = subprocess.run(command, cwd=suite.parent, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed, 1 xfailed" in output
    assert "extra      agt(say, he)" in output


@pytest.mark.parametrize(("folder", "size"), [("tests/suites", 300), ("samples/animacy", 5)])
def test_our_own_suites(folder, size):
    result = run(PROJECT / folder, None)
    assert result.exit_code == 0, result.output
    assert sum(len(suite.cases) for suite in read_suites([PROJECT / folder])) >= size
