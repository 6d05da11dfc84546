"""Reads what is on a part's pieces, or on a die's faces: from its table, or from a spreadsheet."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from printplay.core.messages import unknown
from printplay.core.toml_lines import KeyPath
from printplay.draw.emoji import is_emoji
from printplay.draw.picture_search import looks_like_a_file
from printplay.games.custom.art.suggestions import own_icon
from printplay.games.custom.file.keyed_rows import ListKeys
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    check_colour,
    keys_of,
    read_icon,
    read_table,
)
from printplay.games.custom.keys import ResourceKeys
from printplay.games.custom.parts.kind import PartKeys, Reading
from printplay.games.custom.parts.texts import TextReader
from printplay.games.picture_names import picture_path

MOST_PIECES, MOST_WEIGHT = 1_000, 100  # in a part, counting its copies; of a spinner's sector

FACE_FIELDS = ("name", "text", "value", "icon", "picture", "colour")
SPELLINGS = {
    **dict.fromkeys(("title", "words", "word", "label"), "name"),
    **{"color": "colour", "emoji": "icon", "image": "picture", "count": "copies"},
}
LISTS = ("pieces", "faces", "sectors", "items", "tokens", "tiles", "standees")
_OF_A_LIST = ("sheet", "encoding", "count-column")

Keys = TypeVar("Keys", bound=PartKeys)


class Face(msgspec.Struct, omit_defaults=True, frozen=True):
    """`name` and `text` are markup, and `colour` is as typed."""

    name: str = ""
    text: str = ""
    value: str = ""
    icon: str = ""
    picture: str = ""
    colour: str = ""


class Piece(Face, frozen=True):
    copies: Annotated[int, Meta(ge=1, le=MOST_PIECES)] = 1
    weight: Annotated[int, Meta(ge=1, le=MOST_WEIGHT)] = 1
    back: Face | None = None

    @property
    def front(self) -> Face:
        return Face(*(getattr(self, field) for field in FACE_FIELDS))


Pieces = Annotated[list[Piece], Meta(min_length=1, max_length=MOST_PIECES)]


class Contents(NamedTuple):
    """`key` is that of a kind's list, and `extras` are what a piece has besides its face.

    A part with an `example` needs a list. Any other table may itself describe its one design.
    """

    key: str
    extras: tuple[str, ...]
    example: str = ""


class _ListKeys(ListKeys, rename="kebab"):
    count_column: str | None = None


def read_with_pieces(
    table: Mapping[str, Any], schema: type[Keys], contents: Contents, reading: Reading
) -> Keys:
    """A piece's fields that stand in the table itself are for every piece that lacks them."""
    path, faults, before = reading.path, reading.faults, len(reading.faults)
    own, source, shared, lists = {}, {}, {}, {}
    fields = [*FACE_FIELDS[1:], *contents.extras]
    known = [*keys_of(schema), *keys_of(_ListKeys), *fields]
    for typed, value in table.items():
        key = typed.lower().replace("_", "-")
        if key in LISTS:
            lists[typed] = value
        elif key in keys_of(schema) or key in OF_THE_FILE:
            own[typed] = value
        elif key in keys_of(_ListKeys):
            source[typed] = value
        elif SPELLINGS.get(key, key) in ("name", *fields):
            shared[typed] = value
        else:
            faults.add((*path, typed), unknown("key", typed, known))
    keys = read_table(own, schema, path, faults, OF_THE_FILE)
    reader = _PieceReader(contents.extras, reading.folder, reading)
    defaults = reader.fields(path, shared)
    entries, folder = _entries(
        read_table(source, _ListKeys, path, faults), lists, contents, reading
    )
    if entries is None and not contents.example:
        is_blank = defaults.keys().isdisjoint(FACE_FIELDS[:5])
        name = keys.name or str(path[-1]).replace("-", " ").replace("_", " ").strip().capitalize()
        guess = {"name": name, "icon": own_icon(name, ResourceKeys())} if is_blank else {}
        entries, defaults = [{}], guess | ({"name": name} if keys.name else {}) | defaults
    elif not entries and len(faults) == before:
        example = contents.example or '["Wood", "Stone"]'
        faults.add(path, f"has no {contents.key}. Add {contents.key} = {example}, or a list.")
    reader = _PieceReader(contents.extras, folder, reading)
    pieces = [
        reader.piece((*path, contents.key, number), entry, defaults)
        for number, entry in enumerate((entries or [])[:MOST_PIECES])
    ]
    total = max(len(entries or ()), sum(piece.copies for piece in pieces))
    if total > MOST_PIECES:
        faults.add(path, f"has {total:,} pieces, over the limit of {MOST_PIECES:,}. Have fewer.")
    elif not any(piece.copies for piece in pieces) and len(faults) == before:
        faults.add(path, "has no copies of anything. Give some, or remove the table.")
    return msgspec.structs.replace(keys, **{contents.key: [p for p in pieces if p.copies]})


