"""The jungle around a mapped trail. It is all drawn first, so it covers no space and no word."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random

import networkx as nx

from printplay.components.plants import (
    blob,
    boulder,
    bush,
    flower,
    palm_from_above,
    rosette,
)
from printplay.games.choppah.art.look import EARTH, PALETTE, RESCUE, WATER
from printplay.games.choppah.trail import Trail
from printplay.layout.grid import STEPS, Cell
from printplay.layout.panels import Arrangement
from printplay.scene.colour import WHITE, mix, tint
from printplay.scene.geometry import (
    Box,
    Point,
    Size,
    bearing,
    between,
    on_cubic,
    polar,
    turn_between,
)
from printplay.scene.outline import Outline, Segment, joined, rectangle, smooth
from printplay.scene.shapes import Node, Shape, Stroke, placed

GROUND = mix(PALETTE.light, PALETTE.mid, 0.12)
_CLEARING = tint(PALETTE.light, 0.35)
_GREENS = (
    mix(PALETTE.mid, PALETTE.light, 0.45),
    mix(PALETTE.mid, PALETTE.light, 0.2),
    PALETTE.mid,
    mix(PALETTE.mid, PALETTE.dark, 0.3),
)


def jungle(trail: Trail, plan: Arrangement, page: Size, plant: float, rng: Random) -> list[Node]:
    """`plant` is the reach of an ordinary plant, in mm."""
    frame = Box(0, 0, *page)
    rivers = [
        _river(plan, plan.cells[tile], frame, rng)
        for tile, kind in enumerate(trail.kinds)
        if kind == "bridge"
    ][:1]
    tunnels = [_tunnel(plan, a, b, frame) for a, b in trail.tunnels.items() if a < b]
    water = min(max(plan.size * 0.45, plant * 0.5), plan.size * 0.8)
    verge = plan.size * 0.16
    nodes: list[Node] = [
        Shape(rectangle(frame), GROUND),
        Shape(joined(rectangle(s.inset(-verge), verge * 2.5) for s in plan.squares), _CLEARING),
    ]
    for course in rivers:
        nodes += [
            Shape(smooth(course), stroke=Stroke(PALETTE.paper, water * 1.3)),
            Shape(smooth(course), stroke=Stroke(WATER, water)),
            Shape(smooth(course), stroke=Stroke(tint(WATER, 0.25), water * 0.45)),
            Shape(smooth(course), stroke=Stroke(WHITE, water * 0.05, (water * 0.5, water * 1.3))),
        ]
    banks = [Box.around(point, 0, 0) for course in rivers for point in _along(course)]
    open_ground = [(plan.squares, verge * 0.5), (banks, water * 0.55)]
    nodes += _plants(frame, open_ground, plant, rng)
    dot = min(1.7, plan.size * 0.09)
    for tunnel in tunnels:
        nodes += [
            Shape(tunnel, stroke=Stroke(PALETTE.paper, dot * 2.1)),
            Shape(tunnel, stroke=Stroke(EARTH, dot, (0.01, dot * 1.8))),
        ]
    return nodes


def _plants(
    frame: Box, open_ground: Sequence[tuple[Sequence[Box], float]], reach: float, rng: Random
) -> list[Node]:
    """Low and pale beside the trail, tall and dark away from it."""
    low: list[Node] = []
    tall: list[Node] = []
    for spot in _scatter(frame, reach * 1.2, rng):
        room = min(box.distance_to(spot) - gap for boxes, gap in open_ground for box in boxes)
        size, turn = min(reach * rng.uniform(0.8, 1.25), room * 1.15), rng.uniform(0, 360)
        if size < reach * 0.22:
            continue
        depth = min(len(_GREENS) - 1, int(room / reach * 0.7 + rng.uniform(0, 1.6)))
        if size < reach * 0.42:
            small = rng.choice((boulder(), rosette(PALETTE.mid), rosette(_GREENS[1])))
            low.append(placed(small, *spot, size / (16 if small is boulder() else 10), turn))
            continue
        low.append(placed(bush(_GREENS[depth]), *spot, size / 10))
        roll = rng.random()
        if roll < 0.2:
            crown = palm_from_above(tint(PALETTE.light, 0.1) if depth > 1 else _GREENS[3])
            tall.append(placed(crown, *spot, min(size * 1.3, room * 1.15) / 10, turn))
        elif roll < 0.36:
            tall.append(placed(rosette(_GREENS[(depth + 2) % 4]), *spot, size / 11, turn))
        elif roll < 0.47:
            bloom = flower(rng.choice((RESCUE, PALETTE.accent, WHITE)))
            for dx, dy in ((-0.3, -0.2), (0.25, -0.1), (-0.05, 0.3)):
                x, y = spot[0] + dx * size, spot[1] + dy * size
                tall.append(placed(bloom, x, y, reach / 75, turn + dx * 99))
    rng.shuffle(low)
    shadows = [
        placed(Shape(blob(reach * 2, rng), mix(GROUND, PALETTE.mid, 0.35)), *spot)
        for spot in _scatter(frame, reach * 2.6, rng)
        if all(b.distance_to(spot) > reach * 2.4 + gap for boxes, gap in open_ground for b in boxes)
    ]
    return [*shadows, *low, *tall]


def _scatter(frame: Box, spacing: float, rng: Random) -> Iterator[Point]:
    """An uneven honeycomb of points that covers the frame."""
    for row in range(int(frame.height / (spacing * 0.87)) + 2):
        for column in range(int(frame.width / spacing) + 2):
            x, y = (
                column - row % 2 / 2 + rng.uniform(-0.3, 0.3),
                row * 0.87 + rng.uniform(-0.3, 0.3),
            )
            yield x * spacing, y * spacing


def _along(course: Sequence[Point]) -> list[Point]:
    return [between(a, b, share) for a, b in pairwise(course) for share in (0.2, 0.5, 0.8)]


def _river(plan: Arrangement, bridge: Cell, frame: Box, rng: Random) -> list[Point]:
    """A course that meets the trail only at the bridge. A side with no way out ends in a pool."""

    def is_off_the_map(cell: Cell) -> bool:
        return frame.distance_to(plan.square(cell).centre) > plan.size * 0.6

    columns, rows = (
        range(-math.ceil(start / plan.size) - 2, math.ceil((length - start) / plan.size) + 2)
        for start, length in zip(plan.origin, frame.size, strict=True)
    )
    land: nx.Graph[Cell] = nx.grid_2d_graph(columns, rows)
    land.remove_nodes_from(plan.cells)
    for cell, _, edge in land.edges(data=True):
        hidden = any(box.overlaps(plan.square(cell)) for _, box in plan.panels)
        edge["weight"] = rng.random() ** 2 + 3 * hidden
    arms: list[list[Point]] = []
    for dx, dy in STEPS.values():
        if (source := (bridge[0] + dx, bridge[1] + dy)) in land:
            routes = nx.single_source_dijkstra_path(land, source)  # nearest first
            arm = next((way for end, way in routes.items() if is_off_the_map(end)), [source])
            land.remove_nodes_from(arm)
            arms.append([_jogged(plan.square(cell), rng) for cell in arm])
    upstream, downstream = [*arms, [], []][:2]
    middle = plan.square(bridge).centre
    return [*reversed(upstream), middle, middle, *downstream]


def _jogged(square: Box, rng: Random) -> Point:
    x, y = square.centre
    sway = square.width * 0.17
    return x + rng.uniform(-sway, sway), y + rng.uniform(-sway, sway)


def _tunnel(plan: Arrangement, first: int, second: int, frame: Box) -> Outline:
    """A curve that is seen to leave both mouths, and is as little hidden as can be between."""
    squares = plan.squares
    start, end = squares[first].centre, squares[second].centre
    others = set(plan.cells) - {plan.cells[first], plan.cells[second]}
    page, (left, top) = frame.inset(2.5), plan.origin

    def is_hidden(point: Point) -> bool:
        cell = ((point[0] - left) // plan.size, (point[1] - top) // plan.size)
        on_panel = any(box.distance_to(point) == 0 for _, box in plan.panels)
        return cell in others or on_panel or page.distance_to(point) > 0

    def handles(tile: int) -> list[Point]:
        (column, row), centre = plan.cells[tile], squares[tile].centre
        sides = [(dx, dy) for dx, dy in STEPS.values() if (column + dx, row + dy) not in plan.cells]
        return [
            polar(plan.size * reach, bearing((0, 0), side) + veer, centre)
            for side in sides
            for veer in (-25, 25)
            for reach in (1.8, 4)
        ] or [centre]

    def cost(pair: tuple[Point, Point]) -> float:
        steps = list(pairwise(on_cubic(start, *pair, end, step / 24) for step in range(25)))
        total = 0.0
        for before, point in steps:
            near_mouth = min(math.dist(point, start), math.dist(point, end)) < plan.size * 1.4
            weight = (40 if near_mouth else 6) if is_hidden(point) else 1
            total += weight * math.dist(before, point) / plan.size
        turns = (turn_between(bearing(*a), bearing(*b)) for a, b in pairwise(steps))
        return total + sum(turn**2 for turn in turns) / 400  # a hairpin looks like a mistake

    best = min(product(handles(first), handles(second)), key=cost)
    return Outline((Segment("M", (start,)), Segment("C", (*best, end))))
