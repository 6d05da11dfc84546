"""Finds the open ground on a board, for panels and for scenery."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import SQUARE, Spot
from printplay.layout.curves import Curve, distance_matrix, distances_from, offsets_from

_SEAM_GAP = 1.5
_BATCH = 16  # spaces that are measured at once; each batch leaves fewer points for the next


def _lattice(frame: Box, spacing: float) -> list[Curve]:
    """Return the x of each column and the y of each row."""
    axes = []
    for start, side in ((frame.x, frame.width), (frame.y, frame.height)):
        count = max(1, round(side / spacing))
        axes.append(start + (np.arange(count) + 0.5) * side / count)
    return axes


def open_points(frame: Box, boxes: Iterable[Box], spacing: float) -> Curve:
    """Return a lattice of points over the frame, leaving out those inside any of the boxes."""
    points: Curve = np.stack(np.meshgrid(*_lattice(frame, spacing)), axis=-1).reshape(-1, 2)
    for box in boxes:
        points = points[offsets_from(box, points).any(axis=1)]
    return points


def distance_to_edge(points: Curve, frame: Box) -> Curve:
    gaps: Curve = np.minimum(points - frame[:2], (frame.right, frame.bottom) - points).min(axis=1)
    return gaps


def roomiest_box(
    size: Size, frame: Box, spots: Sequence[Spot], boxes: Sequence[Box], seams: Sequence[Box] = ()
) -> tuple[Box, float]:
    """Place a box as far as possible from the spots and boxes. Return it and that distance.

    It may lie close to `seams`, but the distance is 0 if it has to lie across one.
    """
    half = size.width / 2, size.height / 2
    xs, ys = _lattice(frame.inset(*half), frame.height / 70)
    shapes = [
        *((*s.bounds, 0) if s.shape == SQUARE else (*s.centre, 0, 0, s.size / 2) for s in spots),
        *((*box, 0) for box in boxes),
    ]
    x, y, width, height, radii = np.array(shapes).T[:, :, None]
    # A distance across depends only on the column, and a distance down only on the row.
    across = np.maximum(abs(xs - x - width / 2) - width / 2 - half[0], 0) ** 2
    down = np.maximum(abs(ys - y - height / 2) - height / 2 - half[1], 0) ** 2
    squares: dict[float, Curve] = {}  # the least for each radius, so that few roots are taken
    for dx, dy, radius in zip(across, down[:, :, None], radii.ravel().tolist(), strict=True):
        square = dy + dx
        np.minimum(squares.setdefault(radius, square), square, out=squares[radius])
    gap = np.min([np.sqrt(square) - radius for radius, square in squares.items()], axis=0)
    for seam in seams:
        left, top, *_ = reach = seam.inset(-half[0] - _SEAM_GAP, -half[1] - _SEAM_GAP)
        gap[np.ix_((top < ys) & (ys < reach.bottom), (left < xs) & (xs < reach.right))] = 0
    row, column = divmod(int(gap.argmax()), len(xs))
    return Box.around((float(xs[column]), float(ys[row])), *size), float(gap[row, column])


def clearings(
    frame: Box, spots: Sequence[Spot], boxes: Sequence[Box], least: float
) -> Iterator[tuple[Point, float]]:
    """Yield non-overlapping circles of open ground as (centre, radius), largest first."""
    points = open_points(frame, boxes, frame.height / 90)
    gap = distance_to_edge(points, frame)
    for first in range(0, len(spots), _BATCH):
        batch = spots[first : first + _BATCH]
        gaps = distance_matrix(points, np.array([spot.centre for spot in batch]))
        # 0.6 instead of 0.5 allows for the border that artwork draws around a space.
        gap = np.minimum(gap, (gaps - [spot.size * 0.6 for spot in batch]).min(axis=1))
        if (is_open := gap >= least).any():  # the rest can never be chosen
            points, gap = points[is_open], gap[is_open]
    for box in [*boxes, *(spot.bounds for spot in spots if spot.shape == SQUARE)]:
        gap = np.minimum(gap, distances_from(box, points))
    while (radius := float(gap.max())) >= least:
        centre = points[gap.argmax()]
        yield tuple(centre.tolist()), radius
        gap = np.minimum(gap, np.hypot(*(points - centre).T) - radius)
