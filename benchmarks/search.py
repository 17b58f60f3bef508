"""Time ``unlgen find`` beside spaCy's DependencyMatcher, rdflib and grep, from the file to the last match.

    python -m benchmarks.search FOLDER CORPORA/english/taught/*.conllu

The trees are converted once, and the files are kept in FOLDER: 4 GB at full size. Times are CPU seconds.
A peer loads its file once for all ten queries. unlgen starts afresh for each, and writes a table with flags.
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path

import unlgen
from benchmarks.common import command_line
from benchmarks.timing import CONVERT, UNLGEN, run, seconds

QUERIES = [
    [("agt", "$v", "$who"), ("obj", "$v", "$whom")],
    [("agt", "say", "$who"), ("obj", "say", "$what")],
    [("agt", "$v", "we"), ("obj", "$v", "$what")],
    [("agt", "give", "$who"), ("obj", "give", "$what"), ("gol", "give", "$whom")],
    [("obj", "use", "$what"), ("mod", "$what", "$which")],
    [("agt", "$v", "$who"), ("obj", "$v", "$what"), ("plc", "$v", "$where")],
    [("obj", "$v", "$what"), ("pos", "$what", "$whose")],
    [("agt", "$v", "government"), ("obj", "$v", "$what")],
    [("obj", "$v", "$what"), ("qua", "$what", "$many"), ("mod", "$what", "$which")],
    [("agt", "build", "$who"), ("obj", "build", "$what"), ("man", "build", "$how")],
]
DEPENDENCIES = {
    "agt": ["nsubj", "obl:agent"],
    "obj": ["obj", "nsubj:pass", "ccomp"],
    "gol": ["iobj", "obl"],
    "mod": ["amod", "compound"],
    "plc": ["obl"],
    "pos": ["nmod:poss"],
    "qua": ["nummod"],
    "man": ["advmod"],
}
RARE_WORDS = ("zebra", "xylophone", "yak", "telescope")
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True, check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)

Arcs = list[tuple[str, str, str]]


def spelled(arcs: Arcs) -> str:
    return "; ".join(f"{relation}({source}, {target})" for relation, source, target in arcs)


def dependency_pattern(arcs: Arcs) -> list[dict]:
    def word(name: str) -> dict:
        return {} if name[0] == "$" else {"LEMMA": name}

    return [{"RIGHT_ID": arcs[0][1], "RIGHT_ATTRS": word(arcs[0][1])}] + [
        {
            "LEFT_ID": source,
            "REL_OP": ">",
            "RIGHT_ID": target,
            "RIGHT_ATTRS": word(target) | {"DEP": {"IN": DEPENDENCIES[relation]}},
        }
        for relation, source, target in arcs
    ]


def sparql(arcs: Arcs) -> str:
    names = dict.fromkeys(name for _, *ends in arcs for name in ends)
    lines = [f'?{name} unl:headword "{name}"' for name in names if name[0] != "$"]
    lines += [f"?{source.lstrip('$')} relation:{x} ?{target.lstrip('$')}" for x, source, target in arcs]
    return f"SELECT * {{ {' . '.join(lines)} }}"


def blocks(paths: list[Path], count: int) -> Iterator[str]:
    """Take sentences from each file in turn, so that a small sample has every genre too."""
    files = [path.read_text(encoding="utf-8").strip().split("\n\n") for path in paths]
    return islice(filter(None, chain.from_iterable(zip_longest(*files))), count)


def build(folder: Path, paths: list[Path], count: int) -> tuple[Path, Path]:
    trees, graphs = folder / f"{count}.conllu", folder / f"{count}.jsonl"
    if not trees.exists():
        trees.write_text("".join(f"{block}\n\n" for block in blocks(paths, count)), encoding="utf-8")
    if not graphs.exists():
        run([*CONVERT, trees, "-o", graphs], statuses=(0, 1))
    return trees, graphs


def time_unlgen(graphs: Path) -> list[tuple[float, int]]:
    runs = [run([*UNLGEN, "find", spelled(arcs), graphs, "--to", "tsv"], statuses=(0, 1)) for arcs in QUERIES]
    return [(each.seconds, each.output.count(b"\n") - 1) for each in runs]


def time_spacy(trees: Path) -> tuple[float, list[tuple[float, int]]]:
    from spacy.matcher import DependencyMatcher
    from spacy.tokens import Doc, DocBin
    from spacy.vocab import Vocab

    saved, vocab = trees.with_suffix(".spacy"), Vocab()
    if not saved.exists():
        docs = DocBin(attrs=["LEMMA", "HEAD", "DEP"])
        for parse in unlgen.read(trees):
            words = parse.tokens
            heads = [word.head - 1 if word.head else at for at, word in enumerate(words)]
            forms, lemmas, labels = zip(*((x.form, x.lemma.lower(), x.label) for x in words), strict=True)
            docs.add(Doc(vocab, list(forms), lemmas=list(lemmas), heads=heads, deps=list(labels)))
        docs.to_disk(saved)
    vocab = Vocab()
    matchers = [DependencyMatcher(vocab) for _ in QUERIES]
    for matcher, arcs in zip(matchers, QUERIES, strict=True):
        matcher.add("query", [dependency_pattern(arcs)])
    start, results = time.process_time(), [(0.0, 0)] * len(QUERIES)
    loaded = DocBin().from_disk(saved).get_docs(vocab)
    while batch := list(islice(loaded, 1000)):
        for number, matcher in enumerate(matchers):
            began, found = time.process_time(), sum(len(matcher(doc)) for doc in batch)
            results[number] = results[number][0] + time.process_time() - began, results[number][1] + found
    return time.process_time() - start - sum(taken for taken, _ in results), results


def time_rdflib(graphs: Path) -> tuple[float, list[tuple[float, int]]]:
    import rdflib

    turtle, store, results = graphs.with_suffix(".ttl"), rdflib.Graph(), []
    if not turtle.exists():
        run([*CONVERT, graphs, "-o", turtle], statuses=(0, 1))
    loading = seconds(lambda: store.parse(turtle))
    for arcs in QUERIES:
        began, found = time.process_time(), len(store.query(sparql(arcs)))
        results.append((time.process_time() - began, found))
    return loading, results


def compare(
    name: str, ours: list[tuple[float, int]], loading: float, theirs: list[tuple[float, int]]
) -> None:
    print(f"\n| Query | unlgen | Matches | {name}, once loaded | Matches |\n|---|--:|--:|--:|--:|")
    for arcs, *pairs in zip(QUERIES, ours, theirs, strict=True):
        print(f"| `{spelled(arcs)}` | {' | '.join(f'{taken:.2f} | {found:,}' for taken, found in pairs)} |")
    own, other = (sum(taken for taken, _ in results) for results in (ours, theirs))
    print(f"unlgen {own:.1f} s. {name} loads in {loading:.1f} s, and matches in {other:.1f} s.")
    once, each = (other + loading) / own, (other + loading * len(QUERIES)) / own
    print(f"unlgen is {once:.1f} times as fast, or {each:.1f} times if both load for each query.", flush=True)


def beside_grep(graphs: Path, copies: int) -> None:
    large = graphs.with_name(f"{graphs.stem}x{copies}.jsonl")
    if not large.exists():
        with large.open("wb") as file:
            file.writelines([graphs.read_bytes()] * copies)
    print(f"\n{large.stat().st_size / 1e9:.1f} GB\n| Word | unlgen | grep | Ratio |\n|---|--:|--:|--:|")
    for word in RARE_WORDS:
        commands = [*UNLGEN, "find", f"*($v, {word})", large, "--to", "tsv"], ["grep", word, large]
        ours, grep = (min(run(command, statuses=(0, 1)).seconds for _ in range(2)) for command in commands)
        print(f"| {word} | {ours:.2f} | {grep:.2f} | {ours / grep:.1f} |", flush=True)
    for path in (graphs, large):
        command = [*UNLGEN, "find", spelled(QUERIES[3]), path, "--to", "tsv"]
        peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, *command]))
        print(f"Peak memory on {path.name}: {peak / 1024:.0f} MB", flush=True)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("treebanks", type=Path, nargs="+")
    parser.add_argument("--sentences", type=int, default=100_000)
    parser.add_argument("--rdflib-sentences", type=int, default=10_000, help="It holds them all in memory.")
    parser.add_argument("--copies", type=int, default=10, help="Of the graphs, for the comparison with grep.")
    parser.add_argument("--peers", nargs="+", default=["grep", "spacy", "rdflib"])
    given = parser.parse_args()
    given.folder.mkdir(exist_ok=True)
    trees, graphs = build(given.folder, given.treebanks, given.sentences)
    if "grep" in given.peers:
        beside_grep(graphs, given.copies)
    if "spacy" in given.peers:
        compare("spaCy", time_unlgen(graphs), *time_spacy(trees))
    if "rdflib" in given.peers:
        _, fewer = build(given.folder, given.treebanks, given.rdflib_sentences)
        compare("rdflib", time_unlgen(fewer), *time_rdflib(fewer))


if __name__ == "__main__":
    main()
