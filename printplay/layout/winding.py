"""A winding track of even spaces that fills a board and leaves room for its panels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.layout.curves import (
    Curve,
    distance_matrix,
    distances_from,
    even_steps,
    resampled,
    rounded,
    sharpest_turn,
)
from printplay.layout.grid import Cell
from printplay.layout.relax import relax_curve
from printplay.layout.room import distance_to_edge, open_points
from printplay.layout.routes import ROUTE_STYLES

_END_SCALE = 1.8  # start and finish hold every pawn, so they are this many spaces across

_MAX_ATTEMPTS = 80
_LONG_TRACK = 210  # in spaces; a longer track gets fewer attempts, since each costs more
_LANE = 1.55  # the distance between parallel stretches of track, in spaces
_MARGIN = 0.2  # the smallest gap beside the track, in spaces
_MAX_SPACE_LENGTH = 1.15  # in track widths
_MAX_TURN_DEGREES = 78
_MAX_EMPTY_RADIUS = 0.85  # of a patch with no track or panel, in lanes


class Winding(NamedTuple):
    """A laid-out track: its spaces in order, their width, and the box of each panel."""

    spots: Sequence[Spot]
    width: float
    panels: Mapping[str, Box]


def _estimated_width(frame: Box, spaces: int, panels: Mapping[str, Size]) -> float:
    """Estimate the width of a space from the area that the panels leave."""
    room = frame.width * frame.height - float_sum(math.prod(size) for size in panels.values())
    return math.sqrt(max(0, room) / ((spaces + 2) * _LANE * 1.24))


def winding_track(
    frame: Box, spaces: int, family: str, panels: Mapping[str, Size], least: float, rng: Random
) -> Winding | None:
    """Lay out a track with spaces at least `least` across, or return None if none fits.

    `family` names the style of route. Each of up to four `panels` gets a corner of the frame.
    """
    estimate = _estimated_width(frame, spaces, panels)
    if estimate < least:
        return None
    attempts = math.ceil(_MAX_ATTEMPTS * min(1, _LONG_TRACK / spaces) ** 3)
    for attempt in range(attempts):
        track = _try_track(frame, spaces, family, panels, estimate, rng, attempt < attempts // 4)
        if track and track.width >= least:
            return track
    return None


def _try_track(
    frame: Box,
    spaces: int,
    family: str,
    sizes: Mapping[str, Size],
    estimate: float,
    rng: Random,
    with_clearing: bool,
) -> Winding | None:
    lane = estimate * _LANE * rng.uniform(0.88, 1.12)
    columns, rows = (max(1, round(side / lane)) for side in frame.size)
    across, down = frame.width / columns, frame.height / rows
    lane = math.sqrt(across * down)

    def centre(cell: Cell) -> Point:
        return frame.x + (cell[0] + 0.5) * across, frame.y + (cell[1] + 0.5) * down

    for _ in range(12):  # some placements of the panels leave no route, and retrying is cheap
        panels = dict(zip(sizes, in_corners(frame, list(sizes.values()), rng), strict=False))
        boxes = list(panels.values())
        if with_clearing:
            boxes.append(_clearing(frame, min(lane, frame.height / 5), rng))
        free = {
            (x, y)
            for x, y in product(range(columns), range(rows))
            if all(box.distance_to(centre((x, y))) > lane * 0.17 for box in boxes)
        }
        if (
            len(panels) == len(sizes)
            and len(free) > 3
            and (route := ROUTE_STYLES[family](free, rng))
        ):
            break
    else:
        return None
    curve = _waved(resampled(np.array(list(map(centre, route))), 4 * len(route)), lane, rng)
    lane, length = estimate * _LANE, estimate * spaces * 1.05
    curve = relax_curve(curve, frame, boxes, length, lane, 1 + (_END_SCALE - 1) / _LANE)
    end_stride = (_END_SCALE + 1) / 2
    centres, pitch = even_steps(curve, [end_stride, *[1] * (spaces - 3), end_stride])
    width = math.floor(2 * min(pitch - 0.3, _max_width(np.array(centres), frame, boxes))) / 2
    last_stride_error = math.dist(*centres[-2:]) - end_stride * pitch
    if (
        pitch > width * _MAX_SPACE_LENGTH
        or not -0.1 < last_stride_error < 0.01 * pitch
        or sharpest_turn(centres) > _MAX_TURN_DEGREES
        or _largest_empty_radius(curve, frame, boxes) > lane * _MAX_EMPTY_RADIUS
    ):
        return None
    first, *between, last = map(rounded, centres)
    start, end = (Spot(point, round(width * _END_SCALE, 1), CIRCLE) for point in (first, last))
    return Winding([start, *(Spot(point, width) for point in between), end], width, panels)


def in_corners(frame: Box, sizes: Sequence[Size], rng: Random) -> Iterator[Box]:
    """Put each panel in a corner, the first (the title) at the top. Skip any that do not fit."""
    corners: list[tuple[int, ...]] = [(rng.randrange(2), 0)]
    corners += rng.sample([c for c in product((0, 1), repeat=2) if c not in corners], 3)
    taken: list[Box] = []
    for (right, low), (width, height) in zip(corners, sizes, strict=False):
        x, y = frame.x + right * (frame.width - width), frame.y + low * (frame.height - height)
        box = Box(*rounded((x, y)), width, height)
        if width <= frame.width and height <= frame.height and not any(map(box.overlaps, taken)):
            taken.append(box)
            yield box


def _clearing(frame: Box, lane: float, rng: Random) -> Box:
    """Reserve a random patch at the edge for scenery, which varies the track's overall shape."""
    width, height = (lane * rng.uniform(0.6, 1.3) for _ in range(2))
    across, down = rng.sample((rng.random(), rng.randrange(2)), 2)
    x, y = frame.x + across * (frame.width - width), frame.y + down * (frame.height - height)
    return Box(x, y, width, height)


def _waved(curve: Curve, lane: float, rng: Random) -> Curve:
    """Displace the whole curve by sine waves, so that parallel stretches bend together."""
    shifts = [
        np.sin(curve[:, 1 - axis] / (lane * rng.uniform(0.6, 1.1)) + rng.uniform(0, math.tau))
        for axis in (0, 1)
    ]
    waved: Curve = curve + np.column_stack(shifts) * lane * 0.22
    return waved


def _max_width(centres: Curve, frame: Box, panels: Sequence[Box]) -> float:
    """The largest space width at which every space keeps its margin."""
    radii = np.full(len(centres), 0.5)
    radii[[0, -1]] = _END_SCALE / 2
    first, second = np.triu_indices(len(centres), 2)
    apart = np.hypot(*(centres[first] - centres[second]).T)
    limits = [
        apart / (radii[first] + radii[second] + _MARGIN),
        distance_to_edge(centres, frame) / radii,
    ]
    limits += [distances_from(box, centres) / (radii + _MARGIN / 3) for box in panels]
    return float(min(limit.min() for limit in limits))


def _largest_empty_radius(curve: Curve, frame: Box, panels: Sequence[Box]) -> float:
    """The radius of the largest circle that holds no track or panel."""
    points = open_points(frame, panels, frame.height / 24)
    clear = [distance_matrix(points, curve).min(axis=1), distance_to_edge(points, frame)]
    clear += [distances_from(box, points) for box in panels]
    return float(np.min(clear, axis=0).max())
