"""Follow the docs as a reader would: save their files, run their commands, and compare the output."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from unlgen import Converter
from unlgen.cli import main
from unlgen.engine.compiler import SIGNATURES
from unlgen.engine.schema import Condition, FeatureDeclaration, Rule, RuleFile, StepDeclaration

PROJECT = Path(__file__).parent.parent
PAGE = (PROJECT / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("title", ["rules", "deconversion", "drawing", "search-tutorial", "new-language"])
def test_every_command_prints_what_the_page_says(tmp_path, monkeypatch, title):
    page = (PROJECT / "docs" / f"{title}.md").read_text(encoding="utf-8")
    shutil.copytree(PROJECT / "samples" / "german", tmp_path / "samples" / "german")
    monkeypatch.chdir(tmp_path)
    commands = 0
    for kind, name, body in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page, re.S | re.M):
        if kind == "console":
            for command, shown in re.findall(r"^\$ unlgen (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
                assert result.exit_code == bool(re.search(r"\d (faults|failed)", shown)), result.output
                output = result.output.replace("\\", "/")
                assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output
                commands += 1
        elif name := name or "".join(re.findall(r"\A# (\S+)\n", body)):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
    assert commands == page.count("\n$ ")
    if "import pandas" in page:
        pytest.importorskip("pandas", reason="needs the test extra")
        assert doctest.testfile(str(PROJECT / "docs" / f"{title}.md"), False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("title", ["scoring", "search", "machine-learning"])
def test_the_python_on_a_page_runs(title):
    failed, tried = doctest.testfile(str(PROJECT / "docs" / f"{title}.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_tutorial_ends_with_the_sample_rule():
    sample = (PROJECT / "samples" / "animacy" / "subjects.yaml").read_text(encoding="utf-8")
    assert sample[sample.index("rules:\n") :] in PAGE


def test_the_reference_leaves_nothing_out():
    models = (RuleFile, Rule, Condition, FeatureDeclaration, StepDeclaration)
    keys = [field.alias or name for model in models for name, field in model.model_fields.items()]
    functions = Converter().rules.features["function"].values
    assert [name for name in (*keys, *functions) if f"`{name}`" not in PAGE] == []
    assert [name for name in SIGNATURES if f"`{name}(" not in PAGE] == []
