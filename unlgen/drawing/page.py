"""The page that a picture is laid out for."""

from __future__ import annotations

import re

from unlgen.errors import UnlgenError

PAGES = {"letter": "6.5x9in", "a4": "16x24.7cm", "column": "7.7x23cm", "slide": "12x6.5in"}
"""The room for a picture within the margins of each."""

_POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1, "px": 0.75}
_LENGTH = rf"(\d+\.?\d*|\.\d+)\s*({'|'.join(_POINTS)})?"
_SIZE = re.compile(rf"{_LENGTH}\s*(?:[x×]|by)\s*{_LENGTH}")
_SMALLEST, _LARGEST = 72, 14_400


def page_size(page: str) -> tuple[float, float]:
    """Return the width and height in points of a page such as ``a4`` or ``16x9cm``. Inches are implied."""
    name = page.strip().lower()
    if not (size := _SIZE.fullmatch(PAGES.get(name, name))):
        raise UnlgenError(
            f'"{page}" is no page: give {", ".join(PAGES)}, or a size such as 6.5x9in or 16x9cm'
        )
    width = float(size[1]) * _POINTS[size[2] or size[4] or "in"]
    height = float(size[3]) * _POINTS[size[4] or size[2] or "in"]
    if not (_SMALLEST <= width <= _LARGEST and _SMALLEST <= height <= _LARGEST):
        raise UnlgenError(f'each side of a page must be from 1 to 200 inches, and "{page}" is not')
    return width, height
