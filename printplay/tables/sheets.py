"""Choosing the sheet of a workbook that holds the cards."""

from collections.abc import Sequence

from printplay.core.feedback import Argument, Message
from printplay.core.messages import listing, quoted, unknown
from printplay.tables.grid import CellGrid, UnreadableError
from printplay.tables.headers import find_table, roles_in
from printplay.tables.names import plain


def sheets_to_read(names: Sequence[str], wanted: str | None) -> list[str]:
    """All of them, or the one that is `wanted`, by its name or its place from 1."""
    if wanted is None:
        return list(names)
    for spelling in (str, plain):
        for name in names:
            if spelling(wanted) and spelling(name) == spelling(wanted):
                return [name]
    for place, name in enumerate(names, 1):
        if wanted == str(place):
            return [name]
    raise UnreadableError(unknown(Argument("sheet"), wanted, names))


def choose_sheet(grids: list[CellGrid]) -> CellGrid:
    filled = [grid for grid in grids if grid.lines]
    if len(filled) < 2:
        return (filled or grids)[0]
    visible = [grid for grid in filled if not grid.hidden] or filled
    likeness = [_likeness(grid) for grid in visible]
    best = [grid for grid, score in zip(visible, likeness, strict=True) if score == max(likeness)]
    chosen = best[0]
    if len(best) > 1:
        raise UnreadableError(
            Message(
                f"the sheets {listing(map(_name, best))} could each be the card list. "
                "Choose one, as in: ",
                Argument("sheet", f'"{chosen.sheet}"'),
            )
        )
    others = listing((_name(grid) for grid in filled if grid is not chosen), "or")
    chosen.notes.append(
        Message(f"Sheet {_name(chosen)} was read. To read {others}, give ", Argument("sheet"), ".")
    )
    return chosen


def _name(grid: CellGrid) -> str:
    return quoted(grid.sheet) + (" (hidden)" if grid.hidden else "")


def _likeness(grid: CellGrid) -> tuple[bool, int, bool]:
    """Coarse on purpose: one more column does not make a sheet of cards the only one."""
    header, body, _ = find_table(grid.lines, has_header=None)
    roles = roles_in(header) - {"aside"} if header else set()
    has_face = bool(roles & {"title", "text", "question", "picture"})
    is_table = any(len(line.filled) > 1 for line in body)
    return bool(body), min(len(roles), 2) if has_face else 0, is_table
