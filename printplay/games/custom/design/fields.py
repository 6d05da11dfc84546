"""A field of each kind that the page can draw. Emptied, or set to what is usual, its key goes."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.draw.colour_names import read_colour
from printplay.draw.text.fonts import icon_glyph
from printplay.games.custom.design.effects_words import words_of_game
from printplay.games.designer import Arguments, Field, GameText, KeyPath

_Given = TypeVar("_Given")


def text(path: KeyPath, label: str, value: object, help: str = "", placeholder: str = "") -> Field:
    return Field(path, label, "text", _shown(value), _words, help, placeholder)


def lines(path: KeyPath, label: str, value: object, help: str = "", placeholder: str = "") -> Field:
    return Field(path, label, "lines", _shown(value), _words, help, placeholder)


def number(
    path: KeyPath,
    label: str,
    value: object,
    least: int,
    most: int,
    help: str = "",
    placeholder: str = "",
) -> Field:
    def parse(typed: object) -> int | None:
        return whole_number(typed, least, most) if _words(typed) else None

    return Field(path, label, "number", _shown(value), parse, help, placeholder)


def switch(path: KeyPath, label: str, value: object, help: str = "", usual: bool = False) -> Field:
    def parse(typed: object) -> bool | None:
        return None if bool(typed) == usual else bool(typed)

    return Field(path, label, "switch", usual if value is None else bool(value), parse, help)


def choice(
    path: KeyPath,
    label: str,
    value: object,
    choices: Sequence[tuple[str, str]],
    help: str = "",
    usual: str = "",
) -> Field:
    """`choices` has each value with its words. A value of digits is saved as a number."""

    def parse(typed: object) -> str | int | None:
        chosen = one_of(typed, choices)
        return None if chosen == usual else int(chosen) if chosen.isdecimal() else chosen

    return Field(path, label, "choice", _shown(value) or usual, parse, help, choices=choices)


def colour(path: KeyPath, label: str, value: object, help: str = "", usual: str = "") -> Field:
    """`usual` is the colour that is printed if none is given."""
    details = {"swatch": swatch(_shown(value) or usual)}
    return Field(path, label, "colour", _shown(value), _words, help, "Auto", details=details)


def icon(path: KeyPath, label: str, value: object, help: str = "", usual: str = "") -> Field:
    details = {"glyph": glyph(_shown(value) or usual)}
    return Field(path, label, "icon", _shown(value), _words, help, "Auto", details=details)


def picture(path: KeyPath, label: str, value: object, help: str = "") -> Field:
    """`value` is as in `GameText.data`, and not the absolute path that the board has."""
    return Field(path, label, "picture", _shown(value), _words, help)


def effect(game: GameText, path: KeyPath, label: str, value: object, help: str = "") -> Field:
    """Its `details` have the sentence that is printed for it."""
    details = {"sentence": words_of_game(game).sentence(_shown(value))}
    return Field(path, label, "effect", _shown(value), _words, help, details=details)


def swatch(typed: str) -> str:
    """The colour in hexadecimal, or "" if it is none."""
    return read_colour(typed) or ""


def glyph(name: str) -> str:
    """The name, if it is an icon's and not an emoji or a picture."""
    return name if name and icon_glyph(name) else ""


def numbers(least: int, most: int) -> list[tuple[str, str]]:
    return [(str(n), str(n)) for n in range(least, most + 1)]


def given_as(arguments: Arguments, schema: type[_Given]) -> _Given:
    """A command's or a question's arguments, checked."""
    try:
        return msgspec.convert(arguments, schema)
    except msgspec.ValidationError:
        raise InputError("the studio cannot do that. Load the page again.") from None


def whole_number(typed: object, least: int, most: int) -> int:
    digits = str(typed).strip()
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise InputError(f"give a whole number from {least:,} to {most:,}.")
    return int(digits)


def one_of(typed: object, choices: Sequence[tuple[str, str]]) -> str:
    if str(typed) not in dict(choices):
        raise InputError(f"{quoted(str(typed))} is no longer one of the choices. Choose another.")
    return str(typed)


def _shown(value: object) -> str:
    return "" if value is None else str(value)


def _words(typed: object) -> str | None:
    return str(typed).strip() or None
