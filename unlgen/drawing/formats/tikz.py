"""Paint a scene as TikZ, in a file that compiles alone and that a paper can ``\\input``.

Latin text is set by TeX. Any other line is drawn as the outlines of its letters, so the file needs no
fonts or packages, and works with every engine.
"""

from __future__ import annotations

import unicodedata

from unlgen.drawing.layout.geometry import Point
from unlgen.drawing.shapes import Curve, Paint, Polygon, Rectangle, Scene, Shape, Text, cubics

_LONGEST = 16_000
"""In points. TeX has no longer lengths."""
_TEMPLATE = r"""%% Compile this file, or \input it after \usepackage{tikz}.
\ifdefined\tikzpicture
  \def\unlgenend{}%%
\else
  \documentclass{article}
  \usepackage{tikz}
  \paperwidth=%(width).1fbp \paperheight=%(height).1fbp \hoffset=-1in \voffset=-1in
  \def\unlgenend{\egroup\end{document}}
  \begin{document}
  \shipout\hbox\bgroup
\fi
\begin{tikzpicture}[x=%(scale).4fbp, y=-%(scale).4fbp, line join=round,
  words/.style={anchor=base, inner sep=0, font=\sffamily\upshape\fontsize{10}{10}\selectfont}]
%(body)s
\end{tikzpicture}%%
\unlgenend
"""
_SPELLINGS = {
    **{sign: f"\\{sign}" for sign in "#%&{}_"},
    **{sign: f"{{{sign}}}" for sign in "-'`,"},
    "\\": r"\textbackslash{}",
    "$": r"{\char36}",
    '"': r"{\ttfamily\char34}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "‘": r"\textquoteleft{}",
    "’": r"\textquoteright{}",
    "“": r"\textquotedblleft{}",
    "”": r"\textquotedblright{}",
    "–": r"\textendash{}",
    "—": r"\textemdash{}",
    "…": r"\dots{}",
    "−": "$-$",
    "→": r"$\rightarrow$",
    "ß": r"\ss{}",
    "\u00a0": "~",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030c\u0327", "`'^~\"vc", strict=True))


def paint(scene: Scene) -> bytes:
    width, height = scene.bounds.size
    scale = min(scene.scale, _LONGEST / max(width, height))
    painter = _Painter(scene, scale)
    commands = list(map(painter.command, scene.shapes()))
    colours = [f"\\definecolor{{{name}}}{{HTML}}{{{x[1:].upper()}}}" for x, name in painter.colours.items()]
    frame = "\\useasboundingbox {} rectangle {};".format(*map(painter.point, scene.bounds.corners))
    body = "\n".join([*colours, frame, *commands])
    return (
        _TEMPLATE % {"width": width * scale, "height": height * scale, "scale": scale, "body": body}
    ).encode()


def missing(scene: Scene) -> dict[str, str]:
    """Like `Fonts.missing`, for the text that TeX will not set."""
    lines = (shape for shape in scene.shapes() if isinstance(shape, Text))
    text = "".join(line.text for line in lines if _in_tex(line, scene) is None)
    faults = scene.fonts.missing(text)
    if bitmaps := scene.fonts.bitmaps(text):
        faults["outlines"] = f'the font of "{bitmaps}" has no outlines for TeX; draw a PDF, or name a --font'
    return faults


class _Painter:
    def __init__(self, scene: Scene, scale: float) -> None:
        self.scene, self.scale = scene, scale
        self.colours: dict[str, str] = {}

    def point(self, point: Point) -> str:
        return f"({point[0] - self.scene.bounds.left:.2f},{point[1] - self.scene.bounds.top:.2f})"

    def command(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            return self._text(shape)
        options = self._options(shape.paint)
        if isinstance(shape, Rectangle):
            rounding = f"rounded corners={shape.radius * self.scale:.2f}bp"
            return f"\\path[{options}, {rounding}] {' rectangle '.join(map(self.point, shape.area.corners))};"
        if isinstance(shape, Polygon):
            return f"\\path[{options}] {' -- '.join(map(self.point, shape.points))} -- cycle;"
        return f"\\path[{options}] {self._path(shape)};"

    def _path(self, curve: Curve) -> str:
        pieces = [self.point(curve.start)]
        for step, cubic in zip(curve.steps, cubics(curve.start, curve.steps), strict=True):
            pieces.append(f"-- {self.point(step[0])}" if len(step) == 1 else self.cubic(*cubic))
        return " ".join(pieces)

    def cubic(self, first: Point, second: Point, end: Point) -> str:
        return f".. controls {self.point(first)} and {self.point(second)} .. {self.point(end)}"

    def _options(self, paint: Paint) -> str:
        fill = f", fill={self._colour(paint.fill)}" if paint.fill else ""
        line = f"draw={self._colour(paint.outline)}, line width={paint.thickness * self.scale:.2f}bp"
        return line + fill + ", densely dashed" * paint.is_dashed

    def _colour(self, colour: str) -> str:
        return self.colours.setdefault(colour, f"unlgen{len(self.colours)}")

    def _text(self, text: Text) -> str:
        if (spelt := _in_tex(text, self.scene)) is None:
            return self._outlines(text)
        options = f"words, text={self._colour(text.colour)}, scale={text.size * self.scale / 10:.3f}"
        weight = "\\bfseries " if text.bold else "\\mdseries "
        return f"\\node[{options}] at {self.point(text.place)} {{{weight}{spelt}}};"

    def _outlines(self, text: Text) -> str:
        fonts = self.scene.fonts
        left = text.place[0] - fonts.width(text.text, text.bold) * text.size / 2
        pen = _GlyphPen(self)
        for glyph in fonts.glyphs(text.text, text.bold, text.right_to_left):
            if glyph.font:
                pen.origin = left + glyph.x * text.size, text.place[1] - glyph.y * text.size
                pen.unit = text.size / glyph.font.face.upem
                glyph.font.draw_glyph_with_pen(glyph.id, pen)
        return f"\\fill[{self._colour(text.colour)}]\n" + "".join(pen.pieces) + ";"


class _GlyphPen:
    """Collects outlines. HarfBuzz calls it by the names of the fontTools pen protocol."""

    origin: Point
    unit: float
    here: Point

    def __init__(self, painter: _Painter) -> None:
        self.painter = painter
        self.pieces: list[str] = []

    def _to(self, point: Point) -> Point:
        self.here = self.origin[0] + point[0] * self.unit, self.origin[1] - point[1] * self.unit
        return self.here

    def moveTo(self, end: Point) -> None:  # noqa: N802
        self.pieces.append(self.painter.point(self._to(end)))

    def lineTo(self, end: Point) -> None:  # noqa: N802
        self.pieces.append(f"--{self.painter.point(self._to(end))}")

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        [cubic] = cubics(self.here, [(self._to(control), self._to(end))])
        self.pieces.append(self.painter.cubic(*cubic))

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self.pieces.append(self.painter.cubic(*map(self._to, points)))

    def closePath(self) -> None:  # noqa: N802
        self.pieces.append("--cycle\n")


def _in_tex(text: Text, scene: Scene) -> str | None:
    spelt = list(map(_spell, unicodedata.normalize("NFC", text.text)))
    return "".join(spelt) if all(spelt) and not scene.fonts.chosen else None


def _spell(character: str) -> str:
    """Return how TeX writes a character in any font encoding, or "" if it cannot."""
    if character in _SPELLINGS or character.isascii():
        return _SPELLINGS.get(character, character)
    apart = unicodedata.normalize("NFD", character)
    letter, accent = apart[0], _ACCENTS.get(apart[1:])
    return f"\\{accent}{{{letter}}}" if accent and letter.isascii() else ""
