"""A theme as a form: groups of labelled fields, each with the value in force."""

import copy
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.resources import DEFAULT_THEME, game_file, theme_files
from printplay.core.toml_extends import ExtendedFile
from printplay.core.tomlfile import TomlFile, read_text, value_at
from printplay.draw.colour_names import read_colour
from printplay.draw.text.typefaces import FACES
from printplay.themes.file import drop_superseded, merged_theme, theme_source
from printplay.themes.keys import FILE_KEYS
from printplay.themes.labels import Labels, is_within, label_file, plain
from printplay.themes.nouns import FORMS, noun_placeholders
from printplay.themes.placeholders import placeholders_in
from printplay.themes.theme import NAMED_TABLES
from printplay.themes.values import THICKEST_VEIL, kind_of

Kind = Literal["text", "long text", "colour", "picture", "icon", "font", "choice"]

_FIRST = ("title", "tagline", "scenery", "backgrounds.board", "icon")
_GROUPS = ("main", "palette", "pawns", "spaces", "pieces", "cards", "cast", "pictures", "fonts")
_ENTRY_ORDER = ("name", "colour", "icon", "picture", "brief", "text", "flavour")
_FORM_PREFIXES = dict(zip(FORMS, ("the ", "a ", "plural "), strict=True))
_LONGEST_LINE = 45  # letters


class ThemedGame(Protocol):
    """What a form needs of a `Game`."""

    name: str
    sceneries: Sequence[str]

    def chosen_theme(self, choice: str | os.PathLike[str]) -> str | os.PathLike[str]: ...


@dataclass(frozen=True)
class Field:
    """`label` names it anywhere. Under the heading `entry`, such as a space, `caption` is enough.

    `inherited` is the value that it would have if it were put back. `choices` are pairs of a value
    and its label. A value that is a list has an item on each line. Few people need a field that
    `is_advanced`.
    """

    path: tuple[str, ...]
    label: str
    entry: str
    caption: str
    help: str
    kind: Kind
    value: str
    inherited: str
    is_own: bool
    is_advanced: bool
    choices: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Group:
    key: str
    label: str
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class ThemeForm:
    """`extends` is the shipped theme, or the file, that the user's own changes are made to."""

    extends: str
    groups: tuple[Group, ...]


def describe(
    game: ThemedGame, theme: str | os.PathLike[str], unused: Collection[str] = ()
) -> ThemeForm:
    """The form of a shipped theme or a file, even one with bad values, so that it can be mended.

    `unused` are keys or tables to leave out, from `Game.unused_theme_keys`.
    """
    file = merged_theme(game.name, theme_source(game.name, game.chosen_theme(theme)))
    shipped = {path: name for name, path in theme_files(game.name).items()}
    own = {} if file.path in shipped else file.files[0].data
    parent = _parent(game.name, file)
    labels, now, before = Labels(game.name, parent.data), _in_force(file), _in_force(parent)
    hidden = [*unused, *label_file(game.name).unused]
    used_forms = set(_used_forms(game.name, file))

    groups: dict[str, list[Field]] = {name: [] for name in _GROUPS}
    for key in settable_keys(file.files[-1].data):
        path = tuple(key.split("."))
        is_own, is_form = value_at(own, key) is not None, is_a_form(path)
        # What the user has set is always shown, or it could not be put back.
        if not is_own and any(is_within(key, pattern) for pattern in hidden):
            continue
        if is_form and not is_own and key not in used_forms:
            continue
        value, inherited = _value(now, key), _value(before, key)
        entry, caption = labels.parts(key)
        choices = _choices(game, key, value)
        field = Field(
            path,
            labels.label(key),
            entry,
            plain(caption) or "Words",
            labels.help(key, value),
            "choice" if choices else _kind(key, inherited),
            value,
            _value(now, key, is_guessed=True) if is_form and _is_renamed(own, path) else inherited,
            is_own,
            is_form or key in ("credit", "rules.footnote", "fonts.extra"),
            choices,
        )
        groups.setdefault(_group_of(key), []).append(field)
    return ThemeForm(
        shipped.get(parent.path, str(own.get("extends", DEFAULT_THEME))),
        tuple(Group(key, labels.group(key), tuple(each)) for key, each in groups.items() if each),
    )


def labelled(game: ThemedGame, theme: str | os.PathLike[str], message: str) -> Message:
    """An error or a warning, with this theme's keys given by their labels. All else is kept."""
    try:
        source = theme_source(game.name, game.chosen_theme(theme))
    except InputError:
        return Message(message)
    return labels_of(game.name, source).worded(message, source.path)


