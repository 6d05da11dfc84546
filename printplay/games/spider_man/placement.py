"""Where the ring and the panels go.

A pencil catches on a seam, and four sheets meet in the middle of the usual board. So the maze lies
beside the ring if that puts it on one sheet, and otherwise inside it.
"""

from random import Random
from typing import NamedTuple

from printplay.board.surface import printed_area
from printplay.draw.geometry import Box, Size
from printplay.games.sheet_seams import is_cut, likely_seams
from printplay.games.spider_man.board import NEEDS

_MAZE = 0.605  # inside the ring, as a share of the square that the ring fills
# Beside the ring, as a share of the board's width. On the usual board and ring, this also brings
# the line between two spaces onto the upright seam.
_COLUMN = 0.318
_SHEET = 174.0  # in mm: the widest maze that any sheet of A4 or Letter holds
_GAP, _SEAM_GAP = 3.0, 10.0  # in mm: between panels, and where a seam may pass
_INSIDE = 0.57  # the share of the ring's square that its Goblin marks leave open


class Plan(NamedTuple):
    """`square` is what the ring fills."""

    square: Box
    panels: dict[str, Box]


def plans(size: Size, rng: Random) -> list[Plan]:
    """The arrangements to try on a board of that size, the best first."""
    area = printed_area(size)
    right, low, column = rng.choice((1, -1)), rng.choice((1, -1)), area.width * _COLUMN
    widths = (column, _SHEET) if 0.75 < _SHEET / column < 1.1 else (column,)
    beside = [_maze_beside(area, width, right, low) for width in widths]
    found = [
        plan
        for plan in (_maze_inside(area), *beside)
        if plan.square.width > 0 and _has_room(plan, area)
    ]

    def harm(plan: Plan) -> tuple[bool, int, int]:
        seams = likely_seams(size, plan.panels.values())
        cut = [name for name, box in plan.panels.items() if is_cut(box, seams)]
        return "maze" in cut, ("title" in cut) + ("legend" in cut), len(cut)

    return sorted(found, key=harm)


def _has_room(plan: Plan, area: Box) -> bool:
    return all(
        area.inset(-0.1).contains(box) and min(box.width - width, box.height - height) >= 0
        for name, (width, height) in NEEDS.panels.items()
        for box in [plan.panels[name]]
    )


def _maze_inside(area: Box) -> Plan:
    """The maze in the middle, and a column on each side. Decks go clockwise from the top left."""
    side = min(area.height, area.width - 2 * (NEEDS.panels["title"].width + 4))
    square = Box.around(area.centre, side, side)
    width = min(square.x - area.x - 4, max(NEEDS.panels["title"].width, square.width * 0.21))
    pile = max(NEEDS.panels["chapter-1"].height, min(width * 1.36, square.height * 0.27))
    left, right = square.x - 1.5 - width, square.right + 1.5
    height = min(area.height, max(square.height, 2 * pile + NEEDS.panels["title"].height + 12))
    column = Box.around(area.centre, width, height)
    top, bottom = column.y + 2.5, column.bottom - 2.5 - pile
    middle = top + pile + 2.5, width, bottom - top - pile - 5
    boxes = {
        "maze": Box.around(square.centre, square.width * _MAZE, square.width * _MAZE),
        "title": Box(left, *middle),
        "legend": Box(right, *middle),
    }
    for chapter, corner in enumerate(
        [(left, top), (right, top), (right, bottom), (left, bottom)], 1
    ):
        boxes[f"chapter-{chapter}"] = Box(*corner, width, pile)
    return Plan(square, _rounded(boxes))


def _maze_beside(area: Box, widest: float, right: int, low: int) -> Plan:
    """The decks in the ring, and a column with the maze, the title and the legend.

    `right` is 1 or -1 for the side that the column is on, and `low` likewise for the maze's end.
    """
    width = min(widest, (area.height - _SEAM_GAP) / 2 - _GAP)
    side = min(area.height, area.width - width - _GAP)
    spare = (area.width - width - _GAP - side) / 2
    x, y = area.centre
    square = Box.around((x - right * ((area.width - side) / 2 - spare), y), side, side)
    x += right * ((area.width - width) / 2 - _GAP - spare)
    half = min((area.height - _SEAM_GAP) / 2 - _GAP, width * 1.1)
    end = max(side / 2 - _GAP, half + _SEAM_GAP / 2)  # of the column, from its middle
    boxes = {"maze": Box.around((x, y + low * (end - width / 2)), width, width)}
    for name, way in (("title", -right), ("legend", right)):
        centre = x + way * (width + _GAP) / 4, y - low * (end - half / 2)
        boxes[name] = Box.around(centre, (width - _GAP) / 2, half)
    least = NEEDS.panels["chapter-1"]
    height = (side * _INSIDE - _SEAM_GAP) / 2
    pile = Size(height * least.width / least.height, height)
    for chapter, (across, down) in enumerate([(-1, -1), (1, -1), (1, 1), (-1, 1)], 1):
        centre = (
            square.centre[0] + across * (pile.width + _SEAM_GAP) / 2,
            y + down * (pile.height + _SEAM_GAP) / 2,
        )
        boxes[f"chapter-{chapter}"] = Box.around(centre, *pile)
    return Plan(square, _rounded(boxes))


def _rounded(boxes: dict[str, Box]) -> dict[str, Box]:
    return {name: Box(*(round(length, 1) for length in box)) for name, box in boxes.items()}
