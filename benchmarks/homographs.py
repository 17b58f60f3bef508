"""Measure how often a word with unrelated meanings gets the translation that its sentence needs."""

from __future__ import annotations

from itertools import groupby
from pathlib import Path

from benchmarks.agreement import headwords_and_arcs
from benchmarks.common import command_line
from unlgen import Converter


def main() -> None:
    command_line(__doc__).parse_args()
    _, *lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    for lang, group in groupby((line.split("\t") for line in lines), lambda row: row[0]):
        _, words, sentences = zip(*group, strict=True)
        graphs = zip(words, Converter(lang).convert_lines(sentences), strict=True)
        missed = [word for word, graph in graphs if word not in headwords_and_arcs(graph)[0]]
        print(f"{lang}: {len(words) - len(missed)} of {len(words)}; missed", *missed)


if __name__ == "__main__":
    main()
