"""Many pictures in one searchable HTML file that needs nothing else."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template
from typing import IO

from unlgen.drawing import theme
from unlgen.drawing.figure import Figure
from unlgen.drawing.markup import printable


def write_report(pictures: Iterable[tuple[Figure, bytes]], file: IO[bytes], title: str) -> None:
    """Write figures and their SVG, one at a time."""
    page = Template(_asset("report.html")).substitute(
        title=_text(title),
        style=_asset("page.css") + _asset("report.css"),
        script=_asset("report.js"),
        legend=legend(),
    )
    head, foot = page.split("<!-- records -->")
    file.write(head.encode())
    file.writelines(_card(figure, svg).encode() for figure, svg in pictures)
    file.write(foot.encode())


def legend() -> str:
    """Return the groups of relations as items of an HTML list."""
    return "".join(
        f'<li style="border:1.5px {pen.style} {pen.colour};background:{pen.tint}">{group}</li>'
        for group, pen in theme.GROUPS.items()
    )


def _card(figure: Figure, svg: bytes) -> str:
    lines = "\n".join(map(_text, figure.listing.split("\n")))
    listing = f"<details><summary>As text</summary><pre>{lines}</pre></details>" if lines else ""
    return (
        f"<article{' data-failed' if figure.error else ''}>"
        f'<h2><span class="id">{_text(figure.id)}</span> <span dir="auto">{_text(figure.caption)}</span></h2>'
        f"<figure>{svg.decode()}</figure>{listing}</article>\n"
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
