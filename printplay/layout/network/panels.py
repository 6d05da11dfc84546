"""Where the panels go: in corners or in a stack, and off the seams between sheets."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, Size, between
from printplay.draw.spots import Spot
from printplay.layout.network.model import Plan
from printplay.layout.room import roomiest_box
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
                or any(grown.is_near_line(*line, 2 * clear) for line in lines)
                or any(grown.gap_to(other) < _GAP for n, other in panels.items() if n != name)
            ):
                break
            panels[name] = grown
    return replace(plan, panels=panels)


def in_open_ground(plan: Plan, frame: Box, sizes: Sizes) -> Plan | None:
    """Give panels to a plan that has none, wherever there is most room: stacked, or else apart."""
    stacked = replace(plan, panels=stacked_panels(sizes, frame.centre))
    if together := moved_off(stacked, list(sizes), frame, (), sizes):
        return together
    for name, box in stacked.panels.items():
        placed = moved_off(
            replace(plan, panels={**plan.panels, name: box}), [name], frame, (), sizes
        )
        if not placed:
            return None
        plan = placed
    return plan


def moved_off(
    plan: Plan, names: Sequence[str], frame: Box, seams: Sequence[Box], least: Sizes
) -> Plan | None:
    """Move those panels as one to open ground that no seam crosses, shrinking them if need be."""
    boxes = {name: plan.panels[name] for name in names}
    whole = Box.of_points(p for box in boxes.values() for p in (box[:2], (box.right, box.bottom)))
    others = [box for name, box in plan.panels.items() if name not in boxes]
    taken = list(plan.spots)
    for (a, b), via in plan.roads.items():
        for start, end in pairwise([plan.spots[a].centre, *via, plan.spots[b].centre]):
            steps = math.ceil(2 * math.dist(start, end) / plan.width)
            taken += [Spot(between(start, end, n / steps), plan.width) for n in range(steps)]
    smallest = min(1, max(least[name].width / box.width for name, box in boxes.items()))
    for scale in dict.fromkeys(max(smallest, share) for share in (1, 0.85, 0.7, 0.55, 0)):
        size = Size(whole.width * scale, whole.height * scale)
        place, clear = roomiest_box(size, frame, taken, others, seams)
        if clear > plan.width * _CLEARANCE:
            for name, box in boxes.items():
                x, y = place.x + (box.x - whole.x) * scale, place.y + (box.y - whole.y) * scale
                sides = (math.ceil(round(side * scale * 10, 6)) / 10 for side in box.size)
                boxes[name] = Box(round(x, 1), round(y, 1), *sides)
            return replace(plan, panels={**plan.panels, **boxes})
    return None
