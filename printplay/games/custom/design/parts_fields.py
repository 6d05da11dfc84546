"""A field for each key that a kind of part declares, chosen by the key's type."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import inspect

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.games.custom.design import fields
from printplay.games.custom.design.changes import with_key
from printplay.games.custom.design.decks_rows import cell_text
from printplay.games.custom.design.parts_rows import options, part_of
from printplay.games.custom.design.parts_words import label_of
from printplay.games.custom.subjects import name_from
from printplay.games.designer import Field, GameText, KeyPath

_AUTOMATIC = "Automatic"
_BY_NAME = {
    "colour": fields.colour,
    "icon": fields.icon,
    "picture": fields.picture,
    "text": fields.lines,
}
_YES_OR_NO = {"yes": True, "no": False}


def key_fields(
    game: GameText, path: KeyPath, table: Mapping[str, Any], field: inspect.Field
) -> Iterator[Field]:
    key, value, part = path[-1], table.get(path[-1]), part_of(game, path[1])
    label, help = label_of(part["kind"], key)
    types = {type(each): each for each in options(field.type)}
    usual = f"{field.default:g}" if type(field.default) in (int, float) else _AUTOMATIC
    if key == "file":
        yield _file(game, path, label, table)
    elif key in _BY_NAME:
        yield _BY_NAME[key](path, label, value, help)
    elif isinstance(literal := field.type, inspect.LiteralType):
        choices = [(str(v), name_from(str(v)) or _AUTOMATIC) for v in literal.values]
        yield fields.choice(path, label, part.get(key), choices, help, field.default)
    elif isinstance(items := field.type, inspect.ListType):
        yield _names(path, label, value, help, isinstance(items.item_type, inspect.ListType))
    elif inspect.BoolType in types and inspect.NoneType in types:
        choices = [("", _AUTOMATIC), ("yes", "Yes"), ("no", "No")]
        shown = "" if value is None else "yes" if value else "no"
        yield replace(fields.choice(path, label, shown, choices, help), parse=_YES_OR_NO.get)
    elif inspect.BoolType in types:
        yield fields.switch(path, label, value, help, field.default)
        if inspect.StrType in types and value is not False:
            yield _its_name(game, path, value)
    elif isinstance(whole := types.get(inspect.IntType), inspect.IntType):
        yield fields.number(path, label, value, whole.ge or 0, whole.le or 9_999, help, usual)
    elif inspect.FloatType in types:
        yield replace(fields.text(path, label, value, help, usual), parse=_measure)
    else:
        yield fields.text(path, label, value, help, name_from(path[1]) * (key == "name"))


def _measure(typed: object) -> object:
    """A number, or words such as "1in"."""
    if not re.fullmatch(r"[0-9]{1,6}([.,][0-9]{1,2})?", text := str(typed).strip()):
        return text or None
    return int(text) if text.isdecimal() else float(text.replace(",", "."))


def _its_name(game: GameText, path: KeyPath, value: object) -> Field:
    """Of a key that is true, false, or the name of what it adds."""
    shown = value if isinstance(value, str) else ""
    field = fields.text((*path, "name"), "Called", shown, placeholder=name_from(path[-1]))
    return replace(field, change=lambda typed: with_key(game, path, field.parse(typed)))


def _names(path: KeyPath, label: str, value: object, help: str, has_cells: bool) -> Field:
    def parse(typed: object) -> object:
        lines = [line.strip() for line in str(typed).strip().splitlines()]
        if len(lines) == 1 and re.fullmatch("[0-9]{1,4}", lines[0]):
            return int(lines[0])
        rows = ([c.strip() for c in line.split("|")] if has_cells else [line] for line in lines)
        return [cells if cells[1:] else cells[0] for cells in rows] or None

    if isinstance(value, list):
        rows = (row if isinstance(row, list) else [row] for row in value)
        value = "\n".join(" | ".join(map(cell_text, row)) for row in rows)
    return replace(fields.lines(path, label, value, help), parse=parse)


def _file(game: GameText, path: KeyPath, label: str, table: Mapping[str, Any]) -> Field:
    """The text of the file that the key names. It is saved as UTF-8."""
    from printplay.tables.decoding import decode  # slow to load

    file = allowed_path(Path(part_of(game, path[1])["file"]))
    encoding = table.get("encoding")
    words = decode(file.read_bytes(), encoding)[0].replace("\r\n", "\n")

    def change(typed: object) -> str:
        if not file.is_relative_to(game.folder):
            raise InputError(f"{file.name} is not among this project's files. Add a copy of it.")
        game.write(file.relative_to(game.folder).as_posix(), str(typed).encode())
        text = with_key(game, (*path[:-1], "encoding"), None)
        game.read(text)
        return text

    return Field(path, label, "document", words, change=change)
