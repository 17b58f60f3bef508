"""Measure Arabic: words, each level's tagger, whole trees, graphs, vowel marks and speed.

python -m benchmarks.arabic CORPORA [MEASURE ...]
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from benchmarks.agreement import agreement, headwords_and_arcs
from benchmarks.arabic_brackets import brackets
from benchmarks.common import F1, command_line, percent, sentences
from benchmarks.timing import conversion_speed
from training import treebanks
from training.arabic import padt
from training.arabic.constituents import Tree, derive
from unlgen import Converter, Graph
from unlgen.languages.ar import ARCHITECTURES, LANGUAGE
from unlgen.languages.ar.levels import Bracket, join, leaves, phrases_of, tree_of
from unlgen.languages.ar.spelling import bare, fold
from unlgen.languages.ar.tagger import context_features, leaf_tag
from unlgen.parse import Parse, Token

MEASURES = ("speed", "words", "levels", "trees", "graphs", "vowels", "agreement")
MODELS = ("default", ARCHITECTURES[0])
LISTED_LEVELS = 8


def words_and_tags(tree: Tree) -> tuple[list[str], list[str]]:
    return [node.word for node in tree if not node.size], [node.label for node in tree if not node.size]


def level_labels(phrases: Sequence[Bracket], length: int) -> list[str]:
    """Return one level's label for each word, without function tags."""
    labels = ["O"] * length
    for x in phrases:
        labels[x.start : x.end] = [f"B-{x.category}", *[f"I-{x.category}"] * (x.end - x.start - 1)]
    return labels


def _as_given(tree: padt.Tree) -> list[Token]:
    """The features that the older treebank gives a repeated token are not those of its words."""
    return [replace(token, feats=context_features(token.feats)) for token in tree.tokens]


