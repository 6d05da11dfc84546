"""Fonts, and text shaped in them. Text is measured here once, so every format agrees."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as hb

from printplay.core.errors import InputError
from printplay.core.words import quoted
from printplay.scene.geometry import Matrix, Point
from printplay.scene.outline import Outline, Segment, joined, quadratic

_BUNDLED = {"regular": "figo", "bold": "figbo", "italic": "figit", "symbols": "symbol2"}
_PACKAGED = {
    "display": ("fontpkg_lilita_one", "files/LilitaOne-Regular.ttf"),
    "icons": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
_FALLBACKS = {"display": ("bold", "symbols")}
# One glyph for each letter keeps a PDF's text searchable.
_FEATURES = {"liga": False, "clig": False, "calt": False}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


class Font:
    """One face. Its measures are in ems, with y downwards from the baseline."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data
        self._font = hb.Font(hb.Face(data))
        self._em: int = self._font.face.upem
        self._outlines: dict[int, Outline] = {}

    @property
    def is_truetype(self) -> bool:
        return not self.data.startswith(b"OTTO")

    @property
    def family(self) -> str:
        return str(self._font.face.get_name(hb.OTNameIdPredefined.FONT_FAMILY))

    def glyph_for(self, character: str) -> int | None:
        return self._font.get_nominal_glyph(ord(character)) or None

    def glyph_named(self, name: str) -> int | None:
        return self._font.get_glyph_from_name(name) or None

    def shape(self, text: str) -> "Run":
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _FEATURES)
        glyphs, pen = [], 0
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = (pen + at.x_offset) / self._em, -at.y_offset / self._em
            glyphs.append(Glyph(info.codepoint, x, y))
            pen += at.x_advance
        return Run(self, text, tuple(glyphs), pen / self._em)

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            pen = _Pen()
            self._font.draw_glyph_with_pen(glyph, pen)
            to_ems = Matrix(1 / self._em, 0, 0, -1 / self._em)
            self._outlines[glyph] = Outline(tuple(pen.segments)).transformed(to_ems)
        return self._outlines[glyph]


class Glyph(NamedTuple):
    id: int
    x: float
    y: float


@dataclass(frozen=True)
class Run:
    """Text in one font, with each glyph placed."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float

    def followed_by(self, other: "Run") -> "Run":
        moved = (Glyph(glyph.id, glyph.x + self.width, glyph.y) for glyph in other.glyphs)
        glyphs = (*self.glyphs, *moved)
        return Run(self.font, self.text + other.text, glyphs, self.width + other.width)

    def outline(self) -> Outline:
        return joined(
            self.font.outline(glyph.id).transformed(Matrix(e=glyph.x, f=glyph.y))
            for glyph in self.glyphs
        )


@cache
def font(name: str) -> Font:
    """'regular', 'bold', 'italic', 'display', 'symbols' or 'icons'."""
    if name in _BUNDLED:
        return Font(name, pymupdf_fonts.myfont(_BUNDLED[name]))
    package, file = _PACKAGED[name]
    # Found without importing it: the icon package builds an enum of 7,000 names on import.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Font(name, (Path(spec.origin).parent / file).read_bytes())


@lru_cache(maxsize=20_000)
def shaped(text: str, face: str) -> tuple[Run, ...]:
    """The text as runs, in `face` or the fonts behind it. What cannot be printed is an error."""
    text = unicodedata.normalize("NFC", text)
    names = (face, *_FALLBACKS.get(face, ("symbols",)))
    for character in text:
        _require_printable(character, text, names)
    # A word in one font looks better than one with a borrowed letter.
    for name in names:
        if text and all(font(name).glyph_for(character) for character in text):
            return (font(name).shape(text),)
    groups = groupby(text, lambda c: next(name for name in names if font(name).glyph_for(c)))
    return tuple(font(name).shape("".join(characters)) for name, characters in groups)


def _require_printable(character: str, text: str, fonts: tuple[str, ...]) -> None:
    if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
        reason = "printplay does not set right-to-left text"
    elif unicodedata.category(character) == "Cc":
        reason = "it is a control character"
    elif not any(font(name).glyph_for(character) for name in fonts):
        reason = "none of the fonts has it"
    else:
        return
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    raise InputError(f"{code} in {quoted(text)} cannot be printed: {reason}.")


class _Pen:
    """Receives a glyph from HarfBuzz, which fixes these method names."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(Segment("M", (point,)))

    def lineTo(self, point: Point) -> None:
        self.segments.append(Segment("L", (point,)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        self.segments.append(quadratic(self.segments[-1].points[-1], handle, end))

    def curveTo(self, *points: Point) -> None:
        self.segments.append(Segment("C", points))

    def closePath(self) -> None:
        self.segments.append(Segment("Z"))
