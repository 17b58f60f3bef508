"""The command line, the corpora and the arithmetic that the benchmarks share."""

from __future__ import annotations

import argparse
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from training import treebanks
from unlgen import Converter, Graph

PROJECT = Path(__file__).parent.parent


def command_line(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def ewt_path(corpora: Path, split: str) -> Path:
    return corpora / f"english/ud-ewt/en_ewt-ud-{split}.conllu"


def sentences(path: Path, ids: str = "all") -> list[str]:
    """Read the texts of a CoNLL-U file, or lines. For lines of ``id<TAB>text``, `ids` may be odd or even."""
    if path.suffix == ".conllu":
        return [sentence.text for sentence in treebanks.read(path)]
    lines = path.read_text(encoding="utf-8-sig").rstrip("\n").split("\n")
    if ids == "all":
        return lines
    rows = (line.split("\t", 1) for line in lines if line.strip())
    return [text for id, text in rows if int(id) % 2 == (ids == "odd")]


def graphs_by_text(converter: Converter, texts: Iterable[str]) -> dict[str, Graph]:
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, converter.convert_lines(distinct), strict=True))


def percent(hits: Sequence[bool]) -> float:
    return 100 * sum(hits) / max(len(hits), 1)


def margin(hits: Sequence[bool]) -> float:
    """Return half the width of the 95% confidence interval of `percent`."""
    share = percent(hits)
    return 1.96 * math.sqrt(share * (100 - share) / len(hits))


@dataclass
class F1:
    right: int = 0
    total: int = 0

    def add(self, gold: Counter, found: Counter) -> None:
        self.right += (gold & found).total()
        self.total += gold.total() + found.total()

    def __str__(self) -> str:
        return f"{200 * self.right / self.total:.1f}"
