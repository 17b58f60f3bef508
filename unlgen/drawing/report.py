"""Many pictures in one searchable HTML file that needs nothing else."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files
from string import Template
from typing import IO

from unlgen.drawing import theme
from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure
from unlgen.drawing.text import printable


def write_report(
    pictures: Iterable[tuple[Figure, bytes]], file: IO[bytes], title: str, compares: bool
) -> None:
    """Write figures and their SVG, one at a time. `compares` says that their colours stand for changes."""
    page = Template(_asset("report.html")).substitute(
        title=_text(title),
        style=_asset("page.css") + _asset("report.css"),
        script=_asset("report.js"),
        legend=legend(theme.CHANGES if compares else theme.GROUPS),
    )
    head, foot = page.split("<!-- records -->")
    file.write(head.encode())
    file.writelines(_card(figure, svg).encode() for figure, svg in pictures)
    file.write(foot.encode())


def legend(pens: Mapping[str, theme.Pen]) -> str:
    """Return what each pen stands for, as the items of an HTML list."""
    return "".join(
        f'<li style="border:1.5px {pen.style} {pen.colour};background:{pen.tint}">{name}</li>'
        for name, pen in pens.items()
    )


def own_legend(figure: Figure) -> str:
    """Return a legend of just the pens that one figure uses."""
    if figure.compares:
        return legend(theme.CHANGES)
    groups = {link.group for link in figure.links}
    return legend({name: pen for name, pen in theme.GROUPS.items() if name in groups})


def _card(figure: Figure, svg: bytes) -> str:
    lines = "\n".join(map(_text, figure.listing.split("\n")))
    listing = f"<details><summary>As text</summary><pre>{lines}</pre></details>" if lines else ""
    return (
        f'<article data-terms="{escape(_terms(figure))}"{" data-failed" if figure.error else ""}>'
        f'<h2><span class="id">{_text(figure.id)}</span> <span dir="auto">{_text(figure.caption)}</span></h2>'
        f"<figure><noscript>{svg.decode()}</noscript></figure>{listing}</article>\n"
    )


def _terms(figure: Figure) -> str:
    """Return what a search looks at, as JSON."""
    parts: list[Box | Enclosure | Arrow] = [*figure.boxes, *figure.frames, *figure.links]
    return json.dumps(
        {
            "words": [box.title for box in figure.boxes],
            "relation": sorted({link.label for link in figure.links} - {""}),
            "rule": sorted({rule for part in parts for rule in part.rules}),
            "changed": any(part.change for part in parts),
            "failed": bool(figure.error),
        }
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
