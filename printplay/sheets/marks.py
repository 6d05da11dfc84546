"""Cutting lines and crop marks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printplay.draw.colour import BLACK, CUT_LINE, WHITE
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, Segment, ellipse, joined, line, rectangle
from printplay.draw.shapes import Group, Shape, Stroke, group
from printplay.sheets.finish import CutSettings

CUT = Stroke(CUT_LINE, 0.15)

_MARK = Stroke(BLACK, 0.15, butt=True)
_HALO = Stroke(WHITE, 0.5, butt=True)  # a mark may lie on a dark bleed
_CLEARANCE, _LENGTH = 0.8, 2.0


def cut_outline(slot: Box, finish: CutSettings, is_round: bool) -> Outline:
    if is_round:
        return ellipse(slot.centre, *slot.size)
    return rectangle(slot, min(finish.corners, min(slot.size) / 2))


@lru_cache(maxsize=8)
def cutting_marks(slots: tuple[Box, ...], area: Box, finish: CutSettings, is_round: bool) -> Group:
    """Draw a grid's marks. They are cached, so that a PDF stores a long deck's marks once."""
    outlines = [cut_outline(slot, finish, is_round) for slot in slots]
    lines = Shape(joined(outlines), stroke=CUT)
    if finish.marks == "none":
        return group()
    if finish.marks == "lines" or is_round:
        return group(lines)
    marks, all_fit = _crop_marks(slots, area, finish.bleed)
    strokes = joined(line(*mark) for mark in marks)
    crops = [Shape(strokes, stroke=stroke) for stroke in (_HALO, _MARK)[not finish.bleed :]]
    if finish.marks == "both" or not all_fit:
        return group(lines, *crops)
    if finish.corners:  # which crop marks cannot show
        return group(Shape(joined(map(_corners_of, outlines)), stroke=CUT), *crops)
    return group(*crops)


def _corners_of(outline: Outline) -> Outline:
    arcs = (pair for pair in pairwise(outline.segments) if pair[1].verb == "C")
    return joined(Outline((Segment("M", side.points), arc)) for side, arc in arcs)


def _crop_marks(
    slots: Sequence[Box], area: Box, bleed: float
) -> tuple[list[tuple[Point, Point]], bool]:
    """Return a mark beyond each end of each cut, where one fits, and whether all of them fit."""
    marks, all_fit = [], True
    for along in (0, 1):
        ends: dict[float, tuple[float, float]] = {}
        for slot in slots:
            edges = (slot.x, slot.right), (slot.y, slot.bottom)
            for cut in (round(edge, 4) for edge in edges[1 - along]):
                first, last = ends.get(cut, edges[along])
                ends[cut] = min(first, edges[along][0]), max(last, edges[along][1])
        for cut, (first, last) in ends.items():
            for end, way in ((first, -1), (last, 1)):
                low, high = ((area.x, area.right), (area.y, area.bottom))[along]
                room = (high - end if way > 0 else end - low) - _CLEARANCE - _LENGTH
                if room < -0.001:
                    all_fit = False
                    continue
                start = min(bleed, room) + _CLEARANCE  # on the bleed, if beyond it is the margin
                near, far = end + way * start, end + way * (start + _LENGTH)
                marks.append(((cut, near), (cut, far)) if along else ((near, cut), (far, cut)))
    return marks, all_fit
