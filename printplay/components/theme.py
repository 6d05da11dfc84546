"""A game's names, words and colours, read from templates/themes."""

from functools import cache

import msgspec

from printplay.core.resources import DEFAULT_THEME, theme_file
from printplay.core.tomlfile import TomlFile
from printplay.scene.colour import Colour


class Palette(msgspec.Struct, frozen=True):
    ink: Colour
    dark: Colour
    mid: Colour
    light: Colour
    paper: Colour
    accent: Colour


class Entry(msgspec.Struct, frozen=True):
    """How one space, card or pawn looks. Its texts may hold {numbers} that the game fills in."""

    name: str
    colour: Colour
    icon: str = ""
    brief: str = ""
    text: str = ""
    flavour: str = ""

    def coloured(self, colour: Colour) -> "Entry":
        return msgspec.structs.replace(self, colour=colour)

    def filled(self, **numbers: object) -> "Entry":
        brief, text = self.brief.format(**numbers), self.text.format(**numbers)
        return msgspec.structs.replace(self, brief=brief, text=text)


class Theme(msgspec.Struct, frozen=True, eq=False):
    """`pawns` are the players' colours, and `cast` the characters who appear on the board.

    `scenery` chooses among the backgrounds that the game can draw.
    """

    title: str
    tagline: str
    credit: str
    icon: str
    palette: Palette
    spaces: dict[str, Entry]
    pawns: list[Entry]
    words: dict[str, str]
    cards: dict[str, Entry] = {}
    pieces: dict[str, Entry] = {}
    cast: list[Entry] = []
    scenery: str = ""


@cache
def load_theme(game: str, name: str = DEFAULT_THEME) -> Theme:
    return TomlFile.read(theme_file(game, name)).convert(Theme)
