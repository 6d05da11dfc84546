"""Packing pieces on the fewest sheets, edge to edge so that one cut serves two pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printplay.art.kit import Cutouts
from printplay.core.paper import Paper
from printplay.draw.geometry import EPSILON, Box, Size
from printplay.draw.outline import Outline
from printplay.draw.shapes import Node
from printplay.draw.text.typesetting import Style, fitted
from printplay.sheets.finish import CutSettings
from printplay.sheets.folding import folded
from printplay.sheets.grid import PieceGrid, too_large
from printplay.sheets.lattice import Lattice
from printplay.sheets.sheet import Edge, Sheet, content_area

_MARKS = 6.0  # between grids: room for the marks of both
_CAPTION = 4.5
_CAPTION_STYLE = Style(points=8, colour="#444444", align="centre")


def impose(parts: Sequence[Cutouts], paper: Paper, finish: CutSettings) -> list[Sheet]:
    """Sheets for the parts, in order."""
    parts = [folded(part, finish) for part in parts]
    packings = {
        side: _pack(parts, content_area(paper, side).size, finish) for side in (False, True)
    }
    possible = {side: packing for side, packing in packings.items() if packing is not None}
    if not possible:
        part = next(p for p in parts if _pack([p], content_area(paper).size, finish) is None)
        raise too_large(part, paper, lambda p: bool(_pack(parts, content_area(p).size, finish)))
    # The footer moves to the side when that saves a sheet or fits more on the early ones.
    side = min(possible, key=lambda side: _cost(possible[side]))
    usual = content_area(paper).height + EPSILON
    packing = possible[side]
    if any(part.family for part in parts):  # a user's own parts are not split, if that is free
        whole = _pack(parts, content_area(paper, side).size, finish, keep_whole=True) or packing
        packing = min(packing, whole, key=lambda sheets: _cost(sheets)[:2])
    sides = [side and _height(grids) > usual for grids in packing]
    if beside := _leftovers(packing, content_area(paper, side).width):
        packing = packing[:-1]
    return [_sheet(grids, paper, s, beside) for grids, s in zip(packing, sides, strict=False)]


def _leftovers(sheets: list[list[PieceGrid]], width: float) -> dict[int, PieceGrid]:
    """Save a last sheet that has only the end of a part, by putting that beside narrow grids.

    Returns what goes beside each grid, by the grid's id, or nothing if there is no room for all.
    """
    if len(sheets) < 2 or len(sheets[-1]) > 1:
        return {}
    if not (
        (last := sheets[-1][0]).pieces[0] or last.part.family
    ):  # a user's own part may go whole
        return {}
    beside, pieces, lattice = {}, last.pieces, last.lattice
    for grid in (grid for grids in reversed(sheets[:-1]) for grid in reversed(grids)):
        spare = width - grid.size.width - 2 * _between(grid.finish)
        columns = lattice.columns_for(len(pieces), spare)
        if room := lattice.holds(columns, lattice.rows(grid.size.height)):
            beside[id(grid)] = replace(last, pieces=pieces[:room], columns=columns)
            pieces = pieces[room:]
    return {} if pieces else beside


def _pack(
    parts: Sequence[Cutouts], room: Size, finish: CutSettings, keep_whole: bool = False
) -> list[list[PieceGrid]] | None:
    sheets: list[list[PieceGrid]] = []
    for part in parts:
        pieces = range(len(part.pieces))
        lattices = [Lattice.of(part, is_turned, finish.gap) for is_turned in (False, True)]
        upright, sideways = (lattice.capacity(room) for lattice in lattices)
        if not (upright or sideways):
            return None
        is_turned = upright < min(sideways, len(pieces))
        if lattices[0].is_staggered and len(pieces) <= min(upright, sideways):
            # Staggered rows are much shallower one way than the other.
            tall, turned = (e.extent(len(pieces), e.columns(room.width)).height for e in lattices)
            is_turned = turned < tall
        lattice = lattices[is_turned]
        if part.family and _fits_on_any(
            sheets, PieceGrid(part, pieces, 0, is_turned, finish), room
        ):
            continue
        while pieces:
            left = room.height - _height(sheets[-1]) - _between(finish) if sheets else 0
            is_to_be_whole = keep_whole and part.family and len(pieces) <= lattice.capacity(room)
            if is_to_be_whole or not (rows := lattice.rows(left)):
                sheets.append([])
                rows = lattice.rows(room.height)
            fitting = lattice.holds(lattice.columns(room.width), rows)
            taken, pieces = pieces[:fitting], pieces[fitting:]
            columns = lattice.columns_for(len(taken), room.width)
            sheets[-1].append(PieceGrid(part, taken, columns, is_turned, finish))
    return sheets


def _fits_on_any(sheets: list[list[PieceGrid]], grid: PieceGrid, room: Size) -> bool:
    """Add a user's own part to the first sheet that has room left for all of it, if any has."""
    grid = replace(grid, columns=grid.lattice.columns_for(len(grid.pieces), room.width))
    for grids in sheets:
        rows = grid.lattice.rows(room.height - _height(grids) - _between(grid.finish))
        if grid.lattice.holds(grid.columns, rows) >= len(grid.pieces):
            grids.append(grid)
            return True
    return False


def _between(finish: CutSettings) -> float:
    return _MARKS + 2 * finish.bleed


def _height(grids: Sequence[PieceGrid]) -> float:
    return sum(grid.size.height for grid in grids) + _between(grids[0].finish) * (len(grids) - 1)


def _cost(sheets: list[list[PieceGrid]]) -> tuple[int, int, int]:
    """Fewest sheets, then fewest parts split up, then the fewest pieces left for the last."""
    last = sum(len(grid.pieces) for sheet in sheets[-1:] for grid in sheet)
    return len(sheets), sum(map(len, sheets)), last


def _sheet(
    grids: Sequence[PieceGrid], paper: Paper, side_footer: bool, beside: Mapping[int, PieceGrid]
) -> Sheet:
    area, gap = content_area(paper, side_footer), _between(grids[0].finish)
    spare = area.height - _height(grids)
    caption_room = _CAPTION if spare >= _CAPTION * len(grids) + gap / 2 else 0
    spare -= caption_room * len(grids)
    y = area.y + min(max(spare / 2, gap / 2), spare, gap)
    fronts: list[Node] = []
    backs: list[Node] = []
    edges: list[Outline] = []
    keys = []
    for grid in grids:
        row = [grid, beside[id(grid)]] if id(grid) in beside else [grid]
        if caption_room:
            box = Box(area.x, y - gap / 2, area.width, _CAPTION)
            fronts.append(fitted(grid.part.label, _CAPTION_STYLE, box))
        y += caption_room
        width = sum(each.size.width for each in row) + gap * (len(row) - 1)
        x = area.x + (area.width - width) / 2
        for each in row:
            fronts += each.fronts((x, y), area)
            backs += each.backs((x, y), area, paper.width)
            edges += each.edges((x, y))
            keys.append(each.part.key)
            x += each.size.width + gap
        y += grid.size.height + gap
    footer: Edge = "right" if side_footer else "bottom"
    names = tuple(dict.fromkeys(keys))
    return Sheet(paper, names, tuple(fronts), footer, reverse=tuple(backs), edges=tuple(edges))
