"""A winding track of even spaces that fills a board and leaves room for its panels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np

from printplay.core.floats import added
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.layout.curves import (
    Curve,
    even_steps,
    gaps_between,
    offsets_from,
    resampled,
    rounded,
    sharpest_turn,
)
from printplay.layout.grid import Cell
from printplay.layout.relax import relaxed
from printplay.layout.room import open_spots, to_edge
from printplay.layout.routes import FAMILIES

_END_SCALE = 1.8  # the two ends hold every piece, so they are this many spaces across

_DRAFTS = 80
_LONG = 210  # spaces; a longer track gets fewer drafts, since each costs more
_LANE = 1.55  # from one run of track to the next, in spaces
_VERGE = 0.2  # the least room beside the track, in spaces
_LONGEST_SPACE = 1.15  # in widths
_SHARPEST_TURN = 78
_LARGEST_BARE_PATCH = 0.85  # its radius, in lanes


@dataclass(frozen=True)
class Winding:
    spots: Sequence[Spot]
    width: float
    panels: Mapping[str, Box]


def _likely_width(frame: Box, spaces: int, panels: Mapping[str, Size]) -> float:
    """About how wide the spaces will come out."""
    room = frame.width * frame.height - added(math.prod(size) for size in panels.values())
    return math.sqrt(max(0, room) / ((spaces + 2) * _LANE * 1.24))


def wind(
    frame: Box, spaces: int, family: str, panels: Mapping[str, Size], least: float, rng: Random
) -> Winding | None:
    """A track whose spaces are at least `least` across, or None if there is no room for one.

    Each of up to four `panels` gets a corner of the frame.
    """
    likely = _likely_width(frame, spaces, panels)
    if likely < least:
        return None
    drafts = math.ceil(_DRAFTS * min(1, _LONG / spaces) ** 3)
    for attempt in range(drafts):
        draft = _draft(frame, spaces, family, panels, likely, rng, attempt < drafts // 4)
        if draft and draft.width >= least:
            return draft
    return None


def _draft(
    frame: Box,
    spaces: int,
    family: str,
    sizes: Mapping[str, Size],
    likely: float,
    rng: Random,
    with_clearing: bool,
) -> Winding | None:
    lane = likely * _LANE * rng.uniform(0.88, 1.12)
    columns, rows = (max(1, round(side / lane)) for side in frame.size)
    across, down = frame.width / columns, frame.height / rows
    lane = math.sqrt(across * down)

    def centre(cell: Cell) -> Point:
        return frame.x + (cell[0] + 0.5) * across, frame.y + (cell[1] + 0.5) * down

    for _ in range(12):  # routes are cheap, and some placings of the panels leave none
        panels = dict(zip(sizes, _in_corners(frame, list(sizes.values()), rng), strict=False))
        boxes = list(panels.values())
        if with_clearing:
            boxes.append(_clearing(frame, min(lane, frame.height / 5), rng))
        free = {
            (x, y)
            for x, y in product(range(columns), range(rows))
            if all(box.distance_to(centre((x, y))) > lane * 0.17 for box in boxes)
        }
        if len(panels) == len(sizes) and len(free) > 3 and (route := FAMILIES[family](free, rng)):
            break
    else:
        return None
    curve = _waved(resampled(np.array(list(map(centre, route))), 4 * len(route)), lane, rng)
    lane, length = likely * _LANE, likely * spaces * 1.05
    curve = relaxed(curve, frame, boxes, length, lane, 1 + (_END_SCALE - 1) / _LANE)
    end_stride = (_END_SCALE + 1) / 2
    centres, pitch = even_steps(curve, [end_stride, *[1] * (spaces - 3), end_stride])
    width = math.floor(2 * min(pitch - 0.3, _widest(np.array(centres), frame, boxes))) / 2
    if (
        pitch > width * _LONGEST_SPACE
        or not -0.1 < math.dist(*centres[-2:]) - end_stride * pitch < 0.01 * pitch
        or sharpest_turn(centres) > _SHARPEST_TURN
        or _barest(curve, frame, boxes) > lane * _LARGEST_BARE_PATCH
    ):
        return None
    first, *between, last = map(rounded, centres)
    start, end = (Spot(point, round(width * _END_SCALE, 1), CIRCLE) for point in (first, last))
    return Winding([start, *(Spot(point, width) for point in between), end], width, panels)


def _in_corners(frame: Box, sizes: Sequence[Size], rng: Random) -> Iterator[Box]:
    """The first panel, a title, goes at the top. Panels that find no room are left out."""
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
    """A patch at the edge that is left for scenery. It gives each board its own outline."""
    width, height = (lane * rng.uniform(0.6, 1.3) for _ in range(2))
    across, down = rng.sample((rng.random(), rng.randrange(2)), 2)
    x, y = frame.x + across * (frame.width - width), frame.y + down * (frame.height - height)
    return Box(x, y, width, height)


def _waved(curve: Curve, lane: float, rng: Random) -> Curve:
    """The whole curve rippled, so that straight runs sway together."""
    shifts = [
        np.sin(curve[:, 1 - axis] / (lane * rng.uniform(0.6, 1.1)) + rng.uniform(0, math.tau))
        for axis in (0, 1)
    ]
    waved: Curve = curve + np.column_stack(shifts) * lane * 0.22
    return waved


def _widest(centres: Curve, frame: Box, panels: Sequence[Box]) -> float:
    """The width at which some space would lose its verge."""
    radii = np.full(len(centres), 0.5)
    radii[[0, -1]] = _END_SCALE / 2
    first, second = np.triu_indices(len(centres), 2)
    apart = np.hypot(*(centres[first] - centres[second]).T)
    return float(
        min(
            (apart / (radii[first] + radii[second] + _VERGE)).min(),
            (to_edge(centres, frame) / radii).min(),
            *((np.hypot(*offsets_from(b, centres).T) / (radii + _VERGE / 3)).min() for b in panels),
        )
    )


def _barest(curve: Curve, frame: Box, panels: Sequence[Box]) -> float:
    """The radius of the largest patch with nothing in it."""
    spots = open_spots(frame, panels, frame.height / 24)
    clear = [gaps_between(spots, curve).min(axis=1), to_edge(spots, frame)]
    clear += [np.hypot(*offsets_from(box, spots).T) for box in panels]
    return float(np.min(clear, axis=0).max())
