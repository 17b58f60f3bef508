"""No file or work is lost, and no input or stream gives a traceback."""

import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest
from commands import conllu, records, unlgen
from parses import converter

from unlgen import authoring, writers

SAMPLES = Path(__file__).parent.parent / "samples" / "formats"
DOGS = conllu("Dogs dog NOUN NNS 2 nsubj", "bark bark VERB VBP 0 root")
BROKEN = DOGS.replace("nsubj", "nsbuj")
CASE = "> Dogs bark.\nagt(bark, dog)\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and /dev")


def shell(command, folder, **environment):
    return subprocess.run(
        command.replace("unlgen", f'"{sys.executable}" -m unlgen'),
        shell=True,
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )


def write(folder, **files):
    paths = [folder / name.replace("_", ".") for name in files]
    for path, content in zip(paths, files.values(), strict=True):
        path.write_text(content, encoding="utf-8")
    return paths


@posix_only
@pytest.mark.parametrize("output", ["/dev/stdout >> all.unl", "/dev/fd/3 3>> all.unl", "link >> all.unl"])
def test_a_stream_that_is_named_is_appended_to(tmp_path, output):
    _, kept = write(tmp_path, a_conllu=DOGS, all_unl="; earlier\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    assert shell(f"unlgen convert a.conllu -o {output}", tmp_path).returncode == 0
    assert kept.read_text().startswith("; earlier\n; provenance")


@pytest.mark.parametrize(
    ("command", "suffix", "content"),
    [
        (["convert", "-o"], "txt", "Dogs bark.\n"),
        (["convert", "-o"], "conllu", DOGS),
        (["convert", "--to", "unl", "-o"], "conllu", DOGS),
        (["convert", "-o"], "mrg", "(S (NP (PRP He)) (VP (VBD left)))"),
        (["convert", "--field", "text", "-o"], "jsonl", '{"text": "Dogs bark."}'),
        (["test", "--junit"], "cases", CASE),
    ],
)
def test_a_forgotten_name_does_not_cost_the_first_file(tmp_path, command, suffix, content):
    paths = write(tmp_path, **{f"a_{suffix}": content, f"b_{suffix}": content})
    result = unlgen(*command, *paths)
    assert (result.exit_code, paths[0].read_text()) == (2, content)
    assert "Is the output's name missing?" in result.stderr
    assert sorted(tmp_path.iterdir()) == paths


@pytest.mark.parametrize(
    "command",
    [
        ["convert", SAMPLES / "ud.conllu", "-o"],
        ["test", "a.cases", "--junit"],
        ["rules", "schema", "-o"],
    ],
)
@pytest.mark.parametrize("name", ["mine/rules.yaml", "mine/schemes/ud.yaml", "notes.txt.gz"])
def test_a_file_of_another_kind_is_not_overwritten(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    Path("mine/schemes").mkdir(parents=True)
    Path("a.cases").write_text(CASE)
    Path("mine/rules.yaml").write_text("- {id: mine, when: {function: OBJ}, then: 'cob(head, dependent)'}")
    Path("mine/schemes/ud.yaml").write_text("labels: {odd: DEP}")
    Path("notes.txt.gz").write_bytes(gzip.compress(b"Notes."))
    before = Path(name).read_bytes()
    assert unlgen(*command, name, "--rules", "mine").exit_code == 2
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("format", sorted(set(writers.FORMATS) - {"roles"}))
@pytest.mark.parametrize("stamp", ["--provenance", "--no-provenance"])
def test_an_earlier_output_is_replaced_whatever_its_name(tmp_path, format, stamp):
    command = "convert", SAMPLES / "treebank.mrg", "--to", format, stamp, "-o", tmp_path / "out.gz"
    assert [unlgen(*command).exit_code for _ in range(2)] == [0, 0]


def test_an_earlier_report_is_replaced(tmp_path):
    [suite] = write(tmp_path, a_cases=CASE)
    assert [unlgen("test", suite, "--junit", tmp_path / "report").exit_code for _ in range(2)] == [0, 0]


def test_update_leaves_a_suite_that_was_saved_meanwhile(tmp_path, monkeypatch):
    [suite] = write(tmp_path, a_cases="> Dogs bark.\nagt(bark, cat)\n")
    run_suites = authoring.run_suites

    def run_while_editing(*arguments):
        suite.write_text("> Cats purr.\n")
        return run_suites(*arguments)

    monkeypatch.setattr(authoring, "run_suites", run_while_editing)
    result = unlgen("test", suite, "--update")
    assert (result.exit_code, suite.read_text()) == (1, "> Cats purr.\n")
    assert "edited during the run" in result.stderr


@pytest.mark.parametrize(("text", "status"), [(BROKEN * 2, 1), ("개가 짖는다.\n\n새가 운다.\n", 1), ("", 2)])
def test_a_run_without_one_graph_leaves_a_good_output(tmp_path, text, status):
    output = tmp_path / "out.unl"
    unlgen("convert", "-", "-o", output, stdin=DOGS)
    good = output.read_text()
    result = unlgen("convert", "-", "-o", output, stdin=text)
    assert (result.exit_code, output.read_text(), list(tmp_path.iterdir())) == (status, good, [output])
    assert "left as it was" in result.stderr
    assert unlgen("convert", "-", "-o", output, stdin=BROKEN + DOGS).exit_code == 1
    assert ";error" in output.read_text()


def test_every_text_is_converted_and_a_second_output_is_refused():
    result = unlgen("convert", "-t", "Dogs bark", "-t", "Cats purr", "--to", "jsonl")
    assert [(x["id"], x["text"]) for x in records(result)] == [("1", "Dogs bark"), ("2", "Cats purr")]
    assert "only once" in unlgen("convert", "-t", "Hi.", "-o", "-", "-o", "b.unl").stderr


def test_dot_reports_a_graph_that_it_cannot_write():
    rows = ["say say VERB VBP 0 root", *(f"say say VERB VBP {head} ccomp" for head in range(1, 1000))]
    result = unlgen("convert", "-", "--to", "dot", stdin=conllu(*rows) + DOGS)
    assert (result.exit_code, result.stdout.count("digraph")) == (1, 2)
    assert "bark" not in unlgen("convert", "-", "--to", "dot", "--strict", stdin=conllu(*rows) + DOGS).stdout
    assert "unknown label" in unlgen("convert", "-", "--to", "dot", stdin=BROKEN).stdout


def test_what_is_no_string_fails_in_its_place():
    graphs = converter().convert_lines(["Dogs bark.", None, float("nan"), b"Hi."])
    assert [graph.error for graph in graphs] == [
        None,
        *(f"this is {value}, and not a string" for value in ("None", "nan", "b'Hi.'")),
    ]


@posix_only
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("convert <&-", 2),
        ("validate - <&-", 2),
        ("convert a.conllu >&-", 2),
        ("lookup agt >&-", 2),
        ("--help >&-", 2),
        ("convert a.conllu -o a.unl <&- >&- 2>&-", 0),
    ],
)
def test_a_closed_stream(tmp_path, command, status):
    write(tmp_path, a_conllu=DOGS)
    done = shell(f"unlgen {command}", tmp_path)
    assert (done.returncode, done.stderr.partition(": ")[2]) == (
        status,
        "this stream is closed\n" * bool(status),
    )


