"""Time functions and commands in CPU seconds, which the machine's load hardly affects."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from unlgen import Converter

Command = Sequence[str | Path]

UNLGEN = [sys.executable, "-m", "unlgen"]
CONVERT = [*UNLGEN, "convert", "--jobs", "1", "--quiet"]
SENTENCE = "The committee said that it would publish the report on the accident in June."
# Bytecode is cached, as it is in an installed package.
_SETTINGS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}


class Run(NamedTuple):
    seconds: float
    output: bytes


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """Return the least time of `repeats` calls."""

    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(repeats))


def run(command: Command, env: Mapping[str, str] = {}, statuses: Container[int] = (0,)) -> Run:
    """Time a command from start to finish, on one thread. Stop if its exit status is not among `statuses`."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, **_SETTINGS, **env}) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(f"failed: {command}")
    return Run(usage.ru_utime + usage.ru_stime, output)


def conversion_speed(converter: Converter, texts: Sequence[str], warm_up: str, words: int = 0) -> str:
    """Time new text, once `warm_up` has loaded the models. By default, words are counted between spaces."""
    converter.convert(warm_up)
    graphs = []
    taken = seconds(lambda: graphs.extend(converter.convert_lines(texts)))
    rate = (words or sum(len(text.split()) for text in texts)) / taken
    converted = sum(not graph.error for graph in graphs)
    return f"{rate:,.0f} words a second, from text to graphs; {converted} of {len(texts)} sentences convert"
