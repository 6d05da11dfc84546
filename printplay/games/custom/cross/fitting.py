"""Scales a cross to a board, and puts the title and the legend beside it."""

import math
from collections.abc import Mapping

from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.custom.cross.arms import DISC, Cross

_EDGE, _GUTTER = 3.0, 4.0  # in mm
_RIM = 0.14  # in steps
_LARGEST_PANELS = 1.6


def fitted(cross: Cross, least: Mapping[str, Size], size: Size) -> tuple[Cross, Surface] | None:
    """The cross as large as it can be, with the panels beside it or below it."""
    frame = printed_area(size).inset(_EDGE)
    boxes = [spot.bounds.inset(-_RIM) for spot in cross.spots.values()]
    whole = Box.of_points([p for b in boxes for p in ((b.x, b.y), (b.right, b.bottom))])
    widths, heights = zip(*least.values(), strict=True)
    gutters, options = _GUTTER * (len(least) - 1), []
    if sum(heights) + gutters <= frame.height:
        step = min((frame.width - max(widths) - _GUTTER) / whole.width, frame.height / whole.height)
        options.append((step, True))
    if sum(widths) + gutters <= frame.width:
        room = frame.height - max(heights) - _GUTTER
        options.append((min(frame.width / whole.width, room / whole.height), False))
    step, is_beside = max(options, default=(0, True))
    if step * DISC < ROOM_FOR_A_PAWN:
        return None
    width, height = whole.width * step, whole.height * step
    if is_beside:
        panels = _beside(frame, frame.width - width - _GUTTER, least)
        ground = frame._replace(width=panels["title"].x - _GUTTER - frame.x)
    else:
        panels = _below(frame, frame.height - height - _GUTTER, least)
        ground = frame._replace(height=panels["title"].y - _GUTTER - frame.y)

    def moved(point: Point) -> Point:
        x, y = (
            to + (at - of) * step
            for to, at, of in zip(ground.centre, point, whole.centre, strict=True)
        )
        return round(x, 1), round(y, 1)

    spots = {
        n: Spot(moved(s.centre), _floored(s.size * step), CIRCLE) for n, s in cross.spots.items()
    }
    bends = {yard: moved(point) for yard, point in cross.bends.items()}
    panels = {name: Box(*(round(n, 1) for n in box)) for name, box in panels.items()}
    return Cross(spots, bends), Surface(size, _floored(DISC * step), panels)


def _beside(frame: Box, room: float, least: Mapping[str, Size]) -> dict[str, Box]:
    """The title in the top right corner, and the legend in the bottom right."""
    widest, tall = max(s.width for s in least.values()), sum(s.height for s in least.values())
    most = (frame.height - _GUTTER) / tall
    width = widest * max(1, min(room / widest, most, _LARGEST_PANELS * frame.height / 260))
    spare = frame.height - _GUTTER - tall * width / widest
    panels = {}
    for name, size in least.items():
        height = size.height * width / widest
        height += max(0, min(spare / 2, height * (0.6 if name == "title" else 0.25)))
        y = frame.y if name == "title" else frame.bottom - height
        panels[name] = Box(frame.right - width, y, width, height)
    return panels


def _below(frame: Box, room: float, least: Mapping[str, Size]) -> dict[str, Box]:
    """The title in the bottom left corner, and the legend in the bottom right."""
    tallest, wide = max(s.height for s in least.values()), sum(s.width for s in least.values())
    scale = max(1, min(room / tallest, (frame.width - _GUTTER) / wide, _LARGEST_PANELS))
    panels = {}
    for name, size in least.items():
        x = frame.x if name == "title" else frame.right - size.width * scale
        panels[name] = Box(x, frame.bottom - tallest * scale, size.width * scale, tallest * scale)
    return panels


def _floored(length: float) -> float:
    return math.floor(length * 10 + 1e-6) / 10
