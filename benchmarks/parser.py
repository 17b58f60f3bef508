"""Score the embedded parser on a UD treebank from raw text, by the official CoNLL 2018 evaluation.

python -m benchmarks.parser CORPORA/english/ud-ewt/en_ewt-ud-test.conllu [--model fast]
"""

from __future__ import annotations

import io
import time
from collections.abc import Iterable
from pathlib import Path

from udtools import udeval

from benchmarks.common import command_line, sentences
from training import treebanks
from unlgen.languages import find_language
from unlgen.neural import load_parser
from unlgen.parse import Parse

METRICS = ["Tokens", "Words", "Sentences", "UPOS", "XPOS", "UFeats", "Lemmas", "UAS", "LAS"]


def as_conllu(parses: Iterable[Parse]) -> str:
    """Write each tree as a sentence of its own, which the evaluation requires."""
    lines = []
    for parse in parses:
        start, reach, roots = 0, 0, 0
        for number, token in enumerate(parse.tokens, 1):
            head = token.head and token.head - start
            row = (number - start, token.form, token.lemma, token.upos, token.xpos, token.feats or "_", head)
            lines.append("\t".join(map(str, (*row, token.label, "_", "_"))))
            reach, roots = max(reach, token.head), roots + (token.head == 0)
            if (
                roots
                and reach <= number
                and all(not 0 < later.head <= number for later in parse.tokens[number:])
            ):
                lines.append("")
                start, roots = number, 0
    return "\n".join(lines) + "\n"


def paragraphs(treebank: Path) -> list[str]:
    found: list[list[str]] = []
    for sentence in treebanks.read(treebank):
        if not found or any(name.startswith(("newpar", "newdoc")) for name in sentence.comments):
            found.append([])
        found[-1].append(sentence.text)
    return [" ".join(texts) for texts in found]


def score(gold: str, parses: Iterable[Parse]) -> str:
    files = (udeval.load_conllu(io.StringIO(text), "", {}) for text in (gold, as_conllu(parses)))
    scores = udeval.evaluate(*files)
    return "  ".join(f"{name} {100 * scores[name].f1:.2f}" for name in METRICS)


def main() -> None:
    options = command_line(__doc__)
    options.add_argument("treebank", type=Path)
    options.add_argument("--lang", default="en")
    options.add_argument("--model", default="default")
    options.add_argument("--alone", action="store_true", help="also check that batching changes no parse")
    arguments = options.parse_args()
    parser = load_parser(find_language(arguments.lang), arguments.model)
    gold = arguments.treebank.read_text(encoding="utf-8")

    lines = sentences(arguments.treebank)
    start = time.process_time()
    parses = parser.parse(lines)
    speed = sum(len(parse.tokens) for parse in parses) / (time.process_time() - start)
    print(f"One sentence a line: {score(gold, parses)}  ({speed:,.0f} words a second)")

    found = [
        text[start:end] for text in paragraphs(arguments.treebank) for start, end in parser.sentences(text)
    ]
    known = dict(zip(lines, parses, strict=True))
    new = [text for text in found if text not in known]
    known.update(zip(new, parser.parse(new), strict=True))
    print(f"Running text:        {score(gold, map(known.get, found))}")

    if arguments.alone:
        changed = sum(parser.parse([line]) != [parse] for line, parse in zip(lines, parses, strict=True))
        print(f"Parses that differ when made alone: {changed} of {len(lines)}")


if __name__ == "__main__":
    main()
