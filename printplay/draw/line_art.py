"""Redraws any scene for low-ink printing: fills turn pale and get outlines, and text turns dark."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from printplay.draw.bitmap import Bitmap
from printplay.draw.borders import border
from printplay.draw.colour import WHITE, Colour, contrast, mix
from printplay.draw.emoji_inks import emoji_in_ink
from printplay.draw.geometry import Box, Matrix, Point
from printplay.draw.hit_testing import PHOTO_COLOUR, HitTester, transformed_box
from printplay.draw.inks import NEARLY_OPAQUE, ink_coverage, line_colour, pale_fill, stands_out
from printplay.draw.outline import Outline, Segment
from printplay.draw.paint import faded
from printplay.draw.picture_inks import PictureInker
from printplay.draw.shapes import (
    Group,
    Node,
    Photo,
    Scene,
    Shape,
    Stroke,
    Text,
    group,
    text_to_shapes,
)
from printplay.draw.vector_picture import PictureArt

# In mm, as printed.
_LINE_WIDTH, _HAIRLINE, _MAX_OUTLINE_WIDTH = 0.26, 0.18, 0.5
_MAX_STROKE_WIDTH = {"saver": 0.8, "bw": 1.2}
_MIN_BAND_WIDTH = 1.6  # a wider stroke is a road or a band
_MAX_SOLID_THICKNESS = 1.2  # a thinner shape stays solid
_BORDER_DEPTH, _BORDER_INSET = 1.35, 0.5
_EDGE_TOLERANCE = 0.01
# In mm².
_MAX_SOLID_AREA = 15.0  # a die's pip
_MAX_SOLID_ICON_AREA = 260.0
_MAX_TINTED_AREA = 2_500.0

_HALO_WIDTH = 0.22  # in ems
_BACKGROUND_OPACITY = 0.45  # so that its lines are fainter than the track's

# Shared, so that a file holds a picture once even if its pages were converted separately.
_INKED_BITMAPS: WeakKeyDictionary[Bitmap, dict[str, Bitmap]] = WeakKeyDictionary()


class _Context(NamedTuple):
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


class LineArt:
    """Converts scenes for one ink mode. Shared groups stay shared, so files do not grow."""

    def __init__(self, ink: str) -> None:
        self._ink, self._tester = ink, HitTester()
        self._groups: dict[tuple[Group, _Context], Group] = {}
        self._scenes: dict[Scene, Scene] = {}

    def of(self, scene: Scene, is_cut_out: bool = False) -> Scene:
        """Convert a scene. A cut-out piece gets no line on its edge, which a bleed would smear."""
        if self._ink == "full":
            return scene
        if scene not in self._scenes:
            cut_edge = Box(0, 0, *scene.size) if is_cut_out else None
            drawn = self._group(scene.root, _Context(1, WHITE, cut_edge))
            self._scenes[scene] = Scene(scene.size, Group((drawn,), role="inked"))
        return self._scenes[scene]

    def _group(self, node: Group, context: _Context) -> Group:
        if node.role in ("inked", "scenery", "shadow"):
            return node if node.role == "inked" else group()
        if node.role == "emoji":
            return emoji_in_ink(node, self._ink)
        if node.role == "background":
            if self._ink == "bw":
                return group()
            drawn = self._group(replace(node, role=""), context._replace(background=WHITE))
            return Group((drawn,), opacity=_BACKGROUND_OPACITY)
        if node.role == "sample":
            context = context._replace(background=WHITE)
        if context.cut_edge and not context.touches_cut(self._tester.bounds(node)):
            context = context._replace(cut_edge=None)
        # Rounding to quarter octaves lets copies of a group at similar scales share one result.
        context = context._replace(scale=2 ** (round(math.log2(context.scale or 1) * 4) / 4))
        if (node, context) not in self._groups:
            self._groups[node, context] = self._redrawn(node, context)
        return self._groups[node, context]

    def _redrawn(self, node: Group, outer: _Context) -> Group:
        matrix, children, clip = node.matrix, node.children, node.clip
        scale = 1 if node.role == "miniature" else outer.scale * matrix.scale or 1
        is_axis_aligned = min(abs(matrix.a), abs(matrix.b)) < 1e-9
        cut_edge = outer.cut_edge if is_axis_aligned else None
        cut_edge = cut_edge and transformed_box(cut_edge, matrix.inverse())
        opacity = outer.opacity * node.opacity
        if isinstance(node, PictureArt):
            trim = partial(_without_cut_sides, cut_edge=cut_edge) if cut_edge else lambda same: same
            inker = PictureInker(node, self._ink, scale, outer.background, trim)
            return Group((inker.redrawn(),), opacity=opacity)
        drawn: list[Node] = []
        for index, child in enumerate(children):
            under = self._tester.colour_at(children[:index], self._sample_point(child))
            context = _Context(scale, under or outer.background, cut_edge, opacity)
            if isinstance(child, Group):
                drawn.append(self._group(child, context))
            elif isinstance(child, Text) and _is_watermark(child, context):
                drawn.append(self._group(group(text_to_shapes(child)), context))
            elif isinstance(child, Text):
                colour = line_colour(child.colour, context.background, self._ink, is_text=True)
                if context.background == PHOTO_COLOUR:  # whatever shaded the picture is gone
                    halo = Stroke(WHITE, child.size * _HALO_WIDTH)
                    drawn.append(Shape(child.outline(), WHITE, halo, role="rim"))
                drawn.append(replace(child, colour=colour))
            elif isinstance(child, Photo):
                drawn.append(
                    faded(replace(child, bitmap=_in_ink(child.bitmap, self._ink)), opacity)
                )
            else:
                drawn += self._painted(child, children[index + 1 :], context)
        filled = clip and opacity >= NEARLY_OPAQUE and self._clip_background(children, clip)
        if clip and filled and stands_out(filled, outer.background):
            rim = self._outline(clip, filled, _Context(scale, outer.background, cut_edge), 2)
            drawn.append(rim)  # half of it is clipped away
        return Group(tuple(drawn), matrix, clip, even_odd=node.even_odd)

    def _sample_point(self, node: Node) -> Point:
        """A point on the node at which to look up the colour beneath it."""
        centre = self._tester.bounds(node).centre
        if not isinstance(node, Shape) or node.role in ("mark", "rim") or not node.outline.segments:
            return centre
        if node.fill and self._tester.is_inside(node.outline, centre, node.even_odd):
            return centre
        return Box.of_points(self._tester.contours(node.outline)[0][:2]).centre

    def _clip_background(self, children: Sequence[Node], clip: Outline) -> Colour | None:
        """The colour of the bottom layer of a clipped group, if it fills the whole clip."""
        window = self._tester.bounds(clip)
        for child in children[:2]:
            if self._tester.bounds(child).contains(window.inset(min(window.size) / 100)):
                return self._tester.colour_at([child], window.centre)
        return None

    def _painted(self, shape: Shape, later: Sequence[Node], context: _Context) -> Iterator[Node]:
        stroke = shape.stroke
        if min(shape.least_opacity, context.opacity, stroke.opacity if stroke else 1) < 1:
            drawn = self._translucent(shape, later, context)
        else:
            drawn = self._shape(shape, later, context)
        if shape.even_odd:
            return (n if isinstance(n, Text | Photo) else replace(n, even_odd=True) for n in drawn)
        return drawn

    def _translucent(
        self, shape: Shape, later: Sequence[Node], context: _Context
    ) -> Iterator[Node]:
        """Redraw paint in the colour that it appears to have. A glaze hides nothing under it.

        A glaze that stands out keeps an outline. One that only shades, or fades away, is dropped.
        """
        outline, fill, stroke, under = shape.outline, shape.fill, shape.stroke, context.background
        if stroke:
            opacity = stroke.opacity * context.opacity
            stroke = replace(stroke, colour=mix(under, stroke.colour, opacity), opacity=1)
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
                    yield self._outline(outline, fill, context)
            fill = None
        yield from self._shape(replace(shape, fill=fill, stroke=stroke), later, context)

    def _shape(self, shape: Shape, later: Sequence[Node], context: _Context) -> Iterator[Node]:
        outline, fill, stroke = shape.outline, shape.fill, shape.stroke
        if shape.role == "rim":
            yield Shape(outline, WHITE, stroke and replace(stroke, colour=WHITE))
        elif fill and shape.role == "mark":
            yield self._mark(outline, fill, context)
        elif fill:
            yield from self._filled(shape, fill, later, context)
        elif stroke and stroke.width * context.scale > _MIN_BAND_WIDTH:
            yield from self._band(outline, stroke, context)
        elif stroke and later and getattr(later[0], "outline", None) is outline:
            yield Shape(outline, stroke=replace(stroke, colour=WHITE))  # a halo for the next line
        elif stroke:
            yield Shape(outline, stroke=self._line(stroke, context))

    def _mark(self, outline: Outline, fill: Colour, context: _Context) -> Shape:
        area = math.prod(self._tester.bounds(outline).size) * context.scale**2
        is_faint = not stands_out(fill, context.background)
        is_solid = area <= _MAX_SOLID_ICON_AREA and not is_faint
        colour = line_colour(fill, context.background, self._ink, is_text=is_solid)
        if is_solid:
            return Shape(outline, colour, role="mark")
        stroke = Stroke(colour, (_HAIRLINE if is_faint else 1.7 * _LINE_WIDTH) / context.scale)
        return Shape(outline, pale_fill(colour, self._ink, 1 if is_faint else 1.3), stroke)

    def _filled(
        self, shape: Shape, fill: Colour, later: Sequence[Node], context: _Context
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
            yield Shape(outline, colour, stroke and replace(stroke, colour=colour))
            return
        is_too_large = area * scale**2 > _MAX_TINTED_AREA
        strength = 0 if is_too_large else 2.5 if shape.pattern else 1
        yield Shape(outline, pale_fill(fill, self._ink, strength))
        if shape.pattern:
            yield self._border(shape, fill, min(_BORDER_DEPTH / scale, thickness * 0.24), context)
        if stroke and any(stands_out(stroke.colour, side) for side in (fill, context.background)):
            yield Shape(outline, stroke=self._line(stroke, context._replace(background=fill), True))
        elif shape.role != "ground" and not shape.pattern and stands_out(fill, context.background):
            yield self._outline(outline, fill, context)

    def _border(self, shape: Shape, fill: Colour, depth: float, context: _Context) -> Group:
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

    def _band(self, outline: Outline, stroke: Stroke, context: _Context) -> Iterator[Node]:
        """Redraw a wide stroke, such as a road, as a pale band between two thin lines."""
        inside = replace(stroke, colour=pale_fill(stroke.colour, self._ink))
        if stands_out(stroke.colour, context.background):
            colour = line_colour(stroke.colour, context.background, self._ink)
            yield Shape(outline, stroke=replace(stroke, colour=colour))
            inside = replace(inside, width=stroke.width - 2 * _LINE_WIDTH / context.scale)
        yield Shape(outline, stroke=inside)

    def _line(self, stroke: Stroke, context: _Context, is_edge: bool = False) -> Stroke:
        if is_edge or stands_out(stroke.colour, context.background):
            colour = line_colour(stroke.colour, context.background, self._ink)
            limit = _MAX_OUTLINE_WIDTH if is_edge else _MAX_STROKE_WIDTH[self._ink]
            width = min(stroke.width, limit / context.scale)
        elif self._ink == "bw":
            colour, width = line_colour(stroke.colour, WHITE, "bw"), _HAIRLINE / context.scale
        else:
            colour, width = pale_fill(stroke.colour, self._ink, 3), stroke.width
        return replace(stroke, colour=colour, width=width)

    def _outline(
        self, outline: Outline, fill: Colour, context: _Context, weight: float = 1
    ) -> Shape:
        if context.cut_edge:
            outline = _without_cut_sides(outline, context.cut_edge)
        colour = line_colour(fill, context.background, self._ink)
        return Shape(outline, stroke=Stroke(colour, weight * _LINE_WIDTH / context.scale))


def _in_ink(bitmap: Bitmap, ink: str) -> Bitmap:
    copies = _INKED_BITMAPS.setdefault(bitmap, {})
    return copies.setdefault(ink, replace(bitmap, ink=ink))


def _is_watermark(text: Text, context: _Context) -> bool:
    """Whether words are so translucent that, made dark, they would hide what is written on them."""
    if context.opacity >= NEARLY_OPAQUE:
        return False
    return not stands_out(mix(context.background, text.colour, context.opacity), context.background)


def _without_cut_sides(outline: Outline, cut_edge: Box) -> Outline:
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
