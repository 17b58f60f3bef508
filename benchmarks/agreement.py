"""Measure whether translations get the same graph as their English originals.

words: of the English headwords, the share that the translation's graph also has.
arcs:  of the English arcs between two such words, the share that it has with the same relation.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import command_line, percent, sentences
from unlgen import Converter, Graph


class Agreement(NamedTuple):
    """One answer for each English word, and for each English arc between two shared words."""

    words: list[bool]
    arcs: list[bool]
    arcs_as_mod: list[bool]
    """What the translations would score if each of their arcs were ``mod``."""

    def __str__(self) -> str:
        words, arcs, as_mod = map(percent, self)
        return (
            f"words {words:.1f}% of {len(self.words)}; arcs {arcs:.1f}% of {len(self.arcs)}; "
            f"with every arc mod {as_mod:.1f}%"
        )


def headwords_and_arcs(graph: Graph) -> tuple[set[str], set[tuple[str, str, str]]]:
    """A scope stands for its entry word."""
    words = {id: node.headword.replace("_", " ").casefold() for id, node in graph.words().items()}
    return set(words.values()), {(arc.relation, words[arc.source], words[arc.target]) for arc in graph.arcs}


def agreement(originals: Iterable[Graph], translations: Iterable[Graph]) -> Agreement:
    found = Agreement([], [], [])
    for original, translation in zip(originals, translations, strict=True):
        (words, arcs), (known, linked) = headwords_and_arcs(original), headwords_and_arcs(translation)
        shared, as_mod = [arc for arc in arcs if known >= set(arc[1:])], {("mod", *x[1:]) for x in linked}
        found.words.extend(word in known for word in words)
        found.arcs.extend(arc in linked for arc in shared)
        found.arcs_as_mod.extend(arc in as_mod for arc in shared)
    return found


def main() -> int:
    parser = command_line(__doc__)
    parser.add_argument("english", type=Path, help="one sentence a line, or CoNLL-U whose texts are taken")
    parser.add_argument("translations", type=Path, help="parallel, sentence by sentence")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--ids", choices=["all", "odd", "even"], default="all", help="for id<TAB>text lines")
    parser.add_argument("--trees", action="store_true", help="convert the trees of CoNLL-U, not its texts")
    parser.add_argument("--skip", type=int, default=0, help="leave out so many sentences at the start")
    parser.add_argument("--at-least", type=float, nargs=2, default=(0, 0), metavar=("WORDS", "ARCS"))
    options = parser.parse_args()

    def graphs(path: Path, lang: str) -> list[Graph]:
        converter = Converter(lang)
        found = (
            converter.convert_file(path)
            if options.trees
            else converter.convert_lines(sentences(path, options.ids))
        )
        return list(found)[options.skip :]

    originals, translations = graphs(options.english, "en"), graphs(options.translations, options.lang)
    found = agreement(originals, translations)
    converted = sum(not graph.error for graph in translations)
    print(f"{options.lang}: {converted} of {len(translations)} convert; {found}")
    return int(percent(found.words) < options.at_least[0] or percent(found.arcs) < options.at_least[1])


if __name__ == "__main__":
    raise SystemExit(main())
