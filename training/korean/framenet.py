"""Read Korean FrameNet's annotated verbs."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from unlgen.parse import Span

FOLDS = 5
"""One more fold, half their size, is where features are chosen. It is never tested."""


class Annotation(NamedTuple):
    text: str
    target: Span
    frame: str
    arguments: tuple[tuple[str, Span], ...]

    @property
    def fold(self) -> int:
        """Sentences that differ only in spaces and punctuation share a fold."""
        return zlib.crc32(re.sub(r"[\W_]", "", self.text).encode()) % (2 * FOLDS + 1) // 2


def read_annotations(folder: Path) -> list[Annotation]:
    """Return each annotated verb once. The files overlap, and the latest version wins."""
    found: dict[tuple[str, Span], Annotation] = {}
    for version in ("1.1", "split_by_source", "1.2"):
        for path in sorted((folder / "data" / version).glob("*.tsv")):
            for block in path.read_text(encoding="utf-8").split("\n\n"):
                rows = [line.split("\t") for line in block.split("\n") if line and not line.startswith("#")]
                found |= {(item.text, item.target): item for item in _annotation(rows)}
    return list(found.values())


def _annotation(rows: list[list[str]]) -> Iterator[Annotation]:
    arguments: list[tuple[str, Span]] = []
    start, target, before = 0, None, "O"
    for _, form, unit, frame, label in rows:
        end = start + len(form)
        if unit.endswith(".v") and not target:
            target = (start, end), frame
        if label.startswith("I-") and label[2:] == before[2:]:
            arguments[-1] = label[2:], (arguments[-1][1][0], end)
        elif label != "O":
            arguments.append((label[2:], (start, end)))
        start, before = end + 1, label
    if target:
        yield Annotation(" ".join(row[1] for row in rows), *target, tuple(arguments))
