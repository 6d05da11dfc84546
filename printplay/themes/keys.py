"""Which keys a theme file may have: those of its game's default theme, and optional ones."""

from collections.abc import Iterator, Mapping
from typing import Any

from printplay.core.errors import InputError
from printplay.core.messages import listing, quoted, unknown
from printplay.core.tomlfile import TomlFile
from printplay.themes.nouns import FORMS
from printplay.themes.theme import NAMED_TABLES

# Keys about the file itself. They are checked by the code that reads them.
FILE_KEYS = ("format", "game", "extends", "fonts")

_ENTRY_TABLES = {
    "spaces": "space",
    "cards": "card",
    "pieces": "piece",
    "pawns": "pawn",
    "cast": "cast member",
}
_ENTRY_KEYS = ("name", *FORMS, "colour", "icon", "picture", "brief", "text", "flavour")


def require_game(file: TomlFile, game: str) -> None:
    if "game" not in file.data:
        raise file.error("game", f'is missing. Add it at the top, as: game = "{game}"')
    named = file.data["game"]
    if str(named).strip().lower() != game:
        raise file.error(
            "game",
            f"this theme is for {quoted(named)}, not for {game}. "
            f'Build that game, or write: game = "{game}"',
        )


def key_faults(file: TomlFile, default: Mapping[str, Any]) -> Iterator[InputError]:
    return _faults_in(file, file.data, {**dict.fromkeys(FILE_KEYS), **default}, ())


def values_in(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each dotted key and its value, leaving out FILE_KEYS."""
    for key, value in data.items():
        if isinstance(value, dict) and key not in FILE_KEYS:
            yield from values_in(value, f"{prefix}{key}.")
        elif key not in FILE_KEYS:
            yield prefix + key, value


def _faults_in(
    file: TomlFile, table: Mapping[str, Any], default: Mapping[str, Any], path: tuple[str, ...]
) -> Iterator[InputError]:
    known = dict(default)
    if len(path) == 2:
        known |= {"picture": ""} if "icon" in known else {}
        is_noun = "name" in known and path[0] in (*NAMED_TABLES, "words")
        known |= dict.fromkeys(FORMS, "") if is_noun else {}
    for name, value in table.items():
        key = ".".join((*path, name.encode("unicode_escape").decode()[:60]))
        if name not in known:
            yield file.error(key, _why_unknown(name, known, path))
        elif name in FILE_KEYS:
            continue
        elif isinstance(known[name], dict) and isinstance(value, dict):
            yield from _faults_in(file, value, known[name], (*path, name))
        elif isinstance(known[name], dict):
            first = f".{next(iter(known[name]))}" if key in _ENTRY_TABLES else ""
            yield file.error(key, f"must be a table. Put its keys under a line: [{key}{first}]")
        elif path == ("words",) and isinstance(value, dict):
            if "name" not in value:
                yield file.error(key, 'needs a name beside its forms, as: name = "..."')
            yield from _faults_in(file, value, {"name": ""}, (*path, name))
        elif not all(isinstance(each, str) for each in _as_list(name, value)):
            yield file.error(key, f'must be text in quotes, as: {name} = "..."')


def _as_list(name: str, value: object) -> list[object]:
    return value if name == "flavour" and isinstance(value, list) else [value]


def _why_unknown(name: str, known: Mapping[str, Any], path: tuple[str, ...]) -> str:
    if len(path) == 2 and name in _ENTRY_KEYS:
        return f"the game has no use for '{name}' here. Remove it; this takes {listing(known)}."
    what = _ENTRY_TABLES.get(path[0], "key") if len(path) == 1 else "key"
    message = unknown(what, name, known)
    if path and name in (*FILE_KEYS, "title", "tagline", "credit", "scenery"):
        message += " Keys of the whole file go above its first [table]."
    return message
