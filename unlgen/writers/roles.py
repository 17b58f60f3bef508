"""Write each predicate with its frame, and under it each labelled span with its core type.

The columns are separated by tabs. A place is ``start:end``, in code points of the text.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from unlgen.errors import UnlgenError
from unlgen.writers.stages import SIGN as SIGN
from unlgen.writers.stages import block

if TYPE_CHECKING:
    from unlgen.parse import Parse, Span
    from unlgen.pipeline.result import Result

STAGE = "parse"
HEADER = FOOTER = ""


def encode(result: Result) -> str:
    if result.parse and result.parse.tokens and result.parse.predicates is None:
        raise UnlgenError(
            f'language "{result.lang}" has no role labeller, so --to roles has nothing to write'
        )
    return block(result, lines(result.parse) if result.parse else ())


def lines(parse: Parse) -> Iterator[str]:
    def place(span: Span) -> str:
        return f"{span[0]}:{span[1]}\t{' '.join(parse.text[slice(*span)].split())}"

    for predicate in parse.predicates or ():
        yield f"{predicate.unit}\t{predicate.frame or '_'}\t{place(predicate.span)}"
        for argument in predicate.arguments:
            yield f"  {argument.role}\t{argument.core_type}\t{place(argument.span)}"
