"""Redraws one shape for low-ink printing, given where it lies and what is under it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printplay.draw.borders import border
from printplay.draw.colour import WHITE, Colour, contrast, mix
from printplay.draw.geometry import Box, Matrix
from printplay.draw.hit_testing import HitTester
from printplay.draw.inks import NEARLY_OPAQUE, ink_coverage, line_colour, pale_fill, stands_out
from printplay.draw.outline import Outline, Segment
from printplay.draw.shapes import Group, Node, Photo, Shape, Stroke, Text, group

# In mm, as printed.
_LINE_WIDTH, _HAIRLINE, _MAX_OUTLINE_WIDTH = 0.26, 0.18, 0.5
_MAX_STROKE_WIDTH = {"saver": 0.55, "bw": 1.2}
_MIN_BAND_WIDTH = 1.6  # a wider stroke is a road or a band
_MAX_SOLID_THICKNESS = 1.2  # a thinner shape stays solid
_BORDER_DEPTH, _BORDER_INSET = 1.35, 0.5
_EDGE_TOLERANCE = 0.01
# In mm².
_MAX_SOLID_AREA = 15.0  # a die's pip
_MAX_SOLID_ICON_AREA = 260.0
_MAX_TINTED_AREA = 2_500.0


class Context(NamedTuple):
    """Where a node is drawn. `scale` is the printed mm per unit.

    `cut_edge` is the edge of the cut-out piece, or None if the node is clear of it.
    `opacity` is that of the groups around the node.
    """

    scale: float
    background: Colour
    cut_edge: Box | None
    opacity: float = 1

    def touches_cut(self, box: Box) -> bool:
        return self.cut_edge is not None and not self.cut_edge.inset(_EDGE_TOLERANCE).contains(box)


class ShapeInker:
    def __init__(self, ink: str, tester: HitTester) -> None:
        self._ink, self._tester = ink, tester

    def redrawn(self, shape: Shape, later: Sequence[Node], context: Context) -> Iterator[Node]:
        stroke = shape.stroke
        if min(shape.least_opacity, context.opacity, stroke.opacity if stroke else 1) < 1:
            drawn = self._translucent(shape, later, context)
        else:
            drawn = self._shape(shape, later, context)
        if shape.even_odd:
            return (n if isinstance(n, Text | Photo) else replace(n, even_odd=True) for n in drawn)
        return drawn

    def _translucent(self, shape: Shape, later: Sequence[Node], context: Context) -> Iterator[Node]:
        """Redraw paint in the colour that it appears to have. A glaze hides nothing under it.

        A glaze that stands out keeps an outline. One that only shades, or fades away, is dropped.
        """
        outline, fill, stroke, under = shape.outline, shape.fill, shape.stroke, context.background
        if stroke:
            opacity = stroke.opacity * context.opacity
            stroke = stroke._replace(colour=mix(under, stroke.colour, opacity), opacity=1)
            is_line = stroke.width * context.scale <= _MIN_BAND_WIDTH
            if opacity < NEARLY_OPAQUE and not (is_line and stands_out(stroke.colour, under)):
                stroke = None
        opacity = shape.least_opacity * context.opacity
        fill = fill and mix(under, fill, opacity)
        if fill and opacity < NEARLY_OPAQUE and shape.role != "mark":
            # A pale glaze is a highlight or a veil, and its edge means nothing.
            is_darker = ink_coverage(fill) > ink_coverage(under)
            if is_darker and stands_out(fill, under) and shape.role != "ground":
                if self._ink == "saver":
                    yield Shape(outline, pale_fill(fill, self._ink), opacity=opacity)
                if not stroke:
                    yield self.outline(outline, fill, context)
            fill = None
        yield from self._shape(replace(shape, fill=fill, stroke=stroke), later, context)

    def _shape(self, shape: Shape, later: Sequence[Node], context: Context) -> Iterator[Node]:
        outline, fill, stroke = shape.outline, shape.fill, shape.stroke
        if shape.role == "rim":
            yield Shape(outline, WHITE, stroke and stroke._replace(colour=WHITE))
        elif fill and shape.role == "mark":
            yield self._mark(outline, fill, context)
        elif fill:
            yield from self._filled(shape, fill, later, context)
        elif stroke and stroke.width * context.scale > _MIN_BAND_WIDTH:
            yield from self._band(outline, stroke, context)
        elif stroke and later and getattr(later[0], "outline", None) is outline:
            yield Shape(outline, stroke=stroke._replace(colour=WHITE))  # a halo for the next line
        elif stroke:
            yield Shape(outline, stroke=self._line(stroke, context))

    def _mark(self, outline: Outline, fill: Colour, context: Context) -> Shape:
        area = math.prod(self._tester.bounds(outline).size) * context.scale**2
        is_faint = not stands_out(fill, context.background)
        is_solid = area <= _MAX_SOLID_ICON_AREA and not is_faint
        colour = line_colour(fill, context.background, self._ink, is_text=is_solid)
        if is_solid:
            return Shape(outline, colour, role="mark")
        stroke = Stroke(colour, (_HAIRLINE if is_faint else 1.7 * _LINE_WIDTH) / context.scale)
        return Shape(outline, pale_fill(colour, self._ink, 1 if is_faint else 1.3), stroke)

    def _filled(
        self, shape: Shape, fill: Colour, later: Sequence[Node], context: Context
    ) -> Iterator[Node]:
        outline, stroke, scale = shape.outline, shape.stroke, context.scale
        area, thickness = self._tester.area_and_thickness(outline)
        contour_area = area / (len(self._tester.contours(outline)) or 1)
        if (
            (thickness * scale < _MAX_SOLID_THICKNESS or contour_area * scale**2 < _MAX_SOLID_AREA)
            and contrast(fill, context.background) > 3
            and not (stroke and stands_out(stroke.colour, fill))
            and not self._has_content_on_top(outline, later)
        ):
            colour = line_colour(fill, context.background, self._ink)
            yield Shape(outline, colour, stroke and stroke._replace(colour=colour))
            return
        is_too_large = area * scale**2 > _MAX_TINTED_AREA
        strength = 0 if is_too_large else 2.5 if shape.pattern else 1
        yield Shape(outline, pale_fill(fill, self._ink, strength))
        if shape.pattern:
            yield self._border(shape, fill, min(_BORDER_DEPTH / scale, thickness * 0.24), context)
        if stroke and any(stands_out(stroke.colour, side) for side in (fill, context.background)):
            yield Shape(outline, stroke=self._line(stroke, context._replace(background=fill), True))
        elif shape.role != "ground" and not shape.pattern and stands_out(fill, context.background):
            yield self.outline(outline, fill, context)

    def _border(self, shape: Shape, fill: Colour, depth: float, context: Context) -> Group:
        outline, box = shape.outline, self._tester.bounds(shape.outline)
        if self._ink == "saver":
            return group(Shape(outline, stroke=Stroke(fill, depth * 1.1)), clip=outline)
        if context.touches_cut(box):  # move the border in, clear of the scissors
            inner = box.inset(_BORDER_INSET / context.scale)
            across, down = inner.width / box.width, inner.height / box.height
            shrunk = Matrix(across, 0, 0, down, inner.x - box.x * across, inner.y - box.y * down)
            return border(outline.transformed(shrunk), shape.pattern, depth * 0.75)
        return border(outline, shape.pattern, depth)

    def _has_content_on_top(self, outline: Outline, later: Sequence[Node]) -> bool:
        boxes = map(self._tester.bounds, later[:3])
        return any(self._tester.is_inside(outline, box.centre) for box in boxes)

    def _band(self, outline: Outline, stroke: Stroke, context: Context) -> Iterator[Node]:
        """Redraw a wide stroke, such as a road, as a pale band between two thin lines."""
        inside = stroke._replace(colour=pale_fill(stroke.colour, self._ink))
        if stands_out(stroke.colour, context.background):
            colour = line_colour(stroke.colour, context.background, self._ink)
            yield Shape(outline, stroke=stroke._replace(colour=colour))
            inside = inside._replace(width=stroke.width - 2 * _LINE_WIDTH / context.scale)
        yield Shape(outline, stroke=inside)

    def _line(self, stroke: Stroke, context: Context, is_edge: bool = False) -> Stroke:
        if is_edge or stands_out(stroke.colour, context.background):
            colour = line_colour(stroke.colour, context.background, self._ink)
            limit = _MAX_OUTLINE_WIDTH if is_edge else _MAX_STROKE_WIDTH[self._ink]
            width = min(stroke.width, limit / context.scale)
        elif self._ink == "bw":
            colour, width = line_colour(stroke.colour, WHITE, "bw"), _HAIRLINE / context.scale
        else:
            colour, width = pale_fill(stroke.colour, self._ink, 3), stroke.width
        return stroke._replace(colour=colour, width=width)

    def outline(self, outline: Outline, fill: Colour, context: Context, weight: float = 1) -> Shape:
        if context.cut_edge:
            outline = without_cut_sides(outline, context.cut_edge)
        colour = line_colour(fill, context.background, self._ink)
        return Shape(outline, stroke=Stroke(colour, weight * _LINE_WIDTH / context.scale))


def without_cut_sides(outline: Outline, cut_edge: Box) -> Outline:
    """Drop the straight segments that run along the cut edge or outside it."""
    inner, segments = cut_edge.inset(_EDGE_TOLERANCE), []
    start = here = (0.0, 0.0)
    for verb, points in outline.segments:
        there = points[-1] if points else start
        start = there if verb == "M" else start
        if verb == "C":
            segments.append(Segment(verb, points))
        else:
            side = Box.of_points((here, there))
            is_drawn = verb != "M" and inner.gap_to(side) < 0
            segments.append(Segment("L" if is_drawn else "M", (there,)))
        here = there
    return Outline(tuple(segments))
