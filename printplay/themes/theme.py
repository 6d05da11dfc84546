"""A game's names, words, colours and pictures. The default ones are in templates/themes."""

from __future__ import annotations

import dataclasses
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from printplay.core.card_sizes import CARD_SIZES
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.core.tomlfile import TomlFile
from printplay.draw.borders import nth_pattern
from printplay.draw.colour import WHITE, Colour
from printplay.draw.geometry import Size
from printplay.themes.nouns import noun_placeholders
from printplay.themes.placeholders import filled

if TYPE_CHECKING:
    from printplay.draw.pictures import Picture

POKER = Size(*CARD_SIZES["poker"])
NAMED_TABLES = ("spaces", "cards", "pieces")  # their entries can be placeholders


class Palette(msgspec.Struct, frozen=True):
    ink: Colour
    dark: Colour
    mid: Colour
    light: Colour
    paper: Colour
    accent: Colour


class ThemeEntry(msgspec.Struct, frozen=True):
    """How one space, card or pawn looks. Its texts may hold placeholders that the game fills.

    The copies of a card take its `flavours` in turn. In black and white, a pawn's `pattern`
    replaces its colour.
    """

    name: str = ""
    colour: Colour = WHITE
    icon: str = ""
    brief: str = ""
    text: str = ""
    flavour: str = ""
    flavours: tuple[str, ...] = ("",)
    picture: Picture | None = None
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
    """A game's look and wording, in the language of the job that read it.

    `pawns` are the players' figures, and `cast` the characters who appear on the board.
    `scenery` chooses among the backgrounds that the game can draw. `words` holds the file's
    [words] and [rules], and `names` has the value of each placeholder. `veil` is the opacity of
    the colour that calms the board's background, or None to suit the picture.
    """

    title: str
    tagline: str
    credit: str
    icon: str
    scenery: str
    palette: Palette
    pictures: Mapping[str, Picture]
    words: Mapping[str, str]
    names: Mapping[str, str]
    spaces: dict[str, ThemeEntry]
    cards: dict[str, ThemeEntry]
    pieces: dict[str, ThemeEntry]
    pawns: list[ThemeEntry]
    cast: list[ThemeEntry]
    backgrounds: Mapping[str, Picture]
    veil: float | None
    card_size: Size = POKER

    def titled(self, title: str) -> Theme:
        return dataclasses.replace(self, title=title, names={**self.names, "title": title})

    def as_key(self) -> Hashable:
        """Equal for themes that draw alike, which themes themselves are not."""
        values = ([*v.items()] if isinstance(v, Mapping) else v for v in vars(self).values())
        return tuple(tuple(value) if isinstance(value, list) else value for value in values)

    def phrase(self, key: str) -> str:
        """The name of a space, card or piece as a sentence uses it: 'the Harbour'."""
        return self.names[f"the {key}"]

    def forms(self, key: str, placeholder: str) -> dict[str, str]:
        """The forms of one name under another placeholder, for a message that suits many names."""
        prefixes = ("", "the ", "The ", "a ", "A ", "plural ")
        return {prefix + placeholder: self.names[prefix + key] for prefix in prefixes}


@cache
def default_theme(game: str) -> Theme:
    """The game's default theme in English, whose names are the ones in graphs and logs."""
    with using_language(ENGLISH):
        return theme_of(TomlFile.read(theme_files(game)[DEFAULT_THEME]).data)


def theme_of(data: Mapping[str, Any]) -> Theme:
    """Build a theme from a file's checked keys, in which pictures are already Pictures."""
    words, names = _words_and_names(data)
    backgrounds = dict(data.get("backgrounds", {}))
    veil = backgrounds.pop("veil", "auto")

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
        {key: picture for key, picture in backgrounds.items() if picture},
        None if veil == "auto" else float(veil.rstrip("%")) / 100,
    )


def _words_and_names(data: Mapping[str, Any]) -> tuple[dict[str, str], dict[str, str]]:
    """Return [words] and [rules] with their placeholders filled, and every placeholder's value."""
    names = {"title": data["title"]}
    for table in NAMED_TABLES:
        for key, entry in data.get(table, {}).items():
            names |= noun_placeholders(key, entry)
    nouns = {
        key: word if isinstance(word, dict) else {"name": word}
        for key, word in (data["words"] | data["rules"]).items()
    }
    for _ in range(3):  # one word may hold a second, which holds a third
        known = dict(names)
        for key, noun in nouns.items():
            forms = {form: filled(text, known) for form, text in noun.items()}
            names |= noun_placeholders(key, forms)
    # Themes could always give some plurals as words of their own, such as 'criminals'.
    names |= {f"plural {key}": names[f"{key}s"] for key in names if f"{key}s" in nouns}
    return {key: names[key] for key in nouns}, names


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
