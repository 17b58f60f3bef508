"""Compare parsers by the sequences and the graphs that their trees give, against those of the gold trees."""

from __future__ import annotations

import argparse
from pathlib import Path

from unlgen import Converter
from unlgen.pipeline.result import Result
from unlgen.scoring import score, score_srs


def sequences(converter: Converter, path: Path) -> list[Result]:
    return list(converter.process(converter.records([path]), "srs"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds a .mrg file for each parser, and the gold trees")
    parser.add_argument(
        "--gold", default="wsj01.mrg", help="the name of the gold file (default: %(default)s)"
    )
    arguments = parser.parse_args()

    converter = Converter()
    gold = arguments.folder / arguments.gold
    gold_sequences, gold_graphs = sequences(converter, gold), list(converter.convert_file(gold))
    rows = []
    for path in sorted(set(arguments.folder.glob("*.mrg")) - {gold}):
        report = score_srs(sequences(converter, path), gold_sequences)
        arcs = score(converter.convert_file(path), gold_graphs, bare=True).arcs
        precision, recall, f1 = report.sequences.precision, report.sequences.recall, report.sequences.f1
        low, high = report.interval()
        figures = f"{precision:.3f} | {recall:.3f} | {f1:.3f} | {low:.2f}-{high:.2f} | {arcs.f1:.3f}"
        rows.append((f1, f"| {path.stem} | {figures} |"))
    count = sum(len(result.srs.sequences) for result in gold_sequences if result.srs)
    print(f"{len(gold_graphs)} sentences, {count} gold sequences\n")
    print("| Parser | SRS precision | SRS recall | SRS F1 | 95% interval | Strict arc F1 |")
    print("|---|---|---|---|---|---|")
    print(*(row for _, row in sorted(rows, reverse=True)), sep="\n")


if __name__ == "__main__":
    main()
