"""The form of an own game's parts, and adding and removing them."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import Any

from msgspec import Struct

from printplay.core.errors import InputError
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design import fields, parts_pictures
from printplay.games.custom.design.changes import with_data, with_key
from printplay.games.custom.design.decks import free_key
from printplay.games.custom.design.decks_rows import GONE, table_in, unless_same
from printplay.games.custom.design.parts_fields import key_fields
from printplay.games.custom.design.parts_rows import Pieces, declared, part_of, row_type, rows_of
from printplay.games.custom.design.parts_words import RULEBOOK, about, label_of
from printplay.games.custom.keys import MOST_PARTS
from printplay.games.custom.parts import KINDS, kind_of
from printplay.games.custom.subjects import name_from
from printplay.games.designer import Arguments, Button, Field, GameText, GoneError, Group

_SIDES = (2, 3, 4, 5, 6, 8, 10, 12, 20)


class _New(Struct):
    kind: str


class _Part(Struct):
    part: str


def form(game: GameText) -> Group:
    groups = [_part(game, key) for key in game.board.graph.graph.get("parts", ())]
    kinds = sorted(KINDS, key=lambda kind: kind != "rulebook") * (len(groups) < MOST_PARTS)
    buttons = [Button(name_from(k), about(k).icon, "add-part", {"kind": k}) for k in kinds]
    blurbs = {name_from(kind): about(kind).blurb for kind in kinds}
    return Group("parts", "Parts", (), groups, buttons, details={"blurbs": blurbs})


def _part(game: GameText, key: str) -> Group:
    path, part = ("parts", key), part_of(game, key)
    table, kind = table_in(game.data(), path), part["kind"]
    listed = table.get("list") or ""
    own, tables, groups = list[Field](), list[Arguments](), list[Group]()
    for name, field in declared(kind_of(part).keys).items():
        if row_type(field):
            rows = rows_of(game, (*path, name))
            tables.append({**rows.described(), "title": label_of(kind, name)[0]})
            if isinstance(rows, Pieces):
                own += [_sides(rows)] if name == "faces" and not listed else []
                shared = [*_shared(rows)]
                groups.append(Group(f"{key}-all", f"For every {rows.noun}", shared, summary=""))
        elif name not in ("kind", "encoding") and not (listed and name == "rows"):
            own += key_fields(game, (*path, name), table, field)
    details = {
        "tables": tables,
        "glyph": about(kind).icon,
        "listed": "" if tables else listed,
        "path": (*path, ""),
    }
    remove = Button("Remove the part", "delete", "remove-part", {"part": key})
    own, title = [unless_same(game, each) for each in own], part.get("name") or name_from(key)
    return Group(key, title, own, groups, [remove], name_from(kind), details)


def _shared(rows: Pieces) -> Iterator[Field]:
    """A piece's field may stand in the part's own table, for every piece that lacks it."""
    own = declared(kind_of(part_of(rows.game, rows.path[1])).keys)
    for column in rows.columns():
        if column.key not in own:
            yield _shared_field(rows, column.key, column.label, column.kind)


def _shared_field(rows: Pieces, key: str, label: str, kind: str) -> Field:
    known = {column.key for column in rows.columns()}
    old = {typed: rows.holder[typed] for field, typed in rows.shared.items() if field in known}
    shown = rows.cells(old).get(key, "")

    def change(typed: object) -> str:
        if (text := str(typed).strip()) == shown:
            return rows.game.text
        table = table_in(data := rows.game.data(), rows.path)
        new = rows.changed(old, {key: text})
        for gone in old.keys() - new.keys():
            del table[gone]
        table.update(new)
        return with_data(rows.game, data)

    make = {"colour": fields.colour, "icon": fields.icon, "picture": fields.picture}
    field = make.get(kind, fields.lines if kind == "lines" else fields.text)
    return replace(field((*rows.path[:2], key), label, shown), change=change)


def _sides(rows: Pieces) -> Field:
    """No die has 7 sides, so rows cannot be added one at a time."""
    copies = [int(rows.cells(entry).get("copies", 1)) for entry in rows.entries]

    def change(typed: object) -> str:
        wanted = int(fields.one_of(typed, choices))
        while sum(copies[:-1]) >= wanted:
            del copies[-1], rows.entries[-1]
        if (over := sum(copies) - wanted) > 0:
            rows.type_in(len(copies) - 1, {"copies": str(copies[-1] - over)})
        rows.entries += [{"value": number + 1} for number in range(sum(copies), wanted)]
        return rows.text()

    choices = [(str(sides), str(sides)) for sides in _SIDES]
    field = fields.choice((*rows.path[:2], "sides"), "Sides", sum(copies), choices)
    return replace(field, change=change)


def _add(game: GameText, arguments: Arguments) -> str:
    kind, data = fields.given_as(arguments, _New).kind, game.data()
    if kind not in KINDS:
        raise GoneError(GONE)
    if len(parts := data.setdefault("parts", {})) >= MOST_PARTS:
        raise InputError(f"a game can have {MOST_PARTS} parts. Remove one first.")
    table: dict[str, Any] = {"kind": kind, **deepcopy(about(kind).sample)}
    keys = CustomBoard(game.board.graph).keys
    if kind == "rulebook":
        words = RULEBOOK % ("{rules}" if keys.win else "1. Take turns, starting with the youngest.")
        names = (f"rules-{number}.md" if number > 1 else "rules.md" for number in count(1))
        table["file"] = next(name for name in names if not (game.folder / name).exists())
        game.write(table["file"], words.encode())
    elif kind == "mat":
        short = [{"resource": key} for key, each in keys.resources.items() if each.max <= 20]
        table["tracks"] = short[:3] or table["tracks"]
    parts[free_key(kind, parts)[0]] = table
    return with_data(game, data)


def _remove(game: GameText, arguments: Arguments) -> str:
    path = "parts", fields.given_as(arguments, _Part).part
    table_in(data := game.data(), path)
    return with_key(game, path if len(data["parts"]) > 1 else path[:1], None)


COMMANDS = {"add-part": _add, "remove-part": _remove}
QUESTIONS = {"part-pictures": parts_pictures.part}
