"""Count the terms of a glossary that become one node, from text and from gold trees.

python -m benchmarks.glossary en_ewt-ud-test.conllu

The terms are a seeded draw of the treebank's own phrases, of five shapes. Each is sought in its sentence.
"""

from __future__ import annotations

import csv
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from unlgen import Converter, Parse, read

OF_EACH_SHAPE = 40
LONGEST = 6


def phrases(parse: Parse) -> Iterator[tuple[str, str, str]]:
    """Yield the shape, spelling and part of speech of each run of words that hangs from one noun or verb."""
    tokens = parse.tokens
    for start, first in enumerate(tokens):
        for end in range(start + 2, min(start + LONGEST, len(tokens)) + 1):
            run = tokens[start:end]
            tops = [token for token in run if not start < token.head <= end]
            if len(tops) > 1 or not (first.span and run[-1].span) or first.upos == "PUNCT":
                continue
            top, labels = tops[0], {token.label for token in run}
            text = parse.text[first.span[0] : run[-1].span[1]]
            if top is first and top.upos == "VERB" and run[-1].upos in ("NOUN", "ADP", "ADV"):
                yield "verb, inflected", top.lemma + text.removeprefix(top.form), "VERB"
            elif {first.upos, run[-1].upos, top.upos} <= {"NOUN", "PROPN", "ADJ"} and top.upos != "ADJ":
                shapes = {
                    "hyphenated": "-" in text,
                    "coordination": "cc" in labels,
                    "preposition": "case" in labels,
                }
                yield (
                    next((shape for shape, fits in shapes.items() if fits), "compound or name"),
                    text,
                    top.upos,
                )


def main(treebank: str) -> None:
    parses = [parse for parse in read(treebank) if isinstance(parse, Parse)]
    draw = random.Random(0)
    draw.shuffle(parses)
    cases: dict[str, list[tuple[Parse, str, str]]] = defaultdict(list)
    for parse in parses:
        if wanted := [phrase for phrase in phrases(parse) if len(cases[phrase[0]]) < OF_EACH_SHAPE]:
            shape, term, pos = draw.choice(wanted)
            cases[shape].append((parse, term, pos))
    with TemporaryDirectory() as folder:
        with Path(folder, "glossary.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(case[1:] for each in cases.values() for case in each)
        converter = Converter(rules=folder)

    def is_one_node(term: str, source: str | Parse) -> bool:
        return term.lower() in (node.headword.lower() for node in converter.convert(source).nodes)

    print("| Shape | Terms | From text | From gold trees |\n|---|--:|--:|--:|")
    for shape, each in {**cases, "all": list(chain(*cases.values()))}.items():
        from_text = sum(is_one_node(term, parse.text) for parse, term, _ in each)
        from_trees = sum(is_one_node(term, parse) for parse, term, _ in each)
        print(f"| {shape} | {len(each)} | {from_text} | {from_trees} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
