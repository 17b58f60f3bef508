"""Check that the graphs of treebanks read back from ``line`` and PENMAN, and measure the length of a line.

python -m benchmarks.lines CORPORA/english/ud-ewt/en_ewt-ud-*.conllu
"""

from __future__ import annotations

from pathlib import Path
from statistics import mean

import networkx as nx

import unlgen
from benchmarks.common import command_line


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("treebanks", type=Path, nargs="+")
    converter = unlgen.Converter()
    graphs = [graph for path in parser.parse_args().treebanks for graph in converter.convert_file(path)]
    for format in ("line", "penman"):
        again = unlgen.loads(unlgen.dumps(graphs, format), format)
        equal = sum(x == y for x, y in zip(graphs, again, strict=True))
        print(f"{format}: {equal:,} of {len(graphs):,} read back equal")
    ratio = mean((len(unlgen.dumps(graph.bare(), "line")) - 1) / len(graph.text) for graph in graphs)
    print(f"A bare line is {ratio:.2f} times as long as its sentence, on average")
    apart = sum(not nx.is_weakly_connected(x.to_networkx(scope_edges=True)) for x in graphs if x.nodes)
    print(f"With scope edges, {apart:,} networks are disconnected")


if __name__ == "__main__":
    main()
