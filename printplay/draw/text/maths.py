"""Draws a formula as text and rules, to stand on the baseline of a line."""

import threading
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Matrix
from printplay.draw.outline import line, rectangle
from printplay.draw.shapes import Group, Shape, Stroke, Text
from printplay.draw.text.fonts import font
from printplay.draw.text.inline import SIDE_BEARING, Drawing
from printplay.draw.text.latex import EM, FormulaError, laid_out

_CLEARANCE = 0.12  # in ems, above and below
_STACKED = 1.5  # a taller formula has more, or fractions on two lines would read as one
_BOLD_RULE = 1.3
_ZIAMATH_LOCK = threading.Lock()  # it reads glyphs by seeking in one shared font file
_SIGNS = "+−×÷=<>≤≥≠±%°?.,"  # noqa: RUF001


@lru_cache(maxsize=2_000)
def formula(latex: str, is_bold: bool = False) -> Drawing:
    """Typeset the LaTeX at a size of one em, or raise FormulaError."""
    with _ZIAMATH_LOCK:
        parts = list(_parts(laid_out(latex, is_bold), 0, 0, is_bold, latex))
    outlines = (each.outline() if isinstance(each, Text) else each.outline for each in parts)
    points = [point for each in outlines for segment in each.segments for point in segment.points]
    if not points:
        raise FormulaError(latex, "It prints nothing. Write \\$ for a dollar sign.")
    ink = Box.of_points(points)

    @lru_cache(maxsize=8)
    def draw(colour: Colour, rim: Stroke | None) -> Group:
        halo = [_halo(part, rim) for part in parts] if rim else []
        art = (*halo, *(_in_colour(part, colour) for part in parts))
        return Group(art, Matrix.of(SIDE_BEARING - ink.x, 0))

    width = ink.width + 2 * SIDE_BEARING
    smallest = min([1, *(part.size for part in parts if isinstance(part, Text))])
    clearance = _CLEARANCE * (2 if ink.height > _STACKED else 1)
    return Drawing(width, clearance - ink.y, clearance + ink.bottom, draw, smallest)


def _parts(node: Any, x: float, y: float, is_bold: bool, latex: str) -> Iterator[Text | Shape]:
    kind = type(node).__name__
    if hasattr(node, "nodexy"):
        for (across, down), child in zip(node.nodexy, node.nodes, strict=False):
            yield from _parts(child, x + across / EM, y + down / EM, is_bold, latex)
    elif node.phantom:
        return
    elif kind == "Glyph":
        if not node.glyph.index:
            raise FormulaError(latex, f"Put '{node.char}' outside the dollar signs.")
        yield from _glyphs(node, x, y, is_bold)
    elif kind == "HLine":
        weight = node.lw / EM * (_BOLD_RULE if is_bold else 1)
        yield Shape(rectangle(Box(x, y, node.length / EM, weight)), BLACK, role="mark")
    elif kind == "VLine":
        box = Box(x - node.lw / EM / 2, y, node.lw / EM, node.height / EM)
        yield Shape(rectangle(box), BLACK, role="mark")
    elif kind in ("Box", "Diagonal"):
        top, right = y - node.height / EM, x + node.width / EM
        frame = rectangle(Box(x, top, right - x, y - top))
        outline = frame if kind == "Box" else line((x, top), (right, y))
        yield Shape(outline, stroke=Stroke(BLACK, node.lw / EM))
    else:
        raise FormulaError(latex, "It has a kind of frame that cannot be drawn. Use \\boxed.")


def _glyphs(node: Any, x: float, y: float, is_bold: bool) -> Iterator[Text]:
    size, glyph, stix = node.size / EM, node.glyph, font("formulas")
    letter = unicodedata.normalize("NFKC", node.char)
    if hasattr(glyph, "offsets"):  # a tall bracket or a long arrow, made of pieces
        for piece, offset in zip(glyph.glyphs, glyph.offsets, strict=True):
            shift = node.funit_to_points(offset) / EM
            left, base = (x, y - shift) if glyph.vert else (x + shift, y)
            yield Text((stix.single_glyph(piece.index, letter),), left, base, size, BLACK)
    elif len(letter) == 1 and letter in _SIGNS:
        # Signs match those in the words around them.
        run = font("bold" if is_bold else "regular").shape(letter)
        yield Text((run,), x + (node.xadvance() / EM - run.width * size) / 2, y, size, BLACK)
    elif stix.outline(glyph.index).segments:
        yield Text((stix.single_glyph(glyph.index, letter),), x, y, size, BLACK)


def _in_colour(part: Text | Shape, colour: Colour) -> Text | Shape:
    if isinstance(part, Text):
        return replace(part, colour=colour)
    stroke = part.stroke and part.stroke._replace(colour=colour)
    return replace(part, fill=part.fill and colour, stroke=stroke)


def _halo(part: Text | Shape, rim: Stroke) -> Shape:
    outline = part.outline() if isinstance(part, Text) else part.outline
    return Shape(outline, rim.colour, rim, role="rim")
