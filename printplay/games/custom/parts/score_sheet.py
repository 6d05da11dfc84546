"""Score sheets: a table to write in, as many to a page as leave room for handwriting."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from printplay.art.kit import Cutouts
from printplay.art.pieces.score_table import ScoreTable
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import gettext, ngettext
from printplay.draw.geometry import Size
from printplay.draw.text.markup import without_markup
from printplay.games.custom.file.keyed_rows import ListKeys, noted
from printplay.games.custom.file.lists import with_sheet
from printplay.games.custom.file.tables import OF_THE_FILE, read_table
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.texts import TextReader, split_off
from printplay.tables.cell_markup import as_markup
from printplay.tables.delimited import read_delimited
from printplay.tables.grid import UnreadableError
from printplay.tables.items.model import ListSettings
from printplay.tables.source import TextContent, read_source

MOST_ROWS, MOST_COLUMNS = 50, 20

# Sheets across and down a page, the most first. Each may also be turned.
_GRIDS = ((2, 4), (2, 3), (2, 2), (1, 3), (1, 2), (2, 1), (1, 1))
_TOTAL = re.compile(r"\b(?:sub-?)?totals?\b", re.I)


class ScoreKeys(PartKeys):
    text: str = ""
    corner: str = ""
    total: bool | str = True
    copies: Annotated[int, Meta(ge=1, le=200)] | None = None
    columns: list[str] = []  # noqa: RUF012
    rows: list[list[str]] = []  # noqa: RUF012


def _read(table: Mapping[str, Any], reading: Reading) -> ScoreKeys:
    path, faults, texts = reading.path, reading.faults, TextReader(reading)
    table, typed = split_off(table, "rows", "columns")
    table, of_a_list = split_off(table, "list", "sheet", "encoding")
    keys = read_table(table, ScoreKeys, path, faults, OF_THE_FILE)
    source = read_table(of_a_list, ListKeys, path, faults)
    if source.list and "rows" in typed:
        faults.add((*path, "rows"), "cannot go with 'list'. Keep all in one of them.")
    elif source.list:
        with faults.at(*path, "list"):
            corner, listed = _listed(source, reading)
            keys.corner, typed = keys.corner or corner, listed | typed
    keys.text, keys.corner = (texts.read((*path, k), getattr(keys, k)) for k in ("text", "corner"))
    if isinstance(keys.total, str):
        keys.total = texts.read((*path, "total"), keys.total)
    rows, columns = typed.get("rows", 10), typed.get("columns", [])
    for number, row in enumerate(_items("rows", rows, MOST_ROWS, reading)):
        cells = row if isinstance(row, list) else [row]
        keys.rows.append([texts.read((*path, "rows", number), cell) for cell in cells or [""]])
    for number, name in enumerate(_items("columns", columns, MOST_COLUMNS, reading)):
        keys.columns.append(texts.read((*path, "columns", number), name))
    return keys


def _items(key: str, typed: object, most: int, reading: Reading) -> list[object]:
    """A number stands for so many rows that are numbered, or columns that are blank."""
    if type(typed) is int and 1 <= typed <= most:
        return [number if key == "rows" else "" for number in range(1, typed + 1)]
    if isinstance(typed, list) and (key == "columns" or typed) and len(typed) <= most:
        return typed
    message = f"must be a number from 1 to {most}, or a list of at most {most} names in quotes."
    reading.faults.add((*reading.path, key), message)
    return []


def _listed(source: ListKeys, reading: Reading) -> tuple[str, dict[str, Any]]:
    """The list as it stands: its first column names the rows, and its header the columns.

    It is not read as cards are, which would drop a row of totals and look for a count.
    """
    file = source.file(reading.folder)
    settings = with_sheet(file, ListSettings(source.sheet, source.encoding), str(reading.path[-1]))
    try:
        grid = read_source(file, settings.sheet, source.encoding)
        grid = read_delimited(*grid) if isinstance(grid, TextContent) else grid
    except UnreadableError as error:
        raise InputError(f"{file}: " + error.message) from None
    for (number, _), fault in grid.faults.items():
        raise InputError(f"{file}, row {number}: {fault}")
    notes = list(grid.notes)
    rows = [list(map(as_markup, line.cells)) for line in grid.lines]
    top = next((n for n, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    if top:
        notes.append(f"The header is row {grid.lines[top].number}. What is above it is left out.")
    reading.notes.extend(noted(file, notes))
    columns = [cells for cells in zip(*rows[top:], strict=True) if any(cells)]
    rows = [*map(list, zip(*(c for c in columns if not c[0].startswith("_")), strict=True))]
    if not 2 <= len(rows) <= MOST_ROWS + 1:
        raise InputError(f"{file} must have a header, and from 1 to {MOST_ROWS} rows below it.")
    return rows[0][0], {"rows": rows[1:], "columns": rows[0][1:]}


def _table(keys: ScoreKeys, drawing: Drawing) -> ScoreTable:
    rows, columns = keys.rows, keys.columns or [""] * drawing.art.players[-1]
    for name, *cells in rows:
        if len(cells) > len(columns):
            raise InputError(f"the row '{name}' has more cells than there are columns. Add some.")
    totals = [n for n, row in enumerate(rows) if _TOTAL.search(without_markup(row[0]))]
    if keys.total and (keys.total is not True or len(rows) - 1 not in totals):
        totals.append(len(rows))
        rows = [*rows, [gettext("Total") if keys.total is True else keys.total]]
    corner = keys.corner or ("" if any(columns) else gettext("Player"))
    name = keys.name or gettext("Score sheet")
    return ScoreTable(name, corner, columns, rows, totals, keys.text, drawing.art.theme)


def _draw(keys: ScoreKeys, drawing: Drawing) -> Drawn:
    table, page = _table(keys, drawing), drawing.art.settings.page
    for across, down in _GRIDS:
        # The slack leaves room for the cutting marks.
        share = Size((page.width - 8) / across, (page.height - 14) / down)
        if size := next(filter(table.holds, (share, Size(*share[::-1]))), None):
            break
    else:
        raise InputError(
            Message(
                f"{len(table.rows)} rows and {len(table.columns)} columns leave no room to write. "
                "Have fewer, split them between two score sheets, or use a larger ",
                Argument("paper"),
                ".",
            )
        )
    sheet, count = table.drawn(size), keys.copies or across * down
    label = ngettext("{count} score sheet", "{count} score sheets", count)
    step = gettext("**Cut** the score sheets apart. Print their page again when you need more.")
    label = drawing.label(label) if keys.name else label
    return Drawn([Cutouts(drawing.key, label, [sheet] * count, step, role="tiles")], [sheet])


KIND = PartKind(ScoreKeys, _read, _draw)