def labels_of(game: str, source: TomlFile) -> Labels:
    try:
        return Labels(game, _parent(game, merged_theme(game, source)).data)
    except InputError:
        return Labels(game, theme_source(game, DEFAULT_THEME).data)


def settable_keys(default: Mapping[str, Any]) -> list[str]:
    """Every dotted key that a theme of the game may set, in the order of a form."""
    keys = [key for key in _FIRST if value_at(default, key) is not None]
    for table, entries in default.items():
        if isinstance(entries, dict) and table not in FILE_KEYS:
            keys += (key for name in entries for key in _keys_of(table, name, entries[name]))
    keys += (key for key in default if isinstance(default[key], str) and key not in FILE_KEYS)
    faces = dict.fromkeys(("display", *FACES, "extra"))
    return list(dict.fromkeys([*keys, *(f"fonts.{face}" for face in faces)]))


def is_a_form(path: Sequence[str]) -> bool:
    return len(path) == 3 and path[2] in FORMS


def _keys_of(table: str, name: str, entry: object) -> Iterator[str]:
    if table == "words" or not isinstance(entry, dict):
        yield f"{table}.{name}"
    else:
        given = [*entry, *["picture"] * ("icon" in entry)]
        order = (*_ENTRY_ORDER, *(key for key in entry if key not in FORMS))
        yield from (f"{table}.{name}.{key}" for key in order if key in given)
    if table == "words" or (table in NAMED_TABLES and isinstance(entry, dict) and "name" in entry):
        yield from (f"{table}.{name}.{form}" for form in FORMS)


def _parent(game: str, file: ExtendedFile) -> ExtendedFile:
    """What the user's changes are made to. A shipped theme has none of theirs."""
    is_shipped = file.path in theme_files(game).values()
    return file if is_shipped else merged_theme(game, file.files[1])


def _in_force(file: ExtendedFile) -> dict[str, Any]:
    data = copy.deepcopy(file.data)
    drop_superseded(file, data)
    return data


def _is_renamed(own: Mapping[str, Any], path: Sequence[str]) -> bool:
    entry = value_at(own, ".".join(path[:2]))
    return isinstance(entry, str) or "name" in (entry or {})


def _value(data: Mapping[str, Any], key: str, is_guessed: bool = False) -> str:
    value, path = value_at(data, key), key.split(".")
    if is_a_form(path) and (is_guessed or not value):
        entry = data[path[0]][path[1]]
        noun = {"name": entry if isinstance(entry, str) else entry["name"]}
        return noun_placeholders("it", noun)[_FORM_PREFIXES[path[2]] + "it"]
    if isinstance(value, dict):
        value = value.get("name")
    text = "\n".join(map(str, value)) if isinstance(value, list) else str(value or "")
    if kind_of(key) in ("scenery", "veil"):
        return text.strip().lower()
    return (read_colour(text) or text) if kind_of(key) == "colour" else text


def _used_forms(game: str, file: ExtendedFile) -> list[str]:
    """The keys of the forms, such as plurals, that the game's sentences have a place for."""
    rules = game_file("rules", game)
    texts = str(file.data) + (read_text(rules) if rules.is_absolute() else "")
    asked = {placeholder.lower() for placeholder in placeholders_in(texts)}
    return label_file(game).forms + [
        f"{table}.{name}.{form}"
        for table in (*NAMED_TABLES, "words")
        for name in file.data.get(table, {})
        for form, prefix in _FORM_PREFIXES.items()
        if prefix + name in asked or (form == "plural" and f"{{{name}}}s" in texts)
    ]


def _group_of(key: str) -> str:
    table = key.partition(".")[0]
    if key in _FIRST or key == "backgrounds.veil":
        return "main"
    return "rules" if table == key else "pictures" if table == "backgrounds" else table


def _kind(key: str, inherited: str) -> Kind:
    if key.startswith("fonts."):
        return "font"
    drawn: dict[str, Kind] = {"colour": "colour", "icon": "icon", "picture": "picture"}
    is_long = key.endswith((".text", ".flavour", ".goal")) or len(inherited) > _LONGEST_LINE
    return drawn.get(kind_of(key), "long text" if is_long else "text")


def _choices(game: ThemedGame, key: str, value: str) -> tuple[tuple[str, str], ...]:
    if kind_of(key) == "scenery":
        choices = {name: plain(name) for name in game.sceneries}
    elif kind_of(key) == "veil":
        shares = (f"{share}%" for share in range(0, THICKEST_VEIL + 1, 10))
        choices = {"auto": "To suit the picture"} | {share: share for share in shares}
    else:
        return ()
    choices.setdefault(value, value)
    return tuple(choices.items())
