"""Many processes, pipes, progress, and faults that must cost no more than a record."""

import io
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from commands import records, unlgen
from corpora import BATCH, COMMAND, OVERLAY, corpus, feed, names, sentence, start, wait_until

from unlgen import Converter, RecordError, UnlgenError, writers
from unlgen.corpus import convert_corpus

psutil = pytest.importorskip("psutil", reason="the test extra has it")
needs_fork = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers must inherit the planted fault"
)

TEXT = corpus(3 * BATCH + 9)


def converted(text=TEXT, converter=None, **options):
    output, messages = io.BytesIO(), []
    options = {"to": "jsonl", "on_message": messages.append} | options
    convert_corpus(io.StringIO(text), output, converter, **options)
    return output.getvalue(), messages


@pytest.fixture(scope="module")
def expected():
    return converted(jobs=1)[0]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def errors(data):
    return {
        int(record["id"]): record["error"] for record in map(json.loads, data.splitlines()) if record["error"]
    }


@pytest.mark.parametrize("name", ["out.jsonl", "out.graphml.gz"])
def test_any_number_of_jobs_gives_the_same_bytes_and_messages(tmp_path, name):
    outputs = set()
    for jobs in (1, 3):
        result = unlgen("convert", "-", "-o", tmp_path / name, "--jobs", jobs, "--quiet", stdin=TEXT)
        outputs.add((result.exit_code, result.stderr, (tmp_path / name).read_bytes()))
    [(status, messages, _)] = outputs
    assert status == 1
    assert [line.split(":")[1] for line in messages.splitlines()[:-1]] == ["19", "2098"]
    assert messages.endswith("2 of 1,545 records failed\n")
    assert names(tmp_path) == [name]


def test_text_gives_the_same_bytes_on_two_jobs():
    text = "".join(f"Dog {number} barks.\n" if number % 9 == 0 else "\n" for number in range(BATCH + 40))
    assert converted(text, jobs=2) == converted(text, jobs=1)


