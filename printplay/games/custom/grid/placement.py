"""Where a grid and its panels go: the cells as large as can be, and the panels beside them."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area
from printplay.core.errors import UnmetError
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import HEXAGON, Spot
from printplay.games.custom.grid.cells import Cells
from printplay.games.custom.grid.terrain import terrains_of
from printplay.games.custom.keys import GameKeys
from printplay.games.custom.panels import COLUMN_WIDTH, panel_sizes
from printplay.games.sheet_seams import is_cut, likely_seams
from printplay.games.sizing import ALL_SIZES, fit_board

# In mm. Around the cells lies a rim, for a coast or for the coordinates.
RIM, _EDGE, _GAP = 7.0, 4.0, 3.0
_ROOMY = {"square": 23.0, HEXAGON: 27.0}  # a hexagon holds its own name too
_USUAL_CELL, _LARGEST_PANELS = 27.0, 2.5


class _Plan(NamedTuple):
    """`room` is what the panels leave for the cells."""

    width: float
    room: Box
    panels: dict[str, Box]


def place_grid(graph: Graph, keys: GameKeys, size: Size | None) -> None:
    """On a board of that size, or on the smallest usual one that is roomy."""
    grid, least = keys.grid, panel_sizes(graph)
    assert grid
    if not keys.win and terrains_of(keys) == dict.fromkeys(keys.spaces, ""):
        least.pop("legend", None)  # a chessboard's colours need none
    cells = Cells(grid)
    unit = [Spot(cells.centre(name), 1, grid.shape) for name in graph]
    extent = Box.of_points(
        c for s in unit for b in [s.bounds] for c in (b[:2], (b.right, b.bottom))
    )

    def lay(size: Size, wanted: float = ROOM_FOR_A_PAWN) -> list[_Plan]:
        frame = printed_area(size).inset(_EDGE)
        plans = list(_plans(frame, extent.size, least, 1))
        best = max((plan.width for plan in plans), default=0)
        # Large cells get large panels, if that costs them little.
        grown = min(_LARGEST_PANELS, max(1.3, best / _USUAL_CELL), frame.width / 200)
        for scale in (1 + (grown - 1) * share for share in (1, 0.75, 0.5, 0.25, 0)):
            plans = list(_plans(frame, extent.size, least, max(1, scale)))
            if kept := [plan for plan in plans if plan.width >= max(wanted, best * 0.94)]:
                return kept
        return []

    roomy = (s for s in ALL_SIZES[:-2] if lay(s, _ROOMY[grid.shape]))
    usual = next(roomy, None) or next(filter(lay, ALL_SIZES), None)
    what = f"a grid of {max(grid.rows)} by {len(grid.rows)}"
    if not (size or usual):
        raise UnmetError(f"{what} and its legend do not fit any board. Have fewer cells.")
    size = size or usual or ALL_SIZES[-1]
    plans = fit_board(what, lambda size: lay(size) or None, size, usual or ALL_SIZES[-1])

    def cuts(plan: _Plan) -> int:
        seams = likely_seams(size, plan.panels.values())
        return sum(is_cut(box, seams) for box in plan.panels.values())

    width, room, panels = min(plans, key=cuts)
    graph.graph.update(Surface(size, width, panels).attributes())
    left, top = (round(a - b * width, 1) for a, b in zip(room.centre, extent.centre, strict=True))
    for node, ((x, y), _, shape) in zip(graph.nodes.values(), unit, strict=True):
        centre = {"x": round(left + x * width, 2), "y": round(top + y * width, 2)}
        node.update(centre, size=width, shape=shape)


def _plans(frame: Box, extent: Size, least: Mapping[str, Size], scale: float) -> Iterator[_Plan]:
    """The arrangements of the panels that fit, the best-looking first."""
    for panels, room in (*_at_the_side(frame, least, scale), *_above(frame, least, scale)):
        inner = room.inset(RIM)
        width = math.floor(10 * min(inner.width / extent.width, inner.height / extent.height)) / 10
        if all(frame.inset(-0.01).contains(box) for box in panels.values()):
            rounded = {name: Box(*(round(n, 1) for n in box)) for name, box in panels.items()}
            yield _Plan(width, room, rounded)


def _at_the_side(
    frame: Box, least: Mapping[str, Size], scale: float
) -> Iterator[tuple[dict[str, Box], Box]]:
    """The legend has one column, and stands under the title or at the foot of the board."""
    width = max(least["title"].width * 0.85, COLUMN_WIDTH) * scale
    title = Box(frame.x, frame.y, width, (least["title"].height + 8) * scale)
    room = frame._replace(x=title.right + _GAP, width=frame.width - width - _GAP)
    if "legend" not in least:
        yield {"title": title}, room
        return
    height = math.prod(least["legend"]) / COLUMN_WIDTH * scale
    height = max(height, min(height * 1.3, frame.height - title.height - _GAP))
    for top in (title.bottom + _GAP, max(title.bottom + _GAP, frame.bottom - height)):
        yield {"title": title, "legend": Box(frame.x, top, width, height)}, room


def _above(
    frame: Box, least: Mapping[str, Size], scale: float
) -> Iterator[tuple[dict[str, Box], Box]]:
    """The legend has as many columns as fit beside the title."""
    title = Box(frame.x, frame.y, *(side * scale for side in least["title"]))
    panels = {"title": title._replace(x=frame.centre[0] - title.width / 2)}
    if "legend" in least:
        area = math.prod(least["legend"]) / COLUMN_WIDTH
        spare = (frame.width - title.width - _GAP) / scale
        columns = max(1, min(int(spare / COLUMN_WIDTH), math.ceil(area / least["title"].height)))
        height = max(title.height, (area / columns + 9 * (columns > 1)) * scale)
        width = columns * COLUMN_WIDTH * scale
        left = max(frame.x, frame.centre[0] - (title.width + _GAP + width) / 2)
        title = title._replace(x=left, height=min(height, title.height * 1.6))
        panels = {"title": title, "legend": Box(title.right + _GAP, frame.y, width, height)}
    top = max(box.bottom for box in panels.values()) + _GAP
    yield panels, frame._replace(y=top, height=frame.bottom - top)
