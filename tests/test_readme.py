"""Run what the README shows."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from commands import unlgen

PROJECT = Path(__file__).parent.parent
PAGE = (PROJECT / "README.md").read_text(encoding="utf-8")


def test_the_first_command_prints_what_is_shown():
    command, shown = re.search(r"^\$ unlgen (.*?)\n(.*?)^```", PAGE, re.S | re.M).groups()
    assert unlgen(*shlex.split(command)).stdout == shown


def test_the_python_example_prints_what_is_shown():
    example = re.search(r"^```pycon\n(.*?)^```", PAGE, re.S | re.M)[1]
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "README", None, 0))
    assert (outcome.failed, outcome.attempted) == (0, example.count(">>>"))


@pytest.mark.parametrize("command", re.findall(r"`unlgen ([^`]*samples/[^`]*)`", PAGE))
def test_the_commands_on_samples_succeed(command, monkeypatch):
    monkeypatch.chdir(PROJECT)
    assert unlgen(*shlex.split(command)).exit_code == 0


@pytest.mark.parametrize(
    "page", [PROJECT / "README.md", *PROJECT.glob("docs/*.md")], ids=lambda page: page.name
)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([\w./-]+\.\w+|NOTICE)[#)]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
