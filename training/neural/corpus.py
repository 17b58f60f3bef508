"""Training sentences, kept as CoNLL-U in which any label may be missing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from training import treebanks

UNKNOWN_HEAD = -1


@dataclass(slots=True)
class Word:
    """`upos` and `meaning` may each list several values, joined by commas, of which one is right."""

    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    feats: str = ""
    head: int = UNKNOWN_HEAD
    label: str = ""
    sense: str = ""
    meaning: str = ""


@dataclass(slots=True)
class Sentence:
    words: list[Word]
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def forms(self) -> list[str]:
        return [word.form for word in self.words]


def read(*paths: Path) -> Iterator[Sentence]:
    for sentence in treebanks.read(*paths):
        if words := [_word(row) for row in sentence.words]:
            yield Sentence(words, sentence.comments)


def _word(row: treebanks.Row) -> Word:
    lemma, upos, xpos, feats, head, label = ("" if value == "_" else value for value in row[2:8])
    misc, position = row.annotations, int(head) if head else UNKNOWN_HEAD
    return Word(
        row.form, lemma, upos, xpos, feats, position, label, misc.get("Sense", ""), misc.get("Role", "")
    )


def write(path: Path, sentences: Iterable[Sentence]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for sentence in sentences:
            file.writelines(f"# {name} = {value}\n" for name, value in sentence.notes.items())
            for number, word in enumerate(sentence.words, 1):
                head = "" if word.head == UNKNOWN_HEAD else str(word.head)
                misc = f"Sense={word.sense}|Role={word.meaning}"
                row = (word.form, word.lemma, word.upos, word.xpos, word.feats, head, word.label, "", misc)
                file.write("\t".join([str(number), *(value or "_" for value in row)]) + "\n")
            file.write("\n")
