"""Paint that follows the edges of any drawing: its shadow, or a gradient over it."""

import re
from dataclasses import replace
from functools import lru_cache

from printplay.draw.bitmap import Bitmap
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Matrix, Point
from printplay.draw.gradient import Gradient
from printplay.draw.outline import Outline, joined, rectangle
from printplay.draw.paint import blurred, faded, shaded
from printplay.draw.shapes import (
    IDENTITY,
    Group,
    Node,
    Photo,
    Shape,
    Text,
    decoration,
    group,
    text_to_shapes,
)

_TRACED_PIXELS = 300  # along the longer side of a picture that has transparent parts


def shadow_of(art: Node, offset: Point, blur: float, colour: Colour, opacity: float) -> Group:
    """Like `soft_shadow`, for words, icons and pictures too. It holds no text to be copied."""
    silhouette = _in_one_colour(text_to_shapes(art), colour)
    shape = _sole_shape(silhouette)

    def copy(share: float) -> Node:
        if not shape:
            return faded(silhouette, share)
        # A viewer paints a translucent shape far faster than a translucent group.
        stroke = shape.stroke and shape.stroke._replace(opacity=share)
        return replace(shape, opacity=share, stroke=stroke)

    return blurred(copy, offset, blur, opacity)


def _sole_shape(node: Node) -> Shape | None:
    """The opaque shape that the node is, apart from any paint over that shape."""
    if not isinstance(node, Group):
        return node if isinstance(node, Shape) and node.least_opacity == 1 else None
    if node.clip or node.matrix != IDENTITY or node.opacity < 1 or not node.children:
        return None
    first, *rest = node.children
    is_overlaid = all(isinstance(each, Group) and each.role == "scenery" for each in rest)
    return _sole_shape(first) if is_overlaid else None


def overlaid(art: Node, gradient: Gradient) -> Node:
    """Paint the gradient over all that is filled, but not over lines. Low ink leaves it off."""
    if isinstance(art, Group):
        if not art.matrix.scale or art.role == "emoji":
            return art
        inner = gradient._replace(matrix=_within(art.matrix, gradient.matrix))
        return replace(art, children=tuple(overlaid(child, inner) for child in art.children))
    if not isinstance(art, Shape):
        outline = art.outline() if isinstance(art, Text) else _photo_outline(art)
        return group(art, decoration(shaded(outline, gradient)))
    if not art.fill or art.role == "rim":
        return art
    over = replace(art, fill=gradient.average, gradient=gradient)
    return group(art, decoration(over))


def _within(frame: Matrix, matrix: Matrix) -> Matrix:
    """The matrix that does inside `frame` what this one does outside it."""
    back = frame.inverse()
    corners = (back.apply(*matrix.apply(*point)) for point in ((0, 0), (1, 0), (0, 1)))
    (x, y), (ax, ay), (bx, by) = corners
    return Matrix(ax - x, ay - y, bx - x, by - y, x, y)


@lru_cache(maxsize=2_000)  # so that shared letters and icons stay shared
def _in_one_colour(node: Node, colour: Colour) -> Node:
    if isinstance(node, Group):
        return replace(node, children=tuple(_in_one_colour(c, colour) for c in node.children))
    if not isinstance(node, Shape):
        return Shape(node.outline() if isinstance(node, Text) else _photo_outline(node), colour)
    stroke, gradient = node.stroke and node.stroke._replace(colour=colour), None
    if node.gradient and node.gradient.least_opacity < 1:
        stops = tuple(stop._replace(colour=colour) for stop in node.gradient.stops)
        gradient = node.gradient._replace(stops=stops)
    return replace(node, fill=node.fill and colour, stroke=stroke, gradient=gradient)


def _photo_outline(photo: Photo) -> Outline:
    if not photo.bitmap.has_holes:
        return rectangle(photo.box)
    x, y, width, height = photo.box
    return _traced(photo.bitmap).transformed(Matrix(width, 0, 0, height, x, y))


@lru_cache(maxsize=50)
def _traced(bitmap: Bitmap) -> Outline:
    """A rectangle for each run of opaque pixels, in a unit square."""
    scale = min(1, _TRACED_PIXELS / max(bitmap.size))
    width, height = (max(1, round(side * scale)) for side in bitmap.size)
    picture = replace(bitmap, size=(width, height)).for_embedding()
    assert not isinstance(picture, bytes)  # a JPEG has no holes
    alpha = picture.getchannel("A").tobytes()
    return joined(
        rectangle(Box(run.start() / width, row / height, len(run[0]) / width, 1 / height))
        for row in range(height)
        for run in re.finditer(rb"[\x80-\xff]+", alpha[row * width : (row + 1) * width])
    )
