"""Read CoNLL-U for training and benchmarks, with the comments and columns that a `Parse` leaves out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from unlgen.parse import Parse
from unlgen.readers import conllu


class Row(NamedTuple):
    """One line of a sentence. An empty cell is "_", as in the file."""

    id: str
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: str
    deprel: str
    deps: str
    misc: str
    more: Sequence[str] = ()
    """The columns after the tenth, as in STREUSLE and Universal PropBank."""

    @property
    def head_index(self) -> int:
        """The head's index among the sentence's words, or -1 for a root."""
        return int(self.head) - 1

    @property
    def annotations(self) -> dict[str, str]:
        """The names and values under MISC."""
        return dict(item.partition("=")[::2] for item in self.misc.split("|") if item != "_")


class TreebankSentence(NamedTuple):
    comments: dict[str, str]
    rows: list[Row]
    """The words, the ranges of multiword tokens and the empty nodes."""
    source: str
    """The file's own lines."""

    @property
    def id(self) -> str:
        return self.comments.get("sent_id", "")

    @property
    def text(self) -> str:
        return self.comments.get("text", "")

    @property
    def words(self) -> list[Row]:
        return [row for row in self.rows if row.id.isdecimal()]

    def parse(self) -> Parse:
        return conllu.decode(self.source)


def read(*paths: Path) -> Iterator[TreebankSentence]:
    for path in paths:
        for _, source in conllu.split(path.read_text(encoding="utf-8-sig").split("\n")):
            comments, rows = {}, []
            for line in source.split("\n"):
                if line.startswith("#"):
                    name, _, value = line[1:].partition("=")
                    comments[name.strip()] = value.removeprefix(" ")
                else:
                    cells = line.split("\t")
                    rows.append(Row(*cells[: conllu.COLUMNS], cells[conllu.COLUMNS :]))
            yield TreebankSentence(comments, rows, source)
