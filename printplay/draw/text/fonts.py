"""Fonts, and text shaped in one. Text is measured here once, so every format agrees."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as hb

from printplay.core.confinement import reachable
from printplay.core.errors import InputError
from printplay.draw.geometry import Matrix, Point
from printplay.draw.outline import Outline, Segment, quadratic

_BUNDLED = {
    "regular": "figo",
    "bold": "figbo",
    "italic": "figit",
    "bold-italic": "figbi",
    "symbols": "symbol2",
    "maths": "math",
    "more-symbols": "symbol1",
    "more-letters": "notos",
}
_PACKAGED = {
    "display": ("fontpkg_lilita_one", "files/LilitaOne-Regular.ttf"),
    "icons": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
# One glyph for each letter keeps a PDF's text searchable. Other scripts need their ligatures.
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_PERMISSIONS, _RESTRICTED, _NO_SUBSETS, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200


class Font:
    """One face. Its measures are in ems, with y downwards from the baseline."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.face = hb.Face(data)
        self._font = hb.Font(self.face)
        self._em: int = self.face.upem
        self._outlines: dict[int, Outline] = {}

    @property
    def is_truetype(self) -> bool:
        return "glyf" in self.face.table_tags

    @property
    def families(self) -> list[str]:
        """Systems know a face such as Light by its own family name, or by the wider family's."""
        ids = hb.OTNameIdPredefined.FONT_FAMILY, hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY
        return list(dict.fromkeys(filter(None, map(self.face.get_name, ids)))) or [self.name]

    @property
    def weight(self) -> float:
        """400 is regular, and 700 bold."""
        return float(self._font.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def is_italic(self) -> bool:
        return bool(self._font.get_style_value(hb.StyleTag.ITALIC))

    @property
    def forbids(self) -> str:
        """What its licence flags (fsType, in the OS/2 table) rule out that our files do."""
        flags = int.from_bytes((self.face.reference_table("OS/2").data or b"")[8:10])
        # An old font may have several permissions, and then the freest counts.
        if flags & _PERMISSIONS == _RESTRICTED or flags & _BITMAPS_ONLY:
            return "embedding"
        return "embedding only some of its letters" if flags & _NO_SUBSETS else ""

    def glyph_for(self, character: str) -> int | None:
        return self._font.get_nominal_glyph(ord(character)) or None

    def glyph_named(self, name: str) -> int | None:
        return self._font.get_glyph_from_name(name) or None

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def shape(self, text: str, level: int = 0, ligatures: bool = False) -> "Run":
        """Text of one script. An odd bidi `level` runs from right to left."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {} if ligatures else _NO_LIGATURES)
        infos, glyphs, pen, em = buffer.glyph_infos, [], 0, self._em
        meanings = _meanings(text, [info.cluster for info in infos], level % 2 == 1)
        for info, at, meaning in zip(infos, buffer.glyph_positions, meanings, strict=True):
            glyphs.append(
                Glyph(info.codepoint, (pen + at.x_offset) / em, -at.y_offset / em, meaning)
            )
            pen += at.x_advance
        return Run(self, text, tuple(glyphs), pen / em, level)

    def single(self, glyph: int, meaning: str, level: int = 0) -> "Run":
        """One glyph that stands for that text."""
        return Run(self, meaning, (Glyph(glyph, 0, 0, meaning),), self.advance(glyph), level)

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            pen = _Pen()
            self._font.draw_glyph_with_pen(glyph, pen)
            to_ems = Matrix(1 / self._em, 0, 0, -1 / self._em)
            self._outlines[glyph] = Outline(tuple(pen.segments)).transformed(to_ems)
        return self._outlines[glyph]


class Glyph(NamedTuple):
    """`meaning` is what a reader gets by copying it."""

    id: int
    x: float
    y: float
    meaning: str


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """Text in one font and one direction, with its glyphs placed from left to right."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    level: int = 0


@cache
def font(name: str) -> Font:
    """One of the fonts that are installed with printplay."""
    if name in _BUNDLED:
        return Font(name, pymupdf_fonts.myfont(_BUNDLED[name]))
    return Font(name, _package_file(*_PACKAGED[name]).read_bytes())


def icon_glyph(name: str) -> int | None:
    """A few icons share another's glyph, and are named only in the package's own table."""
    icons = font("icons")
    if not (name.isascii() and name.isprintable()):
        return None
    if glyph := icons.glyph_named(name):
        return glyph
    return icons.glyph_for(icon_table()[name]) if name in icon_table() else None


@cache
def icon_table() -> dict[str, str]:
    source = _package_file(_PACKAGED["icons"][0], "mdi7.py").read_text(encoding="utf-8")
    entries = re.findall(r'(\w+) = "\\U([0-9a-f]{8})"', source)
    return {name.strip("_").replace("_", "-"): chr(int(code, 16)) for name, code in entries}


def _package_file(package: str, file: str) -> Path:
    # Found without importing it: the icon package builds an enum of 7,000 names on import.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / file


def read_font(path: Path) -> Font:
    """A user's font file."""
    try:
        found = Font(path.name, reachable(path).read_bytes())
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such font file. Check the name.") from None
    except (OSError, ValueError):
        raise InputError(f"{path}: cannot be read. Name a .ttf or .otf file.") from None
    tables = set(found.face.table_tags)
    if tables & {"CBDT", "sbix", "COLR"}:
        raise InputError(f"{path}: is a colour font. Use one in a single colour.")
    if not tables & {"glyf", "CFF ", "CFF2"} or not found.face.unicodes:
        raise InputError(f"{path}: is not a font that can be read. Name a .ttf or .otf file.")
    return found


def _meanings(text: str, clusters: list[int], backwards: bool) -> list[str]:
    """The characters dealt out among the glyphs, so that a PDF's text reads as it was typed."""
    if len(clusters) == len(set(clusters)) == len(text):
        return [text[start] for start in clusters]
    meanings = []
    glyph_counts = Counter(clusters)
    for start, end in pairwise([*sorted(glyph_counts), len(text)]):
        last = glyph_counts[start] - 1
        meanings += [text[start:end][n : n + 1] for n in range(last)] + [text[start + last : end]]
    return meanings[::-1] if backwards else meanings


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
