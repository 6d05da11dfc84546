"""Bounding boxes and point queries on scenes. Curves are approximated by their control points."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from printplay.draw.colour import Colour, mix
from printplay.draw.geometry import Box, Matrix, Point, distance_to_segment
from printplay.draw.outline import Outline
from printplay.draw.shapes import CAP_HEIGHT, IDENTITY, Group, Node, Photo, Shape, Text

_EMPTY_BOX = Box(0, 0, 0, 0)
PHOTO_COLOUR = "#606060"  # every opaque photograph counts as this grey
_STROKE_MARGIN = 0.7  # a stroke is a background only at points this far inside its edge


class HitTester:
    """Measures nodes and caches the results, since scenes share nodes. Scenery is ignored."""

    def __init__(self) -> None:
        self._bounds: dict[Node | Outline, Box] = {}
        self._contours: dict[Outline, list[list[Point]]] = {}

    def bounds(self, node: Node | Outline) -> Box:
        """The node's bounding box, in its parent's coordinates."""
        if (box := self._bounds.get(node)) is None:
            box = self._bounds[node] = self._measure(node)
        return box

    def colour_at(self, nodes: Sequence[Node], point: Point) -> Colour | None:
        """The colour of the topmost background at the point. Text and icons are ignored.

        A translucent one is mixed with what is under it, or else counts if it is mostly opaque.
        """
        (x, y), cached_bounds = point, self._bounds.get
        for node in reversed(nodes):
            left, top, width, height = cached_bounds(node) or self.bounds(node)
            is_in_box = left <= x <= left + width and top <= y <= top + height
            if is_in_box and (colour := self._colour_of(node, point)):
                if (opacity := _opacity(node)) >= 1:
                    return colour
                under = self.colour_at(nodes[: nodes.index(node)], point)
                return mix(under, colour, opacity) if under else colour if opacity > 0.5 else None
        return None

    def is_inside(self, outline: Outline, point: Point, even_odd: bool = False) -> bool:
        """Whether the point is inside the outline, by the non-zero or the even-odd rule."""
        (x, y), winding = point, 0
        for contour in self.contours(outline):
            for (x0, y0), (x1, y1) in pairwise([contour[-1], *contour]):
                if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                    winding += 1 if y1 > y0 else -1
        return (winding % 2 if even_odd else winding) != 0

    def area_and_thickness(self, outline: Outline) -> tuple[float, float]:
        """Thickness is 2 × area / perimeter: the width of a strip, or the radius of a disc."""
        area = length = 0.0
        for contour in self.contours(outline):
            sides = list(pairwise([contour[-1], *contour]))
            area += abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides)) / 2
            length += sum(math.dist(*side) for side in sides)
        return area, 2 * area / (length or 1)

    def contours(self, outline: Outline) -> list[list[Point]]:
        if outline not in self._contours:
            contours: list[list[Point]] = []
            for verb, points in outline.segments:
                if verb == "M":
                    contours.append([])
                contours[-1] += points
            self._contours[outline] = contours
        return self._contours[outline]

    def _measure(self, node: Node | Outline) -> Box:
        if isinstance(node, Outline):
            return _bounding_box(point for contour in self.contours(node) for point in contour)
        if isinstance(node, Text):
            return Box(node.x, node.y - node.size * CAP_HEIGHT, node.width, node.size * CAP_HEIGHT)
        if isinstance(node, Photo):
            return node.box
        if isinstance(node, Shape):
            return self.bounds(node.outline).inset(-node.stroke.width / 2 if node.stroke else 0)
        if node.role in ("scenery", "sample", "shadow", "background"):
            return _EMPTY_BOX
        boxes = map(self.bounds, [node.clip] if node.clip else node.children)
        corners = (corner for box in boxes if box != _EMPTY_BOX for corner in _corners(box))
        whole = _bounding_box(corners)
        return whole if whole == _EMPTY_BOX else transformed_box(whole, node.matrix)

    def _colour_of(self, node: Node, point: Point) -> Colour | None:
        if isinstance(node, Group):
            if node.role in ("shadow", "background"):
                return None
            if node.matrix is not IDENTITY:
                point = node.matrix.inverse().apply(*point)
            is_shown = not node.clip or self.is_inside(node.clip, point, node.even_odd)
            return self.colour_at(node.children, point) if is_shown else None
        if isinstance(node, Photo):
            return None if node.bitmap.has_holes else PHOTO_COLOUR
        if isinstance(node, Text) or node.role == "mark":
            return None
        if node.fill:
            is_hit = node.role == "rim" or self.is_inside(node.outline, point, node.even_odd)
            return node.fill if is_hit else None
        sides = (side for contour in self.contours(node.outline) for side in pairwise(contour))
        if not node.stroke:
            return None
        reach = node.stroke.width / 2 - _STROKE_MARGIN
        is_on_stroke = any(distance_to_segment(point, *side) < reach for side in sides)
        return node.stroke.colour if is_on_stroke else None


def _opacity(node: Node) -> float:
    if isinstance(node, Shape):
        return node.least_opacity if node.fill or not node.stroke else node.stroke.opacity
    return node.opacity if isinstance(node, Group) else 1


def transformed_box(box: Box, matrix: Matrix) -> Box:
    a, b, c, d, e, f = matrix  # inlined for speed: every group on a tile passes through here
    return Box.of_points([(a * x + c * y + e, b * x + d * y + f) for x, y in _corners(box)])


def _corners(box: Box) -> list[Point]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return [(left, top), (left, bottom), (right, top), (right, bottom)]


def _bounding_box(points: Iterable[Point]) -> Box:
    listed = list(points)
    return Box.of_points(listed) if listed else _EMPTY_BOX
