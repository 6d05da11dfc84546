"""Chooses the sheet of a workbook that holds the cards."""

from collections.abc import Callable, Sequence

from printplay.core.feedback import Argument, Message
from printplay.core.messages import listing, quoted, unknown
from printplay.tables.grid import CellGrid, UnreadableError
from printplay.tables.header_names import name_key
from printplay.tables.headers import find_table, roles_in

SheetPicker = Callable[[Sequence[str]], list[str]]  # from all the names, those to read


def sheets_to_read(names: Sequence[str], wanted: str | None) -> list[str]:
    """Return all the names, or only the `wanted` one, given by name or by position from 1."""
    if wanted is None:
        return list(names)
    for normalise in (str, name_key):
        for name in names:
            if normalise(wanted) and normalise(name) == normalise(wanted):
                return [name]
    for position, name in enumerate(names, 1):
        if wanted == str(position):
            return [name]
    raise UnreadableError(unknown(Argument("sheet"), wanted, names))


def choose_sheet(grids: list[CellGrid]) -> CellGrid:
    filled = [grid for grid in grids if grid.lines]
    if len(filled) < 2:
        return (filled or grids)[0]
    visible = [grid for grid in filled if not grid.hidden] or filled
    scores = [_card_list_score(grid) for grid in visible]
    best = [grid for grid, score in zip(visible, scores, strict=True) if score == max(scores)]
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


def _card_list_score(grid: CellGrid) -> tuple[bool, int, bool]:
    """Score how much a sheet looks like a card list, coarsely, so that similar sheets tie."""
    header, body, _ = find_table(grid.lines, has_header=None)
    roles = roles_in(header) - {"aside"} if header else set()
    has_face = bool(roles & {"title", "text", "question", "picture"})
    is_table = any(len(line.filled) > 1 for line in body)
    return bool(body), min(len(roles), 2) if has_face else 0, is_table
