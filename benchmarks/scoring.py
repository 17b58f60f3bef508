"""Time scoring against smatch, on the same pairs of graphs.

The gold graphs come from a treebank's trees, and the system's from the embedded parser's reading of its text.
"""

from __future__ import annotations

import argparse
import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from io import StringIO
from itertools import islice
from pathlib import Path
from time import process_time

import smatch

from unlgen import Converter, Graph, dumps, read
from unlgen.scoring import score


def for_smatch(graphs: list[Graph], names: dict[str, str]) -> str:
    """Write PENMAN with a plain name for each UW, as smatch cannot read every quoted one."""

    def renamed(graph: Graph) -> Graph:
        nodes = [
            n._replace(headword=names.setdefault(n.uw, f"w{len(names)}"), restriction="") for n in graph.nodes
        ]
        return replace(graph, nodes=tuple(nodes), text="")

    return dumps(map(renamed, graphs), "penman").replace('"', "")


def timed(job: Callable[[], object]) -> float:
    gc.freeze()  # Neither side pays for collecting this script's own data.
    start = process_time()
    job()
    return process_time() - start


def timed_command(*arguments: str | Path) -> float:
    before = os.times()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, such as en_ewt-ud-test.conllu")
    parser.add_argument("--limit", type=int, help="use only this many sentences")
    arguments = parser.parse_args()

    converter = Converter()
    gold = list(islice(converter.convert_file(arguments.treebank), arguments.limit))
    system = list(converter.convert_lines([graph.text for graph in gold]))
    names: dict[str, str] = {}
    penman = [for_smatch(graphs, names) for graphs in (system, gold)]
    unl = [dumps(graphs) for graphs in (system, gold)]
    report = score(system, gold)
    print(f"{len(gold):,} pairs, {report.arcs.gold:,} arcs, strict F1 {report.arcs.f1:.3f}; CPU seconds")

    theirs = timed(lambda: list(smatch.score_amr_pairs(*map(StringIO, penman))))
    rows = [
        ("graphs in memory (smatch: text)", timed(lambda: score(system, gold)), theirs),
        (
            "text in memory",
            timed(lambda: score(*(read(StringIO(text)) for text in unl), by_position=True)),
            theirs,
        ),
    ]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("system.unl", "gold.unl", "system.amr", "gold.amr")]
        for path, text in zip(paths, unl + penman, strict=True):
            path.write_text(text, encoding="utf-8")
        ours = timed_command("-m", "unlgen", "score", *paths[:2])
        rows.append(("the commands", ours, timed_command("-m", "smatch", "-f", *paths[2:])))
    print(f"{'':32}{'unlgen':>8}{'smatch':>8}{'ratio':>8}")
    for name, ours, theirs in rows:
        print(f"{name:32}{ours:8.2f}{theirs:8.2f}{theirs / ours:8.1f}")


if __name__ == "__main__":
    main()
