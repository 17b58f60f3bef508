"""The installed fonts: how wide a text is, what its letters look like, and which letters no font has."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz
from find_system_fonts_filename import FontConfigNotFound, get_system_fonts_filename

from unlgen.drawing import theme
from unlgen.drawing.text import visual_runs
from unlgen.errors import UnlgenError, did_you_mean

_GENERIC = {
    "sans-serif": theme.FONTS,
    "serif": ("Noto Serif", "Times New Roman", "DejaVu Serif"),
    "monospace": ("Noto Sans Mono", "Menlo", "Consolas", "DejaVu Sans Mono"),
}
_CJK = ("HANGUL", "CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH")
_WIDTH_WITHOUT_A_FONT = 0.62


class Glyph(NamedTuple):
    """A shaped letter. Its place is in ems from the start of the line's baseline, with y upwards."""

    font: Any
    id: int
    x: float
    y: float
    advance: float


class Fonts:
    """The user's families, then ours, then any other that has a letter. Get one from `fonts`."""

    def __init__(self, choice: str | None) -> None:
        self.chosen = [_installed_name(name.strip()) for name in choice.split(",")] if choice else []
        self._first = [name for name in (*self.chosen, *theme.FONTS) if name in _installed()]
        self.width = lru_cache(1 << 16)(self._width)
        self._family = lru_cache(1 << 14)(self._find_family)

    def families(self, text: str) -> list[str]:
        """Return the families to name for a text, so that a viewer chooses as we did."""
        others = sorted({self._family(character) or "" for character in set(text)} - {""})
        return list(dict.fromkeys([*self.chosen, *theme.FONTS[:3], *others]))

    def missing(self, text: str) -> dict[str, str]:
        """Return the fonts that a text needs and lacks, each with a message for the user."""
        lacking = {
            _font_to_install(character): character
            for character in sorted(set(text), reverse=True)
            if unicodedata.category(character)[0] not in "CZ"
            and not self._family(character)
            and not unicodedata.name(character, "VARIATION").startswith("VARIATION")
        }
        return {font: f'no installed font has "{x}"; install {font}' for font, x in lacking.items()}

    def bitmaps(self, text: str) -> str:
        """Return the letters of a text that have no outline, as some emoji do."""
        return "".join(
            x for x in sorted(set(text)) if (y := self._family(x)) and _font(y, False).face.has_color_png
        )

    def glyphs(self, text: str, bold: bool, right_to_left: bool = False) -> Iterator[Glyph]:
        """Yield the glyphs of a line from left to right. Where no font has a letter, `font` is None."""
        x = 0.0
        for run, is_reversed in [(text, False)] if text.isascii() else visual_runs(text, right_to_left):
            for family, letters in list(self._by_family(run))[:: -1 if is_reversed else 1]:
                for font, id, right, up, advance in _shape(letters, family, bold, is_reversed):
                    yield Glyph(font, id, x + right, up, advance)
                    x += advance

    def _width(self, text: str, bold: bool) -> float:
        """In ems. ASCII goes letter by letter, as kerning hardly counts."""
        if len(text) > 1 and text.isascii():
            return sum([self.width(character, bold) for character in text])
        return sum(glyph.advance for glyph in self.glyphs(text, bold))

    def _by_family(self, text: str) -> Iterator[tuple[str | None, str]]:
        families: list[str | None] = []
        for character in text:
            stays = families and unicodedata.category(character) in ("Mn", "Cf")
            families.append(families[-1] if stays else self._family(character))
        for family, run in groupby(zip(families, text, strict=True), lambda each: each[0]):
            yield family, "".join(character for _, character in run)

    def _find_family(self, character: str) -> str | None:
        def has(family: str) -> bool:
            return family in _installed() and bool(_font(family, False).get_nominal_glyph(ord(character)))

        own = _font_for_script(character)
        likely = [*self.chosen, *self._first[:1], own, f"{own} KR", *self._first]
        return next(filter(has, likely), None) or next(filter(has, _installed()), None)


@lru_cache(16)
def fonts(choice: str | None = None) -> Fonts:
    """`choice` names a family, or several with commas. One that is not installed is an error."""
    return Fonts(choice)


@cache
def _installed() -> dict[str, list[Any]]:
    """Return the faces of each family."""
    try:
        paths = sorted(get_system_fonts_filename())
    except FontConfigNotFound:
        # A slim container may have fonts and no Fontconfig but Graphviz's own, which looks here.
        paths = sorted(map(str, Path("/usr/share/fonts").rglob("*.[ot]t[fc]")))
    families = defaultdict(list)
    for blob in map(uharfbuzz.Blob.from_file_path, paths):
        for index in range(uharfbuzz.Face(blob).count):
            face = uharfbuzz.Face(blob, index)
            ids = uharfbuzz.OTNameIdPredefined
            # Each name goes into SVG and CSS as it is.
            for name in {face.get_name(ids.TYPOGRAPHIC_FAMILY), face.get_name(ids.FONT_FAMILY)}:
                if name and re.fullmatch(r"[\w .+-]+", name):
                    families[name].append(face)
    return dict(sorted(families.items()))


def _installed_name(name: str) -> str:
    known = {family.casefold(): family for family in _installed()}
    for candidate in _GENERIC.get(name.casefold(), [name]):
        if candidate.casefold() in known:
            return known[candidate.casefold()]
    raise UnlgenError(f'no installed font is called "{name}"{did_you_mean(name, _installed())}')


@cache
def _font(family: str, bold: bool) -> Any:
    def unlikeness(font: Any) -> float:
        style, tags = font.get_style_value, uharfbuzz.StyleTag
        weight = abs(style(tags.WEIGHT) - (700 if bold else 400))
        return float(1000 * style(tags.ITALIC) + 10 * abs(style(tags.WIDTH) - 100) + weight)

    font = min(map(uharfbuzz.Font, _installed()[family]), key=unlikeness)
    if bold and font.face.has_var_data:
        font.set_variations({"wght": 700})
    return font


def _shape(text: str, family: str | None, bold: bool, is_reversed: bool) -> list[Glyph]:
    """Return glyphs whose `x` is from their own place."""
    if family is None:
        return [Glyph(None, 0, 0, 0, 1 if ord(x) > 0x2E80 else _WIDTH_WITHOUT_A_FONT) for x in text]
    font, buffer = _font(family, bold), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if is_reversed else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    em = font.face.upem
    return [
        Glyph(font, glyph.codepoint, place.x_offset / em, place.y_offset / em, place.x_advance / em)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]


def _font_for_script(character: str) -> str:
    script = unicodedata.name(character, "LATIN").split()[0]
    if script in _CJK:
        return "Noto Sans CJK"
    if unicodedata.category(character)[0] == "S" and not character.isascii():
        return "Noto Color Emoji" if ord(character) >= 0x1F000 else "Noto Sans Symbols"
    is_basic = character.isascii() or script in ("LATIN", "GREEK", "CYRILLIC") or ord(character) >> 8 == 0x20
    return "Noto Sans" if is_basic else f"Noto Sans {script.split('-')[0].title()}"


def _font_to_install(character: str) -> str:
    font = _font_for_script(character)
    package = {"Noto Sans CJK": "cjk", "Noto Color Emoji": "color-emoji"}.get(font, "core")
    return f"{font} (on Debian, fonts-noto-{package})"
