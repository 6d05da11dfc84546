"""A game's names, words, colours and pictures. The default ones are in templates/themes."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from printplay.core.card_sizes import CARD_SIZES
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.tomlfile import TomlFile
from printplay.draw.borders import nth_pattern
from printplay.draw.colour import WHITE, Colour
from printplay.draw.geometry import Size
from printplay.themes.placeholders import filled, forms_of

if TYPE_CHECKING:
    from printplay.draw.bitmap import Bitmap

POKER = Size(*CARD_SIZES["poker"])
NAMED_TABLES = ("spaces", "cards", "pieces")  # a text may name their entries


class Palette(msgspec.Struct, frozen=True):
    ink: Colour
    dark: Colour
    mid: Colour
    light: Colour
    paper: Colour
    accent: Colour


class ThemeEntry(msgspec.Struct, frozen=True):
    """How one space, card or pawn looks. Its texts may hold {numbers} that the game fills in.

    The copies of a card take its `flavours` in turn. In black and white, a pawn's `pattern`
    stands in for its colour.
    """

    name: str = ""
    colour: Colour = WHITE
    icon: str = ""
    brief: str = ""
    text: str = ""
    flavour: str = ""
    flavours: tuple[str, ...] = ("",)
    picture: Bitmap | None = None
    pattern: str = ""

    def coloured(self, colour: Colour) -> ThemeEntry:
        return replace(self, colour=colour)

    def owned_by(self, pawn: ThemeEntry) -> ThemeEntry:
        return replace(self, colour=pawn.colour, pattern=pawn.pattern)

    def saying(self, text: str) -> ThemeEntry:
        return replace(self, text=text)

    def filled(self, numbers: Mapping[str, object]) -> ThemeEntry:
        return replace(self, brief=filled(self.brief, numbers), text=filled(self.text, numbers))

    def copy(self, number: int) -> ThemeEntry:
        return replace(self, flavour=self.flavours[number % len(self.flavours)])


@dataclass(frozen=True, eq=False)
class Theme:
    """`pawns` are the players' colours, and `cast` the characters who appear on the board.

    `scenery` chooses among the backgrounds that the game can draw. `words` has the rule sheet's
    too, and `names` is what each placeholder stands for.
    """

    title: str
    tagline: str
    credit: str
    icon: str
    scenery: str
    palette: Palette
    pictures: Mapping[str, Bitmap]
    words: Mapping[str, str]
    names: Mapping[str, str]
    spaces: dict[str, ThemeEntry]
    cards: dict[str, ThemeEntry]
    pieces: dict[str, ThemeEntry]
    pawns: list[ThemeEntry]
    cast: list[ThemeEntry]
    card_size: Size = POKER

    def titled(self, title: str) -> Theme:
        return dataclasses.replace(self, title=title, names={**self.names, "title": title})

    def phrase(self, key: str) -> str:
        """How a sentence names a space, a card or a piece."""
        return self.names[f"the {key}"]


@cache
def default_theme(game: str) -> Theme:
    """Its names are the ones in graphs, logs and reports."""
    return theme_of(TomlFile.read(theme_files(game)[DEFAULT_THEME]).data)


def theme_of(data: Mapping[str, Any]) -> Theme:
    """From the checked keys of a file, with a Bitmap for each picture that it names."""
    names = {"title": data["title"]}
    for table in NAMED_TABLES:
        for key, entry in data.get(table, {}).items():
            names |= forms_of(key, entry.get("name", ""), entry.get("phrase", ""))
    typed = data["words"] | data["rules"]
    for _ in range(3):  # a word may hold one that holds another
        words = {key: filled(text, names) for key, text in typed.items()}
        for key, word in words.items():
            names |= forms_of(key, word)

    def entries(table: str) -> dict[str, ThemeEntry]:
        return {key: _entry(keys, names) for key, keys in data.get(table, {}).items()}

    return Theme(
        data["title"],
        filled(data["tagline"], names),
        filled(data["credit"], names),
        data["icon"],
        data.get("scenery", ""),
        Palette(**data["palette"]),
        {key: picture for key, picture in data["pictures"].items() if picture},
        words,
        names,
        entries("spaces"),
        entries("cards"),
        entries("pieces"),
        [replace(pawn, pattern=nth_pattern(n)) for n, pawn in enumerate(entries("pawns").values())],
        list(entries("cast").values()),
    )


def _entry(keys: Mapping[str, Any], names: Mapping[str, str]) -> ThemeEntry:
    typed = keys.get("flavour") or ""
    flavours = tuple(filled(text, names) for text in ([typed] if isinstance(typed, str) else typed))
    return ThemeEntry(
        keys.get("name", ""),
        keys.get("colour", WHITE),
        keys.get("icon", ""),
        filled(keys.get("brief", ""), names),
        filled(keys.get("text", ""), names),
        flavours[0],
        flavours,
        keys.get("picture") or None,
    )
