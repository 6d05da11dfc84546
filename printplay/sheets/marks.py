"""Cutting lines and crop marks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printplay.draw.colour import BLACK, CUT_LINE, WHITE
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, Segment, joined, line
from printplay.draw.piece_shapes import FLATS_PER_CORNERS, PieceShape, piece_outline
from printplay.draw.shapes import Group, Shape, Stroke, group
from printplay.sheets.finish import CutSettings
from printplay.sheets.hexagons import cut_guides

CUT = Stroke(CUT_LINE, 0.15)

_MARK = Stroke(BLACK, 0.15, butt=True)
_HALO = Stroke(WHITE, 0.5, butt=True)  # a mark may lie on a dark bleed
_CLEARANCE, _LENGTH = 0.8, 2.0


@lru_cache(maxsize=8)
def cutting_marks(
    slots: tuple[Box, ...], area: Box, finish: CutSettings, shape: PieceShape
) -> Group:
    """Draw a grid's marks. They are cached, since a long deck has the same on every sheet."""
    outlines = [piece_outline(shape, slot, finish.corners) for slot in slots]
    lines = Shape(joined(outlines), stroke=CUT)
    if finish.marks == "none":
        return group()
    if finish.marks == "lines" or shape == "round":
        return group(lines)
    find_marks = _hexagon_marks if shape == "hexagon" else _crop_marks
    marks, all_fit = find_marks(slots, area, finish.bleed)
    strokes = joined(line(*mark) for mark in marks)
    crops = [Shape(strokes, stroke=stroke) for stroke in (_HALO, _MARK)[not finish.bleed :]]
    if finish.marks == "both" or not all_fit:
        return group(lines, *crops)
    if finish.corners and shape == "rectangle":  # which crop marks cannot show
        return group(Shape(joined(map(_corners_of, outlines)), stroke=CUT), *crops)
    return group(*crops)


def _corners_of(outline: Outline) -> Outline:
    arcs = (pair for pair in pairwise(outline.segments) if pair[1].verb == "C")
    return joined(Outline((Segment("M", side.points), arc)) for side, arc in arcs)


def _hexagon_marks(
    slots: Sequence[Box], area: Box, bleed: float
) -> tuple[list[tuple[Point, Point]], bool]:
    """A slanting cut is hard to sight, so its marks run on through the waste, to one frame."""
    grid = Box.of_points(point for s in slots for point in ((s.x, s.y), (s.right, s.bottom)))
    wide = grid.inset(-bleed - _CLEARANCE - _LENGTH)
    top_left = max(wide.x, area.x), max(wide.y, area.y)
    frame = Box.of_points([top_left, (min(wide.right, area.right), min(wide.bottom, area.bottom))])
    return cut_guides(slots, frame, bleed / FLATS_PER_CORNERS + _CLEARANCE)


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
