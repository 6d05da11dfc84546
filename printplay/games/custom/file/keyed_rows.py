"""Reads a spreadsheet whose headers are the keys of a table in the game's file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.messages import listing, unknown
from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file.faults import Faults, as_a_key
from printplay.games.custom.keys import MOST_ARROWS


class ListKeys(msgspec.Struct):
    list: str = ""
    sheet: str | None = None
    encoding: str | None = None

    def file(self, folder: Path) -> Path:
        return allowed_path(folder / self.list.replace("\\", "/"))


def noted(file: Path, notes: Sequence[str]) -> list[str]:
    """What was assumed in reading a list, with the game file's keys in place of flags."""
    return [f"{file.name}: {Message(note).worded(as_a_key)}" for note in notes]


def without_point(cell: str) -> str:
    """Programs write the whole number 12 as 12.0."""
    return cell[:-2] if re.fullmatch(r"-?[0-9]+\.0", cell) else cell


def keyed_rows(
    key: KeyPath,
    file: Path,
    source: ListKeys,
    headers: tuple[Sequence[str], Sequence[str]],
    faults: Faults,
    notes: list[str],
) -> Iterator[tuple[KeyPath, dict[str, str]]]:
    """Each row's place and its filled cells. A list needs one of the first group of `headers`."""
    from printplay.games.custom.file.lists import with_sheet  # these are slow to load
    from printplay.tables import name_key, read_list
    from printplay.tables.items.model import ListSettings

    needed, known = headers[0], [*headers[0], *headers[1]]
    sheet = with_sheet(file, ListSettings(source.sheet), str(key[-1])).sheet
    table = read_list(
        file, sheet=sheet, encoding=source.encoding, count_column="none", expected=known
    )
    if len(table.rows) > MOST_ARROWS:
        raise InputError(f"{file} has rows over the limit of {MOST_ARROWS}. Have fewer.")
    notes += noted(file, table.notes)
    keys = [name_key(column.header).replace("color", "colour") for column in table.columns]
    if {*keys}.isdisjoint(needed):
        first = listing((f"'{name.title()}'" for name in needed), "or")
        others = listing(map(str.title, headers[1]), "or")
        raise InputError(f"{file} has no column {first}. Add one, beside any of {others}.")
    fields: dict[str, int] = {}
    for index, (field, column) in enumerate(zip(keys, table.columns, strict=True)):
        if column.header.startswith("_") or not (field in known or table.filled_cells(index)):
            continue
        if field in fields:
            raise InputError(f"{file} has two columns for the {field}. Remove one.")
        if field not in known:
            what = unknown("column", column.header or column.letter, map(str.title, known))
            raise InputError(f"{file}: {what} For your own notes, begin the header with _.")
        fields[field] = index
    columns = {field: table.columns[index].name for field, index in fields.items()}
    for number, _, message in table.faults:
        faults.note_row(path := (*key, "rows", number or 0), file, number, {})
        faults.add(path, message)
    for row in table.rows:
        faults.note_row(path := (*key, "rows", row.number), file, row.number, columns)
        cells = {field: without_point(row.cells[index]) for field, index in fields.items()}
        if filled := {field: cell for field, cell in cells.items() if cell}:
            yield path, filled
