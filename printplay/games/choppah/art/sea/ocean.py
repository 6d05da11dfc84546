"""The ocean around the trail on a map. It is drawn first, so it covers no space or text."""

import math
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from printplay.art.boards.depth import glow, modelled
from printplay.art.scenery.plants import bush
from printplay.draw.colour import WHITE, mix, shade, tint
from printplay.draw.geometry import Box, Point, Size, on_cubic, polar
from printplay.draw.outline import Outline, joined, line, rectangle, smooth
from printplay.draw.paint import across
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.games.choppah.art.colours import EARTH
from printplay.games.choppah.art.scenery import TrackColours, scatter
from printplay.games.choppah.art.sea.drawings import (
    GREEN,
    RIPPLE,
    compass_rose,
    crag,
    cross,
    fin,
    kraken,
    palm,
    sand,
    volcano,
    whale_tail,
)
from printplay.games.choppah.art.sea.ship import CRIMSON, ship
from printplay.games.choppah.art.tunnels import dotted, tunnel_curves
from printplay.games.choppah.board import ChoppahBoard
from printplay.layout.panels import Arrangement
from printplay.layout.room import clearings
from printplay.themes.theme import Palette

_Clearing = tuple[Point, float]

_MOST_SIGHTS = 30
_LAGOON = "#46cfd0"


def track_colours(palette: Palette) -> TrackColours:
    fill, rope = tint(palette.light, 0.45), shade(EARTH, 0.3)
    return TrackColours(fill, rope, palette.dark, palette.mid, sand(palette))


def ocean(
    board: ChoppahBoard, plan: Arrangement, page: Size, reach: float, palette: Palette, rng: Random
) -> list[Node]:
    """Draw the water, islands, ships and tunnels. `reach` is a usual palm's height, in mm."""
    frame = Box(0, 0, *page)
    curves = tunnel_curves(board, plan, frame)
    taken = [Spot(square.centre, plan.size * 1.08, SQUARE) for square in plan.squares]
    taken += [Spot(on_cubic(*curve, n / 24), 3, CIRCLE) for curve in curves for n in range(24)]
    ports = [(plan.squares[tile].centre, plan.size * 1.22) for tile in (0, -1)]
    taken += [Spot(centre, radius * 1.7, CIRCLE) for centre, radius in ports]
    panels = [box for _, box in plan.panels]
    room = list(islice(clearings(frame.inset(1), taken, panels, reach * 0.55), _MOST_SIGHTS))
    islands, afloat, used = _fill_clearings(room, reach, palette)
    coasts = joined(_coast(*each, rng) for each in (*islands, *ports))

    deep, shallow = mix(palette.mid, palette.dark, 0.6), mix(palette.mid, palette.light, 0.4)
    deeps = [glow(at, reach * 5.5, deep, 0.5) for at in scatter(frame, reach * 8, rng)]
    lagoons = (
        glow(at, radius * 1.5 + reach * 1.5, _LAGOON, 0.9) for at, radius in (*islands, *ports)
    )
    sea = across(frame, mix(palette.mid, shallow, 0.5), palette.mid, deep, angle=65)
    wet_sand = Stroke(EARTH, reach * 0.26, opacity=0.16)
    hub = used[1][0] if len(used) > 1 else frame.centre
    rhumbs = joined(line(hub, polar(2 * max(page), 22.5 * n, hub)) for n in range(16))
    ripple = group(Shape(RIPPLE, stroke=Stroke(mix(palette.mid, palette.light, 0.75), 0.75)))
    ripples = (
        placed(ripple, *at, reach * rng.uniform(0.045, 0.07))
        for at in scatter(frame, reach * 1.45, rng)
        if all(math.dist(at, centre) > radius * 0.8 for centre, radius in used)
    )
    return [
        Shape(rectangle(frame), palette.mid, gradient=sea),
        decoration(
            *deeps,
            *lagoons,
            Shape(rhumbs, stroke=Stroke(mix(palette.mid, palette.light, 0.28), 0.3)),
            *ripples,
        ),
        Shape(coasts, stroke=Stroke(palette.light, reach * 1.1, opacity=0.2)),
        Shape(coasts, stroke=Stroke(palette.light, reach * 0.6, opacity=0.45)),
        Shape(coasts, stroke=Stroke(WHITE, reach * 0.14)),
        Shape(coasts, sand(palette)),
        decoration(group(Shape(coasts, stroke=wet_sand), clip=coasts)),
        *(_inland(*each, rank, reach, palette, rng) for rank, each in enumerate(islands)),
        *afloat,
        *dotted(curves, plan.size, palette.paper, CRIMSON),
    ]


