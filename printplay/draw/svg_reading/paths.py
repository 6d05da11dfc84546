"""Outlines from SVG path data and basic shapes."""

import math
import re
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from printplay.core.messages import quoted
from printplay.draw.geometry import Box, Matrix, Point, Size, on_cubic
from printplay.draw.outline import Outline, Segment, ellipse, line, polygon, quadratic, rectangle
from printplay.draw.svg_reading.document import damaged
from printplay.draw.svg_reading.values import diagonal, finite, length, numbers

SHAPES = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))

_NOTHING = Outline(())
_PATH = re.compile(r"\s*+M[-+.,\d\sEMLHVCSQTAZ]*+", re.IGNORECASE)
_LONGEST_ARC = 1.05  # radians, for one cubic curve


def shape_outline(element: Element, viewport: Size, em: float) -> Outline:
    def across(name: str, default: float = 0) -> float:
        return length(element.get(name), viewport.width, em, default)

    def down(name: str, default: float = 0) -> float:
        return length(element.get(name), viewport.height, em, default)

    if element.tag == "path":
        return path_outline(element.get("d", ""))
    if element.tag == "line":
        return line((across("x1"), down("y1")), (across("x2"), down("y2")))
    if element.tag in ("polyline", "polygon"):
        values = numbers(element.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return (line if element.tag == "polyline" else polygon)(*points) if points[1:] else _NOTHING
    rx, ry = across("rx", down("ry")), down("ry", across("rx"))
    if element.tag == "rect":
        return _rectangle(Box(across("x"), down("y"), across("width"), down("height")), rx, ry)
    if element.tag == "circle":
        rx = ry = length(element.get("r"), diagonal(viewport), em)
    if min(rx, ry) <= 0:
        return _NOTHING
    x, y = across("cx"), down("cy")
    if element.get("stroke-dasharray", "none") == "none":
        return ellipse((x, y), 2 * rx, 2 * ry)
    half = f"A{rx} {ry} 0 0 1"  # dashes start at three o'clock
    return path_outline(f"M{x + rx} {y}{half} {x - rx} {y}{half} {x + rx} {y}Z")


def _rectangle(box: Box, rx: float, ry: float) -> Outline:
    if min(box.size) <= 0:
        return _NOTHING
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if min(rx, ry) <= 0:
        return rectangle(box)
    rounded = rectangle(Box(0, 0, box.width / rx, box.height / ry), 1)
    return rounded.transformed(Matrix(rx, 0, 0, ry, box.x, box.y))


def path_outline(data: str) -> Outline:
    if data.strip() in ("", "none", "z", "Z"):
        return _NOTHING
    segments: list[Segment] = []
    try:
        if not _PATH.fullmatch(data):  # the library would stop there in silence
            raise ValueError
        # Each subpath is given its own move, or the library searches all the way back for one.
        for piece in svgelements.Path(re.sub("[zZ]", "zm0 0", data)):
            if isinstance(piece, svgelements.Move) and segments and segments[-1].verb == "M":
                segments.pop()
            segments += _segments(piece)
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        raise damaged(f"the path {quoted(data)} cannot be read") from None
    return Outline(tuple(segments[:-1] if segments and segments[-1].verb == "M" else segments))


def _segments(piece: Any) -> list[Segment]:
    end = _point(piece.end)
    match piece:
        case svgelements.Move():
            return [Segment("M", (end,))]
        case svgelements.Close():
            return [Segment("Z")]
        case svgelements.CubicBezier():
            return [Segment("C", (_point(piece.control1), _point(piece.control2), end))]
        case svgelements.QuadraticBezier():
            return [quadratic(_point(piece.start), _point(piece.control), end)]
        case svgelements.Arc() if piece.sweep:
            curves = piece.as_cubic_curves(math.ceil(abs(piece.sweep) / _LONGEST_ARC))
            return [segment for curve in curves for segment in _segments(curve)]
    return [Segment("L", (end,))]


def _point(point: Any) -> Point:
    return finite(point.x), finite(point.y)


def flattened(outline: Outline) -> list[Point]:
    """Points along the curves themselves. Their handles may reach far beyond them."""
    points: list[Point] = []
    for verb, own in outline.segments:
        if verb == "C":
            points += [on_cubic(points[-1], own[0], own[1], own[2], n / 12) for n in range(1, 13)]
        else:
            points += own
    return points
