"""What the writers of the stages before the graph have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from unlgen.graph.notation import one_line

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result

SIGN = r"\A# sent_id = .*\n# text =.*(?!.|\n(?:#.*\n)*\d[\d-]*\t)"


def block(result: Result, lines: Iterable[str], text: str | None = None) -> str:
    """Return the lines under comments with the record's id, text and error, and a blank line."""
    comments = [f"# sent_id = {result.id}", f"# text = {result.text if text is None else text}"]
    if result.error:
        comments.append(f"# error = {result.error.message}")
    return "".join(f"{one_line(line)}\n" for line in (*comments, *lines)) + "\n"
