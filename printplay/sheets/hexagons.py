"""What a sheet of hexagons needs of its own: guides for slanting cuts, and limits to a bleed."""

import math
from collections.abc import Iterator, Sequence

from printplay.draw.geometry import Box, Point, polar
from printplay.draw.outline import Outline, polygon
from printplay.draw.piece_shapes import FLATS_PER_CORNERS, hexagon_corners

_SAME_CUT = 0.05  # mm between two edges that lie on one line
_SHORTEST_GUIDE = 1.5


def cut_guides(
    slots: Sequence[Box], frame: Box, clearance: float
) -> tuple[list[tuple[Point, Point]], bool]:
    """Continue each cut both ways to the frame. Also return whether all the guides have room."""
    guides, all_fit = [], True
    for first, last in _cuts(slots):
        length = math.dist(first, last)
        for end, other in ((first, last), (last, first)):
            way = (end[0] - other[0]) / length, (end[1] - other[1]) / length
            room = _distance_out(frame, end, way)
            if room < _SHORTEST_GUIDE:
                all_fit = False
                continue
            start = min(clearance, room - _SHORTEST_GUIDE)
            near, far = ((end[0] + way[0] * d, end[1] + way[1] * d) for d in (start, room))
            guides.append((near, far))
    return guides, all_fit


def bleed_limit(slot: Box, slots: Sequence[Box], gap: float) -> Outline:
    """How far a hexagon's bleed may go: towards a neighbour, just halfway."""
    half = max(slot.size) * (1 + gap / min(slot.size)) / 2
    angles = [60 * side + 30 * (slot.height > slot.width) for side in range(6)]
    reach = [
        half if any(math.dist(other.centre, there) < 1 for other in slots) else 2 * half
        for there in (polar(2 * half, angle, slot.centre) for angle in angles)
    ]
    corners = []
    for side, angle in enumerate(angles):  # where this side's limit meets the next one's
        along = (reach[(side + 1) % 6] - reach[side] / 2) / FLATS_PER_CORNERS
        corners.append(polar(along, angle + 90, polar(reach[side], angle, slot.centre)))
    return polygon(*corners)


def _cuts(slots: Sequence[Box]) -> Iterator[tuple[Point, Point]]:
    """The ends of each straight cut, which takes in all the edges that lie on its line."""
    hexagons = [hexagon_corners(slot) for slot in slots]
    for side in range(3):
        (ax, ay), (bx, by) = hexagons[0][side : side + 2]
        angle = 30 * round(math.degrees(math.atan2(by - ay, bx - ax)) / 30)
        dx, dy = polar(1, angle)
        ends = (each[n % 6] for each in hexagons for n in (side, side + 1, side + 3, side + 4))
        lines: list[list[tuple[float, Point]]] = []
        previous = -math.inf
        for offset, (x, y) in sorted((y * dx - x * dy, (x, y)) for x, y in ends):
            if offset - previous > _SAME_CUT:
                lines.append([])
            lines[-1].append((x * dx + y * dy, (x, y)))
            previous = offset
        yield from ((min(line)[1], max(line)[1]) for line in lines)


def _distance_out(frame: Box, start: Point, way: Point) -> float:
    spans = (frame.x, frame.right), (frame.y, frame.bottom)
    return min(
        (span[step > 0] - at) / step
        for at, step, span in zip(start, way, spans, strict=True)
        if abs(step) > 0.01
    )
