"""Convert real parsers' output, and measure whether one sentence gives one graph in every format.

python -m benchmarks.formats CORPORA [--only files|invalid|agreement|xle|output] [--part dev]
"""

from __future__ import annotations

import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import networkx
import penman
import rdflib
from networkx.readwrite.graphml import GraphMLReader

from benchmarks.common import command_line, ewt_path
from unlgen import Converter, Graph, Parse, dumps, read, readers
from unlgen.scoring import differences, score

Pair = tuple[Parse, Parse | str]
"""A sentence in the format that is measured, and the dependencies or the text to compare it with."""

ENGLISH_FILES = (
    "formats/penn/*/*",
    "formats/stanford-deps/*/*",
    "formats/conllu/craft/*",
    "formats/conllu/ud-tools-test-cases/valid/*",
    "formats/parc-triples/*/*",
    "formats/rasp/**/*.*",
    "formats/xle-prolog/*-english/*",
    "unl/unlarchive/*",
    "unl/enco/*",
)
NOT_PARSES = ("*.tok", "*.trees1", "*.sentnum", "claws-tagset.txt", "empty-file.conllu")
DEPBANK = "formats/parc-triples/rasp-depbank700"


def is_connected(graph: Graph) -> bool:
    words = graph.words()
    network = networkx.Graph((words[arc.source].id, words[arc.target].id) for arc in graph.arcs)
    network.add_nodes_from(node.id for node in graph.nodes)
    return not graph.nodes or networkx.is_connected(network)


def report_files(corpora: Path, converter: Converter) -> None:
    """Print the totals of each format, and each file in which some parsed sentence has no connected graph."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for path in (path for pattern in ENGLISH_FILES for path in sorted(corpora.glob(pattern))):
        if any(map(path.match, NOT_PARSES)):
            continue
        counts = Counter(files=1)
        for result in converter.process(converter.records([path])):
            if result.error:
                counts["no parse" if result.error.message.startswith("no parse") else "failed"] += 1
            else:
                counts["connected" if is_connected(result.graph) else "in parts"] += 1
        totals[result.record.format] += counts
        if counts["failed"] or counts["in parts"]:
            print(f"{path.relative_to(corpora)}: {dict(counts)}")
    for format, counts in totals.items():
        print(f"{format:9}", ", ".join(f"{count:,} {name}" for name, count in counts.items()))


def report_invalid(corpora: Path, converter: Converter) -> None:
    """Print what becomes of each file that UD's validator rejects."""
    for path in sorted(corpora.glob("formats/conllu/ud-tools-test-cases/invalid-*/*.conllu")):
        results = converter.process(readers.records(path, "conllu"))
        errors = [f"line {x.error.line}: {x.error.message}" for x in results if x.error]
        print(f"{path.parent.name}/{path.stem:36} {errors[0] if errors else 'read'}")


def parses(path: Path, format: str) -> Iterator[Parse]:
    return (parse for parse in read(path, format) if isinstance(parse, Parse))


def letters(parse: Parse) -> str:
    return re.sub(r"\W", "", "".join(token.form for token in parse.tokens))


def documents(trees: str, dependencies: str, corpora: Path, part: str) -> Iterator[Pair]:
    """Every third document is for development, and the others for the test."""
    for number, path in enumerate(sorted((corpora / trees).iterdir())):
        if (number % 3 == 0) == (part == "dev"):
            others = parses(corpora / dependencies / f"{path.stem}.conllu", "conllu")
            by_letters = {letters(parse): parse for parse in others}
            yield from ((x, by_letters[letters(x)]) for x in parses(path, "penn") if letters(x) in by_letters)


def ewt(corpora: Path, part: str) -> Iterator[Pair]:
    """PropBank's trees have their words masked, so they are filled in by document and position."""
    by_document = defaultdict(list)
    for parse in parses(ewt_path(corpora, part), "conllu"):
        by_document[str(parse.id).partition("-")[2].rpartition("-")[0]].append(parse)
    for path in sorted((corpora / "english/propbank-ewt/ewt").rglob("*.gold_skel")):
        if sentences := by_document.get(path.name.removesuffix(".xml.gold_skel")):
            for block, parse in zip(path.read_text().strip().split("\n\n"), sentences, strict=False):
                rows = [line.split() for line in block.splitlines()]
                if len(rows) == len(parse.tokens):
                    forms = (token.form for token in parse.tokens)
                    yield readers.get("penn").decode("".join(map(filled, rows, forms))), parse


