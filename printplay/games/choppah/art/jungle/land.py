"""The jungle around the trail on a map. It is drawn first, so it covers no space or text."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

import networkx as nx

from printplay.art.boards.depth import glow, modelled
from printplay.art.scenery.plants import boulder, bush, flower, palm_from_above, rosette
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, Size, between, nearest_distance
from printplay.draw.outline import joined, rectangle, smooth
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed, sparse_scenery
from printplay.games.choppah.art.colours import EARTH, RESCUE, WATER
from printplay.games.choppah.art.scenery import TrackColours, scatter
from printplay.games.choppah.art.tunnels import dotted, tunnel_curves
from printplay.games.choppah.board import ChoppahBoard
from printplay.layout.grid import STEPS, Cell
from printplay.layout.panels import Arrangement
from printplay.themes.theme import Palette

_DEEP_WATER = "#2585bd"


def track_colours(palette: Palette) -> TrackColours:
    edge, numbers = mix(EARTH, palette.ink, 0.55), mix(EARTH, palette.paper, 0.1)
    return TrackColours(palette.paper, edge, numbers, tint(_ground(palette), 0.2))


def _ground(palette: Palette) -> Colour:
    return mix(palette.light, palette.mid, 0.12)


def jungle(
    board: ChoppahBoard, plan: Arrangement, page: Size, plant: float, palette: Palette, rng: Random
) -> list[Node]:
    """Draw the ground, a river, plants and tunnels. `plant` is a usual plant's radius, in mm."""
    frame = Box(0, 0, *page)
    rivers = [
        _river(plan, plan.cells[tile], frame, rng)
        for tile, kind in enumerate(board.kinds)
        if kind == "bridge"
    ][:1]
    water = min(max(plan.size * 0.45, plant * 0.5), plan.size * 0.8)
    verge = plan.size * 0.16
    nodes: list[Node] = [
        Shape(rectangle(frame), _ground(palette)),
        Shape(
            joined(rectangle(s.inset(-verge), verge * 2.5) for s in plan.squares),
            tint(palette.light, 0.35),
        ),
    ]
    for river in rivers:
        nodes += [
            Shape(smooth(river), stroke=Stroke(palette.paper, water * 1.3)),
            Shape(smooth(river), stroke=Stroke(tint(WATER, 0.3), water)),
            decoration(
                *(
                    Shape(
                        smooth(river),
                        stroke=Stroke(mix(WATER, _DEEP_WATER, n / 7), water * (0.88 - n * 0.11)),
                    )
                    for n in range(7)
                )
            ),
            Shape(smooth(river), stroke=Stroke(WHITE, water * 0.05, (water * 0.5, water * 1.3))),
        ]
    banks = [Box.around(point, 0, 0) for river in rivers for point in _points_along(river)]
    open_ground = [(plan.squares, verge * 0.5), (banks, water * 0.55)]
    nodes += _plants(frame, open_ground, plant, palette, rng)
    return nodes + dotted(tunnel_curves(board, plan, frame), plan.size, palette.paper, EARTH)


def _plants(
    frame: Box,
    open_ground: Sequence[tuple[Sequence[Box], float]],
    reach: float,
    palette: Palette,
    rng: Random,
) -> list[Node]:
    """Scatter plants that are low and pale beside the trail, and tall and dark away from it."""
    greens = (
        mix(palette.mid, palette.light, 0.45),
        mix(palette.mid, palette.light, 0.2),
        palette.mid,
        mix(palette.mid, palette.dark, 0.3),
    )
    low: list[Node] = []
    tall: list[Node] = []
    shade_of_palms: list[Node] = []
    gloom = shade(palette.dark, 0.4)
    for spot in scatter(frame, reach * 1.2, rng):
        room = min(nearest_distance(boxes, spot) - gap for boxes, gap in open_ground)
        size, turn = min(reach * rng.uniform(0.8, 1.25), room * 1.15), rng.uniform(0, 360)
        if size < reach * 0.22:
            continue
        depth = min(len(greens) - 1, int(room / reach * 0.7 + rng.uniform(0, 1.6)))
        if size < reach * 0.42:
            small = rng.choice((boulder(), rosette(palette.mid), rosette(greens[1])))
            low.append(placed(small, *spot, size / (16 if small is boulder() else 10), turn))
            continue
        low.append(placed(_shaded_bush(greens[depth], palette), *spot, size / 10))
        roll = rng.random()
        if roll < 0.2:
            crown = palm_from_above(
                mix(palette.light, palette.mid, 0.3) if depth > 1 else greens[3]
            )
            shade_of_palms.append(
                glow((spot[0] + size * 0.2, spot[1] + size * 0.3), size * 1.4, gloom, 0.55)
            )
            tall.append(placed(crown, *spot, min(size * 1.3, room * 1.15) / 10, turn))
        elif roll < 0.36:
            tall.append(placed(rosette(greens[(depth + 2) % 4]), *spot, size / 11, turn))
        elif roll < 0.47:
            bloom = flower(rng.choice((RESCUE, palette.accent, WHITE)))
            for dx, dy in ((-0.3, -0.2), (0.25, -0.1), (-0.05, 0.3)):
                x, y = spot[0] + dx * size, spot[1] + dy * size
                tall.append(placed(bloom, x, y, reach / 75, turn + dx * 99))
    rng.shuffle(low)
    shadows = [
        glow(spot, reach * 4, palette.dark, 0.85)
        for spot in scatter(frame, reach * 3.4, rng)
        if all(nearest_distance(boxes, spot) > reach * 2.4 + gap for boxes, gap in open_ground)
    ]
    return [*shadows, *sparse_scenery(low, 12), *shade_of_palms, *sparse_scenery(tall, 9)]


@lru_cache(maxsize=16)
def _shaded_bush(colour: Colour, palette: Palette) -> Node:
    return group(glow((1.5, 2.4), 12.5, shade(palette.dark, 0.4), 0.6), modelled(bush(colour)))


def _points_along(river: Sequence[Point]) -> list[Point]:
    return [between(a, b, share) for a, b in pairwise(river) for share in (0.2, 0.5, 0.8)]


def _river(plan: Arrangement, bridge: Cell, frame: Box, rng: Random) -> list[Point]:
    """Route a river that crosses the trail only at the bridge, and ends where it is enclosed."""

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
            arms.append([_jittered(plan.square(cell), rng) for cell in arm])
    upstream, downstream = [*arms, [], []][:2]
    middle = plan.square(bridge).centre
    return [*reversed(upstream), middle, middle, *downstream]


def _jittered(square: Box, rng: Random) -> Point:
    x, y = square.centre
    sway = square.width * 0.17
    return x + rng.uniform(-sway, sway), y + rng.uniform(-sway, sway)
