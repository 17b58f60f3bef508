"""Read the annotated corpora."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training import treebanks


class Token(NamedTuple):
    form: str
    lemma: str
    pos: str
    xpos: str
    features: str
    head: int
    """An index into the sentence, or -1."""
    relation: str


class PmbToken(NamedTuple):
    form: str
    symbol: str
    tag: str
    category: str
    sense: str
    roles: list[str]


class PmbUse(NamedTuple):
    """An active verb of the Parallel Meaning Bank."""

    sense: str
    frame: str
    subject_role: str
    subject: PmbToken | None


def blocks(path: Path) -> Iterator[list[str]]:
    return (block.splitlines() for block in path.read_text(encoding="utf-8").split("\n\n") if block.strip())


def read_treebank(path: Path) -> dict[str, list[Token]]:
    """Return the sentences of a CoNLL-U file by id."""
    return {
        sentence.id: [Token(*row[1:6], row.head_index, row.deprel) for row in sentence.words]
        for sentence in treebanks.read(path)
    }


def dependents(sentence: list[Token]) -> list[list[int]]:
    found: list[list[int]] = [[] for _ in sentence]
    for index, token in enumerate(sentence):
        if token.head >= 0:
            found[token.head].append(index)
    return found


def read_pmb(path: Path) -> list[list[PmbToken]]:
    sentences = (
        [line.split("\t") for line in lines if "\t" in line and line[:2] != "# "] for lines in blocks(path)
    )
    return [[PmbToken(*row[1:6], re.findall(r"[\w-]+", row[6])) for row in rows] for rows in sentences]


def pmb_uses(sentences: list[list[PmbToken]]) -> Iterator[PmbUse]:
    """Read each verb's frame from its CCG category. The subject's role is listed last."""
    for sentence in sentences:
        subject = None
        for token in sentence:
            parts = re.fullmatch(r"\(*s:(?:dcl|b|ng|pt)\\np(.*)", token.category)
            if parts and ".v." in token.sense and token.roles:
                clauses = re.sub(r"\(s:\w+\\np\)", "XCOMP", parts[1])
                objects = ["", "-OBJ", "-OBJ-OBJTH"][min(clauses.count("/np"), 2)]
                clause = "-XCOMP" if "XCOMP" in clauses else "-COMP" if "/s" in clauses else ""
                oblique = "-OBL" if "/pp" in clauses else ""
                yield PmbUse(token.sense, f"V-SUBJ{objects}{oblique}{clause}", token.roles[-1], subject)
            elif token.category in ("n", "np", "n/pp") and ".n." in token.sense:
                subject = token


def semcor_names(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield each name in SemCor with its kind: person, location, group or other."""
    for path in sorted(folder.glob("brown[12]/tagfiles/*")):
        for kind, name in re.findall(r'pn="?(\w+)"?[^>]*>([^<]+)<', path.read_text(encoding="utf-8")):
            yield name.replace("_", " "), kind