def test_workers_that_are_not_forked_get_the_overlay(tmp_path):
    (tmp_path / "mine.yaml").write_text(OVERLAY)
    script = "import multiprocessing as m, unlgen.cli as c; m.set_start_method('spawn'); c.main()"
    text, arguments = corpus(BATCH + 1), ["convert", "-", "--rules", str(tmp_path / "mine.yaml"), "--jobs"]
    command = [sys.executable, "-c", script, *arguments, "2"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.stdout == unlgen(*arguments, 1, stdin=text).stdout
    assert done.stdout.count("ptn(") == BATCH


def test_a_small_input_starts_no_worker():
    workers = []
    converted(corpus(BATCH), jobs=4, on_progress=lambda _: workers.append(multiprocessing.active_children()))
    assert workers == [[]]


def test_reading_stays_a_bounded_way_ahead_of_writing():
    source, ahead = io.BytesIO(corpus(24 * BATCH, broken=()).encode()), []

    def stop(progress):
        ahead.append(source.tell() / len(source.getvalue()))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        convert_corpus(source, io.BytesIO(), jobs=2, on_progress=stop)
    assert ahead[0] < 0.5
    assert not multiprocessing.active_children()


def test_strict_stops_at_the_same_record_on_any_number_of_jobs():
    text = corpus(3 * BATCH, broken=(700, 1200))
    for jobs in (1, 2):
        result = unlgen("convert", "-", "--to", "jsonl", "--strict", "--jobs", jobs, stdin=text)
        assert (result.exit_code, len(records(result)), result.stderr.count("\n")) == (1, 699, 1)
    with pytest.raises(RecordError, match="cycle"):
        converted(corpus(9), strict=True)


def test_a_killed_worker_costs_no_record(expected):
    killed = []

    def kill_all(progress):
        if not killed:
            killed.extend(multiprocessing.active_children())
            for worker in killed:
                worker.kill()

    assert converted(jobs=2, on_progress=kill_all)[0] == expected
    assert killed


def test_workers_that_die_while_idle_are_not_held_against_a_batch():
    with start("--from", "lines", "--to", "jsonl", "--jobs", 8) as process:
        feed(process, "\n" * (8 * BATCH))
        for _ in range(8 * BATCH):
            process.stdout.readline()
        for worker in (workers := psutil.Process(process.pid).children()):
            worker.kill()
        assert wait_until(lambda: not any(map(is_alive, workers)))
        output, _ = process.communicate(b"Dogs bark.\n")
    assert (process.returncode, json.loads(output)["id"]) == (0, str(8 * BATCH + 1))


@needs_fork
def test_a_record_that_kills_every_worker_fails_alone(monkeypatch):
    encode = writers.get("jsonl").encode
    monkeypatch.setattr(
        writers.get("jsonl"),
        "encode",
        lambda graph: os._exit(9) if "Dog514 " in graph.text else encode(graph),
    )
    data, messages = converted(corpus(BATCH + 4, broken=()), jobs=2)
    assert (data.count(b"\n"), list(errors(data))) == (BATCH + 4, [514])
    assert messages == ["<input>:1540: every worker that tried this record has died"]


@needs_fork
def test_workers_that_always_die_stop_the_run(monkeypatch):
    monkeypatch.setattr(Converter, "process", lambda *arguments, **options: os._exit(9))
    with pytest.raises(UnlgenError, match="the workers keep dying"):
        converted(jobs=2)


def test_workers_do_not_outlive_a_killed_parent():
    with start("-", "--jobs", 2, "-o", os.devnull) as process:
        feed(process, TEXT)
        workers = wait_until(psutil.Process(process.pid).children)
        process.kill()
    assert wait_until(lambda: not any(map(is_alive, workers)))


def test_control_c_ends_without_a_traceback():
    with start("-", "--jobs", 2, start_new_session=True) as process:
        feed(process, corpus(1100, broken=()))
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_quietly(tmp_path, jobs):
    (tmp_path / "in.conllu").write_text(corpus(3 * BATCH, broken=()))
    with start(tmp_path / "in.conllu", "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_live_pipe_is_answered_record_by_record():
    with start("--from", "conllu", "--to", "jsonl") as process:
        for number in (1, 2, 3):
            feed(process, sentence(number))
            assert json.loads(process.stdout.readline())["text"] == f"Dog{number} barks"
        assert process.communicate() == (b"", b"")


@pytest.mark.parametrize("stage", ["parser", "reader", "writer"])
def test_an_unexpected_exception_costs_only_its_record(monkeypatch, stage):
    owner, name = {
        "parser": (Converter().parser, "parse"),
        "reader": (sys.modules["unlgen.readers"].get("lines"), "decode"),
        "writer": (writers.get("jsonl"), "encode"),
    }[stage]
    sound = getattr(owner, name)

    def faulty(subject, **options):
        if "Cats" in repr(subject) and not getattr(subject, "error", None):
            raise KeyError("cat")
        return sound(subject, **options)

    monkeypatch.setattr(owner, name, faulty)
    data, [message] = converted("Dogs bark.\nCats purr.\nBirds sing.\n")
    assert (data.count(b"\n"), list(errors(data))) == (3, [2])
    assert message.startswith("<input>:2: a fault in unlgen, please report it: KeyError('cat') in ")


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.jsonl", '{"id"'), ("a.TTL", "@prefix"), ("a.graphml", "<?xml"), ("a.txt", "; provenance")],
)
def test_the_suffix_names_the_format_unless_to_does(tmp_path, name, start):
    unlgen("convert", "-", "-o", tmp_path / name, stdin=sentence(1))
    assert (tmp_path / name).read_text().startswith(start)
    (tmp_path / name).unlink()
    unlgen("convert", "-", "-o", tmp_path / name, "--to", "conllu", stdin=sentence(1))
    assert "\tbarks\t" in (tmp_path / name).read_text()


def test_a_picture_is_not_written_as_unl(tmp_path):
    result = unlgen("convert", "-", "-o", tmp_path / "a.svg", stdin=sentence(1))
    assert (result.exit_code, names(tmp_path)) == (2, [])
    assert "unlgen draw" in result.stderr


def test_only_a_large_run_has_a_summary_off_a_terminal():
    assert unlgen("convert", "-", stdin=corpus(5)).stderr == ""
    summary = unlgen("convert", "-", "--jobs", 1, stdin=corpus(1000, broken=())).stderr
    assert summary.startswith("Wrote 1,000 records in ")


def test_a_terminal_gets_a_bar_with_the_rate_and_the_time_left(tmp_path):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    (tmp_path / "in.conllu").write_text(corpus(4 * BATCH, broken=()))
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    command = [*COMMAND, "in.conllu", "--jobs", "1", "--to", "jsonl"]
    shown = b""
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        # A slow reader makes the run long enough for a bar, on any machine.
        while process.stdout.read(200_000):
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.3)
    with suppress(OSError), os.fdopen(screen, "rb", 0) as file:
        while more := file.read(4096):
            shown += more
    assert all(part in shown.decode() for part in ("% |", " a second, 00:", " left", "Wrote 2,048 records"))


def test_one_sentence_imports_no_corpus_machinery():
    heavy = {"multiprocessing", "tqdm", "distributed", "backports.zstd"}
    script = (
        "import gc, sys; from unlgen.cli import main; import unlgen.corpus; before = gc.get_threshold();"
        "main(['convert', '-'], standalone_mode=False);"
        f"print(before[0] < 10_000, sorted({heavy} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=sentence(1), capture_output=True, text=True)
    assert done.stdout.endswith("[/S]\nTrue []\n")
