"""Measure how large the arcs' labels are when each sentence's picture, with its caption, is fitted to a page.

    python -m benchmarks.label_sizes en_pud-ud-test.conllu --page 6.5x9in

The graphs are made from the treebank's text. Words are its tokens without punctuation.
"""

from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from benchmarks.common import command_line
from unlgen import Converter, drawing, readers
from unlgen.drawing.page import page_size

READABLE = 7
LENGTHS = ((1, 30), (21, 30), (31, 45), (46, 1000))


def label_size(svg, page):
    """Return the size in points, or None if there are no arcs. A small picture is not enlarged."""
    root = ElementTree.fromstring(svg)
    _, _, width, height = map(float, root.get("viewBox").split())
    sizes = [float(text.get("font-size")) for text in root.iterfind(".//{*}g[@class='edge']/{*}text")]
    return min(page[0] / width, page[1] / height, 1) * min(sizes) if sizes else None


def main():
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path, help="an English CoNLL-U file")
    parser.add_argument("--page", default="6.5x9in")
    arguments = parser.parse_args()
    parses = list(readers.read(arguments.treebank))
    graphs = Converter().convert_lines(parse.text for parse in parses)
    measured = [
        (sum(token.upos != "PUNCT" for token in parse.tokens), size)
        for parse, graph in zip(parses, graphs, strict=True)
        if (size := label_size(drawing.svg(graph, page=arguments.page), page_size(arguments.page)))
    ]
    for low, high in LENGTHS:
        if sizes := [size for words, size in measured if low <= words <= high]:
            share = sum(size >= READABLE for size in sizes) / len(sizes)
            print(
                f"{low} to {high} words: {len(sizes)} sentences, {share:.1%} at {READABLE} pt or more; "
                f"median {median(sizes):.1f} pt, smallest {min(sizes):.1f} pt"
            )


if __name__ == "__main__":
    main()
