"""Read the machine-parsed text that the tables are counted on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks import gold_labels
from unlgen import Parse
from unlgen.readers import conllu

_JOINS_LEFT = frozenset({",", ".", ":", "''", "-RRB-", "POS", "HYPH"})
_JOINS_RIGHT = frozenset({"``", "-LRB-", "$", "HYPH"})


def parses(corpora: Path, every: int) -> Iterator[Parse]:
    """Yield the sentences of english/taught, but none that the gold bank tests."""
    held_out = {_letters(label.sentence(corpora)) for label in gold_labels.read("test")}
    for path in sorted(corpora.glob("english/taught/*.conllu")):
        with path.open(encoding="utf-8") as file:
            for _, source in islice(conllu.split(line.rstrip("\n") for line in file), 0, None, every):
                parse = _with_text(conllu.decode(source.replace("Role=", "Meaning=")))
                if _letters(parse.text) not in held_out:
                    yield parse


def tagged(corpora: Path) -> Iterator[tuple[str, str]]:
    """Yield each word's form, in lower case, and its Penn tag."""
    for path in sorted(corpora.glob("english/taught/*.conllu")):
        with path.open(encoding="utf-8") as file:
            yield from ((x[1].lower(), x[4]) for line in file if len(x := line.split("\t", 5)) > 5)


def _with_text(parse: Parse) -> Parse:
    """The files do not say where the spaces were, and the converter joins hyphenated words by them."""
    text, is_joined = "", True
    for token in parse.tokens:
        if not (is_joined or token.xpos in _JOINS_LEFT or token.form[0] in "'’%" or token.form == "n't"):
            text += " "
        token.span = len(text), len(text) + len(token.form)
        text, is_joined = text + token.form, token.xpos in _JOINS_RIGHT
    parse.text = text
    return parse


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
