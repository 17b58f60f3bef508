"""Measure the relations of 300 model-labelled prepositions, in genres whose meanings no model was taught.

python -m benchmarks.prepositions CORPORA [--model fast]
"""

from __future__ import annotations

from pathlib import Path

from benchmarks.common import command_line, graphs_by_text, margin, percent
from benchmarks.role_labels import preposition_pairs
from benchmarks.roles import is_right
from unlgen import Converter


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    pairs = list(preposition_pairs(options.corpora))
    graphs = graphs_by_text(Converter(model=options.model), (pair.text for pair in pairs))
    for genre in [*dict.fromkeys(pair.label for pair in pairs), "all"]:
        hits = [is_right(graphs[pair.text], pair) for pair in pairs if genre in (pair.label, "all")]
        print(f"{genre}: {percent(hits):.1f}% (±{margin(hits):.1f}) of {len(hits)}")


if __name__ == "__main__":
    main()
