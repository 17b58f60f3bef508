"""Write graphs in UNL and other formats.

Each format is a module with ``encode(graph)``, which gives one record whatever its neighbours are,
and with the ``HEADER`` and ``FOOTER`` that stand around the records of a file.
A module that writes an earlier stage names it in ``STAGE``, and encodes a `Result` in place of a graph.
One that sets ``NUMBERED`` also takes the record's place in the file, and one that sets ``DECONVERTS``
takes the deconverter of the converter in use.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from io import StringIO
from typing import TYPE_CHECKING, Any, Protocol, TextIO, cast

from unlgen.errors import UnlgenError, did_you_mean

if TYPE_CHECKING:
    from unlgen.graph import Graph
    from unlgen.pipeline.converter import Converter

FORMATS = {
    "unl": "unlgen.writers.unl",
    "jsonl": "unlgen.writers.jsonl",
    "line": "unlgen.writers.line",
    "penman": "unlgen.writers.penman",
    "graphml": "unlgen.writers.graphml",
    "turtle": "unlgen.writers.turtle",
    "conllu": "unlgen.writers.conllu",
    "penn": "unlgen.writers.penn",
    "entries": "unlgen.writers.entries",
    "srs": "unlgen.writers.srs",
    "roles": "unlgen.writers.roles",
    "dot": "unlgen.writers.dot",
    "text": "unlgen.writers.text",
}
WITHOUT_CONFIDENCE = ("unl", "line", "penman", "text")
"""These show no confidence, so a run need not work it out."""


class Writer(Protocol):
    """What a format's module offers."""

    HEADER: str
    FOOTER: str
    SIGN: str
    """A regular expression that is found near the start of its files, so that no other is overwritten."""

    def encode(self, record: Any, /) -> str: ...


def get(name: str) -> Writer:
    """Return the module that writes a format."""
    if name not in FORMATS:
        hint = did_you_mean(name, FORMATS) or f"; the formats are {', '.join(FORMATS)}"
        raise UnlgenError(f'unknown output format "{name}"{hint}')
    return cast("Writer", import_module(FORMATS[name]))


def encode(writer: Writer, record: Any, number: int, converter: Converter | None = None) -> str:
    flags = vars(writer)  # `hasattr` is slow on a module that lacks the name.
    arguments: list[Any] = [record, number] if "NUMBERED" in flags else [record]
    if converter and "DECONVERTS" in flags:
        arguments.append(converter.deconverter)
    return writer.encode(*arguments)


def dump(graphs: Graph | Iterable[Graph], file: TextIO, format: str = "unl") -> None:
    """Write a graph, or many one at a time, to an open text file."""
    writer = get(format)
    if hasattr(writer, "STAGE"):
        raise UnlgenError(f'"{format}" is a stage before the graph; unlgen.corpus.convert_corpus writes it')
    file.write(writer.HEADER)
    numbered = enumerate(graphs if isinstance(graphs, Iterable) else [graphs], 1)
    file.writelines(encode(writer, graph, number) for number, graph in numbered)
    file.write(writer.FOOTER)


def dumps(graphs: Graph | Iterable[Graph], format: str = "unl") -> str:
    """Return what `dump` would write."""
    text = StringIO()
    dump(graphs, text, format)
    return text.getvalue()
