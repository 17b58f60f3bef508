"""`--scheduler`, against a real Dask scheduler and two worker processes."""

import io
import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from commands import unlgen
from corpora import BATCH, OVERLAY, corpus, feed, has_progress, start, wait_until

from unlgen import Converter, UnlgenError
from unlgen.corpus import convert_corpus

distributed = pytest.importorskip("distributed", reason="needs the dask extra")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:

        def dask(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            # Even with no dashboard, Dask serves a few pages, by default on every interface.
            command += ["--dashboard-address", "127.0.0.1:0"]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        announcement = folder / "scheduler.json"
        scheduler = dask("scheduler", "--port", "0", "--scheduler-file", announcement)
        wait_until(lambda: announcement.exists() and announcement.read_text().strip().endswith("}"))
        address = json.loads(announcement.read_text())["address"]
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", folder]
        workers = [dask("worker", address, *options) for _ in range(2)]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=300)
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)


def test_the_command_gives_the_same_bytes_and_messages(cluster, tmp_path):
    text, output = corpus(BATCH + 200), tmp_path / "out.jsonl.gz"
    local = unlgen("convert", "-", "-o", output, "--jobs", 1, stdin=text)
    expected = output.read_bytes()
    output.unlink()
    remote = unlgen("convert", "-", "-o", output, "--scheduler", cluster.address, stdin=text)
    assert (remote.exit_code, remote.stderr, output.read_bytes()) == (1, local.stderr, expected)


def test_a_worker_with_another_version_is_refused(cluster, monkeypatch):
    monkeypatch.setattr("unlgen.corpus.provenance.__version__", "0.0.1")
    with pytest.raises(UnlgenError, match="differs from this run in its unlgen"):
        convert_corpus(io.StringIO(corpus(1)), io.BytesIO(), scheduler=cluster.address)


def test_a_worker_with_another_runtime_is_refused(cluster, monkeypatch):
    monkeypatch.setattr("unlgen.corpus.provenance._runtime_version", lambda: "1.0.0")
    with pytest.raises(UnlgenError, match="differs from this run in its onnxruntime"):
        convert_corpus(io.StringIO(corpus(1)), io.BytesIO(), scheduler=cluster.address)


def test_the_overlay_travels_and_a_killed_worker_costs_no_record(cluster, tmp_path):
    rules = tmp_path / "rules"
    (rules / "schemes").mkdir(parents=True)
    (rules / "mine.yaml").write_text(OVERLAY)
    (rules / "schemes" / "ud.yaml").write_text("labels:\n  doer: SUBJ\n")
    converter, text = Converter(rules=rules), corpus(9 * BATCH, broken=()).replace("nsubj", "doer")
    expected, output = io.BytesIO(), io.BytesIO()
    convert_corpus(io.StringIO(text), expected, converter, jobs=1)

    class Source(io.StringIO):
        def read(self, size):
            # The workers have had nothing to convert yet, and will not find the folder.
            shutil.rmtree(rules, ignore_errors=True)
            return super().read(size)

    def kill_one(progress):
        if progress.records == BATCH:
            cluster.workers[0].kill()

    convert_corpus(Source(text), output, converter, scheduler=cluster.address, on_progress=kill_one)
    assert cluster.workers[0].wait() < 0
    assert output.getvalue() == expected.getvalue()
    assert output.getvalue().count(b"ptn(") == 9 * BATCH


def test_a_run_that_loses_its_scheduler_can_be_resumed_without_one(cluster, tmp_path):
    text, output = corpus(6 * BATCH, broken=()), tmp_path / "out.unl"
    with start("-", "-o", output, "--scheduler", cluster.address, "--jobs", 1) as process:
        feed(process, text)
        wait_until(lambda: has_progress(output))
        cluster.scheduler.kill()
        cluster.scheduler.wait()
        messages = process.communicate()[1].decode()
    assert process.returncode == 2
    assert "the cluster has failed" in messages
    assert "Traceback" not in messages
    assert "before resuming" in unlgen("convert", "-", "-o", output, "--resume", stdin=text).stderr
    assert output.read_text().count("[/S]") == 6 * BATCH


def test_an_unusable_address_is_reported():
    result = unlgen("convert", "-", "--scheduler", "nonsense://127.0.0.1:1", stdin=corpus(1))
    assert result.exit_code == 2
    assert result.stderr.startswith("nonsense://127.0.0.1:1: cannot reach a Dask scheduler")