def _entries(
    source: _ListKeys, lists: Mapping[str, Any], contents: Contents, reading: Reading
) -> tuple[list[Any] | None, Path]:
    """The pieces as they were typed, if any were, and the folder of their pictures."""
    path, folder, faults, _ = reading
    for name in _OF_A_LIST:
        if not source.list and getattr(source, name.replace("-", "_")) is not None:
            faults.add((*path, name), "has no use without a 'list'. Remove it.")
    first, *others = [*lists, *["list"] * bool(source.list)] or [""]
    for other in others:
        faults.add((*path, other), f"cannot go with '{first}'. Keep all in one of them.")
    if not first:
        return None, folder
    if first != contents.key:
        faults.note_spelling((*path, contents.key), (*path, first))
    if first in lists:
        if isinstance(lists[first], list):
            return lists[first], folder
        message = 'must be a list, such as ["Wood", { name = "Gold", icon = "gold" }].'
        faults.add((*path, first), message)
        return [], folder
    from printplay.games.custom.parts.lists import listed_pieces  # slow to load

    with faults.at(*path, "list"):
        file = source.file(folder)
        settings = source.sheet, source.encoding, source.count_column
        return listed_pieces(file, *settings, contents, reading), file.parent
    return [], folder


class _PieceReader:
    def __init__(self, extras: tuple[str, ...], folder: Path, reading: Reading) -> None:
        self._extras, self._folder, self._faults = extras, folder, reading.faults
        self._texts = TextReader(reading._replace(folder=folder))

    def piece(self, path: KeyPath, entry: object, defaults: Mapping[str, Any]) -> Piece:
        own = self.fields(path, entry)
        fields = {**defaults, **own}
        if "icon" in own and "picture" not in own:
            fields.pop("picture", None)
        back = fields.pop("back", False)
        if isinstance(back, dict) and isinstance(defaults.get("back"), dict):
            back = defaults["back"] | back
        elif back is True:
            back = {field: fields[field] for field in FACE_FIELDS if field in fields}
        return Piece(**fields, back=None if back is False else Face(**back))

    def fields(self, path: KeyPath, entry: object, is_back: bool = False) -> dict[str, Any]:
        if isinstance(entry, bool) or not isinstance(entry, dict | str | int | float):
            self._faults.add(path, 'must be words in quotes, or a table such as { icon = "star" }.')
            return {}
        known, fields = (*FACE_FIELDS, *(() if is_back else self._extras)), dict[str, Any]()
        for typed, value in (entry if isinstance(entry, dict) else as_table(entry)).items():
            field = SPELLINGS.get(typed.lower(), typed.lower())
            if field != typed:
                self._faults.note_spelling((*path, field), (*path, typed))
            if field not in known:
                self._faults.add((*path, typed), unknown("key", typed, known))
            elif field in fields:
                self._faults.add((*path, typed), f"gives a second '{field}'. Remove one.")
            elif (read := self._value(path, field, value)) != "":
                fields[field] = read
        return fields

    def _value(self, path: KeyPath, field: str, value: object) -> object:
        """The value to keep, or an empty text."""
        if field == "back":
            return value if isinstance(value, bool) else self.fields((*path, field), value, True)
        if field in ("copies", "weight"):
            least, most = (0, MOST_PIECES) if field == "copies" else (1, MOST_WEIGHT)
            if type(value) is int and least <= value <= most:
                return value
            self._faults.add((*path, field), f"must be a whole number from {least} to {most:,}.")
            return ""
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            self._faults.add((*path, field), "must be text in quotes.")
            return ""
        text = str(value).strip()
        if field == "colour":
            check_colour(path, text, self._faults)
        elif field == "icon":
            return read_icon(path, text, self._faults)
        elif field == "picture":
            return text and picture_path(text, self._folder)
        return self._texts.read((*path, field), text)


def as_table(entry: str | float) -> dict[str, Any]:
    """What stands alone is a number, an emoji, a picture's file, or words."""
    if not isinstance(entry, str):
        return {"value": entry}
    text = entry.strip()
    return {"picture" if is_emoji(text) or looks_like_a_file(text) else "name": text}
