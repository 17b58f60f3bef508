"""STREUSLE's preposition supersenses, put on the treebank sentences that they belong to."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from training.neural.corpus import Sentence
from training.neural.english import meanings

_UNIT = re.compile(r"([^ ~]+?)(?:\|[A-Z][A-Za-z.]*(?:-([\w.:`$?]+?))?)?(?:[ ~]+|$)")


def label(path: Path, treebank: dict[str, Sentence]) -> Iterator[Sentence]:
    """Label the treebank's sentences in place, and yield each one."""
    for line in path.read_text(encoding="utf-8").splitlines():
        name, text = line.split("\t")
        if name not in treebank:
            continue
        words = treebank[name].words
        units = [(unit.replace("_", ""), tag) for unit, tag in _UNIT.findall(text)]
        if "".join(unit for unit, _ in units) != "".join(word.form for word in words):
            continue
        word_ends = list(accumulate(len(word.form) for word in words))
        for (unit, tag), end in zip(units, accumulate(len(unit) for unit, _ in units), strict=True):
            if not tag.startswith("p."):
                continue
            own = range(bisect_left(word_ends, end - len(unit) + 1), bisect_left(word_ends, end) + 1)
            phrases = [words[index].head - 1 for index in own if words[index].label in meanings.MARKERS]
            phrases += [index for index in own if meanings.base(words[index]) in meanings.PHRASES]
            if phrases:
                meanings.assign(words, phrases[0], meanings.lookup("snacs", tag[2:].partition(":")[0]))
        yield treebank[name]
