"""Reads an SVG's linear and radial gradients."""

import math
from xml.etree.ElementTree import Element

from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.gradient import Gradient, Stop
from printplay.draw.outline import Outline
from printplay.draw.svg_reading.links import GRADIENTS, Ids, href_target
from printplay.draw.svg_reading.paths import flattened
from printplay.draw.svg_reading.raster import NeedsPixelsError
from printplay.draw.svg_reading.values import (
    colour,
    diagonal,
    fraction,
    length,
    multiply,
    transform,
    unit_square_to,
)

_MAX_STOPS = 256
_MAX_FOCUS = 0.995  # of the radius; a focus on the circle or outside it would make a cone


def read_gradient(
    element: Element, ids: Ids, outline: Outline, viewport: Size, current: Colour
) -> Gradient | Stop | None:
    """The paint for that outline, in its own coordinates. A Stop stands for a plain colour."""
    attributes, stops = _inherited(element, ids, current)
    if not stops or len({stop[1:] for stop in stops}) == 1:
        return stops[0] if stops else None
    to_shape = transform(attributes.get("gradientTransform", ""))
    if attributes.get("gradientUnits") != "userSpaceOnUse":
        box, viewport = Box.of_points(flattened(outline)), Size(1, 1)
        if not min(box.size):
            return None
        to_shape = multiply(unit_square_to(box), to_shape)

    def value(name: str, default: str = "0") -> float:
        whole = viewport.width if "x" in name else viewport.height
        return length(attributes.get(name, default), diagonal(viewport) if "r" in name else whole)

    if element.tag == "linearGradient":
        x, y = value("x1"), value("y1")
        dx, dy = value("x2", "100%") - x, value("y2") - y
        gradient = Gradient(stops, multiply(to_shape, Matrix(dx, dy, -dy, dx, x, y)))
    else:
        x, y, radius = value("cx", "50%"), value("cy", "50%"), max(0, value("r", "50%"))
        dx, dy = value("fx", str(x)) - x, value("fy", str(y)) - y
        reach = max(radius, math.hypot(dx, dy) / _MAX_FOCUS) or 1
        matrix = multiply(to_shape, Matrix.of(x, y, radius))
        gradient = Gradient(stops, matrix, "radial", (dx / reach, dy / reach))
    if not gradient.matrix.scale:
        return stops[-1]
    repeats = attributes.get("spreadMethod", "pad") != "pad" and _overruns(gradient, outline)
    if repeats or value("fr") or len(stops) > _MAX_STOPS:
        raise NeedsPixelsError
    return gradient


def _inherited(
    element: Element | None, ids: Ids, current: Colour
) -> tuple[dict[str, str], tuple[Stop, ...]]:
    """A gradient takes the attributes and stops that it lacks from the one that it links to."""
    attributes: dict[str, str] = {}
    stops: list[Stop] = []
    while element is not None and element.tag in GRADIENTS:
        attributes = element.attrib | attributes
        for stop in () if stops else element.findall("stop")[: _MAX_STOPS + 1]:
            text = stop.get("stop-color", "black")
            own = stop.get("color") or element.get("color") or current
            paint, alpha = colour(own if text.lower() == "currentcolor" else text)
            offset = max(fraction(stop.get("offset"), 0), stops[-1].offset if stops else 0)
            stops.append(Stop(offset, paint, alpha * fraction(stop.get("stop-opacity"))))
        element = href_target(element, ids)
    return attributes, tuple(stops)


def _overruns(gradient: Gradient, outline: Outline) -> bool:
    points = flattened(outline.transformed(gradient.matrix.inverse()))
    offsets = (x if gradient.kind == "linear" else math.hypot(x, y) for x, y in points)
    return any(not -0.01 < offset < 1.01 for offset in offsets)
