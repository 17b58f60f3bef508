"""Phrases that several reports use."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from unlgen.support.resources import RULES

if TYPE_CHECKING:
    from unlgen.engine.rules import Rule


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def place(rule: Rule) -> str:
    return f"{rule.source}:{rule.line}"


def is_built_in(rule: Rule) -> bool:
    return Path(rule.source).is_relative_to(RULES)


def short_place(rule: Rule) -> str:
    """For lists, where the folder that unlgen is installed in would fill every line."""
    if is_built_in(rule):
        return f"built-in {Path(rule.source).relative_to(RULES).as_posix()}:{rule.line}"
    return place(rule)


def table(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    rows = list(rows)
    widths = [min(max(map(len, column)), 40) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
