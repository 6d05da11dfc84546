"""Reads the tables of a game's file key by key, so that one mistake does not hide the next."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from printplay.core.confinement import allowed_path
from printplay.core.messages import nearest, unknown
from printplay.core.toml_lines import KeyPath
from printplay.core.tomlfile import plain_complaint
from printplay.draw.colour_names import not_a_colour, read_colour
from printplay.engine.ruleset.sentence import words_of
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.paths import name_fault

Table = TypeVar("Table", bound=msgspec.Struct)

_NAMES = 'names in quotes, such as "3 6 10..12", or a list of them'
# What these keys take is easier to show than to describe.
_WANTED = {
    "players": "[least, most], each from 1 to 8, such as [2, 4]",
    "minutes": "a number from 1 to 1,440, or [least, most], such as [20, 30]",
    "roll": '"d6", "2d6", "draw DECK", or a list of faces such as [1, 2, 3, "miss a turn"]',
    "paths": 'a list of paths, such as ["start 1..8 fork", "fork a1..a4 finish"]',
    "cards": 'a list of tables, such as [{ title = "Fog", do = "miss a turn" }]',
    "at": _NAMES,
    "grid": 'a size such as "9x7", or rows of letters, each in quotes',
    "hexes": 'a number of rings, a size such as "9x7", or rows of letters, each in quotes',
}

# TOML puts a key into whichever table was opened last, which surprises people.
OF_THE_FILE = dict.fromkeys(
    (
        *("format", "game", "seed", "title", "tagline", "story", "players", "roll", "finish"),
        *("meeting", "minutes", "pawns", "win", "board-size", "theme"),
    ),
    "belongs to the whole file. Move it above the first [table] line.",
)


@cache
def keys_of(schema: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(schema)}


def read_table(
    table: Mapping[str, Any],
    schema: type[Table],
    path: KeyPath,
    faults: Faults,
    elsewhere: Mapping[str, str] | None = None,
) -> Table:
    """A key that has a fault keeps its default. `elsewhere` has messages for keys of other tables.

    A misspelt key is still read as the one that was meant, or all that uses it would fail too.
    """
    known, values = keys_of(schema), {}
    for typed, value in table.items():
        key = typed.lower().replace("_", "-").replace("color", "colour")
        if key != typed and key in table:
            faults.add((*path, typed), f"means the same as '{key}'. Give only one of them.")
            continue
        if key not in known:
            advice = (elsewhere or {}).get(key)
            faults.add((*path, typed), advice or unknown("key", typed, known))
            key = nearest(key, known, 0.75) or ""
            if advice or not key or key in table:
                continue
        if key != typed:
            faults.note_spelling((*path, key), (*path, typed))
        try:
            value = value.strip() if isinstance(value, str) else value
            if isinstance(value, str) and get_origin(known[key]) is Literal:
                value = value.lower()
            msgspec.convert(value, known[key])
            values[key] = value
        except msgspec.ValidationError as error:
            faults.add((*path, key), _complaint(key, value, known[key], error))
    return msgspec.convert(values, schema)


def _complaint(key: str, value: object, wanted: Any, error: msgspec.ValidationError) -> str:
    if get_origin(wanted) is Literal:
        return unknown("value", str(value), filter(None, get_args(wanted)))
    return f"must be {_WANTED[key]}." if key in _WANTED else plain_complaint(error)


def named_tables(
    group: str, tables: Mapping[str, Any], most: int, faults: Faults
) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each [group.KEY] that has a usable name."""
    if len(tables) > most:
        faults.add((group,), f"has {len(tables):,} tables, over the limit of {most}. Have fewer.")
        faults.raise_any()
    seen: dict[tuple[str, ...], str] = {}
    for key, table in tables.items():
        if fault := name_fault(key):
            faults.add((group, key), fault)
            continue
        if (first := seen.setdefault(words_of(key), key)) != key:
            faults.add((group, key), f"reads the same as '{first}' in an effect. Rename one.")
        if not isinstance(table, dict):
            message = f"must be a table. Write [{group}.{key}], and its keys on the lines below."
            faults.add((group, key), message)
        yield key, table if isinstance(table, dict) else {}


def check_colour(path: KeyPath, colour: str, faults: Faults) -> None:
    if colour and not read_colour(colour):
        faults.add((*path, "colour"), not_a_colour(colour))


def read_icon(path: KeyPath, typed: str, faults: Faults) -> str:
    """The icon's own name, which may be typed as "Crystal Ball" or "mdi:crystal-ball"."""
    if not typed:
        return ""
    from printplay.draw.icons import icon_or_emoji, no_such_icon  # loads the fonts

    if not (name := icon_or_emoji(typed)):
        faults.add((*path, "icon"), no_such_icon(typed))
    return name or typed


def absolute(typed: str, folder: Path) -> str:
    """The path of a file that the game names."""
    path = allowed_path(folder / typed.replace("\\", "/"))
    return Path(os.path.abspath(path)).as_posix()  # noqa: PTH100 (keeps links)
