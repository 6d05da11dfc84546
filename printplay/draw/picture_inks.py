"""Redraws an SVG picture for low-ink printing, as a line drawing in which no part is lost.

A board's shapes are judged by what lies under them. A picture's overlap too freely for that.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from printplay.draw.colour import BLACK, WHITE, Colour, contrast, tint
from printplay.draw.hit_testing import HitTester
from printplay.draw.inks import NEARLY_OPAQUE, line_colour
from printplay.draw.outline import Outline, rectangle
from printplay.draw.shapes import Group, Node, Photo, Shape, Stroke

_SAVER_TINT = 0.86
_DARK_CONTRAST = 6  # against white
# In mm, as printed.
_MAX_SOLID_ICON = 16.0
_THINNEST_LINE, _THICKEST_LINE, _MAX_SOLID_THICKNESS = 0.1, 0.24, 1.2
# As shares of the picture's longer side.
_LINE_SHARE, _SOLID_SHARE = 0.011, 0.035


class PictureInker:
    """`scale` is the printed mm per unit. `trim` takes from an outline what must have no line."""

    def __init__(
        self, art: Group, ink: str, scale: float, under: Colour, trim: Callable[[Outline], Outline]
    ) -> None:
        self._art, self._ink, self._under, self._trim = art, ink, under, trim
        self._tester = HitTester()
        side = max(self._tester.bounds(art).size) * scale
        self._line = min(_THICKEST_LINE, max(_THINNEST_LINE, side * _LINE_SHARE)) / scale
        self._thin = min(_MAX_SOLID_THICKNESS, side * _SOLID_SHARE) / scale
        self._is_icon = len(set(_colours(art))) == 1
        self._is_solid = self._is_icon and side <= _MAX_SOLID_ICON

    def redrawn(self) -> Group:
        page = self._tester.bounds(self._art).inset(-self._line / 2)  # room for a line at its edge
        return replace(self._group(self._art, 1), clip=rectangle(page))

    def _group(self, node: Group, opacity: float) -> Group:
        opacity *= node.opacity
        drawn: list[Node] = []
        for child in node.children:
            if isinstance(child, Group):
                drawn.append(self._group(child, opacity))
            elif isinstance(child, Photo):
                photo = replace(child, bitmap=replace(child.bitmap, ink=self._ink))
                drawn.append(Group((photo,), opacity=opacity))
            elif isinstance(child, Shape):
                drawn += self._fill(child, child.least_opacity * opacity)
                drawn += self._stroke(child, opacity)
        return replace(node, children=tuple(drawn), opacity=1)

    def _fill(self, shape: Shape, opacity: float) -> Iterator[Shape]:
        if not (fill := shape.fill):
            return
        plain = Shape(shape.outline, self._pale(fill), even_odd=shape.even_odd)
        if opacity >= NEARLY_OPAQUE:
            is_thin = self._tester.area_and_thickness(shape.outline)[1] < self._thin
            if self._is_solid or (is_thin and self._is_dark(fill)):
                yield replace(plain, fill=self._pen(fill))
                return
            yield plain
        elif self._ink == "saver":
            yield replace(plain, opacity=opacity)
        # A glaze only shades a picture, but in an icon it is a part of the design.
        is_speck = max(self._tester.bounds(shape.outline).size) < 3 * self._line
        if (opacity >= NEARLY_OPAQUE or self._is_icon) and not is_speck:
            yield Shape(self._trim(shape.outline), stroke=Stroke(self._pen(fill), self._line))

    def _stroke(self, shape: Shape, opacity: float) -> Iterator[Shape]:
        stroke = shape.stroke
        if not stroke or (stroke.opacity * opacity < NEARLY_OPAQUE and not self._is_icon):
            return
        pen = stroke._replace(colour=self._pen(stroke.colour), opacity=1)
        is_band = stroke.width > 3 * self._line
        if self._is_solid:
            yield Shape(shape.outline, stroke=pen)
        elif is_band and not self._is_dark(stroke.colour):
            inside = stroke.width - 2 * self._line
            yield Shape(shape.outline, stroke=pen)
            pale = pen._replace(colour=self._pale(stroke.colour), width=inside)
            yield Shape(shape.outline, stroke=pale)
        else:
            widest = self._thin if self._is_dark(stroke.colour) else self._line
            yield Shape(shape.outline, stroke=pen._replace(width=min(stroke.width, widest)))

    def _is_dark(self, colour: Colour) -> bool:
        return self._is_icon or contrast(colour, WHITE) > _DARK_CONTRAST

    def _pale(self, colour: Colour) -> Colour:
        return tint(colour, _SAVER_TINT) if self._ink == "saver" else WHITE

    def _pen(self, colour: Colour) -> Colour:
        under = self._under if self._is_icon else WHITE
        return line_colour(colour, under, self._ink, self._is_solid or colour == BLACK)


def _colours(node: Node) -> Iterator[object]:
    if isinstance(node, Group):
        for child in node.children:
            yield from _colours(child)
    elif isinstance(node, Shape):
        yield from filter(None, (node.fill, node.gradient, node.stroke and node.stroke.colour))
    else:
        yield from (node, None)
