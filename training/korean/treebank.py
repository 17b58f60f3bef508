"""Read a Korean treebank with our own morphology."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from training import treebanks
from unlgen.languages.ko.morphology import Eojeol, analyse_given
from unlgen.parse import Parse


def read_treebank(path: Path) -> Iterator[tuple[Parse, list[Eojeol]]]:
    """Yield each gold tree, and the analysis of each of its tokens."""
    for sentence in treebanks.read(path):
        parse = sentence.parse()
        yield parse, analyse_given(parse.text, [token.span for token in parse.tokens])
