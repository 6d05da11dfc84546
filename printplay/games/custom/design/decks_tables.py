"""Typing and pasting into a table of cards or pieces, and rearranging its rows."""

import re
from copy import deepcopy
from typing import Annotated, Literal

from msgspec import Meta, Struct

from printplay.core.errors import InputError
from printplay.core.messages import counted
from printplay.games.custom.design import fields
from printplay.games.custom.design.decks_cards import Cards
from printplay.games.custom.design.decks_rows import GONE, Rows, table_in, without_list
from printplay.games.custom.design.parts_rows import rows_of, taken_in
from printplay.games.custom.keys import MOST_CARDS
from printplay.games.designer import Arguments, GameText, GoneError, KeyPath

_Number = Annotated[int, Meta(ge=0)]


class _Table(Struct):
    path: tuple[Literal["decks", "parts"], str, str]


class _Row(_Table):
    row: _Number
    change: Literal["duplicate", "up", "down", "delete"]


class _Pasted(_Table):
    """`columns` are those on the screen, from the chosen cell's on."""

    row: _Number
    columns: Annotated[list[str], Meta(min_length=1)]
    text: str


def is_a_cell(path: KeyPath) -> bool:
    """Such as decks, omens, cards, 3, title."""
    is_row = len(path) == 5 and re.fullmatch("[0-9]{1,4}", path[3])
    return bool(is_row) and path[0] in ("decks", "parts")


def _rows(game: GameText, path: KeyPath) -> Rows:
    table_in(game.data(), path)
    return Cards(game, path[1]) if path[0] == "decks" else rows_of(game, path)


def with_cell(game: GameText, path: KeyPath, typed: object) -> str:
    rows = _rows(game, path[:3])
    before = deepcopy(rows.entries)
    if str(typed).strip() or int(path[3]) < len(before):
        rows.type_in(int(path[3]), {path[4]: str(typed)})
    return game.text if rows.entries == before else rows.text()


def _change_row(game: GameText, arguments: Arguments) -> str:
    given = fields.given_as(arguments, _Row)
    rows, row = _rows(game, given.path), given.row
    if row >= len(entries := rows.entries):
        raise GoneError(GONE)
    if given.change == "duplicate":
        entries.insert(row + 1, deepcopy(entries[row]))
    elif given.change != "delete":
        entries.insert(max(0, row + (1 if given.change == "down" else -1)), entries.pop(row))
    elif len(entries) == 1 and rows.noun not in ("track", "place"):
        whole = "deck" if given.path[0] == "decks" else "part"
        raise InputError(f"that is the last {rows.noun}. Change it, or remove the {whole}.")
    else:
        del entries[row]
    return rows.text()


def _paste(game: GameText, arguments: Arguments) -> str:
    """Bare cells overwrite, as in a spreadsheet. Rows under their own headers are inserted."""
    from printplay.tables.cell_markup import as_markup  # these are slow to load
    from printplay.tables.csv_rows import split_rows

    given = fields.given_as(arguments, _Pasted)
    rows, columns = _rows(game, given.path), given.columns
    text = re.sub(r"\r\n?", "\n", given.text).rstrip("\n") + "\n"
    first = min(given.row, len(rows.entries))
    if isinstance(rows, Cards) and _is_a_list(text, columns[0]):
        from printplay.games.custom.design.decks_lists import cards_in

        template = rows.holder.get("template") or ""
        is_asked = rows.is_asked or (columns[0] == "question" and "\t" not in text)
        rows.entries[first:first] = cards_in(game, "The pasted text", text, template, is_asked)
        return rows.text()
    lines = [line for line in split_rows(text, "\t", 2 * MOST_CARDS)[0] if "".join(line).strip()]
    if len(lines) > MOST_CARDS:
        raise InputError(f"that is over the limit of {MOST_CARDS:,} rows. Paste fewer.")
    labelled = {column.label.casefold(): column.key for column in rows.columns()}
    headers = [labelled.get(cell.strip().casefold(), "") for cell in lines[0]] if lines[1:] else []
    if headers[1:] and all(headers):
        columns, lines = headers, lines[1:]
        rows.entries[first:first] = [{} for _ in lines]
    for number, line in enumerate(lines):
        if "".join(line[len(columns) :]).strip():
            room = counted(len(columns), "column")
            raise InputError(
                f"the pasted rows have {len(line)} columns, and there is room for {room} from "
                "that cell. Paste further left, or add a column."
            )
        try:
            rows.type_in(first + number, dict(zip(columns, map(as_markup, line), strict=False)))
        except InputError as error:
            raise InputError(f"Pasted row {number + 1}: " + error.message) from None
    return rows.text()


def _is_a_list(text: str, column: str) -> bool:
    """Whether it has headers, or is a quiz in plain text."""
    from printplay.tables import name_key, role_of

    first, _, rest = text.partition("\n")
    cells = re.split("\t" if "\t" in first else "[,;]", first)
    roles = {"do" if name_key(cell) in ("do", "effect") else role_of(cell) for cell in cells}
    has_headers = len(roles - {None}) >= 2 and rest.strip()
    return bool(has_headers) or (column == "question" and "\t" not in text)


def _take_in(game: GameText, arguments: Arguments) -> str:
    """The rows of a spreadsheet go into the game's file. The spreadsheet is left as it is."""
    path = fields.given_as(arguments, _Table).path
    if not (listed := table_in(game.data(), path).get("list")):
        return game.text
    game.told.append(f"They are now part of the game. {listed} is kept, but is no longer read.")
    if path[0] == "parts":
        return taken_in(game, path[1])
    cards = Cards(game, path[1])
    without_list(cards.holder)
    cards.listed = ""
    return cards.text()


COMMANDS = {"change-row": _change_row, "paste-rows": _paste, "take-rows-in": _take_in}
