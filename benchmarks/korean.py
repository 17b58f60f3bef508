"""Measure the Korean parser, the relations of postpositions, guessed loanwords, and speed.

parser: attachment scores on UD Korean GSD with gold tokens, punctuation included and subtypes ignored.
snacs:  relation accuracy from raw text on the postpositions of The Little Prince, by the table of roles.py.
        The rules were written on chapters 1 to 13 (dev), and the other fourteen are held out (test).
loans:  how often a guess by sound is a listed translation, for the lexicon's nouns that look foreign.
speed:  written words converted in a second of CPU time, from raw text to graphs, once the models are loaded.

    python -m benchmarks.korean CORPORA [parser] [snacs] [loans] [speed] [--split dev]
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks import roles
from benchmarks.common import command_line, graphs_by_text, percent, sentences
from benchmarks.role_labels import SNACS, Pair, with_spans
from benchmarks.timing import conversion_speed
from unlgen import Converter, Graph
from unlgen.languages.ko import LANGUAGE, formation, morphology, spelling, syntax
from unlgen.languages.ko.knowledge import KoreanLexicon
from unlgen.support import noncommercial

LAST_DEV_CHAPTER = 13
_FOCUS = ("also", "only", "even")
"""Particles that become nodes of their own."""
_LABELS = {label.lower(): label for label in SNACS}


def parser_scores(korean: Path, split: str) -> str:
    gold = list(with_spans(korean / f"ud-gsd/ko_gsd-ud-{split}.conllu"))
    trees = syntax.parse(
        noncommercial.require("ko", "kiwipiepy") / "parser",
        [morphology.analyse_given(x.text, spans) for x, spans in gold],
    )
    attached, labelled = [], []
    for (sentence, _), tree in zip(gold, trees, strict=True):
        for row, head, label in zip(sentence.words, *tree, strict=True):
            attached.append(head == int(row.head))
            labelled.append(attached[-1] and label.partition(":")[0] == row.deprel.partition(":")[0])
    return f"UAS {percent(attached):.1f}, LAS {percent(labelled):.1f} of {len(attached):,} words"


def snacs_pairs(korean: Path, split: str) -> Iterator[Pair]:
    """Yield each word with a labelled postposition. As for English, predicates and conjuncts are left out."""
    path = korean / "ud-littleprince/ko_littleprince-ud-test.conllu"
    for sentence, spans in with_spans(path):
        chapter, words = int(re.match(r"lpp\.ko(\d+)", sentence.id)[1]), sentence.words
        if (chapter <= LAST_DEV_CHAPTER) != (split == "dev"):
            continue
        # A postposition is an empty node after its word.
        for node in (row for row in sentence.rows if "." in row.id):
            index, scene = int(node.id.partition(".")[0]) - 1, re.search(r"Scene=(\w+)", node.misc)
            word, label = words[index], scene and _LABELS.get(scene[1])
            if label and word.head_index >= 0 and word.deprel != "conj" and "jp" not in word.xpos.split("+"):
                yield Pair(sentence.text, (spans[word.head_index],), (spans[index],), label, SNACS[label])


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
    graphs = graphs_by_text(Converter("ko"), (pair.text for pair in pairs))
    right = percent([has_right_relation(graphs[pair.text], pair) for pair in pairs])
    linked = percent([roles.is_right(graphs[pair.text], pair) for pair in pairs])
    return f"{right:.1f}% of {len(pairs)} postpositions; {linked:.1f}% between the treebank's two words"


def loanword_scores(korean: Path, split: str) -> str:
    lexicon = KoreanLexicon(LANGUAGE.load_lexicon())
    nouns = [
        word
        for word in lexicon.source.bilingual.lemmas()
        if spelling.HANGUL.fullmatch(word)
        and lexicon.is_known(word, "NOUN")
        and not lexicon.is_known(word, "PROPN")
    ]
    guesses = {
        word: guess for word in nouns if (guess := formation.loanword(word, lexicon).partition("/")[0])
    }
    right = [
        any(guess == re.sub("[ -]", "", target.lemma.lower()) for target in lexicon.translations(word, ""))
        for word, guess in guesses.items()
    ]
    return f"{percent(right):.1f}% of {len(right)} guesses"


def speed(korean: Path, split: str) -> str:
    texts = sentences(korean / f"ud-gsd/ko_gsd-ud-{split}.conllu")
    return conversion_speed(Converter("ko"), texts, "나는 어제 산 책을 읽었다.")


def main() -> None:
    measures = {"speed": speed, "parser": parser_scores, "snacs": snacs_scores, "loans": loanword_scores}
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("measures", nargs="*", default=list(measures), metavar="measure")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    options = parser.parse_args()
    for name in options.measures:
        print(f"{name}: {measures[name](options.corpora / 'korean', options.split)}")


if __name__ == "__main__":
    main()
