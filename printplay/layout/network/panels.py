"""Where the panels go: in corners, or in a stack."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from random import Random

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, Size
from printplay.layout.network.model import Plan
from printplay.layout.winding import in_corners

Sizes = Mapping[str, Size]

_GAP = 4.0
_CLEARANCE = 0.4  # round a panel that has grown, in track widths
_GROWTH = 1.08


def room_beside(frame: Box, sizes: Sizes) -> float:
    """The area that the panels leave."""
    return max(0, math.prod(frame.size) - float_sum(math.prod(size) for size in sizes.values()))


def corner_panels(frame: Box, sizes: Sizes, rng: Random) -> dict[str, Box] | None:
    for _ in range(8):  # large panels overlap in some pairs of corners
        boxes = list(in_corners(frame, list(sizes.values()), rng))
        if len(boxes) == len(sizes):
            return dict(zip(sizes, boxes, strict=True))
    return None


def stack_size(sizes: Sizes) -> Size:
    height = float_sum(size.height + _GAP for size in sizes.values()) - _GAP
    return Size(max((size.width for size in sizes.values()), default=0), max(0, height))


def stacked_panels(sizes: Sizes, centre: Point, scale: float = 1) -> dict[str, Box]:
    """The panels one above another, round that centre."""
    panels, top = {}, centre[1] - stack_size(sizes).height * scale / 2
    for name, (width, height) in sizes.items():
        panels[name] = Box(centre[0] - width * scale / 2, top, width * scale, height * scale)
        top += (height + _GAP) * scale
    return panels


def with_grown_panels(plan: Plan, frame: Box, largest: Sizes) -> Plan:
    """Let each panel that is in a corner grow into the ground that the track has left open."""
    panels, clear = dict(plan.panels), plan.width * _CLEARANCE
    lines = [
        line
        for (a, b), via in plan.roads.items()
        for line in pairwise([plan.spots[a].centre, *via, plan.spots[b].centre])
    ]
    for name, box in plan.panels.items():
        is_right, is_low = box.right > frame.right - 1, box.bottom > frame.bottom - 1
        is_in_corner = (is_right or box.x < frame.x + 1) and (is_low or box.y < frame.y + 1)
        width, height = box.size
        while is_in_corner and (width := width * _GROWTH) <= largest[name].width:
            height *= _GROWTH
            x, y = box.x - is_right * (width - box.width), box.y - is_low * (height - box.height)
            grown = Box(x, y, width, height)
            if (
                not frame.inset(-1).contains(grown)
                or any(spot.gap_to_box(grown) < clear for spot in plan.spots)
                or any(grown.gap_to_line(*line) < 2 * clear for line in lines)
                or any(grown.gap_to(other) < _GAP for n, other in panels.items() if n != name)
            ):
                break
            panels[name] = grown
    return replace(plan, panels=panels)
