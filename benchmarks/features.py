"""Time every feature through the command and through the API, on one sentence and on a corpus.

    python -m benchmarks.features CORPORA/english/ud-ewt/en_ewt-ud-test.conllu [--parallel CORPORA/parallel]

The command's CPU seconds are from start to finish. The API's are for a second call, with everything loaded.
"""

from __future__ import annotations

import csv
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import unlgen
from benchmarks.common import PROJECT, command_line, sentences
from benchmarks.documents import LAYOUTS, document, field_of
from benchmarks.glossary import phrases
from benchmarks.timing import CONVERT, SENTENCE, UNLGEN, Command, run, seconds
from training import treebanks
from unlgen import Converter, Graph, Parse, authoring, drawing, scoring
from unlgen.corpus import convert_corpus
from unlgen.graph import defects
from unlgen.lexicon.describe import describe

Feature = tuple[str, Command | None, Callable[[], object] | None]
"""A name, a command, and a function that does the same. A feature may have only one of the two."""

SENTENCES_OF_A_LANGUAGE = 500
TERMS = 200


def own_rules(parses: list[Parse], folder: Path) -> Path:
    """Make a folder with the tutorial's rule, and a glossary of the sentences' own phrases."""
    folder.mkdir(exist_ok=True)
    shutil.copy(PROJECT / "samples" / "animacy" / "subjects.yaml", folder)
    terms = {term.lower(): (term, pos) for parse in parses for _, term, pos in phrases(parse)}
    with (folder / "glossary.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(islice(terms.values(), TERMS))
    return folder


def features(trees: Path, folder: Path) -> Iterator[Feature]:
    converter, fast = Converter(), Converter(model="fast")
    parses, graphs = list(unlgen.read(trees)), list(converter.convert_file(trees))
    text, unl = folder / "input.txt", folder / "input.unl"
    text.write_text("".join(f"{parse.text}\n" for parse in parses), encoding="utf-8")
    unl.write_text(unlgen.dumps(graphs), encoding="utf-8")

    def convert(path: Path, format: str = "unl", by: Converter = converter) -> Callable[[], object]:
        return lambda: unlgen.dumps(by.convert_file(path), format)

    def corpus(path: Path, output: Path | None = None, **options: Any) -> Callable[[], object]:
        return lambda: convert_corpus(path, output or BytesIO(), converter, jobs=1, **options)

    def each(function: Callable[..., object], items: list) -> Callable[[], object]:
        return lambda: list(map(function, items))

    yield "Text to UNL", [*CONVERT, text], convert(text)
    yield "Text to UNL, `fast`", [*CONVERT, text, "--model", "fast"], convert(text, by=fast)
    marked = corpus(text, document=True, min_confidence=0.5)
    yield "`--document --min-confidence`", [*CONVERT, text, "--document", "--min-confidence", "0.5"], marked
    rules = own_rules(parses, folder / "rules")
    own = Converter(rules=rules)
    yield "Text to UNL, with a glossary", [*CONVERT, text, "--rules", rules], convert(text, by=own)
    for format in LAYOUTS:
        path, field = folder / f"text.{format}", field_of(format)
        path.write_bytes(document(format, [parse.text for parse in parses]))
        command = [*CONVERT, path, *(["--field", field] if field else [])]
        graphs_of = partial(converter.convert_file, path, field=field)
        yield f"`{format}` text to UNL", command, lambda graphs_of=graphs_of: unlgen.dumps(graphs_of())
    for format in ("unl", "jsonl", "line", "penman", "graphml", "turtle", "dot"):
        yield f"CoNLL-U to `{format}`", [*CONVERT, trees, "--to", format], convert(trees, format)
    for stage in ("conllu", "entries", "srs"):
        yield f"CoNLL-U to `{stage}`", [*CONVERT, trees, "--to", stage], corpus(trees, to=stage)
    packed = folder / "output.unl.zst"
    yield "CoNLL-U to `.unl.zst`", [*CONVERT, trees, "-o", packed], corpus(trees, packed)
    yield "UNL to `jsonl`", [*CONVERT, unl, "--to", "jsonl"], convert(unl, "jsonl")
    for format in ("line", "penman", "jsonl"):
        (saved := folder / f"input.{format}").write_text(unlgen.dumps(graphs, format), encoding="utf-8")
        yield f"`{format}` to UNL", [*CONVERT, saved], convert(saved)
    query = "agt($v, $who); obj($v, $whom)"
    yield "`find`", [*UNLGEN, "find", query, saved, "--to", "tsv"], lambda: list(unlgen.find(query, saved))
    like = [*UNLGEN, "find", "--like", "Someone said something", saved, "-o", folder / "matches.html"]
    yield "`find --like`, as a page", like, None
    yield "`Graph.to_arrays`", None, each(Graph.to_arrays, graphs)
    yield "`Graph.to_networkx`", None, each(Graph.to_networkx, graphs)
    yield "UNL to `text`", [*CONVERT, unl, "--to", "text"], convert(unl, "text")
    yield "`validate`", [*UNLGEN, "validate", unl], lambda: list(map(defects, unlgen.read(unl)))
    yield "`score`", [*UNLGEN, "score", unl, unl], lambda: scoring.score(unlgen.read(unl), unlgen.read(unl))
    explain = each(lambda parse: authoring.narrate(converter, parse), parses)
    yield "`explain`", [*UNLGEN, "explain", trees], explain
    parsed = list(converter.process(converter.records([trees]), "parse"))
    yield "`diff`", [*UNLGEN, "diff", trees, "--rules", rules], lambda: authoring.diff(parsed, converter, own)
    yield (
        "`rules coverage`",
        [*UNLGEN, "rules", "coverage", trees],
        each(authoring.Coverage(converter).add, parses),
    )
    against = [*UNLGEN, "draw", unl, "--against", unl, "-o", folder / "changes.html"]
    yield "`draw --against`", against, each(lambda graph: drawing.svg(drawing.compare(graph, graph)), graphs)
    yield "`draw`", [*UNLGEN, "draw", unl, "-o", folder / "report.html"], each(drawing.svg, graphs)
    if len(parses) == 1:
        for format in ("png", "pdf", "tex"):
            picture = each(partial(drawing.picture, format=format), graphs)
            yield f"`draw` as `{format}`", [*UNLGEN, "draw", unl, "-o", folder / f"graph.{format}"], picture
        yield "`lookup`", [*UNLGEN, "lookup", "take"], lambda: describe("take", converter.rules.lexicon)


def languages(parallel: Path, count: int, folder: Path) -> Iterator[Feature]:
    """Yield the same for the first `count` sentences of each other language: as text, or else as trees."""
    for lang in ("ko", "my", "ar", "es", "fr", "hi"):
        treebank = parallel / f"pud/{lang}_pud-ud-test.conllu"
        if lang in ("es", "fr", "hi"):
            name, path = "CoNLL-U", folder / f"{lang}.conllu"
            records = [f"{sentence.source}\n" for sentence in treebanks.read(treebank)]
        else:
            name, path = "text", folder / f"{lang}.txt"
            records = (
                sentences(parallel / "talpco/data_myn.txt", "odd") if lang == "my" else sentences(treebank)
            )
        path.write_text("".join(f"{record}\n" for record in records[:count]), encoding="utf-8")
        format = "lines" if name == "text" else "conllu"
        graphs_of = partial(Converter(lang).convert_file, path, format)
        command = [*CONVERT, path, "--lang", lang, "--from", format]
        yield f"`{lang}` {name} to UNL", command, lambda graphs_of=graphs_of: unlgen.dumps(graphs_of())


def shown(time: float | None) -> str:
    return "" if time is None else f"{1000 * time:.1f} ms" if time < 0.05 else f"{time:.2f} s"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--parallel", type=Path, help="a folder with PUD and TALPCo, for the other languages")
    options = parser.parse_args()

    rows: dict[str, list[str]] = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        run([*CONVERT, "-t", SENTENCE, "-o", folder / "one.conllu"])
        sizes = (folder / "one.conllu", 1, 2), (options.treebank, SENTENCES_OF_A_LANGUAGE, 1)
        for trees, count, repeats in sizes:
            others = languages(options.parallel, count, folder) if options.parallel else ()
            for feature, command, function in chain(features(trees, folder), others):
                whole = command and min(run(command).seconds for _ in range(repeats))
                call = function and seconds(function, repeats + 1)
                rows.setdefault(feature, []).extend([shown(whole), shown(call)])
    print("| Feature | One sentence: command | API | Corpus: command | API |\n|---|--:|--:|--:|--:|")
    for feature, cells in rows.items():
        print(f"| {feature} | {' | '.join([*cells, '', ''][:4])} |")


if __name__ == "__main__":
    main()
