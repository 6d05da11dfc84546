"""Short ways to make gradients, translucent drawings and soft shadows."""

import math
from collections.abc import Callable
from functools import lru_cache

from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Matrix, Point, polar
from printplay.draw.gradient import Gradient, Stop
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, placed

# A colour, or a colour and its opacity. These are spaced evenly, whereas a Stop has its own offset.
Paint = Colour | tuple[Colour, float] | Stop

_GOLDEN_ANGLE = 137.508
_SHADOW_STEP = 0.022  # the eye hardly sees a step in opacity this small
_FEWEST_COPIES, _MOST_COPIES = 6, 32


def linear(start: Point, end: Point, *colours: Paint) -> Gradient:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return Gradient(_stops(colours), Matrix(dx, dy, -dy, dx, *start))


def radial(centre: Point, radius: float, *colours: Paint, focus: Point = (0, 0)) -> Gradient:
    """Colours from the centre outwards. `focus` moves the first off centre, and is in radii."""
    return Gradient(_stops(colours), Matrix.of(*centre, radius), "radial", focus)


def across(box: Box, *colours: Paint, angle: float = 90) -> Gradient:
    """A linear gradient that spans the box, `angle` degrees clockwise from east: 90 is down."""
    dx, dy = polar(1, angle)
    reach = (abs(dx) * box.width + abs(dy) * box.height) / 2
    return linear(polar(-reach, angle, box.centre), polar(reach, angle, box.centre), *colours)


def outwards(box: Box, *colours: Paint, reach: float = 1) -> Gradient:
    """A radial gradient out to the ellipse that fits the box. A `reach` of √2 meets the corners."""
    matrix = Matrix(box.width / 2 * reach, 0, 0, box.height / 2 * reach, *box.centre)
    return Gradient(_stops(colours), matrix, "radial")


def shaded(outline: Outline, gradient: Gradient, stroke: Stroke | None = None) -> Shape:
    """A shape filled with the gradient, whose average colour stands in for it in low ink."""
    return Shape(outline, gradient.average, stroke, gradient=gradient)


def faded(node: Node, opacity: float) -> Node:
    """Make the node translucent as a whole, so that its parts do not show through each other."""
    return node if opacity >= 1 else Group((node,), opacity=opacity)


@lru_cache(maxsize=500)
def soft_shadow(
    outline: Outline,
    offset: Point = (0.5, 0.8),
    blur: float = 1,
    colour: Colour = BLACK,
    opacity: float = 0.35,
    width: float = 0,
) -> Group:
    """The outline's shadow, which fades over `blur` on each side of its edge. Low ink omits it.

    With a `width`, it is the shadow of a line that wide along the outline.
    """

    def copy(share: float) -> Shape:
        if width:
            return Shape(outline, stroke=Stroke(colour, width, opacity=share))
        return Shape(outline, colour, opacity=share)

    return blurred(copy, offset, blur, opacity)


def blurred(copy: Callable[[float], Node], offset: Point, blur: float, opacity: float) -> Group:
    """A shadow made of what `copy` draws at a given opacity.

    PDF has no blur, and a mask for each shadow would make a board slow to show and to print. So
    faint copies, which a file stores once, are scattered over a disc.
    """
    count = min(_MOST_COPIES, max(_FEWEST_COPIES, round(opacity / _SHADOW_STEP))) if blur else 1
    faint = group(copy(1 - (1 - min(opacity, 0.95)) ** (1 / count) if blur else opacity))
    copies = (placed(faint, x * blur, y * blur) for x, y in _scattered(count))
    return Group(tuple(copies), Matrix.of(*offset), role="shadow")


@lru_cache
def _scattered(count: int) -> list[Point]:
    """Points spread evenly over the unit disc, as a sunflower's seeds are, and centred on it."""
    points = [polar(math.sqrt((n + 0.5) / count), n * _GOLDEN_ANGLE) for n in range(count)]
    middle_x, middle_y = (math.fsum(values) / count for values in zip(*points, strict=True))
    return [(x - middle_x, y - middle_y) for x, y in points]


def _stops(colours: tuple[Paint, ...]) -> tuple[Stop, ...]:
    stops = []
    for index, paint in enumerate(colours):
        offset = index / max(1, len(colours) - 1)
        if isinstance(paint, Stop):
            stops.append(paint)
        else:
            stops.append(Stop(offset, paint) if isinstance(paint, str) else Stop(offset, *paint))
    return tuple(stops)
