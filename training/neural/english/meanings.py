"""Map a corpus's role label to the meanings that it may stand for."""

from __future__ import annotations

from pathlib import Path

from training.neural.corpus import Word
from unlgen.support import yamlfile

TABLES = {
    name: {label: frozenset(meanings.split()) for label, meanings in table.items()}
    for name, table in yamlfile.read(Path(__file__).with_suffix(".yaml")).data.items()
}
MARKERS = {"case", "mark"}
PHRASES = {"nsubj", "csubj", "obj", "iobj", "obl", "nmod", "advcl", "advmod", "acl", "xcomp", "ccomp"}


def lookup(table: str, label: str) -> frozenset[str]:
    return TABLES[table].get(label, frozenset())


def base(word: Word) -> str:
    return word.label.partition(":")[0]


def assign(words: list[Word], index: int, meanings: frozenset[str]) -> None:
    """Narrow down a word's meaning. What was said of it before wins where the two disagree."""
    word = words[index]
    marker = next(
        (other.form.lower() for other in words if other.head == index + 1 and other.label in MARKERS), ""
    )
    earlier = frozenset(word.meaning.split(",")) - {""}
    meanings = (meanings & earlier or earlier) if earlier else meanings
    word.meaning = ",".join(sorted(meanings & lookup("markers", marker) or meanings))


def ancestors(words: list[Word], index: int) -> list[int]:
    found = []
    while (index := words[index].head - 1) >= 0:
        found.append(index)
    return found


def reattach(words: list[Word], index: int, head: int) -> bool:
    """Move a prepositional phrase to the head that a corpus gives it. Return whether it is there now."""
    word = words[index]
    if (
        word.head != head + 1
        and word.label in ("obl", "nmod")
        and index not in [head, *ancestors(words, head)]
    ):
        word.head, word.label = head + 1, "nmod" if words[head].upos in ("NOUN", "PROPN") else "obl"
    return word.head == head + 1
