"""What users stored with 0.1.0 still opens whole, and what its docs named is still there."""

import inspect
import json
import pkgutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from commands import arcs, records, unlgen

from unlgen import Converter, dumps, read
from unlgen.authoring import read_suites
from unlgen.cli import main
from unlgen.lexicon import Lexicon
from unlgen.scoring import score

PROJECT = Path(__file__).parent.parent
STORED = PROJECT / "tests" / "release-0.1.0"


def lines(name):
    return (STORED / name).read_text(encoding="utf-8").rstrip("\n").split("\n")


def holds(new, old):
    """A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_json_lines_are_read_and_written_again_with_nothing_lost():
    again = records(unlgen("convert", STORED / "graphs.jsonl", "--to", "jsonl"))
    assert holds(again, [json.loads(line) for line in lines("graphs.jsonl")])


def test_unl_gives_the_graphs_of_the_json_lines():
    from_unl, from_jsonl = (
        [(x, x.id, x.lang, x.text, x.error) for x in Converter().convert_file(STORED / name)]
        for name in ("graphs.unl", "graphs.jsonl")
    )
    assert len(from_unl) == 16
    assert from_unl == from_jsonl


def test_a_rule_folder_passes_its_own_examples():
    assert unlgen("rules", "check", STORED / "my-rules").stdout == "7 rules, 8 examples, no faults\n"


def test_words_and_schemes_take_effect():
    converter = Converter(rules=STORED / "my-rules")
    assert "selfie(icl>photo>thing)" in dumps(converter.convert("She took a selfie."))
    facts = unlgen("convert", "--from", "facts", "--rules", STORED / "my-rules", "--uw", "bare",
                   stdin="SUBJ,sleep:2,cat:1\nOBL-LOC,sleep:2,barn:3\n")  # fmt: skip
    assert "plc(sleep.@entry, barn)" in facts.stdout


def test_translations_take_effect():
    pytest.importorskip("kiwipiepy")
    graph = Converter("ko", rules=STORED / "translations.yaml").convert("학교가 크다.")
    assert any("academy" in arc for arc in arcs(graph))


def test_a_suite_has_all_its_cases():
    """pytest also collects the suite, and runs them."""
    [suite] = read_suites([STORED / "stored.cases"])
    assert [case.known is not None for case in suite.cases] == [False, False, True, False, False]


@pytest.mark.parametrize("lang", ["en", "ko", "my", "ar"])
@pytest.mark.parametrize("folder", ["every-rule-disabled", "every-name"])
def test_an_overlay_may_name_what_was_built_in(folder, lang):
    result = unlgen("rules", "list", "--lang", lang, "--rules", STORED / folder / f"{lang}.yaml")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("line", lines("names.txt"), ids=lambda line: line.split()[0])
def test_a_documented_name_imports_and_keeps_its_parameters(line):
    name, *parameters = line.split()
    if "workbench" in name:
        pytest.importorskip("fastapi")
    now = inspect.signature(pkgutil.resolve_name(name)).parameters
    assert [parameter for parameter in now if parameter in parameters] == parameters


@pytest.mark.parametrize("line", lines("commands.txt"), ids=lambda line: line.partition(":")[0])
def test_a_command_keeps_its_options_and_their_choices(line):
    path, _, options = line.partition(":")
    command = main
    for name in path.split()[1:]:
        command = command.get_command(click.Context(command), name)
    now = {name: option for option in command.params for name in option.opts + option.secondary_opts}
    for name, _, choices in (option.partition("=") for option in options.split()):
        assert name in now
        for choice in filter(None, choices.split("|")):
            now[name].type.convert(choice, now[name], None)


def test_the_lexicon_keeps_its_lookups():
    lexicon = Lexicon("en")
    assert lexicon.lemmatize("mice", "NOUN") == "mouse"
    assert lexicon.senses("melt", "VERB")
    assert lexicon.multiwords("turn")


def test_the_partial_credit_score_keeps_its_first_name():
    graphs = list(read(PROJECT / "samples" / "formats" / "graphs.unl"))
    report = score(graphs, graphs[::-1], by_position=True)
    assert report.slides == report.partial_credit != report.arcs
    assert report.interval("slides") == pytest.approx(report.to_json()["slides"]["interval"])
    assert report.sentences[0].to_json()["slides"] == report.sentences[0].slides.to_json()


def test_a_benchmark_runs_as_a_script(tmp_path):
    command = [sys.executable, PROJECT / "benchmarks" / "roles.py", "--help"]
    assert "corpora" in subprocess.check_output(command, cwd=tmp_path, text=True)
