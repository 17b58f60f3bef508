"""Measure the deconverter: python -m benchmarks.deconversion CORPORA [--split test] [--only NAME ...]

Every graph is written as UNL with no sentence and its arcs shuffled, and is read back, before it is said.
It needs sacrebleu, and lemminflect for the comparison of inflection.
"""

from __future__ import annotations

import io
import random
import re
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sacrebleu import corpus_bleu, corpus_chrf

import unlgen
from benchmarks.common import command_line, ewt_path, percent, sentences
from training import treebanks
from unlgen import Converter, Graph
from unlgen.deconversion import Deconverter
from unlgen.scoring import score
from unlgen.support.garbage import rare_collections

_CONTRACTIONS = {
    r"\bcan't|\bcannot": "can not",
    r"\bwon't": "will not",
    r"\blet's": "let us",
    r"n't": " not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    # These contractions have two readings, so all three spellings count as one.
    r"'s\b| is\b| has\b": " s",
    r"'d\b| would\b| had\b": " d",
}


def plain(text: str) -> list[str]:
    """Return the words, apart from case, punctuation and contractions."""
    text = text.lower().replace("’", "'")
    for pattern, words in _CONTRACTIONS.items():
        text = re.sub(pattern, words, text)
    return re.findall(r"\w+", text)


def stripped(graphs: Iterable[Graph]) -> list[Graph]:
    """Return the graphs as a reader finds them in UNL text that has no sentences and shuffled arcs."""
    shuffle = random.Random(0).sample
    bare = [replace(x, text="", arcs=tuple(shuffle(x.arcs, len(x.arcs)))) for x in graphs]
    return list(unlgen.read(io.StringIO(unlgen.dumps(bare)), "unl"))


def headwords(graph: Graph) -> str:
    """The baseline: each headword once, depth first from the entry."""
    words, said = graph.words(), {}
    waiting = [*reversed(words), graph.entry]
    while waiting:
        if (word := words.get(waiting.pop())) and word.id not in said:
            said[word.id] = word.headword
            waiting += reversed([arc.target for arc in graph.arcs if words.get(arc.source) is word])
    return " ".join(said.values())


def said(converter: Converter, texts: list[str]) -> tuple[list[Graph], list[str]]:
    graphs = stripped(converter.convert_lines(texts))
    return graphs, list(map(converter.deconverter.deconvert, graphs))


def round_trip(corpora: Path, split: str) -> None:
    if split == "test":
        name, texts = "English PUD", sentences(corpora / "parallel/pud/en_pud-ud-test.conllu")
    else:
        name, texts = "EWT dev", sentences(ewt_path(corpora, "dev"))
    converter = Converter()
    graphs, outputs = said(converter, texts)
    for label, lines in (
        ("BLEU", outputs),
        ("BLEU of headwords in tree order", list(map(headwords, graphs))),
    ):
        print(f"{name}, {label}: {corpus_bleu(lines, [texts], lowercase=True).score:.1f}")
    again = list(converter.convert_lines(outputs))
    for label, bare in (("Universal Words", False), ("headwords", True)):
        report = score(again, graphs, bare=bare, by_position=True)
        print(f"{name}, arc F1 after a round trip, by {label}: {100 * report.arcs.f1:.1f}")


def word_for_word(corpora: Path, split: str) -> None:
    texts = sentences(corpora / f"english/pmb-4.0.0/gold/{split}.txt.raw")
    hits = [plain(x) == plain(y) for x, y in zip(said(Converter(), texts)[1], texts, strict=True)]
    print(f"PMB {split}, word for word: {percent(hits):.1f}% of {len(hits):,}")


def glosses(corpora: Path, split: str) -> None:
    talpco, pud = corpora / "parallel/talpco", corpora / "parallel/pud"
    ids = "odd" if split == "test" else "even"
    pairs = [
        ("TALPCo", lang, talpco / f"data_{x}.txt", talpco / "data_eng.txt", ids)
        for lang, x in (("ko", "kor"), ("my", "myn"))
    ]
    if split == "test":
        pairs += [
            ("PUD", x, pud / f"{x}_pud-ud-test.conllu", pud / "en_pud-ud-test.conllu", "all")
            for x in ("ko", "ar")
        ]
    for name, lang, source, english, ids in pairs:
        outputs = said(Converter(lang), sentences(source, ids))[1]
        print(f"{name}, {lang} to English, chrF: {corpus_chrf(outputs, [sentences(english, ids)]).score:.1f}")


def inflection(corpora: Path, split: str) -> None:
    from lemminflect import getInflection

    spelling = Deconverter().rules.spelling
    tags = ("NNS", "VBZ", "VBD", "VBN", "VBG")
    rows = (x for sentence in treebanks.read(ewt_path(corpora, split)) for x in sentence.words)
    words = [(x.lemma, x.xpos, x.form.lower()) for x in rows if x.xpos in tags and x.upos != "AUX"]
    for name, inflect in (
        ("ours", lambda x, tag: spelling.form(x, tag, "")),
        ("lemminflect", lambda x, tag: getInflection(x, tag)[0]),
    ):
        hits = [inflect(lemma, tag).lower() == form for lemma, tag, form in words]
        print(f"EWT {split}, inflection, {name}: {percent(hits):.1f}% of {len(hits):,}")


def speed(corpora: Path, split: str) -> None:
    graphs = stripped(Converter().convert_file(ewt_path(corpora, "train")))
    start = time.process_time()
    with rare_collections():
        lines = list(map(Deconverter().deconvert, graphs))
    seconds = time.process_time() - start
    words = sum(len(re.findall(r"\w+|\S", line)) for line in lines)
    print(f"EWT train, with loading: {words:,} tokens in {seconds:.1f} s, {words / seconds:,.0f} a second")


def main() -> None:
    measures = {x.__name__: x for x in (round_trip, word_for_word, glosses, inflection, speed)}
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    options = parser.parse_args()
    for name in options.only:
        measures[name](options.corpora, options.split)


if __name__ == "__main__":
    main()
