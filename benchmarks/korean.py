"""Measure the Korean parser, the relations of postpositions, and speed.

parser: attachment scores on UD Korean GSD with gold tokens, punctuation included and subtypes ignored.
snacs:  relation accuracy from raw text on the postpositions of The Little Prince, by the table of roles.py.
        The rules were written on chapters 1 to 13 (dev), and the other fourteen are held out (test).
speed:  written words converted in a second of CPU time, from raw text to graphs, once the models are loaded.

    python benchmarks/korean.py CORPORA [parser] [snacs] [speed] [--split dev]
"""

from __future__ import annotations

import argparse
import re
import time
from collections.abc import Iterator
from pathlib import Path

import roles
from agreement import percent, sentences
from role_labels import SNACS, Pair, read_table

from unlgen import Converter, Graph
from unlgen.languages.ko import load_parser, morphology

LAST_DEV_CHAPTER = 13
_FOCUS = ("also", "only", "even")
"""Particles that become nodes of their own."""
_LABELS = {label.lower(): label for label in SNACS}


def parser_scores(korean: Path, split: str) -> str:
    gold = list(read_table(korean / f"ud-gsd/ko_gsd-ud-{split}.conllu"))
    trees = load_parser().syntax.parse([morphology.analyse_given(text, spans) for text, _, spans in gold])
    attached, labelled = [], []
    for (_, rows, _), tree in zip(gold, trees, strict=True):
        for row, head, label in zip(rows, *tree, strict=True):
            attached.append(head == int(row[6]))
            labelled.append(attached[-1] and label.partition(":")[0] == row[7].partition(":")[0])
    return f"UAS {percent(attached):.1f}, LAS {percent(labelled):.1f} of {len(attached):,} words"


def snacs_pairs(korean: Path, split: str) -> Iterator[Pair]:
    """Yield each word with a labelled postposition. As for English, predicates and conjuncts are left out."""
    path = korean / "ud-littleprince/ko_littleprince-ud-test.conllu"
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    by_text = {re.search("# text = (.*)", block)[1]: block for block in blocks}
    for text, rows, spans in read_table(path):
        chapter = int(re.search(r"sent_id = lpp\.ko(\d+)", by_text[text])[1])
        if (chapter <= LAST_DEV_CHAPTER) != (split == "dev"):
            continue
        for number, scene in re.findall(r"^(\d+)\.\d+\t.*Scene=(\w+)", by_text[text], re.MULTILINE):
            row, label = rows[word := int(number) - 1], _LABELS.get(scene)
            if (
                label
                and (head := int(row[6]) - 1) >= 0
                and row[7] != "conj"
                and "jp" not in row[4].split("+")
            ):
                yield Pair(text, (spans[head],), (spans[word],), label, SNACS[label])


def relations_of(graph: Graph, pair: Pair) -> set[str]:
    """Return the relations by which the postposition's phrase depends on any word.

    Its head is the last node that begins before the postposition: 책상 in 책상 위에, 가다 in 갈 때에.
    Where a later word governs it, the arcs from its own relative clauses do not count.
    """
    words, end = graph.words(), pair.dependent[0][1]
    starts = {node.id: node.span[0] for node in graph.nodes if node.span and node.headword not in _FOCUS}
    head = max((id for id in starts if starts[id] < end), key=starts.get, default=None)
    arcs = [arc for arc in graph.arcs if words[arc.target].id == head]
    later = [arc for arc in arcs if starts.get(words[arc.source].id, end) >= end]
    return {arc.relation for arc in later or arcs}


def has_right_relation(graph: Graph, pair: Pair) -> bool:
    found = relations_of(graph, pair)
    return bool(found) and found <= set(pair.accepted.split())


def snacs_scores(korean: Path, split: str) -> str:
    pairs = list(snacs_pairs(korean, split))
    texts = list(dict.fromkeys(pair.text for pair in pairs))
    graphs = dict(zip(texts, Converter("ko").convert_lines(texts), strict=True))
    right = percent([has_right_relation(graphs[pair.text], pair) for pair in pairs])
    linked = percent([roles.is_right(graphs[pair.text], pair) for pair in pairs])
    return f"{right:.1f}% of {len(pairs)} postpositions; {linked:.1f}% between the treebank's two words"


def speed(korean: Path, split: str) -> str:
    texts, converter = sentences(korean / f"ud-gsd/ko_gsd-ud-{split}.conllu"), Converter("ko")
    converter.convert("나는 어제 산 책을 읽었다.")
    start = time.process_time()
    converted = sum(not graph.error for graph in converter.convert_lines(texts))
    seconds, words = time.process_time() - start, sum(len(text.split()) for text in texts)
    return f"{words / seconds:,.0f} words a second; {converted} of {len(texts)} sentences convert"


def main() -> None:
    measures = {"speed": speed, "parser": parser_scores, "snacs": snacs_scores}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("measures", nargs="*", default=list(measures), metavar="measure")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    options = parser.parse_args()
    for name in options.measures:
        print(f"{name}: {measures[name](options.corpora / 'korean', options.split)}")


if __name__ == "__main__":
    main()
