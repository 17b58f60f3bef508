"""Time the commands that a rule author repeats, each just after an edit to a rule."""

from __future__ import annotations

import tempfile
from pathlib import Path
from statistics import median

from benchmarks.common import PROJECT, command_line, sentences
from benchmarks.timing import UNLGEN, run
from unlgen.authoring import read_suites

RUNS = 3


def cpu_seconds(arguments: list[str | Path], cache: Path) -> float:
    # The sample rule changes arcs that the suite expects, so some of its cases fail.
    return run([*UNLGEN, *arguments], {"UNLGEN_CACHE": str(cache)}, statuses=(0, 1)).seconds


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, such as en_ewt-ud-test.conllu")
    treebank = parser.parse_args().treebank
    sample = (PROJECT / "samples" / "animacy" / "subjects.yaml").read_text(encoding="utf-8")
    english = [suite for suite in read_suites([PROJECT / "tests" / "suites"]) if suite.lang is None]
    cases = sum(len(suite.cases) for suite in english)
    with tempfile.TemporaryDirectory() as name:
        rules, text = Path(name, "rules.yaml"), Path(name, "text.txt")
        lines = [f"{sentence}\n" for sentence in sentences(treebank)]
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
