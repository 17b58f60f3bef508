"""Score word senses on the "ALL" test of Raganato, Camacho-Collados and Navigli (2017).

python -m benchmarks.senses CORPORA/english/wsd-eval/ALL [--model fast] [--wordnet /usr/share/wordnet]
"""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.common import command_line
from unlgen.languages import find_language
from unlgen.neural import load_parser
from unlgen.neural.parser import Parser

TAGS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
Word = tuple[str, str]


def first_senses(wordnet: Path) -> dict[Word, str]:
    rows = (line.split() for line in (wordnet / "index.sense").read_text(encoding="utf-8").splitlines())
    return {
        (key.partition("%")[0], TAGS[key.partition("%")[2][0]]): key
        for key, _, rank, _ in rows
        if rank == "1"
    }


def targets(sentence: ET.Element) -> tuple[list[str], dict[int, ET.Element]]:
    """Return the words, and the target at each position. A phrase stands at its verb, or else at its end."""
    words: list[str] = []
    places = {}
    for item in sentence:
        own = item.text.split()
        if item.tag == "instance":
            places[len(words) + (0 if item.get("pos") == "VERB" else len(own) - 1)] = item
        words += own
    return words, places


def with_gold_lemmas(parser: Parser, sentence: ET.Element) -> Iterator[tuple[str, str, Word]]:
    words, places = targets(sentence)
    queries = parser.analyse([words]).queries[1:]
    for place, item in places.items():
        word = item.get("lemma"), item.get("pos")
        sense = parser.senses.choose(np.array([parser.senses.group(*word)]), queries[place : place + 1])
        yield item.get("id"), parser.senses.keys[sense[0]], word


def from_words_alone(parser: Parser, sentence: ET.Element) -> Iterator[tuple[str, str, Word]]:
    words, places = targets(sentence)
    tokens = parser.parse([" ".join(words)], tokenized=True, split=False)[0].tokens
    for place, item in places.items():
        token = tokens[place]
        upos = {"PROPN": "NOUN", "AUX": "VERB"}.get(token.upos, token.upos)
        yield item.get("id"), token.sense, (token.lemma.lower(), upos)


def main() -> None:
    options = command_line(__doc__)
    options.add_argument("folder", type=Path)
    options.add_argument("--model", default="default")
    options.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = options.parse_args()
    parser, first = load_parser(find_language("en"), arguments.model), first_senses(arguments.wordnet)
    sentences = list(ET.parse(arguments.folder / "ALL.data.xml").iter("sentence"))
    lines = (arguments.folder / "ALL.gold.key.txt").read_text(encoding="utf-8").splitlines()
    gold = {name: keys for name, *keys in map(str.split, lines)}

    def report(title: str, answers: list[tuple[str, str, Word]]) -> None:
        """Where the model names no sense, the answer is the first sense of the word, if WordNet has it."""
        keys = {name: key or first.get(word) for name, key, word in answers}
        right, given = sum(key in gold[name] for name, key in keys.items()), sum(map(bool, keys.values()))
        print(f"{title}: F1 {200 * right / (given + len(gold)):.1f} on {len(gold):,} targets")

    standard = [answer for sentence in sentences for answer in with_gold_lemmas(parser, sentence)]
    report(
        "First sense, given each lemma and part of speech", [(name, "", word) for name, _, word in standard]
    )
    report("The model, given each lemma and part of speech (the standard protocol)", standard)
    report(
        "The model, given only the words",
        [answer for sentence in sentences for answer in from_words_alone(parser, sentence)],
    )


if __name__ == "__main__":
    main()
