"""Score whole graphs of real English sentences against the gold bank's model-labelled graphs."""

from __future__ import annotations

import io
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import unlgen
from benchmarks import gold_labels
from benchmarks.common import command_line, margin, percent
from benchmarks.gold_labels import Verdict


def convert(command: str, model: str | None, sentences: Sequence[str]) -> list[unlgen.Graph]:
    options = ["--from", "lines", "--to", "jsonl", "--jobs", "1", *(["--model", model] if model else [])]
    done = subprocess.run(
        [*shlex.split(command), "convert", "-", *options],
        input="".join(f"{sentence}\n" for sentence in sentences).encode(),
        capture_output=True,
        check=False,
    )
    if not done.stdout:
        raise SystemExit(done.stderr.decode())
    return list(unlgen.read(io.BytesIO(done.stdout), "jsonl"))


def row(name: str, verdicts: Sequence[Verdict]) -> str:
    right = [not verdict.faults for verdict in verdicts]
    precision = 100 * sum(v.right_arcs for v in verdicts) / max(sum(v.arcs for v in verdicts), 1)
    recall = 100 * sum(v.found_arcs for v in verdicts) / sum(v.required_arcs for v in verdicts)
    f1 = 2 * precision * recall / (precision + recall or 1)
    return (
        f"{name:14}{len(verdicts):10}{percent(right):14.1f}{margin(right):8.1f}"
        f"{precision:11.1f}{recall:8.1f}{f1:6.1f}"
    )


def list_by_sentence(sentences: Sequence[str], verdicts: Sequence[Verdict]) -> None:
    for number, (sentence, verdict) in enumerate(zip(sentences, verdicts, strict=True), 1):
        if verdict.faults:
            print(f"{number}. {sentence}", *verdict.faults, sep="\n    ")


def list_by_rule(verdicts: Sequence[Verdict]) -> None:
    groups = defaultdict(list)
    for number, verdict in enumerate(verdicts, 1):
        for fault in verdict.faults:
            groups[fault.rule or "no rule"].append(f"{number:3}. {fault._replace(rule=None)}")
    for rule, faults in sorted(groups.items(), key=lambda group: -len(group[1])):
        print(f"{rule}: {len(faults)}", *faults, sep="\n    ")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", choices=gold_labels.SPLITS, default="dev")
    parser.add_argument("--model", help="a model's name or folder")
    parser.add_argument(
        "--command", default=f"{shlex.quote(sys.executable)} -m unlgen", help="runs another installation"
    )
    parser.add_argument("--failures", choices=("sentence", "rule"), help="list dev's, grouped by this")
    options = parser.parse_args()
    if options.failures and options.split == "test":
        parser.error("the test part gives only totals, so that no rule is fitted to it")

    labels = gold_labels.read(options.split)
    sentences = [label.sentence(options.corpora) for label in labels]
    graphs = convert(options.command, options.model, sentences)
    verdicts = [label.judge(graph) for label, graph in zip(labels, graphs, strict=True)]
    if options.failures == "sentence":
        list_by_sentence(sentences, verdicts)
    elif options.failures == "rule":
        list_by_rule(verdicts)

    genres = defaultdict(list)
    for label, verdict in zip(labels, verdicts, strict=True):
        genres[label.genre].append(verdict)
    print(f"{'Genre':14} Sentences  Wholly right  Margin  Precision  Recall    F1")
    for genre, part in {**genres, "all": verdicts}.items():
        print(row(genre, part))


if __name__ == "__main__":
    main()
