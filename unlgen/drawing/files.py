"""Draw many records: numbered files, or one report."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import IO

from unlgen.drawing.figure import Figure
from unlgen.drawing.numbered import numbered, remove_earlier, replaceable, stamped
from unlgen.drawing.pictures import FORMATS, Drawable, Style, as_figure, draw
from unlgen.drawing.report import write_report
from unlgen.errors import RecordError, UnlgenError

SUFFIXES = (*FORMATS, "dot", "html")


def save(
    subjects: Iterable[Drawable],
    path: str | os.PathLike[str],
    *,
    font: str | None = None,
    sideways: bool = False,
    page: str | None = None,
    on_failure: Callable[[RecordError], None] | None = None,
    on_note: Callable[[str], object] = lambda note: None,
    open_file: Callable[[Path], AbstractContextManager[IO[bytes]]] = lambda path: path.open("wb"),
) -> list[Path]:
    """Draw records in the format of the path's suffix, and return the files written.

    ``.html`` gives one report. Otherwise several records give ``name-0001.svg`` and so on, in place of an
    earlier run's. A record that is too large or lacks a font raises, unless there is an `on_failure` to tell.
    """
    path = Path(path)
    format = path.suffix[1:].lower()
    if format not in SUFFIXES:
        raise UnlgenError(f"the name must end in one of .{', .'.join(SUFFIXES)}", str(path))
    pictures = map(
        _Artist(format, Style(font, sideways, page), on_failure, on_note), map(as_figure, subjects)
    )
    first = []
    for picture in pictures:
        first.append(picture)
        if len(first) > 1 and not (first[0][0].error and picture[0].error):
            break
    if not first:
        raise UnlgenError("the input has no records to draw")
    if all(figure.error for figure, _ in first) and (path.exists() or numbered(path, 1).exists()):
        on_note(f"{path}: every record has failed, so the earlier pictures are left as they were")
        return []

    if format == "html":
        with open_file(path) as file:
            write_report(chain(first, pictures), file, path.stem, first[0][0].compares)
        return [path]
    written: list[Path] = []
    try:
        for number, (_, content) in enumerate(chain(first, pictures), 1):
            name = replaceable(numbered(path, number)) if len(first) > 1 else path
            with open_file(name) as file:
                file.write(content if name is path else stamped(content, name))
            written.append(name)
    finally:
        if written and (others := remove_earlier(path, written)):
            more = f" and {len(others) - 1:,} more" if others[1:] else ""
            on_note(f"Not from this run, and left alone: {others[0]}{more}")
    return written


def report(figures: Iterable[Figure], file: IO[bytes], title: str, on_note: Callable[[str], object]) -> None:
    """Write an HTML report to an open file. A figure that cannot be drawn says so in its place."""
    artist = _Artist("html", Style(None, False, None), lambda error: None, on_note)
    write_report(map(artist, figures), file, title, compares=False)


class _Artist:
    """Draws one record after another, and tells of their faults."""

    def __init__(
        self,
        format: str,
        style: Style,
        on_failure: Callable[[RecordError], None] | None,
        on_note: Callable[[str], object],
    ) -> None:
        self.format, self.style, self.on_failure, self.on_note = format, style, on_failure, on_note
        self.noted: set[str] = set()

    def __call__(self, figure: Figure) -> tuple[Figure, bytes]:
        try:
            return figure, self._draw(figure)
        except RecordError as error:
            if self.on_failure is None:
                raise
            self.on_failure(error)
            return self(figure.undrawn(f"{figure.place}: {error.message}".removeprefix(": ")))

    def _draw(self, figure: Figure) -> bytes:
        if self.format == "html":
            from unlgen.drawing.fonts import fonts

            # A report sets the text around a picture itself.
            content, missing = draw(replace(figure, caption="", note="", error=None), "svg", self.style)
            missing = {**fonts(self.style.font).missing(figure.caption), **missing}
        else:
            content, missing = draw(figure, self.format, self.style)
        if self.format in ("svg", "html"):
            # Their viewer may have the font.
            for font in missing.keys() - self.noted:
                self.noted.add(font)
                self.on_note(f"To see the picture on this computer: {missing[font]}")
        elif missing and not figure.error:
            error = RecordError("; ".join(missing.values()))
            if self.on_failure is None:
                raise error
            self.on_failure(error)
        return content
