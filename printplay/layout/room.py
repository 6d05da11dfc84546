"""Finding the open ground on a board: for panels first, and then for scenery."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import SQUARE, Spot
from printplay.layout.curves import Curve, gaps_between, offsets_from

_BATCH = 200  # spaces that are measured at once, which bounds the memory


def open_spots(frame: Box, boxes: Iterable[Box], spacing: float) -> Curve:
    """A lattice of points over the frame, but for those in a box."""
    axes = []
    for start, side in ((frame.x, frame.width), (frame.y, frame.height)):
        count = max(1, round(side / spacing))
        axes.append(start + (np.arange(count) + 0.5) * side / count)
    points: Curve = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
    for box in boxes:
        points = points[offsets_from(box, points).any(axis=1)]
    return points


def to_edge(points: Curve, frame: Box) -> Curve:
    gaps: Curve = np.minimum(points - frame[:2], (frame.right, frame.bottom) - points).min(axis=1)
    return gaps


def roomiest_box(
    size: Size, frame: Box, spots: Sequence[Spot], boxes: Sequence[Box]
) -> tuple[Box, float]:
    """The place in the frame where a box is furthest from all else, and how far that is."""
    half = np.array(size) / 2
    centres = open_spots(frame.inset(*half), [], frame.height / 70)
    clear = np.full(len(centres), np.inf)
    shapes = [
        (s.bounds, 0.0) if s.shape == SQUARE else (Box(*s.centre, 0, 0), s.size / 2) for s in spots
    ]
    for box, radius in [*shapes, *((box, 0) for box in boxes)]:
        clear = np.minimum(clear, np.hypot(*offsets_from(box.inset(*-half), centres).T) - radius)
    best = int(clear.argmax())
    return Box.around(tuple(centres[best].tolist()), *size), float(clear[best])


def clearings(
    frame: Box, spots: Sequence[Spot], boxes: Sequence[Box], least: float
) -> Iterator[tuple[Point, float]]:
    """Circles of open ground that do not meet, as a centre and a radius, the largest first."""
    points = open_spots(frame, boxes, frame.height / 90)
    clear = to_edge(points, frame)
    for first in range(0, len(spots), _BATCH):
        batch = spots[first : first + _BATCH]
        gaps = gaps_between(points, np.array([spot.centre for spot in batch]))
        # The extra tenth is for the borders that artwork gives to spaces.
        clear = np.minimum(clear, (gaps - [spot.size * 0.6 for spot in batch]).min(axis=1))
        if (is_open := clear >= least).any():  # the rest can never be chosen
            points, clear = points[is_open], clear[is_open]
    for box in [*boxes, *(spot.bounds for spot in spots if spot.shape == SQUARE)]:
        clear = np.minimum(clear, np.hypot(*offsets_from(box, points).T))
    while (radius := float(clear.max())) >= least:
        centre = points[clear.argmax()]
        yield tuple(centre.tolist()), radius
        clear = np.minimum(clear, np.hypot(*(points - centre).T) - radius)
