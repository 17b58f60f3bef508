"""Model-labelled meanings of phrases in `english/text`. The files point into that corpus, and hold no text.

A row has the file, the line, the sentence's start and end there, its CRC-32, the offset of the phrase's
head word in it, and the meanings of which one is right.
"""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from training.neural.corpus import Sentence
from training.neural.label import as_words
from unlgen.neural.parser import Parser


def sentences(part: str, texts: Path, parser: Parser) -> Iterator[Sentence]:
    """Yield the parser's trees of the sentences, in which only the labelled phrases have meanings."""
    labels: dict[str, dict[int, str]] = defaultdict(dict)
    rows = (
        line.split("\t") for line in Path(__file__).with_name(f"phrases-{part}.tsv").read_text().splitlines()
    )
    for name, own in groupby(rows, lambda row: row[0]):
        lines = (path := texts / f"{name}.txt").read_text(encoding="utf-8").split("\n")
        for _, line, start, end, checksum, offset, meanings in own:
            text = lines[int(line) - 1][int(start) : int(end)]
            if zlib.crc32(text.encode()) != int(checksum, 16):
                raise ValueError(f"{path}:{line}: this is not the text that was labelled")
            labels[text][int(offset)] = meanings
    for parse in parser.parse(list(labels), split=False):
        for token in parse.tokens:
            token.sense, token.meaning = "", labels[parse.text].get(token.span[0], "")
        yield Sentence(as_words(parse.tokens))
