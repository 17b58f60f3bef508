"""Draw many records: numbered files, or one report."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO

from unlgen.drawing.figure import Figure
from unlgen.drawing.pictures import FORMATS, Drawable, as_figure, dot, picture
from unlgen.drawing.report import write_report
from unlgen.errors import RecordError, UnlgenError

SUFFIXES = (*FORMATS, "dot", "html")


def save(
    subjects: Iterable[Drawable],
    path: str | os.PathLike[str],
    *,
    font: str | None = None,
    sideways: bool = False,
    on_failure: Callable[[RecordError], None] | None = None,
    open_file: Callable[[Path], AbstractContextManager[IO[bytes]]] = lambda path: path.open("wb"),
) -> list[Path]:
    """Draw records in the format of the path's suffix, and return the files written.

    ``.html`` gives one report. Otherwise several records give ``name-0001.svg`` and so on. A record too large
    to draw raises, unless there is an `on_failure` to tell: then its picture gives the reason.
    """
    path = Path(path)
    format = path.suffix[1:].lower()
    if format not in SUFFIXES:
        raise UnlgenError(f"the name must end in one of .{', .'.join(SUFFIXES)}", str(path))
    draw = partial(_draw, format=format, font=font, sideways=sideways, on_failure=on_failure)
    pictures = map(draw, map(as_figure, subjects))
    first = list(islice(pictures, 2))
    if not first:
        raise UnlgenError("the input has no records to draw")

    if format == "html":
        with open_file(path) as file:
            write_report(chain(first, pictures), file, path.stem, first[0][0].compares)
        return [path]
    written = []
    for number, (_, content) in enumerate(chain(first, pictures), 1):
        written.append(path.with_stem(f"{path.stem}-{number:04}") if len(first) > 1 else path)
        with open_file(written[-1]) as file:
            file.write(content)
    return written


def _draw(
    figure: Figure,
    format: str,
    font: str | None,
    sideways: bool,
    on_failure: Callable[[RecordError], None] | None,
) -> tuple[Figure, bytes]:
    try:
        if format == "dot":
            return figure, dot(figure, font=font, sideways=sideways).encode()
        return figure, picture(figure, "svg" if format == "html" else format, font=font, sideways=sideways)
    except RecordError as error:
        if on_failure is None:
            raise
        on_failure(error)
        return _draw(figure.undrawn(error.message), format, font, sideways, None)
