"""Measure how well confidence, from text, tells the arcs that the gold tree's graph also links.

python -m benchmarks.confidence CORPORA/english/ud-ewt/en_ewt-ud-test.conllu [--model fast] [--lang ko]
"""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.common import command_line
from training.confidence import judge
from unlgen import Converter

BANDS = [-1, 0.5, 0.7, 0.9, 1]


def report(title: str, outcomes: list[tuple[float, bool]]) -> None:
    confidence, right = map(np.array, zip(*outcomes, strict=True))
    print(f"{len(right):,} {title}, {right.mean():.1%} right: AUROC {roc_auc_score(right, confidence):.3f}")
    for low, high in pairwise(BANDS):
        if (band := (confidence > low) & (confidence <= high)).any():
            shares = f"{band.mean():.1%} of them, {right[band].mean():.1%} right"
            print(f"  {max(low, 0):.1f} to {high:.1f}: {shares}")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    judged = [x for x in judge(options.treebank, Converter(options.lang, model=options.model)) if x.linked]
    arcs = [
        (arc.confidence, right) for x in judged for arc, right in zip(x.graph.arcs, x.linked, strict=True)
    ]
    report("arcs", arcs)
    report("records with arcs", [(x.graph.confidence, all(x.linked)) for x in judged])


if __name__ == "__main__":
    main()
