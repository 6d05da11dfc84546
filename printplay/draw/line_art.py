"""Any scene, redrawn for less ink: grounds turn pale and get outlines, and marks turn dark."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printplay.draw.bitmap import Bitmap
from printplay.draw.borders import border
from printplay.draw.colour import WHITE, Colour, contrast
from printplay.draw.geometry import Box, Matrix, Point
from printplay.draw.hit_testing import HitTester, moved
from printplay.draw.inks import pen, stands_out, wash
from printplay.draw.outline import Outline, Segment
from printplay.draw.shapes import Group, Node, Photo, Scene, Shape, Stroke, Text, group

# In mm, as printed.
_LINE, _HAIRLINE = 0.26, 0.18
_THICKEST_PEN = {"saver": 0.8, "bw": 1.2}
_WIDEST_LINE = 1.6  # a wider stroke is a road or a band
_THICKEST_STRIP = 1.2  # a thinner shape stays solid
_BORDER, _GUTTER = 1.35, 0.5
# In mm².
_LARGEST_DOT = 15.0  # a die's pip
_LARGEST_SOLID_ICON = 260.0
_LARGEST_WASH = 2_500.0


class _Place(NamedTuple):
    """`scale` is the mm in a unit. `edge` is the piece's own, where that is near."""

    scale: float
    ground: Colour
    edge: Box | None


