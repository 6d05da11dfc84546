"""Light and shade for boards. The light comes from the top left, and low ink leaves it all out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from printplay.draw.colour import BLACK, LEAST_CONTRAST, WHITE, Colour, contrast, mix, shade, tint
from printplay.draw.geometry import Box, Point
from printplay.draw.gradient import Stop
from printplay.draw.ornaments import rays
from printplay.draw.outline import Outline, circle, joined, rectangle
from printplay.draw.paint import across, outwards, radial, soft_shadow
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed

_LIGHT = 68  # the way that the light travels, in degrees clockwise from east
_LIGHTEST, _DARKEST = 0.3, 0.2
_LEAST_MODELLED = 0.2  # of a drawing's size; smaller parts stay flat


def lit(shape: Shape, *inks: Colour, strength: float = 1) -> Shape:
    """Grade a flat shape from light to dark, as far as text in the `inks` stays legible on it."""
    if not shape.fill or not shape.outline.segments:
        return shape
    light, dark = _legible_range(shape.fill, inks, strength)
    gradient = across(_bounds(shape.outline), light, shape.fill, dark, angle=_LIGHT)
    return replace(shape, gradient=gradient)


@lru_cache(maxsize=500)
def _legible_range(colour: Colour, inks: tuple[Colour, ...], strength: float) -> list[Colour]:
    def furthest(change: Callable[[Colour, float], Colour], most: float) -> Colour:
        tones = (change(colour, most * strength * step / 8) for step in range(8, 0, -1))
        legible = (t for t in tones if all(contrast(t, ink) >= LEAST_CONTRAST for ink in inks))
        return next(legible, colour)

    # Shading would turn a pale colour grey, so it gets less.
    darkest = _DARKEST * min(1, 0.05 + (contrast(colour, WHITE) - 1) * 0.6)
    return [furthest(tint, _LIGHTEST), furthest(shade, darkest)]


def bevel(outlines: Iterable[Outline], depth: float, pen: Stroke) -> Group:
    """Raise spaces like tiles, `depth` mm in from their edges. They must not overlap."""
    edges, width = joined(outlines), depth + pen.width
    light = Shape(edges, stroke=Stroke(WHITE, width, opacity=0.45))
    dark = Shape(edges, stroke=Stroke(BLACK, width, opacity=0.13))
    across_by, down_by = depth * 0.4, depth * 0.55
    sides = placed(dark, -across_by, -down_by), placed(light, across_by, down_by)
    return decoration(group(*sides, clip=edges), Shape(edges, stroke=pen))


def raised(outline: Outline, rim: float, height: float, side: Colour) -> Group:
    """The side and the shadow of a slab, to draw under a track whose rim is `rim` mm wide."""
    wall = Shape(outline, side, Stroke(side, 2 * rim))
    shadow = soft_shadow(
        outline, (height * 0.9, height * 1.9), height * 1.5, opacity=0.3, width=2 * rim + 2 * height
    )
    return decoration(shadow, placed(wall, height * 0.3, height))


def lifted(box: Box, radius: float = 2.5) -> Group:
    """The shadow under a panel."""
    return soft_shadow(rectangle(box, radius), (0.9, 1.6), 1.7, opacity=0.45)


def vignette(area: Box, colour: Colour, opacity: float = 0.35) -> Group:
    """Darken the ground towards the board's edges."""
    stops = Stop(0.5, colour, 0), Stop(0.75, colour, opacity * 0.35), Stop(1, colour, opacity)
    return decoration(Shape(rectangle(area), colour, gradient=outwards(area, *stops, reach=1.42)))


def sunburst(centre: Point, size: float, colour: Colour, ink: Colour) -> Group:
    """Rays within a ring of beads, for a disc of that colour and size with text in `ink`."""
    is_pale = contrast(ink, BLACK) < contrast(colour, BLACK)
    burst = rays(centre, size, tint(colour, 0.45) if is_pale else shade(colour, 0.22), 16)
    ring = Stroke(tint(colour, 0.85), size * 0.014, (0.01, size * 0.042))
    return decoration(
        group(burst, clip=circle(centre, size * 0.44)),
        Shape(circle(centre, size * 0.468), stroke=ring),
    )


def spotlight(frame: Box, centre: Point, colour: Colour) -> list[Node]:
    """The background of a card's picture: pale rays of the colour, brightest at the centre."""
    light = radial(
        centre, frame.width * 0.62, tint(colour, 0.97), tint(colour, 0.82), tint(colour, 0.55)
    )
    return [
        Shape(rectangle(frame), tint(colour, 0.86), gradient=light),
        rays(centre, frame.width, WHITE, opacity=0.35),
    ]


def glow(centre: Point, radius: float, colour: Colour, opacity: float = 0.6) -> Group:
    """A patch of light, mist or shade that fades away to nothing at `radius`."""
    return placed(_unit_glow(colour, opacity), *centre, radius)


@lru_cache(maxsize=100)
def _unit_glow(colour: Colour, opacity: float) -> Group:
    fading = ((colour, opacity * share) for share in (1, 0.85, 0.5, 0.15, 0))
    return decoration(Shape(circle((0, 0), 1), colour, gradient=radial((0, 0), 1, *fading)))


@lru_cache(maxsize=200)
def modelled(drawing: Node, size: float = 20) -> Node:
    """Give volume to a flat drawing about `size` units across, by lighting its larger parts."""
    if isinstance(drawing, Group) and drawing.role != "emoji":
        inner = size / drawing.matrix.scale
        return replace(drawing, children=tuple(modelled(n, inner) for n in drawing.children))
    if not isinstance(drawing, Shape) or not drawing.fill or drawing.gradient or drawing.role:
        return drawing
    box, fill = _bounds(drawing.outline), drawing.fill
    if min(box.size) < size * _LEAST_MODELLED:
        return drawing
    tones = tint(fill, 0.25), fill, mix(fill, "#1a1433", 0.25)
    return replace(drawing, gradient=across(box, *tones, angle=50))


def _bounds(outline: Outline) -> Box:
    return Box.of_points([point for segment in outline.segments for point in segment.points])
