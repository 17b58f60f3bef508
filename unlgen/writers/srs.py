"""Write semantically relatable sequences, one a line, each with its form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from unlgen.writers.stages import SIGN as SIGN
from unlgen.writers.stages import block

if TYPE_CHECKING:
    from unlgen.pipeline.result import Result

STAGE = "srs"
HEADER = FOOTER = ""


def encode(result: Result) -> str:
    sequences = result.srs.sequences if result.srs else ()
    width = max((len(str(sequence)) for sequence in sequences), default=0)
    return block(result, (f"{sequence!s:{min(width, 60)}}  {sequence.form}" for sequence in sequences))