def test_output_is_utf8_whatever_the_locale(tmp_path):
    done = shell("unlgen lookup --lang ko 학교", tmp_path, PYTHONIOENCODING="cp1252")
    assert (done.returncode, "학교" in done.stdout) == (0, True)


@pytest.mark.parametrize("damage", [b"{}", b"[]", b"null", b"", b"[1,{}]"])
def test_a_damaged_cache_file_only_costs_time(tmp_path, monkeypatch, damage):
    from unlgen.support.cache import cached

    monkeypatch.setenv("UNLGEN_CACHE", str(tmp_path))
    cached("words", (), lambda: {"dog": 1})
    assert cached("words", (), dict) == {"dog": 1}
    next(tmp_path.iterdir()).write_bytes(damage)
    assert cached("words", (), lambda: {"dog": 2}) == {"dog": 2}


@pytest.mark.parametrize("command", [["convert"], ["convert", "--to", "penman"], ["draw"], ["validate"]])
def test_escape_codes_in_an_error_do_not_reach_the_terminal(command):
    failed = r'{"nodes": [], "arcs": [], "error": "\u001b]0;title\u0007\u009b2J"}'
    result = unlgen(*command, "-", stdin=failed)
    assert "title" in result.output
    assert set(result.output).isdisjoint("\x1b\x07\x9b")


@pytest.mark.parametrize(
    ("command", "name", "content"),
    [
        (["find", "agt(*, *)"], "page_html", "<!DOCTYPE html>\n<p>Dogs bark.</p>"),
        (["draw"], "page_html", "<!DOCTYPE html>\n<p>Dogs bark.</p>"),
        (["convert"], "a_cases", "> Dogs bark.\nagt(bark.@entry, dog)\n"),
        (["convert"], "a_cases", "> Dogs bark.\n{unl}\nagt(bark, dog)\n{/unl}\n"),
        (["convert", "--to", "text"], "a_cases", CASE),
        (["convert", "--to", "text"], "words_yaml", "words: []\n"),
        (["convert", "--to", "text"], "rows_csv", "id,text\n1,Dogs bark.\n"),
        (["convert", "--to", "text"], "paper_pdf", "%PDF-1.4\n"),
    ],
)
def test_a_file_that_only_begins_like_the_output_is_kept(tmp_path, command, name, content):
    source, other = write(tmp_path, dogs_conllu=DOGS, **{name: content})
    assert (unlgen(*command, source, "-o", other).exit_code, other.read_text()) == (2, content)


def test_a_report_replaces_another_even_one_with_no_records(tmp_path):
    [source] = write(tmp_path, dogs_conllu=DOGS)
    for command in (["find", "agt(*, cat)"], ["draw"], ["find", "agt(*, dog)"]):
        assert unlgen(*command, source, "-o", tmp_path / "report.html").exit_code == 0


def test_a_search_in_which_every_record_fails_leaves_the_earlier_table(tmp_path):
    good, broken = write(tmp_path, good_conllu=DOGS, broken_conllu=BROKEN)
    unlgen("find", "agt($v, $who)", good, "-o", table := tmp_path / "rows.tsv")
    result = unlgen("find", "agt($v, $who)", broken, "-o", table)
    assert (result.exit_code, "\tdog\t" in table.read_text()) == (1, True)
    assert "left as it was" in result.stderr


@posix_only
@pytest.mark.parametrize("command", ["find 'agt(*, *)'", "draw"])
def test_nothing_is_appended_to_the_file_that_is_read(tmp_path, command):
    [source] = write(tmp_path, a_conllu=DOGS)
    assert shell(f"unlgen {command} a.conllu >> a.conllu", tmp_path).returncode == 2
    assert source.read_text() == DOGS
