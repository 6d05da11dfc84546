"""Walks an SVG's elements, and makes scene nodes that are all in the picture's coordinates."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Matrix, Point, Size
from printplay.draw.outline import Outline, joined, rectangle
from printplay.draw.shapes import Group, Node, Photo
from printplay.draw.svg_reading.document import MAX_SECONDS, too_slow
from printplay.draw.svg_reading.links import href_target
from printplay.draw.svg_reading.loading import Drawing
from printplay.draw.svg_reading.painting import Painter
from printplay.draw.svg_reading.paths import SHAPES, flattened, shape_outline
from printplay.draw.svg_reading.raster import NeedsPixelsError, Rasteriser
from printplay.draw.svg_reading.styles import Style, font_size, inherit
from printplay.draw.svg_reading.values import (
    finite,
    fitted,
    fraction,
    length,
    linked_id,
    multiply,
    own_transform,
    unit_square_to,
    view_box,
)

_DRAWN = SHAPES | {"g", "a", "svg", "use", "image"}
_MAX_RASTER_PARTS = 12  # with more, one bitmap of the whole picture is quicker and smaller
_MAX_CLIP_PARTS = 200


class Context(NamedTuple):
    """What an element takes from those around it."""

    style: Style
    matrix: Matrix
    viewport: Size

    def moved(self, matrix: Matrix) -> "Context":
        return self._replace(matrix=Matrix(*map(finite, multiply(self.matrix, matrix))))

    def entered(self, element: Element) -> "Context":
        inner = self._replace(style=inherit(self.style, element))
        if "transform" not in element.attrib:
            return inner
        return inner.moved(own_transform(element.attrib, self.viewport))

    def box(self, attributes: dict[str, str], default: Size) -> Box:
        (across, down), em = self.viewport, font_size(self.style)
        sides = zip(Box._fields, (across, down) * 2, (0, 0, *default), strict=True)
        return Box(*(length(attributes.get(name), whole, em, own) for name, whole, own in sides))


class _Unrasterised(NamedTuple):
    """Stands in for a part until it is known how many there are."""

    element: Element
    context: Context


class Converter:
    """Draws a picture on a page of the given size. `colours` is filled as it does."""

    def __init__(self, drawing: Drawing, size: Size, tint: Colour | None = None) -> None:
        self._drawing, self._ids, self._size = drawing, drawing.ids, size
        self._painter = Painter(drawing.ids, tint)
        self.colours = self._painter.colours
        self._raster_parts: dict[Node, _Unrasterised] = {}
        self._deadline = time.thread_time() + MAX_SECONDS

    def convert(self, matrix: Matrix) -> list[Node]:
        root, context = self._drawing.root, Context({}, matrix, self._drawing.viewport)
        whole = Element("g", root.attrib)
        whole.extend(root)
        whole.attrib.pop("id", None)
        blends = any(each.get("mix-blend-mode", "normal") != "normal" for each in root.iter())
        nodes = self._nodes(whole, context)
        if blends or len(self._raster_parts) > _MAX_RASTER_PARTS:
            self.colours.add("pixels")
            return [*self._rasteriser.draw(whole, *context)]
        return self._with_pixels(nodes) if self._raster_parts else nodes

    def extent(self) -> Box | None:
        """The box round the picture's shapes, for a file that states no size."""
        root = self._drawing.root
        context = Context({}, Matrix(), self._drawing.viewport).entered(root)
        points = [point for child in root for point in self._points(child, context)]
        return Box.of_points(points) if points else None

    @cached_property
    def _rasteriser(self) -> Rasteriser:
        return Rasteriser(self._drawing, self._size)

    def _with_pixels(self, nodes: list[Node]) -> list[Node]:
        drawn: list[Node] = []
        for node in nodes:
            if part := self._raster_parts.get(node):
                drawn += self._rasteriser.draw(part.element, *part.context)
            elif isinstance(node, Group):
                drawn.append(replace(node, children=tuple(self._with_pixels([*node.children]))))
            else:
                drawn.append(node)
        return drawn

    def _nodes(self, element: Element, outer: Context) -> list[Node]:
        opacity = fraction(element.get("opacity"))
        if not _is_drawn(element) or not opacity:
            return []
        context = outer.entered(element)
        if context.matrix.scale < 1e-12:
            return []
        try:
            effects = element.get("filter", "none") != "none"
            if effects or linked_id(element.get("mask", "")) in self._ids:
                raise NeedsPixelsError
            clips = list(self._clips(element, element, context))
            nodes = self._content(element, context)
        except NeedsPixelsError:
            self.colours.add("pixels")
            self._raster_parts[stand_in := Group(())] = _Unrasterised(element, outer)
            return [stand_in]
        for clip, even_odd in clips:
            is_seen = nodes and clip.segments
            nodes = [Group(tuple(nodes), clip=clip, even_odd=even_odd)] if is_seen else []
        return [Group(tuple(nodes), opacity=opacity)] if nodes and opacity < 1 else nodes

    def _content(self, element: Element, context: Context) -> list[Node]:
        if element.tag in SHAPES or element.tag == "image":
            if context.style.get("visibility", "visible") != "visible":
                return []
            if element.tag == "image":
                return self._image(element, context)
            outline = self._outline(element, context)
            return self._painter.shapes(outline, *context) if outline.segments else []
        children, inner, clip = self._inside(element, context)
        nodes = [node for child in children for node in self._nodes(child, inner)]
        return [Group(tuple(nodes), clip=clip)] if clip and nodes else nodes

    def _inside(
        self, element: Element, context: Context
    ) -> tuple[list[Element], Context, Outline | None]:
        """A container's children, the context for them, and the clip of a viewport."""
        if element.tag == "use":
            if (target := href_target(element, self._ids)) is None:
                return [], context, None
            if target.tag in ("symbol", "svg"):
                size = {k: v for k, v in element.items() if k in ("width", "height")}
                target, children = Element("svg", target.attrib | size), list(target)
                target.extend(children)
            x, y, _, _ = context.box(element.attrib, context.viewport)
            return [target], context.moved(Matrix(e=x, f=y)), None
        if element.tag != "svg":
            return list(element), context, None
        port = context.box(element.attrib, context.viewport)
        if min(port.size) <= 0:
            return [], context, None
        view = view_box(element.attrib) or Box(0, 0, *port.size)
        inner = context.moved(fitted(view, port, element.attrib))._replace(viewport=view.size)
        is_clipped = element.get("overflow") not in ("visible", "auto")
        clip = rectangle(port).transformed(context.matrix) if is_clipped else None
        return list(element), inner, clip

    def _image(self, element: Element, context: Context) -> list[Node]:
        if element not in self._drawing.images:
            return []
        bitmap, natural = self._drawing.images[element]
        port = context.box(element.attrib, natural)
        if min(port.size) <= 0:
            return []
        self.colours.add("pixels")
        # A bitmap is drawn at about the picture's own scale, so that rounding does not move it.
        matrix = multiply(context.matrix, fitted(Box(0, 0, *natural), port, element.attrib))
        box = Box(0, 0, natural.width * matrix.scale, natural.height * matrix.scale)
        photo = Group((Photo(bitmap, box),), multiply(matrix, Matrix.of(scale=1 / matrix.scale)))
        return [Group((photo,), clip=rectangle(port).transformed(context.matrix))]

    def _clips(
        self, owner: Element, element: Element, context: Context
    ) -> Iterator[tuple[Outline, bool]]:
        """The clip that `owner` names, and those on it, each with whether it is even-odd."""
        clip = self._ids.get(linked_id(owner.get("clip-path", "")))
        if clip is None or clip.tag != "clipPath":
            return
        yield from self._clips(clip, element, context)
        context = context._replace(style={}).entered(clip)
        if clip.get("clipPathUnits") == "objectBoundingBox":
            points = self._own_points(element, context._replace(matrix=Matrix()))
            context = context.moved(unit_square_to(Box.of_points([*points] or [(0, 0)])))
        parts = [part for child in clip for part in self._clip_parts(child, context)]
        if len(parts) > 1:  # one path is their union only if they lie apart and share a rule
            boxes = [Box.of_points(flattened(outline)) for outline, _ in parts]
            is_simple = len(parts) <= _MAX_CLIP_PARTS and len({rule for _, rule in parts}) == 1
            if not is_simple or any(a.overlaps(b) for a, b in combinations(boxes, 2)):
                raise NeedsPixelsError
        yield joined(outline for outline, _ in parts), any(rule for _, rule in parts)

    def _clip_parts(self, element: Element, outer: Context) -> Iterator[tuple[Outline, bool]]:
        context = outer.entered(element)
        if not _is_drawn(element) or context.style.get("visibility", "visible") != "visible":
            return
        if linked_id(element.get("clip-path", "")) in self._ids:
            raise NeedsPixelsError
        if element.tag == "use":
            children, inner, _ = self._inside(element, context)
            yield from (part for child in children for part in self._clip_parts(child, inner))
        elif element.tag in SHAPES and (outline := self._outline(element, context)).segments:
            yield outline.transformed(context.matrix), context.style.get("clip-rule") == "evenodd"

    def _points(self, element: Element, outer: Context) -> list[Point]:
        return self._own_points(element, outer.entered(element)) if _is_drawn(element) else []

    def _own_points(self, element: Element, context: Context) -> list[Point]:
        """Points on the element's geometry, from which to find its bounding box."""
        if element in self._drawing.images:
            box = context.box(element.attrib, self._drawing.images[element][1])
            return flattened(rectangle(box).transformed(context.matrix))
        if element.tag in SHAPES:
            return flattened(self._outline(element, context).transformed(context.matrix))
        children, inner, _ = self._inside(element, context)
        return [point for child in children for point in self._points(child, inner)]

    def _outline(self, element: Element, context: Context) -> Outline:
        if time.thread_time() > self._deadline:
            raise too_slow()
        return shape_outline(element, context.viewport, font_size(context.style))


def _is_drawn(element: Element) -> bool:
    return element.tag in _DRAWN and element.get("display") != "none"