def _fill_clearings(
    room: Sequence[_Clearing], reach: float, palette: Palette
) -> tuple[list[_Clearing], list[Node], list[_Clearing]]:
    """Return the clearings that become islands, the things afloat, and the clearings they use."""
    ink, wake = palette.ink, Shape(RIPPLE, stroke=Stroke(WHITE, 0.5))

    def sailing(art: Group, width: float) -> Group:
        foam = (placed(wake, x * width, 4, width / 22) for x in (-0.26, 0.22))
        return group(modelled(art, width), *foam)

    grand = [
        placed(sailing(ship(palette), 84), -0.08, 0.56, 1 / 68),
        placed(compass_rose(palette), 0, 0, 0.85),
        placed(sailing(kraken(ink), 96), 0, 0.3, 1 / 58),
    ]
    small = cycle([whale_tail(ink), fin(ink), crag(ink), None, mirrored(fin(ink)), None])
    islands, afloat, used = [], [], []
    for rank, (centre, radius) in enumerate(room):
        if grand and rank and rank != 3 and radius > reach * 0.9:
            radius = min(radius, reach * 2.9)
            afloat.append(placed(grand.pop(0), *centre, radius))
            used.append((centre, radius))
        elif radius > reach * 1.7 or (radius > reach * 0.95 and rank % 2 == 0):
            islands.append((centre, radius))
        elif thing := next(small):
            radius = min(radius, reach * 0.8)
            afloat.append(placed(thing, centre[0], centre[1] + radius * 0.4, radius / 15))
            used.append((centre, radius))
    return islands, list(afloat), used


def _coast(centre: Point, radius: float, rng: Random) -> Outline:
    count, start = 18 if radius > 18 else 10, rng.uniform(0, 360)
    bays = rng.sample(range(count), count // 3)
    shares = (rng.uniform(*((0.58, 0.74) if n in bays else (0.74, 1))) for n in range(count))
    points = (
        polar(radius * share, start + 360 * n / count, centre) for n, share in enumerate(shares)
    )
    return smooth(list(points), closed=True)


def _inland(
    centre: Point, radius: float, rank: int, reach: float, palette: Palette, rng: Random
) -> Group:
    """Palms on every island, a volcano on the first, and a cross on the second."""
    standing: list[tuple[Point, Node, float]] = []
    nodes: list[Node] = []
    is_large = radius > reach * 1.7
    if is_large:
        nodes.append(modelled(Shape(_coast((0, 0), radius * 0.68, rng), tint(GREEN, 0.3))))
    if is_large and rank == 0:
        standing.append(((0, radius * 0.06), modelled(volcano(palette.ink), 40), radius / 50))
    if rank == 1:
        nodes.append(placed(cross(radius * 0.11, CRIMSON), radius * 0.1, radius * 0.46))
    area, is_peaked = Box(0, 0, radius * 1.2, radius * 1.2), bool(standing)
    spots = [(x - radius * 0.6, y - radius * 0.6) for x, y in scatter(area, reach * 0.62, rng)]
    for x, y in spots if is_large else ((-radius * 0.2, radius * 0.15), (radius * 0.22, 0)):
        is_on_the_peak = is_peaked and abs(x) < radius * 0.36 and y < radius * 0.1 + reach
        is_on_the_cross = rank == 1 and y > radius * 0.28
        if math.hypot(x, y) < radius * 0.58 and not (is_on_the_peak or is_on_the_cross):
            if is_large and rng.random() < 0.45:
                standing.append(((x, y), bush(shade(GREEN, rng.choice((0, 0.2)))), reach / 28))
            else:
                tree = rng.choice((palm(), mirrored(palm())))
                standing.append(((x, y), tree, reach * rng.uniform(0.028, 0.038)))
    nodes += (
        glow((x + reach * 0.15, y), reach * 0.42, palette.ink, 0.25) for (x, y), _, _ in standing
    )
    standing.sort(key=lambda each: each[0][1])
    return placed(group(*nodes, *(placed(art, *at, size) for at, art, size in standing)), *centre)
