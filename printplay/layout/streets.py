"""A street map: two banks of a winding river, and an outer ring that crosses it twice."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box, Point, Size
from printplay.layout.curves import Curve, even_steps, length_of, resampled, rounded
from printplay.layout.street_plan import CityBlocks, Corner, Lattice, street_plan, street_segments

# Lengths are in street widths.
RIVER_WIDTH = 1.3  # the river's width
_KERB = 0.17  # the smallest gap beside a street
_QUAY = (
    RIVER_WIDTH / 2 + _KERB + 0.5
)  # from the middle of the river to the middle of a street beside it
_PITCH, _RIVER_PITCH = 1.12, 1.45  # from one space to the next
_JITTER = 0.3  # how far a junction strays from its row and column
_SMOOTHING_PASSES = 6  # rounds a street's corners over about 0.4 widths
_MAX_RIVER_SLOPE = 0.68  # sideways distance for each unit downstream


class StreetMap(NamedTuple):
    """A city's spaces, as indices into `centres`. The first `ring` are the outer ring, in order.

    The two `spans` are the ring's bridges, as (west, east). The first is at the river's source.
    """

    centres: Sequence[Point]
    streets: Sequence[Sequence[int]]
    ring: int
    spans: Sequence[tuple[int, int]]
    river: Sequence[Point]
    panels: Mapping[str, Box]


def street_map(
    area: Box, blocks: CityBlocks, width: float, panels: Mapping[str, Size], rng: Random
) -> StreetMap | None:
    """Lay out a city with streets `width` wide and up to two panels, or return None on failure."""
    frame = area.inset(width * (0.5 + _KERB))
    notches = dict(zip(panels, _notches(blocks, rng), strict=False))
    plan = street_plan(blocks, notches.values(), rng)
    if plan is None:
        return None
    river = _river(frame, blocks, width, rng)
    notch_sizes = {notches[name]: size for name, size in panels.items()}
    corners = _corner_positions(frame, blocks, width, river, notch_sizes, rng)
    spans = [[(quay, row) for quay in blocks.quays] for row in (0, blocks.rows)]
    stops = {c for span in spans for c in span} | {c for c in plan if _is_ring_corner(plan, c)}
    streets = []
    for run in street_segments(plan, stops):
        curve = _street_curve(run, corners, river, blocks, width)
        steps = min(round(length_of(curve) / width / _PITCH), int(length_of(curve) / width))
        centres = even_steps(curve, [1] * max(1, steps))[0]
        streets.append((list(map(rounded, centres)), _is_ring(plan, run)))
    crossings = [[rounded(corners[corner]) for corner in span] for span in spans]
    ring: nx.Graph[Point] = nx.Graph((west, east) for west, east in crossings)
    ring.add_edges_from(step for street, outer in streets if outer for step in pairwise(street))
    loop = [centre for centre, _ in nx.find_cycle(ring, crossings[0][0])]
    order = dict.fromkeys([*loop, *(centre for street, _ in streets for centre in street)])
    index = {centre: number for number, centre in enumerate(order)}
    boxes = {name: _panel(area, cell, corners, blocks, width) for name, cell in notches.items()}
    return StreetMap(
        list(order),
        [[index[centre] for centre in street] for street, _ in streets],
        len(loop),
        [(index[west], index[east]) for west, east in crossings],
        _river_spaces(river, width),
        boxes,
    )


def _is_ring(plan: Lattice, run: Sequence[Corner]) -> bool:
    return bool(plan.edges[run[0], run[1]]["ring"])


def _is_ring_corner(plan: Lattice, corner: Corner) -> bool:
    """Whether the ring turns here. It turns squarely, so that it does not cut into a panel."""
    around = [other for other in plan[corner] if plan.edges[corner, other]["ring"]]
    return len(around) == 2 and all(a != b for a, b in zip(*around, strict=True))


def _notches(blocks: CityBlocks, rng: Random) -> list[Corner]:
    """Choose the two blocks that are left out of the city to hold panels."""
    bottom, right = blocks.rows - 1, blocks.last - 1
    choices = [[(0, 0), (0, bottom)], [(0, 0), (right, bottom)]]
    if blocks.rows > 3:
        choices += [[(0, 0), (0, 1)]] * 2
    return rng.choice(choices)


def _inner_corner(notch: Corner, blocks: CityBlocks) -> Corner:
    column, row = notch
    return column + (column == 0), row + (row < blocks.rows - 1)


def _river(frame: Box, blocks: CityBlocks, width: float, rng: Random) -> Curve:
    """Return the river's centre line: a sum of cosines, so it is straight under the bridges."""
    along = np.linspace(0, 1, 121)
    weights = [rng.uniform(-1, 1) * reach for reach in (0.4, 0.4, 0.3, 0.15)]
    weights[rng.choice((1, 2, 2, 3) if blocks.rows > 3 else (1, 2))] = rng.choice((-1, 1))
    sway = np.cos(np.pi * along[:, None] * np.arange(1, 5)) @ np.array(weights)
    sway *= _MAX_RIVER_SLOPE / np.abs(np.gradient(sway, along * frame.height)).max()
    sway *= min(1, 2.7 * width / np.ptp(sway))
    quay = _QUAY * width
    west = (frame.width - 2 * quay) * (blocks.west + 0.04) / (blocks.west + blocks.east)
    xs = frame.x + west + quay + sway - (sway.max() + sway.min()) / 2
    return np.column_stack([xs, frame.y + along * frame.height])


