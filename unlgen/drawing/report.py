"""Many pictures in one searchable HTML file that needs nothing else."""

from __future__ import annotations

import json
from collections.abc import Iterable
from html import escape
from string import Template
from typing import IO

from unlgen.drawing import theme, web
from unlgen.drawing.figure import Arrow, Box, Enclosure, Figure
from unlgen.drawing.text import is_right_to_left, printable


def write_report(
    pictures: Iterable[tuple[Figure, bytes]], file: IO[bytes], title: str, compares: bool
) -> None:
    """Write figures and their SVG, one at a time. `compares` says that their colours stand for changes."""
    page = Template(web.asset("report.html")).substitute(
        title=_text(title),
        style=web.shared_style() + web.asset("report.css"),
        script=web.asset("words.js") + web.asset("report.js"),
        legend=web.legend(theme.CHANGES if compares else theme.GROUPS) + web.DOUBT,
    )
    head, foot = page.split("<!-- records -->")
    file.write(head.encode())
    file.writelines(_card(figure, svg).encode() for figure, svg in pictures)
    file.write(foot.encode())


def _card(figure: Figure, svg: bytes) -> str:
    direction = "rtl" if is_right_to_left(figure.caption) else "ltr"
    confidence = "" if figure.confidence is None else f"confidence {figure.confidence:.0%}"
    facts = "".join(f"<span>{_text(fact)}</span>" for fact in (figure.place, confidence) if fact)
    pieces = [
        f"<article data-terms='{_terms(figure)}'{' data-failed' if figure.error else ''}>",
        '<div class="sheet">',
        f'<p class="facts"><span class="id">{_text(figure.id)}</span>{facts}</p>',
        # Spans count in the text as it is.
        f'<h2 dir="{direction}">{escape(_same_length(figure.caption))}</h2>',
        f'<p class="note" dir="auto">{_text(figure.note)}</p>' if figure.note else "",
        f'<p class="error">{_text(figure.error)}</p>' if figure.error else "",
        f"<figure><noscript>{svg.decode()}</noscript></figure>" if figure.boxes or figure.frames else "",
        "</div>",
    ]
    if figure.listing:
        lines = escape("\n".join(map(printable, figure.listing.split("\n"))), quote=False)
        pieces.append(f"<details><summary>As text</summary><pre>{lines}</pre></details>")
    return "".join(pieces) + "</article>\n"


def _terms(figure: Figure) -> str:
    """Return what a search looks at, as JSON for an attribute in single quotes."""
    parts: list[Box | Enclosure | Arrow] = [*figure.boxes, *figure.frames, *figure.links]
    terms = {
        "words": [[box.title, *(box.span or ())] for box in figure.boxes],
        "relation": sorted({label for link in figure.links for label in (link.label, link.was)} - {""}),
        "rule": sorted({*figure.fired, *(rule for part in parts for rule in part.rules)}),
        "changed": any(part.change for part in parts),
        "doubtful": any(link.is_doubtful for link in figure.links),
        "failed": bool(figure.error),
    }
    return escape(json.dumps(terms, separators=(",", ":")), quote=False).replace("'", "&#39;")


def _same_length(text: str) -> str:
    return text if text.isprintable() else "".join(printable(character)[:1] or " " for character in text)


def _text(text: str) -> str:
    return escape(printable(text))
