"""Changing the text of a theme file, with its comments and its order kept. Nothing is written."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from printplay.core.errors import InputError
from printplay.core.messages import quoted, unknown
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.toml_editing import rewritten
from printplay.core.toml_extends import FORMAT
from printplay.core.tomlfile import TomlFile, read_text, value_at
from printplay.draw.text.font_table import read_typefaces
from printplay.draw.text.typefaces import BUNDLED
from printplay.themes.file import checked_theme, font_table, merged_theme, theme_source
from printplay.themes.form import ThemedGame, is_a_form, labels_of, settable_keys
from printplay.themes.values import ThemeValues

_Table = dict[str, Any]


def new_theme(game: ThemedGame, extends: str = DEFAULT_THEME) -> str:
    """A theme that is, so far, the same as a shipped one, or as a .toml file beside it."""
    _require_theme(game, extends)
    return rewritten("", {"format": FORMAT, "game": game.name, "extends": extends})


def for_game(game: ThemedGame, file: Path, text: str | None = None) -> str:
    """The theme's text, with the name of the game added if it names none."""
    source = _source(file, text)
    return source.text if "game" in source.data else f'game = "{game.name}"\n{source.text}'


def extending(game: ThemedGame, file: Path, extends: str, text: str | None = None) -> str:
    """The theme's text, with the user's changes made to another theme."""
    _require_theme(game, extends)
    source = _source(file, text)
    return _checked(game, source, rewritten(source.text, source.data | {"extends": extends}), None)


def changed(
    game: ThemedGame, file: Path, path: Sequence[str], value: str | None, text: str | None = None
) -> str:
    """The theme's text with the field at `path` set, or put back if `value` is None.

    `text` stands in for what `file` holds. Pictures and fonts are found from the file's folder.
    A bad value is refused by the field's label. Faults that the theme had before are let be.
    """
    source, key = _source(file, text), ".".join(path)
    if key not in settable_keys(theme_source(game.name, DEFAULT_THEME).data):
        raise InputError(f"this game's themes have no field {quoted(key)}.")
    data, path = deepcopy(source.data), key.split(".")
    try:
        entry = value_at(merged_theme(game.name, source).data, ".".join(path[:2]))
    except InputError as error:
        raise InputError(labels_of(game.name, source).worded(error.message, file)) from None
    put(data, path, value, entry)
    if value is None:
        return _checked(game, source, _pruned(source.text, data, path), None)
    return _checked(game, source, rewritten(source.text, data), key)


def put(data: _Table, path: Sequence[str], value: str | None, entry: object) -> None:
    """Set or remove a value, unchecked. `entry` is the word in force, if the path is a word's."""
    if path[0] == "words":
        _set_word(data, path, value, entry)
    elif value is None:
        _remove(data, path)
    else:
        _set(data, path, _typed(path, value))


def _source(file: Path, text: str | None) -> TomlFile:
    return TomlFile.parse(file, read_text(file) if text is None else text)


def _require_theme(game: ThemedGame, name: str) -> None:
    if name not in theme_files(game.name) and not name.lower().endswith(".toml"):
        raise InputError(unknown("theme", name, theme_files(game.name)))


def _typed(path: Sequence[str], value: str) -> str | list[str]:
    """A card's flavours and the extra fonts are lists, with an item on each line."""
    lines = [line.strip() for line in value.splitlines() if line.strip()]
    is_list = path[0] == "cards" and path[-1] == "flavour" and len(lines) > 1
    if is_list or tuple(path) == ("fonts", "extra"):
        return lines
    return "\n".join(value.strip().splitlines())


def _set(table: _Table, path: Sequence[str], value: object) -> None:
    for name in path[:-1]:
        table = table.setdefault(name, {})
    table[path[-1]] = value


def _remove(table: _Table, path: Sequence[str]) -> None:
    for name in path[:-1]:
        table = table.get(name, {})
    table.pop(path[-1], None)


def _pruned(text: str, data: _Table, path: Sequence[str]) -> str:
    """The text with that data, less the emptied tables on the path that hold no comments."""
    # Above a key there may be commented-out examples of others, as `init` writes them.
    text = rewritten(text, data, keeps_comments=True)
    for depth in range(len(path) - 1, 0, -1):
        if value_at(data, ".".join(path[:depth])) == {}:
            _remove(data, path[:depth])
            if (shorter := rewritten(text, data)).count("#") < text.count("#"):
                break
            text = shorter
    return text


def _set_word(data: _Table, path: Sequence[str], value: str | None, in_force: Any) -> None:
    """A word is plain text, or a table with a `name` once it has forms such as a plural."""
    word, own = path[:2], data.get("words", {}).get(path[1])
    if value is None:
        if not is_a_form(path):
            _remove(data, word)
        elif isinstance(own, dict):
            _remove(data, path)
    elif isinstance(own, dict):
        _set(data, path if is_a_form(path) else [*word, "name"], _typed(path, value))
    elif is_a_form(path):
        noun = str(own) if own else in_force
        forms = noun if isinstance(noun, dict) else {"name": noun}
        _set(data, word, forms | {path[2]: _typed(path, value)})
    else:
        _set(data, word, _typed(path, value))


def _checked(game: ThemedGame, before: TomlFile, text: str, key: str | None) -> str:
    try:
        after = TomlFile.parse(before.path, text)
        if fault := _fault(game, after):
            if not _fault(game, before):
                raise fault
            if key:
                _check_alone(game, after, key)
    except InputError as error:
        labels = labels_of(game.name, before)
        raise InputError(labels.worded(error.message, before.path)) from None
    return text


def _fault(game: ThemedGame, source: TomlFile) -> InputError | None:
    try:
        checked_theme(game.name, merged_theme(game.name, source), game.sceneries)
    except InputError as error:
        return error
    return None


def _check_alone(game: ThemedGame, source: TomlFile, key: str) -> None:
    """Check one value of a theme that has other faults, which must be mended one at a time."""
    file = merged_theme(game.name, source)
    table, _, face = key.partition(".")
    value = value_at(file.data, key)
    if table == "fonts":
        read_typefaces(file, font_table(replace(file, data={"fonts": {face: value}})))
        return
    typefaces = BUNDLED
    with suppress(InputError):
        typefaces = read_typefaces(file, font_table(file))
    values = ThemeValues(file, game.sceneries, typefaces)
    typed = value["name"] if isinstance(value, dict) else value
    values.read(key, typed, value_at(file.files[-1].data, key))