class LineArt:
    """What its scenes shared, they still share, so a file is no larger."""

    def __init__(self, ink: str) -> None:
        self._ink, self._probe = ink, HitTester()
        self._groups: dict[tuple[Group, _Place], Group] = {}
        self._bitmaps: dict[Bitmap, Bitmap] = {}
        self._scenes: dict[Scene, Scene] = {}

    def of(self, scene: Scene, is_cut_out: bool = False) -> Scene:
        """A piece that is cut out gets no line on its edge, which a bleed would draw out."""
        if self._ink == "full":
            return scene
        if scene not in self._scenes:
            edge = Box(0, 0, *scene.size) if is_cut_out else None
            drawn = self._group(scene.root, _Place(1, WHITE, edge))
            self._scenes[scene] = Scene(scene.size, Group((drawn,), role="inked"))
        return self._scenes[scene]

    def _group(self, node: Group, place: _Place) -> Group:
        if node.role in ("inked", "scenery"):
            return node if node.role == "inked" else group()
        if node.role == "sample":
            place = place._replace(ground=WHITE)
        if place.edge and place.edge.inset(0.01).contains(self._probe.bounds(node)):
            place = place._replace(edge=None)
        place = place._replace(scale=2 ** (round(math.log2(place.scale or 1) * 4) / 4))
        if (node, place) not in self._groups:
            self._groups[node, place] = self._redrawn(node, place)
        return self._groups[node, place]

    def _redrawn(self, node: Group, outer: _Place) -> Group:
        matrix, children, clip = node.matrix, node.children, node.clip
        scale = 1 if node.role == "miniature" else outer.scale * matrix.scale or 1
        is_square_on = min(abs(matrix.a), abs(matrix.b)) < 1e-9
        edge = moved(outer.edge, matrix.inverse()) if outer.edge and is_square_on else None
        drawn: list[Node] = []
        for index, child in enumerate(children):
            under = self._probe.colour_at(children[:index], self._middle(child))
            place = _Place(scale, under or outer.ground, edge)
            if isinstance(child, Group):
                drawn.append(self._group(child, place))
            elif isinstance(child, Text):
                colour = pen(child.colour, place.ground, self._ink, is_word=True)
                drawn.append(replace(child, colour=colour))
            elif isinstance(child, Photo):
                if child.bitmap not in self._bitmaps:
                    self._bitmaps[child.bitmap] = replace(child.bitmap, ink=self._ink)
                drawn.append(replace(child, bitmap=self._bitmaps[child.bitmap]))
            else:
                drawn += self._shape(child, children[index + 1 :], place)
        if clip and (filled := self._filling(children, clip)) and stands_out(filled, outer.ground):
            rim = self._outline(clip, filled, _Place(scale, outer.ground, edge), 2)
            drawn.append(rim)  # half of it is clipped away
        return Group(tuple(drawn), matrix, clip)

    def _middle(self, node: Node) -> Point:
        centre = self._probe.bounds(node).centre
        if not isinstance(node, Shape) or node.role in ("mark", "rim") or not node.outline.segments:
            return centre
        if node.fill and self._probe.is_inside(node.outline, centre):
            return centre
        return Box.of_points(self._probe.contours(node.outline)[0][:2]).centre

    def _filling(self, children: Sequence[Node], clip: Outline) -> Colour | None:
        """The colour of the lowest ground in a clipped group, if that reaches all round."""
        window = self._probe.bounds(clip)
        for child in children[:2]:
            if self._probe.bounds(child).contains(window.inset(min(window.size) / 100)):
                return self._probe.colour_at([child], window.centre)
        return None

    def _shape(self, shape: Shape, later: Sequence[Node], place: _Place) -> Iterator[Node]:
        outline, fill, stroke = shape.outline, shape.fill, shape.stroke
        if shape.role == "rim":
            yield Shape(outline, WHITE, stroke and replace(stroke, colour=WHITE))
        elif fill and shape.role == "mark":
            yield self._mark(outline, fill, place)
        elif fill:
            yield from self._filled(shape, fill, later, place)
        elif stroke and stroke.width * place.scale > _WIDEST_LINE:
            yield from self._band(outline, stroke, place)
        elif stroke and later and getattr(later[0], "outline", None) is outline:
            yield Shape(outline, stroke=replace(stroke, colour=WHITE))  # it backs the next line
        elif stroke:
            yield Shape(outline, stroke=self._line(stroke, place))

    def _mark(self, outline: Outline, fill: Colour, place: _Place) -> Shape:
        is_large = (
            math.prod(self._probe.bounds(outline).size) * place.scale**2 > _LARGEST_SOLID_ICON
        )
        is_faint = not stands_out(fill, place.ground)
        colour = pen(fill, place.ground, self._ink, is_word=not (is_large or is_faint))
        if not (is_large or is_faint):
            return Shape(outline, colour, role="mark")
        edge = Stroke(colour, (_HAIRLINE if is_faint else 1.7 * _LINE) / place.scale)
        return Shape(outline, wash(colour, self._ink, 1 if is_faint else 1.3), edge)

    def _filled(
        self, shape: Shape, fill: Colour, later: Sequence[Node], place: _Place
    ) -> Iterator[Node]:
        outline, stroke, scale = shape.outline, shape.stroke, place.scale
        area, thickness = self._probe.girth(outline)
        each = area / (len(self._probe.contours(outline)) or 1)
        if (
            (thickness * scale < _THICKEST_STRIP or each * scale**2 < _LARGEST_DOT)
            and contrast(fill, place.ground) > 3
            and not (stroke and stands_out(stroke.colour, fill))
            and not self._is_written_on(outline, later)
        ):
            colour = pen(fill, place.ground, self._ink)
            yield Shape(outline, colour, stroke and replace(stroke, colour=colour))
            return
        is_vast = area * scale**2 > _LARGEST_WASH
        yield Shape(outline, wash(fill, self._ink, 0 if is_vast else 1 + 1.5 * bool(shape.pattern)))
        if shape.pattern:
            yield self._border(shape, fill, min(_BORDER / scale, thickness * 0.24), place)
        if stroke and (stands_out(stroke.colour, fill) or stands_out(stroke.colour, place.ground)):
            yield Shape(outline, stroke=self._line(stroke, place._replace(ground=fill), True))
        elif shape.role != "ground" and not shape.pattern and stands_out(fill, place.ground):
            yield self._outline(outline, fill, place)

    def _border(self, shape: Shape, fill: Colour, depth: float, place: _Place) -> Group:
        outline, box = shape.outline, self._probe.bounds(shape.outline)
        if self._ink == "saver":
            return group(Shape(outline, stroke=Stroke(fill, depth * 1.1)), clip=outline)
        if place.edge and not place.edge.inset(0.01).contains(box):  # leave the cut clear
            inner = box.inset(_GUTTER / place.scale)
            across, down = inner.width / box.width, inner.height / box.height
            shrunk = Matrix(across, 0, 0, down, inner.x - box.x * across, inner.y - box.y * down)
            return border(outline.transformed(shrunk), shape.pattern, depth * 0.75)
        return border(outline, shape.pattern, depth)

    def _is_written_on(self, outline: Outline, later: Sequence[Node]) -> bool:
        boxes = map(self._probe.bounds, later[:3])
        return any(self._probe.is_inside(outline, box.centre) for box in boxes)

    def _band(self, outline: Outline, stroke: Stroke, place: _Place) -> Iterator[Node]:
        inside = replace(stroke, colour=wash(stroke.colour, self._ink))
        if stands_out(stroke.colour, place.ground):
            colour = pen(stroke.colour, place.ground, self._ink)
            yield Shape(outline, stroke=replace(stroke, colour=colour))
            inside = replace(inside, width=stroke.width - 2 * _LINE / place.scale)
        yield Shape(outline, stroke=inside)

    def _line(self, stroke: Stroke, place: _Place, is_edge: bool = False) -> Stroke:
        if is_edge or stands_out(stroke.colour, place.ground):
            colour = pen(stroke.colour, place.ground, self._ink)
            width = min(stroke.width, (0.5 if is_edge else _THICKEST_PEN[self._ink]) / place.scale)
        elif self._ink == "bw":
            colour, width = pen(stroke.colour, WHITE, "bw"), _HAIRLINE / place.scale
        else:
            colour, width = wash(stroke.colour, self._ink, 3), stroke.width
        return replace(stroke, colour=colour, width=width)

    def _outline(self, outline: Outline, fill: Colour, place: _Place, weight: float = 1) -> Shape:
        stroke = Stroke(pen(fill, place.ground, self._ink), weight * _LINE / place.scale)
        return Shape(_off_the_edge(outline, place.edge) if place.edge else outline, stroke=stroke)


def _off_the_edge(outline: Outline, edge: Box) -> Outline:
    """Without the straight sides that run along the edge, or beyond it."""
    inner, segments = edge.inset(0.01), []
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
