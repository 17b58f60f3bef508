"""`--resume`, and the promise that `-o` holds only complete runs."""

import gzip
import os
import resource
import signal
from functools import partial
from pathlib import Path

import pytest
from commands import unlgen
from corpora import BATCH, OVERLAY, corpus, feed, has_progress, names, start, wait_until
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from unlgen import Converter
from unlgen.corpus import convert_corpus

SIZE = 3 * BATCH + 9
TEXT = corpus(SIZE)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.conllu").write_text(TEXT)


@pytest.fixture(scope="module")
def converter():
    return Converter()


def convert(*arguments, source="in.conllu", stdin=None):
    return unlgen("convert", source, "--jobs", 1, *arguments, stdin=stdin)


def unbroken(name):
    convert("-o", output := Path(f"unbroken-{name}"))
    data = output.read_bytes()
    output.unlink()
    return data


def interrupt(output, after=BATCH, source="in.conllu", converter=None):
    def stop(progress):
        if progress.records >= after:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        convert_corpus(source, output, converter, jobs=1, resume=True, on_progress=stop)


@pytest.mark.parametrize("name", ["out.graphml", "out.jsonl.zst"])
def test_after_kill_9_the_bytes_are_those_of_an_unbroken_run(name):
    output = Path(name)
    output.write_text("earlier work")
    with start("-", "--from", "conllu", "-o", output, "--jobs", 1) as process:
        feed(process, TEXT[:-100])
        wait_until(partial(has_progress, output))
        process.send_signal(signal.SIGKILL)
    assert output.read_text() == "earlier work"
    result = convert("--from", "conllu", "-o", output, "--resume", "--jobs", 2, source="-", stdin=TEXT)
    assert "before resuming" in result.stderr
    assert ":19: " not in result.stderr
    assert (result.exit_code, result.stderr.splitlines()[-1]) == (1, "2 of 1,545 records failed")
    assert output.read_bytes() == unbroken(name)
    assert names(".") == ["in.conllu", name]


