"""Ladders, slides and snakes, drawn along a route. Sizes are fractions of the track's width."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from printplay.draw.colour import BLACK, WHITE, Colour, legible_on, shade, tint
from printplay.draw.geometry import Point, bearing, between, polar
from printplay.draw.outline import (
    Outline,
    circle,
    ellipse,
    joined,
    line,
    parse_path,
    polygon,
    smooth,
)
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed

REACH = 0.145  # how far a jump and its end markers extend from its route

_Sample = tuple[Point, float]  # a point of the route, and the way that it is heading
_ARROW = polygon(
    (-0.06, -0.022), (0, -0.022), (0, -0.06), (0.075, 0), (0, 0.06), (0, 0.022), (-0.06, 0.022)
)


def _samples(route: Sequence[Point], pitch: float) -> list[_Sample]:
    """Points along the whole route, about `pitch` apart, each with its heading."""
    sides = list(pairwise(route))
    ends = list(accumulate(math.dist(*side) for side in sides))
    count, samples, index = max(2, round(ends[-1] / pitch)), [], 0
    for reach in (ends[-1] * step / count for step in range(count + 1)):
        while ends[index] < reach - 1e-6:
            index += 1
        share = 1 - (ends[index] - reach) / (math.dist(*sides[index]) or 1)
        samples.append((between(*sides[index], share), bearing(*sides[index])))
    return samples


def _shadow(path: Outline, thickness: float, width: float) -> Group:
    """It is faint and close, since words may be near."""
    edges = (Stroke(BLACK, thickness + width * spread, opacity=0.1) for spread in (0, 0.035))
    cast = group(*(Shape(path, stroke=edge) for edge in edges))
    return decoration(placed(cast, width * 0.02, width * 0.04))


def ladder(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Group:
    samples = _samples(route, width * 0.17)
    left, right = (
        [polar(width * 0.1, way + side, at) for at, way in samples] for side in (-90, 90)
    )
    rungs = joined(line(*ends) for ends in list(zip(left, right, strict=True))[1:-1])
    rails = joined([smooth(left), smooth(right)])
    bar = min(width * 0.036, 1.2)
    frame, thickness = joined([rails, rungs]), bar + width * 0.026
    return group(
        _shadow(frame, bar, width),
        decoration(Shape(frame, stroke=Stroke(ink, thickness))),
        Shape(rungs, stroke=Stroke(tint(colour, 0.2), bar * 0.8)),
        Shape(rails, stroke=Stroke(colour, bar)),
        decoration(placed(Shape(rails, stroke=Stroke(tint(colour, 0.55), bar * 0.3)), -0.1, -0.15)),
    )


def slide(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Group:
    chevrons = (
        line(
            polar(width * 0.06, way + 125, at),
            polar(width * 0.02, way, at),
            polar(width * 0.06, way - 125, at),
        )
        for at, way in _samples(route, width * 0.26)[1:-1]
    )
    path = smooth(route)
    return group(
        _shadow(path, width * 0.2, width),
        Shape(path, stroke=Stroke(ink, width * 0.215)),
        decoration(
            Shape(path, stroke=Stroke(shade(colour, 0.12), width * 0.185)),
            Shape(path, stroke=Stroke(tint(colour, 0.2), width * 0.125)),
        ),
        Shape(joined(chevrons), stroke=Stroke(WHITE, width * 0.022)),
    )


def snake(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Group:
    """A snake's body, which thins towards the tail. `snake_head` marks the jump's start."""
    samples = _samples(route, width * 0.12)
    radii = [width * min(0.1, 0.035 + 0.2 * (1 - n / len(samples))) for n in range(len(samples))]
    left, right = (
        [polar(radius, way + side, at) for (at, way), radius in zip(samples, radii, strict=True)]
        for side in (-90, 90)
    )
    sheen = Stroke(tint(colour, 0.25), width * 0.07)
    spots = (
        circle(at, radius * 0.42)
        for (at, _), radius in list(zip(samples, radii, strict=True))[2:-1:2]
    )
    spine = smooth([at for at, _ in samples[:-2]])
    return group(
        _shadow(spine, width * 0.17, width),
        Shape(smooth([*left, *reversed(right)], closed=True), colour, Stroke(ink, width * 0.016)),
        decoration(Shape(spine, stroke=sheen)),
        Shape(joined(spots), tint(colour, 0.85)),
    )


def snake_head(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Node:
    """The head is set back along the body, so that its tongue clears the space's text."""
    pen = Stroke(ink, 0.016)
    head = group(
        Shape(
            parse_path("M0.13 0 L0.19 0 L0.215 -0.025 M0.19 0 L0.215 0.025"),
            stroke=Stroke(ink, 0.018),
        ),
        Shape(ellipse((0.01, 0), 0.33, 0.28), colour, pen),
        *(Shape(circle((0.04, y), 0.046), WHITE, pen) for y in (-0.066, 0.066)),
        Shape(joined(circle((0.052, y), 0.022) for y in (-0.066, 0.066)), ink),
    )
    return placed(placed(head, -0.075, 0, 0.95), *route[0], width, bearing(route[1], route[0]))


def start_marker(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Node:
    """A disc with an arrow, which shows the way to go."""
    disc = Shape(circle((0, 0), 0.135), colour, Stroke(ink, 0.018))
    arrow = Shape(_ARROW, legible_on(colour), role="mark")
    return placed(group(disc, placed(arrow, 0, 0, 1.25)), *route[0], width, bearing(*route[:2]))


def end_marker(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Node:
    """A bullseye, where the pawn comes to rest."""
    rings = Shape(circle((0, 0), 0.105), WHITE, Stroke(ink, 0.018))
    return placed(
        group(rings, Shape(circle((0, 0), 0.058), colour, role="mark")), *route[-1], width
    )
