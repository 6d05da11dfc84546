"""A part's lists as tables: its pieces, faces or sectors, or a mat's tracks and places."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from msgspec import inspect

from printplay.core.errors import InputError
from printplay.draw.text.own_icons import with_relative_icons
from printplay.games.custom import file
from printplay.games.custom.design import decks_rows as rows
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.design.decks_rows import Column, Rows
from printplay.games.custom.design.parts_words import NOUNS, label_of
from printplay.games.custom.design.spelling import usual_key
from printplay.games.custom.parts import kind_of
from printplay.games.designer import GameText, KeyPath

_USUAL = ("name", "value", "icon", "colour", "copies", "weight", "from", "to", "text")
_SAME = "same"  # as the front
_KINDS = {"icon": "icon", "picture": "picture", "colour": "colour", "text": "lines"}


def part_of(game: GameText, key: str) -> Mapping[str, Any]:
    """The part as it was read."""
    part: Mapping[str, Any] = game.board.graph.graph["parts"][key]
    return part


def declared(struct: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}


def row_type(field: inspect.Field) -> type | None:
    """The struct of a key that is a list of tables."""
    item = field.type.item_type if isinstance(field.type, inspect.ListType) else None
    return item.cls if isinstance(item, inspect.StructType) else None


def options(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def written(game: GameText, key: str) -> dict[str, Any]:
    """The part as printplay would save it: with the rows of any list, and relative paths."""
    text = with_relative_icons(file.write(game.board.graph, game.folder), game.folder)
    return dict(tomllib.loads(text)["parts"][key])


def taken_in(game: GameText, key: str) -> str:
    table, saved = rows.table_in(data := game.data(), ("parts", key)), written(game, key)
    rows.without_list(table)
    for name, value in saved.items():
        if isinstance(value, list) or name == "corner":
            table[name] = value
    return with_data(game, data)


def rows_of(game: GameText, path: KeyPath) -> Rows:
    from printplay.games.custom.parts.pieces import Piece  # loads the fonts

    field = declared(kind_of(part_of(game, path[1])).keys).get(path[2])
    if not (struct := field and row_type(field)):
        raise InputError(rows.GONE)
    return (Pieces if struct is Piece else Entries)(game, path, struct)


class Entries(Rows):
    """Its columns are the struct's fields. A name may stand alone."""

    def __init__(self, game: GameText, path: KeyPath, struct: type) -> None:
        super().__init__(game, path)
        self.noun, self._fields = NOUNS.get(path[2], "row"), declared(struct)
        own = (
            written(game, path[1]).get(path[2]) if self.listed else self.holder.get(self.list_key())
        )
        self.entries = own or []

    def columns(self) -> list[Column]:
        return [*map(self._column, self._fields)]

    def _column(self, key: str) -> Column:
        field = self._fields[key]
        is_number = isinstance(options(field.type)[0], inspect.IntType)
        kind = "number" if is_number else _KINDS.get(key, "text")
        label, help = label_of(self.path[2], key)
        usual = str(field.default) if type(field.default) is int else ""
        return Column(key, label, kind, key in _USUAL, help, usual)

    def table(self, entry: Any) -> dict[str, Any]:
        return dict(entry) if isinstance(entry, dict) else {"name": entry}

    def field(self, typed: str) -> str:
        return usual_key((), typed)

    def cells(self, entry: Any) -> dict[str, str]:
        table = self.table(entry)
        texts = {k: "yes" * v if type(v) is bool else rows.cell_text(v) for k, v in table.items()}
        return {self.field(key): text for key, text in texts.items() if text}

    def changed(self, entry: Any, cells: Mapping[str, str]) -> Any:
        table = self.table(entry)
        for field, typed in cells.items():
            self.put(table, field, self._parsed(field, typed) if typed else None)
        return table

    def put(self, table: dict[str, Any], field: str, value: object) -> None:
        key = next((typed for typed in table if self.field(typed) == field), field)
        table[key] = value
        if value is None:
            del table[key]

    def _parsed(self, field: str, typed: str) -> object:
        kind = options(self._fields[field].type)[0]
        if isinstance(kind, inspect.IntType):
            if not re.fullmatch(r"[-+]?[0-9]{1,8}", typed := typed.replace("\N{MINUS SIGN}", "-")):
                raise InputError("give a whole number.")
            return int(typed)
        if isinstance(kind, inspect.BoolType):
            if typed.lower() not in ("yes", "no", "true", "false"):
                raise InputError("type yes or no.")
            return typed.lower() in ("yes", "true")
        return rows.items_in(typed) if isinstance(kind, inspect.ListType) else typed


class Pieces(Entries):
    """The fields of a piece's back are columns such as `back-icon`."""

    def __init__(self, game: GameText, path: KeyPath, struct: type) -> None:
        from printplay.games.custom.parts import pieces  # loads the fonts

        self._reader = pieces
        super().__init__(game, path, struct)
        part = part_of(game, path[1])
        own = declared(kind_of(part).keys)
        self.shared = {self.field(key): key for key in self.holder if key not in own}
        if not self.entries:  # the part's own table describes its one design
            named = (key for key in ("name", "icon") if key not in self.shared)
            self.entries = [{key: v for key in named if (v := part[path[2]][0].get(key))}]

    def list_key(self) -> str:
        return next((key for key in self.holder if key.lower() in self._reader.LISTS), self.path[2])

    def columns(self) -> list[Column]:
        return [*self._columns()]

    def _columns(self) -> Iterator[Column]:
        for key in self._fields:
            if key == "back" and self.path[2] == "pieces":
                help = f"Words, an emoji, or “{_SAME}” for the same as the front."
                yield Column("back", "Back", help=help)
                for face in map(self._column, self._reader.FACE_FIELDS[1:]):
                    yield Column(f"back-{face.key}", f"Back {face.label.lower()}", face.kind)
            elif key != "back" and (key != "weight" or self.path[2] == "sectors"):
                column = self._column(key)
                usual = self.holder[self.shared[key]] if key in self.shared else column.placeholder
                yield replace(column, is_usual=key in _USUAL[:6], placeholder=str(usual))

    def table(self, entry: Any) -> dict[str, Any]:
        if isinstance(entry, dict):
            return dict(entry)
        return {key: value for key, value in self._reader.as_table(entry).items() if value != ""}

    def field(self, typed: str) -> str:
        return self._reader.SPELLINGS.get(typed.lower(), typed.lower())

    def cells(self, entry: Any) -> dict[str, str]:
        front, back = self._sides(entry)
        if not isinstance(back, dict):
            return super().cells(front) | ({"back": _SAME} if back else {})
        cells = super().cells(back)
        rear = {"back" if key == "name" else f"back-{key}": text for key, text in cells.items()}
        return super().cells(front) | rear

    def _sides(self, entry: Any) -> tuple[dict[str, Any], dict[str, Any] | bool | None]:
        front = self.table(entry)
        back = front.pop(next((key for key in front if key.lower() == "back"), ""), None)
        return front, back if back is None or isinstance(back, bool) else self.table(back)

    def changed(self, entry: Any, cells: Mapping[str, str]) -> Any:
        rear = {key[5:] or "name": text for key, text in cells.items() if key.startswith("back")}
        table = super().changed(entry, {k: v for k, v in cells.items() if k[:4] != "back"})
        if rear:
            back = self._sides(entry)[1]
            new = super().changed(back if isinstance(back, dict) else {}, rear)
            self.put(table, "back", rear.get("name", "").lower() == _SAME or new or None)
        return table
