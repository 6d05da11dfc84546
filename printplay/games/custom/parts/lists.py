"""Reads a part's pieces from a spreadsheet, with its columns as their fields."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from printplay.core.errors import InputError
from printplay.core.messages import first_few, listing, quoted
from printplay.games.custom.file.keyed_rows import noted, without_point
from printplay.games.custom.file.lists import with_sheet
from printplay.games.custom.parts.kind import Reading
from printplay.games.custom.parts.pieces import FACE_FIELDS, MOST_PIECES, Contents, as_table
from printplay.tables import CardList, name_key, read_list, role_of
from printplay.tables.items.model import ListSettings

_HEADERS = {
    **dict.fromkeys(("value", "points", "worth"), "value"),
    **dict.fromkeys(("weight", "odds", "chance"), "weight"),
    **dict.fromkeys(("words", "terrain", "token", "tile", "sector", "standee"), "name"),
    "emoji": "icon",
}
_ROLES = {"title": "name", "cost": "value"}


def listed_pieces(
    file: Path,
    sheet: str | None,
    encoding: str | None,
    count_column: str | None,
    contents: Contents,
    reading: Reading,
) -> list[Any]:
    """An entry for each row, as if it were in the game's file."""
    path, faults = (*reading.path, contents.key), reading.faults
    sheet = with_sheet(file, ListSettings(sheet, encoding), str(reading.path[-1])).sheet
    rows = read_list(
        file, sheet=sheet, encoding=encoding, count_column=count_column, expected=_HEADERS
    )
    if len(rows.rows) > MOST_PIECES:
        raise InputError(
            f"{file} has {len(rows.rows):,} rows, over the limit of {MOST_PIECES:,}. Have fewer."
        )
    notes = list(rows.notes)
    fields = _fields(rows, [*FACE_FIELDS, *contents.extras], notes)
    reading.notes.extend(noted(file, notes))
    entries: list[Any] = []
    for number, row in enumerate(rows.rows):
        names = {field: rows.columns[index].name for field, index in fields.items()}
        faults.note_row((*path, number), file, row.number, names)
        for field in (field for field in fields if field.startswith("back-")):
            faults.note_spelling((*path, number, "back", field[5:]), (*path, number, field))
        cells = {field: without_point(row.cells[n]) for field, n in fields.items() if row.cells[n]}
        entries.append(_entry(cells) | ({} if rows.count_column is None else {"copies": row.count}))
    for fault in rows.faults:
        place = (*path, f"row {fault.row}")
        faults.note_row(place, file, fault.row, {})
        faults.add((*place, fault.column) if fault.column else place, fault.message)
    return entries


def _entry(cells: dict[str, str]) -> dict[str, Any]:
    entry: dict[str, Any] = {field: cell for field, cell in cells.items() if field[:4] != "back"}
    back = {field[5:]: cell for field, cell in cells.items() if field.startswith("back-")}
    for side, cell in ((entry, entry.pop("name", "")), (back, cells.get("back", ""))):
        if cell:
            side |= {"name": cell} if side.keys() & {"icon", "picture"} else as_table(cell)
    with suppress(KeyError, ValueError):
        entry["weight"] = int(entry["weight"].removesuffix("%"))
    return entry | ({"back": back} if back else {})


def _field(header: str) -> str:
    """Such as 'icon', or 'back-icon' for a header such as "Back icon"."""
    key = name_key(header)
    if key != "back" and not key.startswith("background") and "back" in (key[:4], key[-4:]):
        return "back-" + _field(key.removeprefix("back").removesuffix("back"))
    role = role_of(header) or ""
    return _HEADERS.get(key) or _ROLES.get(role, role)


def _fields(rows: CardList, known: list[str], notes: list[str]) -> dict[str, int]:
    """The column of each field. A lone column needs no header."""
    columns = [(n, c) for n, c in enumerate(rows.columns) if n != rows.count_column]
    if len(columns) == 1 and not _field(columns[0][1].header):
        return {"name": columns[0][0]}
    known = [*known, *(f"back-{field}" for field in FACE_FIELDS if "back" in known)]
    fields: dict[str, int] = {}
    left_out = []
    for index, column in columns:
        field = _field(column.header)
        if field in known and field not in fields:
            fields[field] = index
        elif field != "aside" and rows.filled_cells(index):
            left_out.append(quoted(column.name))
    headers = listing((field.title() for field in known if "-" not in field), "or")
    if not fields:
        raise InputError(f"{rows.path} has no column to print. Head its columns {headers}.")
    if left_out:
        notes.append(
            f"Left out, as a piece has no place for it: {first_few(left_out, ', ')}. Head a "
            f"column {headers}. For one that holds your own notes, begin its header with _."
        )
    return fields
