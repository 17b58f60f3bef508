"""Measure the readers: how many graphs are connected, and whether one sentence gives one graph in any format."""

from __future__ import annotations

import argparse
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import networkx

from unlgen import Converter, Graph, Parse, read, readers
from unlgen.scoring import score

Pair = tuple[Parse, Parse]

FOLDERS = ("penn", "stanford-deps", "conllu/craft", "conllu/ud-tools-test-cases/valid")
NOT_PARSES = (".tok",)


def is_connected(graph: Graph) -> bool:
    words = graph.words()
    network = networkx.Graph((words[arc.source].id, words[arc.target].id) for arc in graph.arcs)
    network.add_nodes_from(node.id for node in graph.nodes)
    return not graph.nodes or networkx.is_connected(network)


def report_files(corpora: Path, converter: Converter) -> None:
    print(f"{'file':70} {'format':9} {'records':>7} {'no parse':>8} {'failed':>6} {'connected':>9}")
    for folder in FOLDERS:
        for path in sorted((corpora / "formats" / folder).rglob("*")):
            if path.is_file() and path.suffix not in NOT_PARSES:
                results = list(converter.process(converter.records([path])))
                parsed = [x for x in results if not (x.error and x.error.message.startswith("no parse"))]
                failed = sum(bool(result.error) for result in parsed)
                connected = sum(not result.error and is_connected(result.graph) for result in parsed)
                print(
                    f"{path.relative_to(corpora / 'formats')!s:70} {results[0].record.format:9} {len(results):7}"
                    f" {len(results) - len(parsed):8} {failed:6} {connected / len(parsed):9.1%}"
                )


def report_speed(corpora: Path) -> None:
    """Reading alone, of a file and of the same file four times over."""
    for format, name in (
        ("penn", "penn/collins-sec23/sec23.model2.final"),
        ("stanford", "stanford-deps/hupkes-thesis/europarl-v7.dependencies.head100"),
        ("conllu", "conllu/craft/11532192.conllu"),
    ):
        text, rates = (corpora / "formats" / name).read_text(encoding="utf-8") + "\n", []
        next(read(io.StringIO(text), format))
        for copies in (1, 4):
            start = process_time()
            tokens = sum(len(parse.tokens) for parse in parses(io.StringIO(text * copies), format))
            rates.append(f"{tokens / (process_time() - start):9,.0f}")
        print(f"{format:9} words a second, once and four times over: {' '.join(rates)}")


def parses(source: Path | io.StringIO, format: str) -> Iterator[Parse]:
    for record in readers.records(source, format):
        if isinstance(parse := record.decode(), Parse):
            yield parse


def letters(parse: Parse) -> str:
    return re.sub(r"\W", "", "".join(token.form for token in parse.tokens))


def same_sentences(trees: Path, dependencies: Path) -> Iterator[Pair]:
    by_letters = {letters(parse): parse for parse in parses(dependencies, "conllu")}
    for tree in parses(trees, "penn"):
        if other := by_letters.get(letters(tree)):
            yield tree, other


def documents(trees: Path, dependencies: Path, part: str) -> Iterator[Pair]:
    """Every third document is for development, and the others for the test."""
    for number, path in enumerate(sorted(trees.iterdir())):
        if (number % 3 == 0) == (part == "dev"):
            yield from same_sentences(path, dependencies / f"{path.stem}.conllu")


def craft(corpora: Path, part: str) -> Iterator[Pair]:
    return documents(corpora / "formats/penn/craft", corpora / "formats/conllu/craft", part)


def gum(corpora: Path, part: str) -> Iterator[Pair]:
    return documents(corpora / "english/gum/const", corpora / "english/gum/dep", part)


def ewt(corpora: Path, part: str) -> Iterator[Pair]:
    """PropBank's trees have their words masked, so they are filled in by document and position."""
    by_document = defaultdict(list)
    for parse in parses(corpora / f"english/ud-ewt/en_ewt-ud-{part}.conllu", "conllu"):
        by_document[str(parse.id).partition("-")[2].rpartition("-")[0]].append(parse)
    for path in sorted((corpora / "english/propbank-ewt/ewt").rglob("*.gold_skel")):
        if sentences := by_document.get(path.name.removesuffix(".xml.gold_skel")):
            for block, parse in zip(path.read_text().strip().split("\n\n"), sentences, strict=False):
                rows = [line.split() for line in block.splitlines()]
                if len(rows) == len(parse.tokens):
                    yield readers.get("penn").decode("".join(map(filled, rows, parse.tokens))), parse


def filled(row: list[str], token) -> str:
    word = token.form.replace("(", "-LRB-").replace(")", "-RRB-").replace(" ", "_")
    return row[5].replace("*", f"({row[4]} {word})")


def report_agreement(corpora: Path, converter: Converter, part: str) -> None:
    for name, pairs in (
        ("EWT gold trees against gold UD", ewt(corpora, part)),
        ("CRAFT trees against its dependencies", craft(corpora, part)),
        ("GUM trees against UD", gum(corpora, part)),
    ):
        trees, dependencies = zip(
            *([converter.convert(parse) for parse in pair] for pair in pairs), strict=True
        )
        arcs = score(trees, dependencies, bare=True, by_position=True).arcs
        print(f"{name:40} {part:5} {len(trees):5} sentences, strict arc F1 {100 * arcs.f1:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds formats/ and english/")
    parser.add_argument("--only", choices=("files", "agreement", "speed"))
    parser.add_argument("--part", choices=("dev", "test"), default="test")
    arguments = parser.parse_args()
    converter = Converter()
    if arguments.only in (None, "files"):
        report_files(arguments.corpora, converter)
    if arguments.only in (None, "agreement"):
        report_agreement(arguments.corpora, converter, arguments.part)
    if arguments.only in (None, "speed"):
        report_speed(arguments.corpora)


if __name__ == "__main__":
    main()
