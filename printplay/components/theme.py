"""A game's names, words and colours, read from templates/themes."""

from functools import cache

import msgspec

from printplay.core.resources import data_folder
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

    def filled(self, **numbers: object) -> "Entry":
        brief, text = self.brief.format(**numbers), self.text.format(**numbers)
        return msgspec.structs.replace(self, brief=brief, text=text)


class Theme(msgspec.Struct, frozen=True, eq=False):
    title: str
    tagline: str
    credit: str
    icon: str
    palette: Palette
    spaces: dict[str, Entry]
    cards: dict[str, Entry]
    pawns: list[Entry]
    words: dict[str, str]


@cache
def load_theme(name: str) -> Theme:
    return TomlFile.read(data_folder("templates") / "themes" / f"{name}.toml").convert(Theme)
