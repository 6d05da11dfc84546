"""Keeping upright words inside a space that slants or bends."""

import math
from collections.abc import Sequence
from itertools import pairwise

from printplay.core.units import MM_PER_POINT
from printplay.draw.geometry import Box, Point
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Node, Text, placed
from printplay.draw.text.typesetting import SMALLEST_POINTS

_LEAST_SCALE = 0.75
_STEPS = 3


def kept_inside(words: Group, edge: Outline, margin: float, leeway: float = 0) -> Group:
    """Move or shrink a label until it lies `margin` inside the outline.

    Moving is preferred: any distance sideways, and up to `leeway` down (up, if it is negative).
    """
    probe = HitTester()
    box, (corners,) = probe.bounds(words), probe.contours(edge)
    if not box.width:
        return words
    least = min(1, max(_LEAST_SCALE, SMALLEST_POINTS * MM_PER_POINT / smallest_type(words)))
    (x, y), places = box.centre, []
    for drop in (leeway * step / _STEPS for step in range(_STEPS + 1)):
        left, right = free_span(corners, box._replace(y=box.y + drop).inset(0, -margin))
        if (scale := min(1, (right - left - 2 * margin) / box.width)) > 0:
            reach = min(box.width * max(scale, least) / 2 + margin, (right - left) / 2)
            places.append((scale, min(max(x, left + reach), right - reach) - x, drop))
    scale, slide, drop = min(
        places, key=lambda place: (-place[0], math.hypot(*place[1:])), default=(1, 0, leeway)
    )
    scale = max(scale, least)
    return placed(words, x + slide - x * scale, y + drop - y * scale, scale)


def smallest_type(node: Node) -> float:
    """The size of its smallest letters, in mm; infinite if it has none."""
    if isinstance(node, Group):
        return min(map(smallest_type, node.children), default=math.inf) * node.matrix.scale
    return node.size if isinstance(node, Text) else math.inf


def free_span(corners: Sequence[Point], band: Box) -> tuple[float, float]:
    """The x of the polygon's nearest sides to the left and right of the band's centre."""
    middle, left, right = band.centre[0], -math.inf, math.inf
    for start, end in pairwise([corners[-1], *corners]):
        (x0, y0), (x1, y1) = (start, end) if start[1] <= end[1] else (end, start)
        if y1 < band.y or y0 > band.bottom:
            continue
        slope = (x1 - x0) / (y1 - y0) if y1 > y0 else 0
        ends = x0 + slope * max(0, band.y - y0), x1 - slope * max(0, y1 - band.bottom)
        if min(ends) < middle:
            left = max(left, min(middle, max(ends)))
        if max(ends) > middle:
            right = min(right, max(middle, min(ends)))
    return left, right
