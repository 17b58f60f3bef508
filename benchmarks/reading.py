"""Print the graphs of 100 random sentences of MASC, 20 from each of five genres, to be read and judged.

python -m benchmarks.reading CORPORA SEED
"""

from __future__ import annotations

import random
from pathlib import Path

from benchmarks.common import command_line
from unlgen import Converter, Graph

GENRES = {
    "letters and e-mail": ["11*.mrg", "enron*", "ENRON*"],
    "news": ["2000*", "wsj*"],
    "interviews": ["Napier*", "Polk*", "Reid*", "Rindner*"],
    "travel guides": ["History*"],
    "essays": ["Article*", "VOL*", "ch[5Z]*", "chapter*"],
}
LENGTHS = range(5, 41)


def outline(graph: Graph) -> str:
    """Return the arcs over headwords. A scope is its entry word in brackets."""
    names = {
        id: f"[{word.headword}]" if id != word.id else word.headword for id, word in graph.words().items()
    }
    return " ".join(f"{arc.relation}({names[arc.source]}, {names[arc.target]})" for arc in graph.arcs)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("seed", type=int)
    options = parser.parse_args()

    folder, chance, converter = (
        options.corpora / "formats/penn/masc",
        random.Random(options.seed),
        Converter(),
    )
    for genre, patterns in GENRES.items():
        paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
        parses = [result.parse for result in converter.process(converter.records(paths), "parse")]
        texts = [parse.text for parse in parses if parse and len(parse.tokens) in LENGTHS]
        # Transcribers' markup is no part of the text.
        texts = [text.rstrip(" /") for text in texts if "<" not in text]
        print(f"# {genre}")
        for number, graph in enumerate(converter.convert_lines(chance.sample(texts, 20)), 1):
            print(f"{number}. {graph.text}\n   {outline(graph)}")


if __name__ == "__main__":
    main()