def test_after_a_full_disk():
    expected = unbroken("out.unl")
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (len(expected) * 3 // 4,) * 2)
    with start("in.conllu", "-o", "out.unl", "--jobs", 2, preexec_fn=limit) as process:
        messages = process.communicate()[1].decode().splitlines()
    assert process.returncode == 2
    assert messages[-2:] == [
        "out.unl: 1,024 records are kept; repeat the call with --resume to go on",
        "out.unl: File too large",
    ]
    assert not Path("out.unl").exists()
    assert "1,024 of them before resuming" in convert("-o", "out.unl", "--resume").stderr
    assert Path("out.unl").read_bytes() == expected


@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["part", "journal"]), st.integers(0, 99), st.sampled_from([b"", b"\0" * 9999]))
def test_a_power_cut_may_spoil_the_end_of_either_file(converter, which, percent, filling):
    Path("in.txt").write_text("\n" * (2 * BATCH + 1))
    run = partial(convert_corpus, "in.txt", converter=converter, jobs=1)
    run("expected.unl.gz")
    interrupt("out.unl.gz", 2 * BATCH, "in.txt", converter)
    spoilt = Path(f".out.unl.gz.{which}")
    spoilt.write_bytes(spoilt.read_bytes()[: spoilt.stat().st_size * percent // 100] + filling)
    assert run("out.unl.gz", resume=True).records == 2 * BATCH + 1
    assert Path("out.unl.gz").read_bytes() == Path("expected.unl.gz").read_bytes()


def test_a_resumed_run_can_be_resumed_and_a_copied_input_is_the_same_input():
    interrupt("out.jsonl")
    interrupt("out.jsonl", 2 * BATCH)
    Path("copy.conllu").write_text(TEXT)
    progress = convert_corpus("copy.conllu", "out.jsonl", resume=True, jobs=1)
    assert (progress.records, progress.resumed, progress.failed) == (SIZE, 2 * BATCH, 2)
    assert Path("out.jsonl").read_bytes() == unbroken("out.jsonl")


def test_any_change_is_refused_by_name_and_loses_nothing():
    Path("mine.yaml").write_text(OVERLAY)
    interrupt("out.unl", converter=Converter(rules="mine.yaml"))

    def resume(*arguments):
        return convert("-o", "out.unl", "--resume", "--rules", "mine.yaml", *arguments)

    def refusal(*arguments):
        result = resume(*arguments)
        assert (result.exit_code, Path("out.unl").exists()) == (2, False)
        return result.stderr.partition("out.unl: cannot resume after a change in ")[2].partition(";")[0]

    assert refusal("--uw", "bare") == "--uw"
    assert refusal("--to", "jsonl", "--tokenized") == "--to and --tokenized"
    for name, change, sound in [("in.conllu", "Dog1500", TEXT), ("mine.yaml", "partners", OVERLAY)]:
        Path(name).write_text(sound.replace(change, change[::-1].lower()))
        assert refusal() == ("the input" if sound is TEXT else "the rules")
        Path(name).write_text(sound)
    assert convert("-o", "out.unl", "--encoding", "klingon").exit_code == 2
    assert "512 of them before resuming" in resume().stderr


@pytest.mark.parametrize("changed", [TEXT.replace("Dog5\t", "Cat5\t"), corpus(BATCH), ""], ids=range(3))
def test_a_changed_pipe_is_refused(changed):
    with Path("in.conllu").open("rb") as pipe:
        interrupt("out.unl", source=pipe)
    result = convert("-o", "out.unl", "--resume", source="-", stdin=changed)
    assert result.exit_code == 2
    assert "a change in the input" in result.stderr


def test_a_cut_download_can_be_resumed():
    archive = gzip.compress(TEXT.encode())
    assert "records are kept" in convert("-o", "out.unl", source="-", stdin=archive[:-900]).stderr
    assert "before resuming" in convert("-o", "out.unl", "--resume", source="-", stdin=archive).stderr
    assert Path("out.unl").read_bytes() == unbroken("out.unl")


def test_forgetting_resume_loses_no_work():
    interrupt("out.unl")
    assert f"going on after the {BATCH} records that were kept" in convert("-o", "out.unl").stderr
    assert Path("out.unl").read_bytes() == unbroken("out.unl")


def test_without_resume_a_changed_run_says_that_it_starts_again():
    interrupt("out.unl")
    result = convert("-o", "out.unl", "--uw", "bare")
    assert "starting again, as --resume could not go on after a change in --uw" in result.stderr
    assert Path("out.unl").read_text() == convert("--uw", "bare").stdout
    assert names(Path()) == ["in.conllu", "out.unl"]


def test_resume_with_nothing_to_resume_starts_at_the_beginning():
    assert convert("-o", "out.unl", "--resume", source="-", stdin=corpus(2)).exit_code == 0
    assert Path("out.unl").read_text().count("[/S]") == 2


@pytest.mark.parametrize("output", [[], ["-o", "-"], ["-o", os.devnull]])
def test_resume_needs_a_file(output):
    assert "--resume needs an output file" in convert("--resume", *output).stderr


def test_a_strict_stop_leaves_no_litter():
    assert convert("-o", "out.unl", "--strict", source="-", stdin=corpus(SIZE, [1200])).exit_code == 1
    assert names(".") == ["in.conllu"]


def test_a_second_run_to_one_output_is_refused():
    second = []

    def run_another(progress):
        if not second:
            second.append(convert("-o", "out.unl", "--uw", "bare"))

    convert_corpus("in.conllu", "out.unl", jobs=1, on_progress=run_another)
    assert (second[0].exit_code, second[0].stderr) == (2, "out.unl: another run is writing this file\n")
    assert Path("out.unl").read_bytes() == unbroken("out.unl")
