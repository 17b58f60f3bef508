"""What the report and the workbench share: a style sheet with a dark theme, and legends."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.resources import files

from unlgen.drawing import theme
from unlgen.drawing.figure import DOUBTFUL, Figure
from unlgen.drawing.formats.svg import element
from unlgen.drawing.shapes import arrow

DOUBT = f'<li class="doubt"><span>?</span>confidence under {DOUBTFUL:.0%}</li>'
"""The legend's item for doubtful links."""


def asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def shared_style() -> str:
    """Return ``page.css``, and the rules that recolour a picture for the dark theme. Paper stays white."""
    night = "".join(
        f'  :where([{paint}="{by_day}"]) {{ {paint}: {at_night}; }}\n'
        for by_day, at_night in theme.AT_NIGHT.items()
        for paint in ("fill", "stroke")
    )
    return f"{asset('page.css')}@media screen and (prefers-color-scheme: dark) {{\n{night}}}\n"


def legend(pens: Mapping[str, theme.Pen]) -> str:
    """Return what each pen stands for, as the items of an HTML list."""
    samples = {name: "".join(map(element, arrow([(0, 0), (24, 0)], pen))) for name, pen in pens.items()}
    return "".join(f'<li><svg viewBox="0 -5 24 10">{line}</svg>{name}</li>' for name, line in samples.items())


def own_legend(figure: Figure) -> str:
    """Return a legend of just the pens that one figure uses."""
    if figure.compares:
        return legend(theme.CHANGES)
    groups = {link.group for link in figure.links}
    items = legend({name: pen for name, pen in theme.GROUPS.items() if name in groups})
    return items + DOUBT * any(link.is_doubtful for link in figure.links)
