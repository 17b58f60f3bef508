"""Read a Korean treebank with our own morphology."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from unlgen.languages.ko.morphology import Word, analyse_given
from unlgen.parse import Parse
from unlgen.readers import conllu


def read_treebank(path: Path) -> Iterator[tuple[Parse, list[Word]]]:
    """Yield each gold tree, and the analysis of each of its tokens."""
    for _, body in conllu.split(path.read_text(encoding="utf-8").split("\n")):
        parse = conllu.decode(body)
        yield parse, analyse_given(parse.text, [token.span for token in parse.tokens])
