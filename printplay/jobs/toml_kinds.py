"""Which of printplay's files a TOML text is, judged by how well its keys fit each schema."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import listing, nearest, quoted
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.settings import SettingsKeys
from printplay.core.tomlfile import TomlFile
from printplay.decks.schema import TemplateKeys
from printplay.decks.template import shipped_templates
from printplay.games.registry import find_game, game_names
from printplay.themes.keys import FILE_KEYS, key_faults

Kind = Literal["layout", "theme", "template", "settings"]

_SOUND, _FAULTY = 2, 1  # the score of a key that fits, and of one misspelt or with a bad value
_MOST_BAD_LINES = 20
_MOST_KEYS = 100  # far more than any schema has


@dataclass(frozen=True)
class TomlKind:
    """A game of the user's own is a layout of 'custom'.

    `games` has the game that a layout or a theme names. If it names none that is known, it has all
    that the file fits equally well.
    """

    kind: Kind
    games: tuple[str, ...] = ()


def kind_of_toml(text: str, name: str = "the file") -> TomlKind:
    """A file with faults is given to its likeliest reader, which will report them.

    Raises an InputError, which starts with `name`, if it is none of printplay's files.
    """
    file, syntax_error = _readable_part(Path(name), text)
    data = {key: value for key, value in file.data.items() if key != "format"}
    named = str(data.pop("game", "")).strip().lower()
    is_named = named in game_names()
    scores = list(_scores(file, data, [named] if is_named else game_names()))
    # Layouts and themes name their game, so other files win a tie if this one does not.
    scores.sort(key=lambda each: (each[0] in ("theme", "layout")) != ("game" in file.data))
    kind, _, best = max(scores, key=lambda each: each[2])
    if is_named or (data and best >= _FAULTY * len(data)):
        games = (game for each, game, score in scores if game and (each, score) == (kind, best))
        return TomlKind(kind, tuple(games))
    keys = listing([quoted(key) for key in list(file.data)[:4]]) if data or named else ""
    reason = f"It starts with {keys}, which none of those does" if keys else "It sets nothing"
    raise syntax_error or InputError(
        f"{name}: is not a board, a game, a theme, a card template or printer settings. "
        f"{reason}. Is it the right file?"
    )


def _readable_part(path: Path, text: str) -> tuple[TomlFile, InputError | None]:
    """The file without the lines that are not valid TOML, and the error of the first of them."""
    lines, first = re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), None
    for tries_left in reversed(range(_MOST_BAD_LINES)):
        try:
            return TomlFile.parse(path, "\n".join(lines)), first
        except InputError as error:
            found = re.match(r", line (\d+)", str(error).removeprefix(str(path)))
            first = first or error
            if not found:
                break
            number = int(found[1]) - 1
            # If the fault runs on, as in a long list, only what is above it can be trusted.
            del lines[number : number + 1 if tries_left > _MOST_BAD_LINES // 2 else None]
            if tries_left <= _MOST_BAD_LINES // 2:
                del lines[max((n for n, s in enumerate(lines) if re.match(r"\w", s)), default=0) :]
    assert first
    raise first


def _scores(
    file: TomlFile, data: Mapping[str, Any], games: Sequence[str]
) -> Iterator[tuple[Kind, str, int]]:
    data = dict(list(data.items())[:_MOST_KEYS])
    rest = {key: value for key, value in data.items() if key != "extends"}
    parent = _parent_score(data["extends"], shipped_templates()) if "extends" in data else 0
    yield "template", "", _schema_score(rest, TemplateKeys) + parent
    yield "settings", "", _schema_score(data, SettingsKeys)
    for game in games:
        yield "theme", game, sum(_theme_score(file, game, *item) for item in data.items())
    for game in games:
        try:
            schema = find_game(game).file_format.Keys
        except InputError:  # a plug-in that cannot be loaded, as reading its layout will say
            continue
        yield "layout", game, _schema_score(data, schema)


def _schema_score(data: Mapping[str, Any], schema: type[msgspec.Struct]) -> int:
    types = {field.encode_name: field.type for field in msgspec.structs.fields(schema)}

    def score(key: str, value: object) -> int:
        if key not in types:
            return _FAULTY if nearest(key, types, 0.8) else 0
        try:
            msgspec.convert(value, types[key])
        except msgspec.ValidationError:
            return _FAULTY
        return _SOUND

    return sum(score(*item) for item in data.items())


def _theme_score(file: TomlFile, game: str, key: str, value: object) -> int:
    default = _default_keys(game)
    if key not in (known := [*default, *FILE_KEYS]):
        return _FAULTY if nearest(key, known, 0.8) else 0
    if key == "extends":
        return _parent_score(value, theme_files(game))
    if key in default and isinstance(value, dict) != isinstance(default[key], dict):
        return 0  # such as a race's number of spaces
    alone = TomlFile(file.path, "", {key: value})
    return _FAULTY if next(key_faults(alone, default), None) else _SOUND


def _parent_score(extends: object, shipped: Mapping[str, Path]) -> int:
    name = str(extends).strip().lower()
    return _SOUND if name in shipped or name.endswith(".toml") else _FAULTY


@cache
def _default_keys(game: str) -> dict[str, Any]:
    path = theme_files(game)[DEFAULT_THEME]
    return TomlFile.read(path).data if path.is_absolute() else {}
