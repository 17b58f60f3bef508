"""Time the commands that a rule author repeats, each just after an edit to a rule."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from unlgen import Parse, read
from unlgen.authoring import read_suites

PROJECT = Path(__file__).parent.parent
RUNS = 3


def cpu_seconds(arguments: list[str | Path], cache: Path) -> float:
    before = os.times()
    command = [sys.executable, "-m", "unlgen", *arguments]
    run = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"UNLGEN_CACHE": str(cache)}
    )
    after = os.times()
    # The sample rule changes arcs that the suite expects, so some of its cases fail.
    if run.returncode > 1 or run.stderr:
        raise SystemExit(run.stderr)
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, such as en_ewt-ud-test.conllu")
    treebank = parser.parse_args().treebank
    sample = (PROJECT / "samples" / "animacy" / "subjects.yaml").read_text(encoding="utf-8")
    english = [suite for suite in read_suites([PROJECT / "tests" / "suites"]) if suite.lang is None]
    cases = sum(len(suite.cases) for suite in english)
    with tempfile.TemporaryDirectory() as name:
        rules, text = Path(name, "rules.yaml"), Path(name, "text.txt")
        lines = [f"{parse.text}\n" for parse in read(treebank) if isinstance(parse, Parse)]
        text.write_text("".join(lines), encoding="utf-8")
        jobs: dict[str, list[str | Path]] = {
            f"test, {cases} sentences": ["test", *(suite.path for suite in english)],
            f"diff, {len(lines):,} parses": ["diff", treebank],
            f"diff, {len(lines):,} lines of text": ["diff", text, "--from", "lines"],
            "rules check, the sample": ["rules", "check"],
            "explain, one sentence": ["explain", "-t", "The storm destroyed the barn."],
        }
        print(f"{'CPU seconds':30}{'empty cache':>14}{'after an edit':>16}")
        for number, (title, arguments) in enumerate(jobs.items()):
            times = []
            for edit in range(1 + RUNS):
                rules.write_text(f"{sample}# edit {edit}\n", encoding="utf-8")
                times.append(cpu_seconds([*arguments, "--rules", rules], Path(name, f"cache-{number}")))
            print(f"{title:30}{times[0]:14.2f}{median(times[1:]):16.2f}")


if __name__ == "__main__":
    main()
