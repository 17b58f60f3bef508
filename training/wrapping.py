"""Fit the weights that tell wrapped prose from one record a line, and print them for readers/wrapping.py.

    python -m training.wrapping CORPORA

It uses the documents of EWT's train and dev parts, every third of GUM, and runs of Korean and Arabic.
"""

from __future__ import annotations

import argparse
import random
import re
import textwrap
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from training import treebanks
from unlgen.readers.wrapping import dangles, evidence

Document = list[list[str]]
"""The sentences of each paragraph."""

_PENALTY = 0.02
_LONGEST = 80


def documents(*paths: Path) -> Iterator[Document]:
    for path in paths:
        document: Document = []
        for sentence in treebanks.read(path):
            marks = " ".join(sentence.comments)
            if "newdoc" in marks and document:
                yield document
                document = []
            if "newpar" in marks or not document:
                document.append([])
            document[-1].append(sentence.text)
        yield document


def gum_paths(corpora: Path) -> list[Path]:
    return sorted((corpora / "english").glob("gum*/**/GUM_*.conllu"))


def wrapped(document: Document, width: int, between: str = "\n\n") -> str:
    paragraphs = (" ".join(sentences) for sentences in document)
    return between.join(
        textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False) for text in paragraphs
    )


def examples(document: Document, chance: random.Random) -> Iterator[tuple[str, bool]]:
    """Yield the document as people save it, and whether it is then wrapped."""
    sentences = list(chain.from_iterable(document))[:_LONGEST]
    bare = [re.sub(r"\s*[.!?]+$", "", sentence) for sentence in sentences]
    start, longest = chance.randrange(len(sentences)), chance.randrange(32, 90)
    # Headlines, prompts and messages are alike in length, and some begin in lower case.
    cut = (textwrap.shorten(x, longest, placeholder="") for x in bare if len(x) > 0.6 * longest)
    alike = [x.lower() if chance.random() < 0.3 else x for x in cut if x and not dangles(x)]
    mixed = [x + chance.choice(["", "", ".", "?"]) for x in alike[: chance.randrange(3, 9)]]
    few = slice(start, start + chance.randrange(2, 7))
    # A line of a parallel corpus may hold more than one sentence.
    doubled = [" ".join(sentences[n : n + 2]) for n in range(start, len(sentences), 2)][:5]
    for lines in (sentences, doubled, bare, sentences[few], bare[few], alike, mixed):
        yield "\n".join(lines), False
    yield "\n".join(chance.choice([sentences, bare, alike])).lower(), False
    yield "\n\n".join(map("\n".join, document[:20])), False
    for text, between in (
        (document[:20], "\n\n"),
        (document[:20], "\n"),
        ([sentences], ""),
        ([sentences[few]], ""),
    ):
        prose = wrapped(text, chance.randrange(34, 125), between)
        yield prose.lower() if chance.random() < 0.05 else prose, True
    # An author who wraps by hand keeps to the margin only roughly.
    width, rest, lines = chance.randrange(60, 110), " ".join(sentences[:20]), []
    while rest:
        lines.append(wrapped([[rest[:200]]], width - chance.randrange(10)).partition("\n")[0])
        rest = rest[len(lines[-1]) :].lstrip()
    yield "\n".join(lines), True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    corpora, chance = parser.parse_args().corpora, random.Random(0)
    ewt = [corpora / f"english/ud-ewt/en_ewt-ud-{part}.conllu" for part in ("train", "dev")]
    texts = list(documents(*ewt, *gum_paths(corpora)[::3]))
    for language in ("ko", "ar"):
        lines = (corpora / f"parallel/ntrex/dev.{language}.txt").read_text(encoding="utf-8").splitlines()
        texts += [[lines[start : start + 8]] for start in range(0, len(lines), 8)]
    rows = [(evidence(text), is_wrapped) for x in texts for text, is_wrapped in examples(x, chance)]
    rows = [row for row in rows if row[0]]
    names = sorted({name for signs, _ in rows for name in signs})
    signed = np.array(
        [[signs.get(x, 0) * (1 if is_wrapped else -1) for x in names] for signs, is_wrapped in rows]
    )

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signed @ weights
        slopes = -np.exp(-np.logaddexp(0, margins))
        total = np.logaddexp(0, -margins).sum() + _PENALTY * weights @ weights
        return total, signed.T @ slopes + 2 * _PENALTY * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    print({name: round(float(weight), 1) for name, weight in zip(names, weights, strict=True)})


if __name__ == "__main__":
    main()