def filled(row: list[str], form: str) -> str:
    word = form.replace("(", "-LRB-").replace(")", "-RRB-").replace(" ", "_")
    return row[5].replace("*", f"({row[4]} {word})")


def depbank(format: str, corpora: Path, part: str) -> Iterator[Pair]:
    """The 140 sentences of gold140 are for development, and the other 560 for the test."""
    development = {parse.id for parse in parses(corpora / DEPBANK / "gold140.rasp", format)}
    for parse in parses(corpora / DEPBANK / "gold700.rasp", format):
        if (parse.id in development) == (part == "dev"):
            yield parse, parse.text


COMPARISONS: dict[str, Callable[[Path, str], Iterator[Pair]]] = {
    "EWT gold trees against gold UD": ewt,
    "CRAFT trees against its dependencies": partial(documents, "formats/penn/craft", "formats/conllu/craft"),
    "GUM trees against UD": partial(documents, "english/gum/const", "english/gum/dep"),
    "PARC 700 triples against the text": partial(depbank, "parc"),
    "PARC 700 RASP relations against the text": partial(depbank, "rasp"),
}


def arc_f1(converter: Converter, pairs: Iterable[Pair]) -> float:
    found, expected = zip(*(map(converter.convert, pair) for pair in pairs), strict=True)
    return 100 * score(found, expected, bare=True, by_position=True).arcs.f1


def report_agreement(corpora: Path, converter: Converter, part: str) -> None:
    for name, find_pairs in COMPARISONS.items():
        pairs = list(find_pairs(corpora, part))
        print(f"{name:42} {part:4} {len(pairs):5} sentences, strict arc F1 {arc_f1(converter, pairs):.1f}")


def report_xle(corpora: Path, converter: Converter) -> None:
    """A difference marked "-" is only in the graph of the text, and one marked "+" only in XLE's."""
    for path in sorted(corpora.glob("formats/xle-prolog/*-english/*")):
        [parse] = parses(path, "xle")
        found = differences(converter.convert(parse.text), converter.convert(parse), bare=True)
        print(f"{path.name:33} {arc_f1(converter, [(parse, parse.text)]):5.1f}  {parse.text}")
        print(f"{'':41}{'; '.join(map(str, found)) or 'the same graph'}")


def report_output(corpora: Path, converter: Converter) -> None:
    """Read back what we write for all of EWT, and load the exports of its test part with their own tools."""
    parts = {x.stem: list(converter.convert_file(x)) for x in sorted(corpora.glob("english/ud-ewt/*.conllu"))}
    graphs = [graph for part in parts.values() for graph in part]
    for format in ("unl", "jsonl"):
        again = read(io.StringIO(dumps(graphs, format)))
        equal = sum(graph == other for graph, other in zip(graphs, again, strict=True))
        print(f"{format:8} {equal:,} of {len(graphs):,} graphs read back equal")
    graphs = parts["en_ewt-ud-test"]
    store = rdflib.Graph().parse(data=dumps(graphs, "turtle"), format="turtle")
    for format, loaded in {
        "penman": penman.loads(dumps(graphs, "penman")),
        "graphml": GraphMLReader()(string=dumps(graphs, "graphml")),
        "turtle": store.subjects(rdflib.RDF.type, rdflib.URIRef("urn:unlgen:schema#Graph")),
    }.items():
        print(f"{format:8} {len(list(loaded)):,} of {len(graphs):,} graphs load")


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds formats/, english/ and unl/")
    parser.add_argument("--only", choices=("files", "invalid", "agreement", "xle", "output"))
    parser.add_argument("--part", choices=("dev", "test"), default="test")
    options = parser.parse_args()
    reports = {
        "files": report_files,
        "invalid": report_invalid,
        "agreement": partial(report_agreement, part=options.part),
        "xle": report_xle,
        "output": report_output,
    }
    converter = Converter()
    for name in [options.only] if options.only else reports:
        reports[name](options.corpora, converter)


if __name__ == "__main__":
    main()
