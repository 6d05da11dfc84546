"""Gives an outline its fill and stroke."""

from dataclasses import replace
from typing import Any

from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.gradient import Gradient, Stop
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Node, Shape, Stroke
from printplay.draw.svg_reading.gradients import read_gradient
from printplay.draw.svg_reading.links import GRADIENTS, MARKERS, Ids
from printplay.draw.svg_reading.paths import flattened
from printplay.draw.svg_reading.raster import NeedsPixelsError
from printplay.draw.svg_reading.styles import Style, font_size
from printplay.draw.svg_reading.values import (
    colour,
    diagonal,
    fraction,
    length,
    lengths,
    linked_id,
    multiply,
)

_CAPS: dict[str, Any] = {"round": "round", "square": "square"}
_JOINS: dict[str, Any] = {"round": "round", "bevel": "bevel"}
_MAX_DASHES = 5_000  # across a shape; finer ones cannot be seen, and stall a printer


class Painter:
    """An icon's `tint` replaces black. `colours` collects what the file asks for."""

    def __init__(self, ids: Ids, tint: Colour | None = None) -> None:
        self._ids, self._tint = ids, tint
        self.colours: set[str] = set()

    def shapes(self, outline: Outline, style: Style, matrix: Matrix, viewport: Size) -> list[Node]:
        """Paint the outline, and move it by the matrix."""
        if any(linked_id(style.get(name, "")) in self._ids for name in MARKERS):
            raise NeedsPixelsError
        fill = self._paint(style.get("fill", "black"), outline, style, viewport)
        stroke = self._stroke(outline, style, matrix.scale, viewport)
        shape = Shape(outline.transformed(matrix), even_odd=style.get("fill-rule") == "evenodd")
        opacity = fraction(style.get("fill-opacity"))
        if isinstance(fill, Gradient):
            gradient = fill._replace(matrix=multiply(matrix, fill.matrix))
            shape = replace(shape, fill=fill.average, gradient=gradient, opacity=opacity)
        elif fill:
            shape = replace(shape, fill=fill.colour, opacity=opacity * fill.opacity)
        filled: list[Node] = [shape] if shape.fill and shape.opacity else []
        if not stroke:
            return filled
        order = [*style.get("paint-order", "").split(), "fill", "stroke"]
        is_under = order.index("stroke") < order.index("fill")
        stroked: Node = Shape(shape.outline, stroke=stroke)
        if _distorts(matrix):  # and so must distort the pen too
            scale = matrix.scale
            pen = Shape(outline.transformed(Matrix.of(scale=scale)), stroke=stroke)
            stroked = Group((pen,), multiply(matrix, Matrix.of(scale=1 / scale)))
        elif filled and not is_under and stroke.opacity == 1:
            return [replace(shape, stroke=stroke)]
        return [stroked, *filled] if is_under else [*filled, stroked]

    def _paint(
        self, text: str, outline: Outline, style: Style, viewport: Size
    ) -> Gradient | Stop | None:
        current = style.get("color", self._tint or BLACK)
        if (server := self._ids.get(linked_id(text))) is not None:
            self.colours.add(text)
            if server.tag not in GRADIENTS:
                raise NeedsPixelsError
            return read_gradient(server, self._ids, outline, viewport, current)
        if text.startswith("url("):
            text = text.partition(")")[2].strip()
        if text.lower() in ("", "none", "transparent"):
            return None
        if text.lower() == "currentcolor":
            self.colours.add(style.get("color", "currentColor"))
            return Stop(0, *colour(current))
        paint, opacity = colour(text)
        self.colours.add(paint)
        return Stop(0, self._tint if self._tint and paint == BLACK else paint, opacity)

    def _stroke(
        self, outline: Outline, style: Style, scale: float, viewport: Size
    ) -> Stroke | None:
        whole, em = diagonal(viewport), font_size(style)
        width = length(style.get("stroke-width"), whole, em, 1) * scale
        opacity = fraction(style.get("stroke-opacity"))
        if width <= 0 or not opacity:
            return None
        if not (paint := self._paint(style.get("stroke", "none"), outline, style, viewport)):
            return None
        dash = tuple(n * scale for n in lengths(style.get("stroke-dasharray", ""), whole, em))
        extent = max(Box.of_points(flattened(outline)).size) * scale if dash else 0
        if sum(dash) <= max(extent / _MAX_DASHES, 0.002) or min(dash) < 0:
            dash = ()
        if isinstance(paint, Gradient) or (dash and length(style.get("stroke-dashoffset"))):
            raise NeedsPixelsError
        return Stroke(
            paint.colour,
            width,
            dash,
            join=_JOINS.get(style.get("stroke-linejoin", ""), "miter"),
            cap=_CAPS.get(style.get("stroke-linecap", ""), "butt"),
            opacity=opacity * paint.opacity,
            miter_limit=length(style.get("stroke-miterlimit"), default=4),
        )


def _distorts(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    return min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) > 0.01 * matrix.scale