def _bank(river: Curve, side: int, width: float) -> Curve:
    """Return the centre line of the street along the west (-1) or east (1) bank."""
    tangent = np.gradient(river, axis=0)
    normal = tangent[:, ::-1] * (1, -1) / np.hypot(*tangent.T)[:, None]
    bank: Curve = river + side * normal * _QUAY * width
    bank[[0, -1], 1] = river[[0, -1], 1]
    return bank


def _corner_positions(
    frame: Box,
    blocks: CityBlocks,
    width: float,
    river: Curve,
    notches: Mapping[Corner, Size],
    rng: Random,
) -> dict[Corner, Point]:
    def jitter() -> float:
        return rng.uniform(-1, 1) * _JITTER * width

    corners = {}
    for side, quay, depth, edge in (
        (-1, blocks.quays[0], blocks.west, frame.x),
        (1, blocks.quays[1], blocks.east, frame.right),
    ):
        bank, leans = _bank(river, side, width), [jitter() for _ in range(depth + 1)]
        for row in range(blocks.rows + 1):
            is_inner = 0 < row < blocks.rows
            y, tilt = frame.y + frame.height * row / blocks.rows + jitter() * is_inner, jitter()
            start_x, start_y = bank[np.abs(river[:, 1] - y).argmin()].tolist()
            for step in range(depth + 1):
                out = step / depth
                # Streets near the river follow its bends, and those further out less and less.
                x = edge + (bank[:, 0].mean() - edge) * (1 - out)
                x += (start_x - bank[:, 0].mean()) * (1 - out) ** 1.5
                x += (leans[step] + jitter() * 0.7) * (0 < step < depth)
                down = (start_y - y) * (1 - out) ** 2 + (tilt + jitter()) * out * is_inner
                corners[quay + side * step, row] = float(x), y + down
    for notch, size in notches.items():
        _make_room(corners, notch, size, frame, blocks)
    return corners


def _make_room(
    corners: dict[Corner, Point], notch: Corner, size: Size, frame: Box, blocks: CityBlocks
) -> None:
    """Square off the streets around a notch, and make it as wide as its panel."""
    column, row = notch
    inner_column, inner_row = _inner_corner(notch, blocks)
    x = frame.x + size.width if column == 0 else frame.right - size.width
    for end in (row, row + 1):
        corners[inner_column, end] = x + (2 if column == 0 else -2), corners[inner_column, end][1]
    y = corners[inner_column, inner_row][1]
    for end in (column, column + 1):
        corners[end, inner_row] = corners[end, inner_row][0], y


def _panel(
    area: Box, notch: Corner, corners: Mapping[Corner, Point], blocks: CityBlocks, width: float
) -> Box:
    """Return the open ground in a notch, less a margin."""
    column, row = notch
    x, y = corners[_inner_corner(notch, blocks)]
    street, edge = width * (0.5 + _KERB), area.inset(1)
    left, right = (edge.x, x - street) if column == 0 else (x + street, edge.right)
    if row == blocks.rows - 1:
        top, bottom = y + street, edge.bottom
    else:  # under another panel, or at the top
        top, bottom = corners[1, row][1] - street + 2 if row else edge.y, y - street
    return Box(*(round(side, 1) for side in (left, top, right - left, bottom - top)))


def _street_curve(
    run: Sequence[Corner],
    corners: Mapping[Corner, Point],
    river: Curve,
    blocks: CityBlocks,
    width: float,
) -> Curve:
    points = [corners[run[0]]]
    for a, b in pairwise(run):
        if a[0] == b[0] and a[0] in blocks.quays:
            bank = _bank(river, 1 if a[0] > blocks.west else -1, width)
            low, high = sorted((corners[a][1], corners[b][1]))
            points += bank[(low < bank[:, 1]) & (bank[:, 1] < high)][:: b[1] - a[1]].tolist()
        points.append(corners[b])
    line = np.array(points)
    curve = resampled(line, max(3, math.ceil(length_of(line) / width * 4)))
    for _ in range(_SMOOTHING_PASSES):
        curve[1:-1] += (curve[:-2] - 2 * curve[1:-1] + curve[2:]) / 4
    return curve


def _river_spaces(river: Curve, width: float) -> list[Point]:
    """Return the centres of the river's spaces, between the two bridges."""
    clear = width * (0.5 + _KERB + _RIVER_PITCH / 2)
    open_water = river[(river[0, 1] + clear <= river[:, 1]) & (river[:, 1] <= river[-1, 1] - clear)]
    steps = int(length_of(open_water) / width / _RIVER_PITCH)
    return list(map(rounded, even_steps(open_water, [1] * steps)[0]))
