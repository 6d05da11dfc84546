"""Pieces packed on as few sheets as we can, in butted grids so that one cut serves two."""

from collections.abc import Sequence
from dataclasses import dataclass

from printplay.components.kit import Cutouts
from printplay.core.errors import InputError
from printplay.core.paper import PAPERS, Paper
from printplay.scene.colour import BLACK, CUT_LINE
from printplay.scene.geometry import EPSILON, Box, Size
from printplay.scene.outline import joined, line, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke
from printplay.scene.text import Style, fitted
from printplay.sheets.sheet import Sheet, content_area

_GAP = 6.0  # between grids: room for the marks of both
_MARK_OFFSET, _MARK_LENGTH = 0.8, 2.0
_CAPTION = 4.5
_CAPTION_STYLE = Style(points=8, colour="#444444", align="centre")


@dataclass(frozen=True)
class _Grid:
    """The pieces of one part that share a sheet."""

    part: Cutouts
    pieces: Sequence[Scene]
    columns: int

    @property
    def height(self) -> float:
        return -(-len(self.pieces) // self.columns) * self.pieces[0].height


def impose(parts: Sequence[Cutouts], paper: Paper) -> list[Sheet]:
    """Sheets for the parts, in order."""
    packings = {side: _pack(parts, content_area(paper, side).size) for side in (False, True)}
    possible = {side: packing for side, packing in packings.items() if packing is not None}
    if not possible:
        raise _too_large(parts, paper)
    # The footer moves to the side when that saves a sheet or fits more on the early ones.
    side = min(possible, key=lambda side: _cost(possible[side]))
    return [
        _sheet(grids, paper, side and _height(grids) > content_area(paper).height + EPSILON)
        for grids in possible[side]
    ]


def _pack(parts: Sequence[Cutouts], room: Size) -> list[list[_Grid]] | None:
    sheets: list[list[_Grid]] = []
    for part in parts:
        pieces = _best_way_up(part.pieces, room)
        width, height = pieces[0].size
        columns = _how_many(width, room.width)
        if not _capacity(pieces[0].size, room):
            return None
        while pieces:
            rows = _how_many(height, room.height - _height(sheets[-1]) - _GAP) if sheets else 0
            if not rows:
                sheets.append([])
                rows = _how_many(height, room.height)
            taken, pieces = pieces[: rows * columns], pieces[rows * columns :]
            sheets[-1].append(_Grid(part, taken, min(columns, len(taken))))
    return sheets


def _best_way_up(pieces: Sequence[Scene], room: Size) -> Sequence[Scene]:
    width, height = pieces[0].size
    upright, sideways = _capacity(Size(width, height), room), _capacity(Size(height, width), room)
    if upright < min(sideways, len(pieces)):
        return [piece.on_its_side() for piece in pieces]
    return pieces


def _how_many(length: float, room: float) -> int:
    return max(0, int((room + EPSILON) / length))


def _capacity(piece: Size, room: Size) -> int:
    return _how_many(piece.width, room.width) * _how_many(piece.height, room.height)


def _height(grids: Sequence[_Grid]) -> float:
    return sum(grid.height for grid in grids) + _GAP * (len(grids) - 1)


def _cost(sheets: list[list[_Grid]]) -> tuple[int, int, int]:
    """Fewest sheets, then fewest parts split up, then the fewest pieces left for the last."""
    last = sum(len(grid.pieces) for sheet in sheets[-1:] for grid in sheet)
    return len(sheets), sum(map(len, sheets)), last


def _sheet(grids: Sequence[_Grid], paper: Paper, side_footer: bool) -> Sheet:
    area = content_area(paper, side_footer)
    spare = area.height - _height(grids)
    caption_room = _CAPTION if spare >= _CAPTION * len(grids) + _GAP / 2 else 0
    spare -= caption_room * len(grids)
    y = area.y + min(max(spare / 2, _GAP / 2), spare, _GAP)
    nodes: list[Node] = []
    for grid in grids:
        if caption_room:
            box = Box(area.x, y - _GAP / 2, area.width, _CAPTION)
            nodes.append(fitted(grid.part.label, _CAPTION_STYLE, box))
        y += caption_room
        nodes += _draw_grid(grid, area, y)
        y += grid.height + _GAP
    return Sheet(paper, tuple(grid.part.key for grid in grids), tuple(nodes), side_footer)


def _draw_grid(grid: _Grid, area: Box, top: float) -> list[Node]:
    width, height = grid.pieces[0].size
    left = area.x + (area.width - grid.columns * width) / 2
    slots = [
        Box(left + i % grid.columns * width, top + i // grid.columns * height, width, height)
        for i in range(len(grid.pieces))
    ]
    nodes: list[Node] = [
        piece.at(slot.x, slot.y) for piece, slot in zip(grid.pieces, slots, strict=True)
    ]
    if grid.part.rectangular:
        nodes.append(Shape(joined(map(rectangle, slots)), stroke=Stroke(CUT_LINE, 0.15)))
        nodes.append(_crop_marks(slots, area))
    return nodes


def _crop_marks(slots: Sequence[Box], area: Box) -> Shape:
    """A mark beyond each end of each cut, where it is on no piece and inside the margin."""
    corners = {
        (round(x, 4), round(y, 4))
        for slot in slots
        for x in (slot.x, slot.right)
        for y in (slot.y, slot.bottom)
    }
    marks = []
    for x, y in sorted(corners):
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            near, far = (
                (x + dx * reach, y + dy * reach)
                for reach in (_MARK_OFFSET, _MARK_OFFSET + _MARK_LENGTH)
            )
            if area.distance_to(far) < 0.001 and all(s.distance_to(near) > 0.01 for s in slots):
                marks.append(line(near, far))
    return Shape(joined(marks), stroke=Stroke(BLACK, 0.15, butt=True))


def _too_large(parts: Sequence[Cutouts], paper: Paper) -> InputError:
    part = next(part for part in parts if _pack([part], content_area(paper).size) is None)
    width, height = part.pieces[0].size
    by_area = sorted(PAPERS.values(), key=lambda other: other.width * other.height)
    enough = next((p for p in by_area if _pack(parts, content_area(p).size) is not None), None)
    return InputError(
        f"{part.label}: a piece of {width:g} × {height:g} mm does not fit {paper.name} paper. "
        + (f"{enough.name} would do." if enough else "Give a larger size to --paper.")
    )
