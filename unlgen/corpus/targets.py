"""What the name of an output implies, and which files it may replace."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from unlgen import writers
from unlgen.errors import UnlgenError
from unlgen.support.compression import plain_suffix
from unlgen.support.files import Source
from unlgen.support.overwriting import FileKind, opening_of, refusal

_FORMATS_BY_SUFFIX = {
    **{f".{name}": name for name in writers.FORMATS},
    ".json": "jsonl",
    ".ndjson": "jsonl",
    ".ttl": "turtle",
    ".gv": "dot",
    ".amr": "penman",
    ".mrg": "penn",
}
_PICTURES = (".svg", ".png", ".pdf", ".html")
_SUITE = ".cases"
_PLAIN_TEXT = ("", ".txt", ".text", ".en", ".hyp", ".out")
_MADE_HERE = FileKind("unlgen's", r'(?m)^\W*provenance = unlgen/|"provenance": ?"unlgen/')
_DATA_SET = FileKind("a data set", r'\A[\[{]\s*["{]')


def format_of(output: Path | IO[bytes] | None) -> str:
    """Return the format that the name of an output file implies, or else "unl"."""
    if not isinstance(output, Path):
        return "unl"
    suffix = plain_suffix(output)
    if suffix in _PICTURES:
        raise UnlgenError('"unlgen draw" makes pictures; for graphs under this name, give --to', str(output))
    return _FORMATS_BY_SUFFIX.get(suffix, "unl")


def check_replaceable(output: Path, format: str, sources: Iterable[Source]) -> None:
    """Refuse a file that is no earlier output, nor of this format by its content or its name."""
    if not (opening := opening_of(output)):
        return
    suffix = plain_suffix(output)
    named = _FORMATS_BY_SUFFIX.get(suffix)
    # Nearly any file begins like text, and a suite quotes graphs and parses, so their names must tell.
    may_be = suffix in _PLAIN_TEXT if format == "text" else suffix != _SUITE
    is_alike = may_be and FileKind(format, writers.get(format).SIGN).is_in(opening)
    if _MADE_HERE.is_in(opening) and (is_alike or named in (None, format)):
        return
    if not is_alike and (named != format or _DATA_SET.is_in(opening)):
        raise refusal(output, f"is not in the format being written, {format}")
    # A shell lists the matches of *.conllu in order, and the first would become the output.
    paths = [Path(source) for source in sources if isinstance(source, str | os.PathLike)]
    beside = [x for x in paths if (x.parent, x.suffixes[-1:]) == (output.parent, output.suffixes[-1:])]
    if beside and beside == paths and output.name.casefold() < min(x.name.casefold() for x in paths):
        raise refusal(output, "looks like the first of the inputs")