class Measures:
    def __init__(self, corpora: Path, part: str) -> None:
        self.corpora, self.part = corpora, part
        self.pud = corpora / "parallel/pud/ar_pud-ud-test.conllu"

    @cached_property
    def split(self) -> dict[str, list[padt.Tree]]:
        return padt.read_trees(self.corpora)

    @cached_property
    def gold(self) -> list[Tree]:
        return [derive(tree.tokens) for tree in self.split[self.part]]

    def speed(self) -> None:
        """Time new text, once the models are loaded. Words are counted between spaces, with their clitics."""
        print("speed:", conversion_speed(Converter("ar"), sentences(self.pud), "جاء الولد."))

    def words(self) -> None:
        analyser, scores, tags = (
            LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()).words,
            {fold: F1(), str: F1()},
            [],
        )
        for sentence in padt.read_tagged(self.corpora, self.part):
            text, gold = padt.text_of(sentence), padt.words_of(sentence)
            found = analyser.cut(text, 0, len(text)).words
            for spelling, score in scores.items():
                blocks = SequenceMatcher(None, [*map(spelling, gold)], [*map(spelling, found)], False)
                score.right += sum(block.size for block in blocks.get_matching_blocks())
                score.total += len(gold) + len(found)
            tags += map(str.__eq__, analyser.tagger.tags(gold), padt.tags_of(sentence))
        print(
            f"words: F1 {scores[fold]} ({scores[str]} with the treebank's hamzas); tags {percent(tags):.1f}"
        )

    def levels(self) -> None:
        """The tagger has the gold levels below. A level counts the words of sentences that reach it."""
        right: dict[str, dict[int, list[bool]]] = defaultdict(lambda: defaultdict(list))
        labels = defaultdict(Counter)
        for tree in self.gold:
            (words, tags), phrases = words_and_tags(tree), phrases_of(tree)
            for name in ARCHITECTURES:
                parser = LANGUAGE.load_parser(name, LANGUAGE.load_lexicon()).level_parser
                encoded, nodes = parser.encode(words, tags), leaves(len(words))
                for level in range(1, phrases[-1].level + 1):
                    own, row = [x for x in phrases if x.level == level], min(level, LISTED_LEVELS + 1)
                    gold, found = (level_labels(x, len(words)) for x in (own, parser.tag(encoded, nodes)))
                    right[name][row] += map(str.__eq__, gold, found)
                    labels[row].update(gold)
                    nodes = join(nodes, own)
        print("level   ", *(f"{row}{'+' * (row > LISTED_LEVELS)}".rjust(5) for row in labels))
        print("majority", *(f"{100 * max(x.values()) / x.total():5.1f}" for x in labels.values()))
        for name, rows in right.items():
            print(f"{name:8}", *(f"{percent(hits):5.1f}" for hits in rows.values()))

    def trees(self) -> None:
        pud = [sentence.parse() for sentence in treebanks.read(self.pud)]
        sets = {f"PADT {self.part}": (self.gold, [tree.text for tree in self.split[self.part]])}
        if self.part == "test":
            sets["PUD"] = [self._with_features(parse) for parse in pud], [parse.text for parse in pud]
        for name in ARCHITECTURES:
            parser = LANGUAGE.load_parser(name, LANGUAGE.load_lexicon())
            for title, (trees, texts) in sets.items():
                tagged, with_functions, raw = F1(), F1(), F1()
                for gold, parse in zip(trees, parser.parse(texts, split=False), strict=True):
                    words, tags = words_and_tags(gold)
                    found = tree_of(parser.level_parser.parse(words, tags), words, tags)
                    tagged.add(*brackets(gold, found))
                    with_functions.add(*brackets(gold, found, functions=True))
                    raw.add(*brackets(gold, parse.tree))
                print(
                    f"{name}, {title}: F1 {tagged} on gold tags ({with_functions} with functions), {raw} raw"
                )

    @staticmethod
    def _with_features(parse: Parse) -> Tree:
        """PUD tags names in its own way and marks no construct state, so its features are predicted."""
        tree = derive(parse.tokens)
        tags = [token.upos.replace("PROPN", "X") for token in parse.tokens]
        features = LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()).words.tagger.features(
            words_and_tags(tree)[0], tags
        )
        labels = map(leaf_tag, tags, features)
        return [node if node.size else node._replace(label=next(labels)) for node in tree]

    def _against_gold(self, graphs: Iterable[Graph]) -> F1:
        """Compare graphs with those that the rules make of the gold trees."""
        converter, score = Converter("ar"), F1()
        for tree, graph in zip(self.split[self.part], graphs, strict=True):
            gold = converter.convert(Parse(_as_given(tree), "ud"))
            score.add(*(Counter(headwords_and_arcs(x)[1]) for x in (gold, graph)))
        return score

    def graphs(self) -> None:
        for model in MODELS:
            parses = LANGUAGE.load_parser(model, LANGUAGE.load_lexicon()).parse(
                [tree.text for tree in self.split[self.part]], split=False
            )
            print(f"graphs, {model}: arc F1 {self._against_gold(map(Converter('ar').convert, parses))}")

    def vowels(self) -> None:
        """The treebank's vowels are on its words, so both spellings are given as those."""
        words = [tree.source.parse().tokens for tree in self.split[self.part]]
        converter, graphs = Converter("ar"), []
        for spelling in (str, bare):
            texts = [" ".join(spelling(token.form) for token in tokens) for tokens in words]
            graphs.append(
                [
                    *map(
                        converter.convert,
                        LANGUAGE.load_parser("default", LANGUAGE.load_lexicon()).parse(
                            texts, tokenized=True, split=False
                        ),
                    )
                ]
            )
        vocalised, plain = map(self._against_gold, graphs)
        same = percent([first == second for first, second in zip(*graphs, strict=True)])
        print(f"vowels: {same:.1f}% of graphs are the same; arc F1 {vocalised} with vowels, {plain} without")

    def agreement(self) -> None:
        english = list(Converter().convert_lines(sentences(self.pud.with_name("en_pud-ud-test.conllu"))))
        for model in MODELS:
            print(
                f"PUD, {model}:",
                agreement(english, Converter("ar", model=model).convert_lines(sentences(self.pud))),
            )


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument(
        "measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; by default, all"
    )
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure {unknown.pop()}")
    measures = Measures(options.corpora, options.part)
    for name in options.measures or MEASURES:
        getattr(measures, name)()


if __name__ == "__main__":
    main()
