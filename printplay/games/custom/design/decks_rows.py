"""A list in a game's file, such as a deck's cards or a die's faces, as a table to type in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printplay.core.errors import InputError
from printplay.games.custom.design.changes import OF_A_LIST, with_data, with_key
from printplay.games.designer import Arguments, Field, GameText, GoneError, KeyPath

GONE = "that is no longer part of the game."


@dataclass(frozen=True)
class Column:
    """`kind` is that of a field. One that is not `is_usual` is shown once it is filled in."""

    key: str
    label: str
    kind: str = "text"
    is_usual: bool = False
    help: str = ""
    placeholder: str = ""


class Rows(ABC):
    """`entries` are as the file has them, and are changed in place. `path` leads to them."""

    noun: str
    entries: list[Any]

    def __init__(self, game: GameText, path: KeyPath) -> None:
        self.game, self.path, self.data = game, path, game.data()
        self.holder = table_in(self.data, path)
        self.listed = str(self.holder.get("list") or "")

    @abstractmethod
    def columns(self) -> Sequence[Column]: ...

    @abstractmethod
    def cells(self, entry: Any) -> dict[str, str]:
        """By column, the text of each cell that is not empty."""

    @abstractmethod
    def changed(self, entry: Any, cells: Mapping[str, str]) -> Any:
        """The entry after typing into those cells."""

    def list_key(self) -> str:
        return self.path[2]

    def described(self) -> Arguments:
        rows = [*map(self.cells, self.entries)]
        filled = {key for row in rows for key in row}
        columns = [replace(c, is_usual=c.is_usual or c.key in filled) for c in self.columns()]
        about = {"path": self.path, "noun": self.noun, "listed": self.listed}
        return about | {"columns": columns, "rows": rows}

    def type_in(self, row: int, cells: Mapping[str, str]) -> None:
        """The row after the last is a new one."""
        if row > len(self.entries):
            raise InputError("fill in the row above this one first.")
        if not cells.keys() <= {column.key for column in self.columns()}:
            raise GoneError(GONE)
        entry = self.entries[row] if row < len(self.entries) else {}
        shown = self.cells(entry)
        if new := {
            k: text.strip() for k, text in cells.items() if text.strip() != shown.get(k, "")
        }:
            self.entries[row : row + 1] = [self.changed(entry, new)]

    def text(self) -> str:
        if self.listed:
            raise InputError(f"these are in {self.listed}. Press “Edit them here” first.")
        self.holder[self.list_key()] = self.entries
        return with_data(self.game, self.data)


def table_in(data: Mapping[str, Any], path: KeyPath) -> dict[str, Any]:
    """The deck's or the part's own table."""
    if not isinstance(table := data.get(path[0], {}).get(path[1]), dict):
        raise GoneError(GONE)
    return table


def unless_same(game: GameText, field: Field) -> Field:
    """It leaves the file alone unless its value is new, since 8 and "8" are shown alike."""

    def change(typed: Any) -> str:
        if (bool(typed) if isinstance(field.value, bool) else typed) == field.value:
            return game.text
        if field.change:
            return field.change(typed)
        return with_key(game, field.path, field.parse(typed))

    return replace(field, change=change)


def cell_text(value: object) -> str:
    """A list's items are parted by semicolons, unless one of them has a semicolon."""
    if isinstance(value, list):
        items = [*map(cell_text, value)]
        return ("\n" if any(";" in item for item in items) else "; ").join(items)
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def items_in(typed: str) -> list[str]:
    return [item.strip() for item in typed.split("\n" if "\n" in typed else ";") if item.strip()]


def without_list(table: dict[str, Any]) -> None:
    for key in OF_A_LIST:
        table.pop(key, None)
