"""Convert a treebank from its trees and from its text, and count failures, defects and last-resort arcs.

python -m benchmarks.graphs CORPORA/english/ud-ewt/en_ewt-ud-test.conllu [--model fast]
"""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path

import unlgen
from benchmarks.common import command_line
from unlgen import Converter, Graph
from unlgen.graph import defects
from unlgen.scoring import score


def report(graphs: Sequence[Graph]) -> str:
    arcs, fallbacks = sum(len(graph.arcs) for graph in graphs), sum(graph.fallbacks for graph in graphs)
    changed = sum(
        graph != again
        for format in ("unl", "jsonl")
        for graph, again in zip(graphs, unlgen.read(io.StringIO(unlgen.dumps(graphs, format))), strict=True)
    )
    return (
        f"{len(graphs)} records, {sum(bool(graph.error) for graph in graphs)} failed, "
        f"{sum(bool(defects(graph)) for graph in graphs)} with defects, "
        f"{changed} changed by writing and reading; "
        f"last-resort arcs {100 * fallbacks / arcs:.2f}% of {arcs}"
    )


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()

    converter = Converter(model=options.model)
    from_trees = list(converter.convert_file(options.treebank))
    from_text = list(converter.convert_lines(graph.text for graph in from_trees))
    print("from trees:", report(from_trees))
    print("from text: ", report(from_text))
    agreement = score(from_text, from_trees, bare=True).arcs.f1
    print(f"strict arc F1 between them, over headwords: {100 * agreement:.1f}")


if __name__ == "__main__":
    main()
