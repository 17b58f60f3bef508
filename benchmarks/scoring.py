"""Time scoring against smatch, on the same pairs of graphs.

The gold graphs come from a treebank's trees, and the system's from the embedded parser's reading of its text.
"""

from __future__ import annotations

import gc
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from io import StringIO
from itertools import islice
from pathlib import Path
from statistics import median

import smatch

from benchmarks.common import command_line
from benchmarks.timing import UNLGEN, run, seconds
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
    return seconds(job)


def main() -> None:
    parser = command_line(__doc__)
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
        command = [*UNLGEN, "score", *paths[:2]]
        run(command)  # The first run fills the caches of bytecode and rules.
        ours = median(run(command).seconds for _ in range(5))
        rows.append(("the commands", ours, run([sys.executable, "-m", "smatch", "-f", *paths[2:]]).seconds))
    print(f"{'':32}{'unlgen':>8}{'smatch':>8}{'ratio':>8}")
    for name, ours, theirs in rows:
        print(f"{name:32}{ours:8.2f}{theirs:8.2f}{theirs / ours:8.1f}")


if __name__ == "__main__":
    main()
