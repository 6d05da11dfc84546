"""Reads [board.labels], which gives single spaces their own name, price, colour and icon."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from printplay.board.model import Graph
from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.messages import listing, nearest, quoted, unknown
from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    check_colour,
    keys_of,
    picture_path,
    read_icon,
    read_table,
)
from printplay.games.custom.keys import LONGEST_NAME, MOST_ARROWS, LabelKeys, Price
from printplay.games.custom.paths import names_in

_KEY = ("board", "labels")
_SPACE = "space"
_OF_A_KIND = dict.fromkeys(
    ("do", "pass", "stop", "safe", "text", "count"),
    "is for a kind of space. Put it in a [spaces.KIND] table, with an 'at'.",
)

_Entry = tuple[KeyPath, str, Mapping[str, Any]]  # where it was typed, its spaces, and its keys


def read_labels(
    typed: str | Mapping[str, Any], graph: Graph, folder: Path, faults: Faults
) -> dict[str, LabelKeys]:
    """Each space's label. Several entries may add to one, as when a range shares a colour."""
    by_name = {space.casefold(): space for space in graph}
    entries: list[_Entry] = []
    with faults.at(*_KEY):
        if isinstance(typed, str):
            file = allowed_path(folder / typed.replace("\\", "/"))
            entries, folder = list(_rows(file, faults)), file.parent
        else:
            entries = list(_entries(typed, faults))
    labels: dict[str, dict[str, Any]] = {}
    for path, at, table in entries:
        given = _read_label(path, table, folder, faults)
        with faults.at(*path):
            for name in [at] if at.casefold() in by_name else dict.fromkeys(names_in(at)):
                if not (space := by_name.get(name.casefold())):
                    guess = nearest(name, graph)
                    advice = f"Did you mean '{guess}'?" if guess else "Name a space of the board."
                    raise InputError(f"unknown space {quoted(name)}. {advice}")
                label = labels.setdefault(space, {})
                if twice := [key for key in given if key in label]:
                    raise InputError(
                        f"the space {quoted(space)} has a {twice[0]} already. Give it only one."
                    )
                label |= given
    return {space: LabelKeys(**labels[space]) for space in graph if labels.get(space)}


def read_price(price: Price | msgspec.UnsetType) -> str | msgspec.UnsetType:
    """A price is kept as the text to print."""
    if isinstance(price, float):
        return f"{price:.0f}" if price.is_integer() else f"{price:.2f}"
    return msgspec.UNSET if price in ("", msgspec.UNSET) else str(price)


def _read_label(
    path: KeyPath, table: Mapping[str, Any], folder: Path, faults: Faults
) -> dict[str, Any]:
    label = read_table(table, LabelKeys, path, faults, OF_THE_FILE | _OF_A_KIND)
    check_colour(path, label.colour, faults)
    label.name = " ".join(label.name.split())
    if len(label.name) > LONGEST_NAME:
        faults.add((*path, "name"), f"is over the limit of {LONGEST_NAME} letters. Shorten it.")
    label.icon = read_icon(path, label.icon, faults)
    label.picture = label.picture and picture_path(label.picture, folder)
    label.price = read_price(label.price)
    return {key: value for key, value in msgspec.structs.asdict(label).items() if value}


def _entries(table: Mapping[str, Any], faults: Faults) -> Iterator[_Entry]:
    for at, entry in table.items():
        if isinstance(entry, str | dict):
            yield (*_KEY, at), at, {"name": entry} if isinstance(entry, str) else entry
        else:
            example = '{ name = "Bakery", price = 2, colour = "orange" }'
            faults.add((*_KEY, at), f"must be a name in quotes, or a table such as {example}.")


def _rows(file: Path, faults: Faults) -> Iterator[_Entry]:
    from printplay.draw.text.markup import without_markup
    from printplay.tables import name_key, read_list  # slow to load

    known = (_SPACE, *keys_of(LabelKeys))
    table = read_list(file, header=True, count_column="none")
    if len(table.rows) > MOST_ARROWS:
        raise InputError(f"{file} has rows over the limit of {MOST_ARROWS}. Have fewer.")
    fields: dict[str, int] = {}
    for index, column in enumerate(table.columns):
        field = name_key(column.header).replace("color", "colour")
        if column.header.startswith("_") or not (field in known or table.filled_cells(index)):
            continue
        if field in fields:
            raise InputError(f"{file} has two columns for the {field}. Remove one.")
        if field not in known:
            what = unknown("column", column.header or column.letter, map(str.title, known))
            raise InputError(f"{file}: {what} For your own notes, begin the header with _.")
        fields[field] = index
    if _SPACE not in fields:
        headers = listing(map(str.title, known[1:]), "or")
        raise InputError(f"{file} has no column 'Space'. Add one, beside any of {headers}.")
    columns = {field: table.columns[index].name for field, index in fields.items()}
    for row, _, message in table.faults:
        faults.note_row(path := (*_KEY, "rows", row or 0), file, row, {})
        faults.add(path, message)
    for number, cells in ((row.number, row.cells) for row in table.rows):
        faults.note_row(path := (*_KEY, "rows", number), file, number, columns)
        given = {field: cells[index] for field, index in fields.items() if cells[index]}
        if "*" in given.get("name", ""):  # a name is set in one face, though its cell was bold
            given["name"] = without_markup(given["name"])
        if at := given.pop(_SPACE, ""):
            yield path, at, given
        elif given:
            faults.add(path, "names no space. Fill in its cell under Space.")
