"""The colours, icons, pictures and texts in a theme file, checked and made ready to draw."""

import re
from collections.abc import Sequence
from typing import Any

from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.messages import quoted, unknown
from printplay.core.toml_extends import ExtendedFile
from printplay.draw.colour import LEAST_CONTRAST, WHITE, contrast
from printplay.draw.colour_names import not_a_colour, read_colour
from printplay.draw.geometry import Size
from printplay.draw.icons import icon_or_emoji, no_such_icon
from printplay.draw.picture_search import find_picture
from printplay.draw.pictures import Picture, PictureReader
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.typefaces import Typefaces
from printplay.themes.theme import Palette

# Pairs of colours that are used as text and background, either way round.
_CONTRAST_PAIRS = (
    ("ink", "paper"),
    ("ink", "white"),
    ("ink", "light"),
    ("dark", "white"),
    ("dark", "paper"),
)
# Pictures are kept at up to 600 dpi at these sizes, which gives a large board about 300.
LARGEST_BOARD_PICTURE = Size(280, 210)
_LARGEST_PICTURES = {
    "pictures": Size(200, 90),
    "cards": Size(60, 40),
    "backgrounds": Size(70, 120),
    "backgrounds.board": LARGEST_BOARD_PICTURE,
}
THICKEST_VEIL = 90
_LARGEST_EMBLEM = Size(50, 50)


class FileAdvice(Message):
    """Words that help only somebody who edits the file itself. A form leaves them out."""


class PaletteKey(Message):
    """The key of a colour, in quotes. A form gives its label instead."""


def kind_of(key: str) -> str:
    """What a dotted key holds: 'colour', 'icon', 'picture', 'scenery', 'veil' or 'text'."""
    table, last = key.partition(".")[0], key.rpartition(".")[2]
    if table == "backgrounds":
        return "veil" if last == "veil" else "picture"
    kind = {"palette": "colour", "pictures": "picture"}.get(table, last)
    return kind if kind in ("colour", "icon", "picture", "scenery") else "text"


class ThemeValues:
    """Converts the values of one theme file, and reports a bad one with its key."""

    def __init__(self, file: ExtendedFile, sceneries: Sequence[str], typefaces: Typefaces) -> None:
        self._file, self._sceneries, self._typefaces = file, sceneries, typefaces
        self.typos: list[str] = []
        self._readers: dict[Size, PictureReader] = {}

    def read(self, key: str, typed: Any, default: object) -> object:
        try:
            if isinstance(typed, list):
                return [self._text(key, each) for each in typed]
            return self._read(key, typed.strip(), default)
        except InputError as error:
            raise self._file.error(key, error.message) from None

    def _read(self, key: str, typed: str, default: object) -> object:
        kind = kind_of(key)
        if kind == "colour":
            if colour := read_colour(typed):
                return colour
            raise InputError(not_a_colour(typed))
        if kind == "icon":
            if (name := icon_or_emoji(typed)) or not (typed or default):
                return name or ""
            raise InputError(no_such_icon(typed))
        if kind == "scenery":
            if typed.lower() in self._sceneries:
                return typed.lower()
            raise InputError(unknown("scenery", typed, self._sceneries))
        if kind == "veil":
            return _veil(typed)
        if kind == "picture":
            return self._picture(key, typed) if typed else None
        return self._text(key, typed)

    def _picture(self, key: str, name: str) -> Picture:
        path = find_picture(name, self._file.folder_of(key))
        if path is None:
            raise InputError(
                f"there is no picture file {quoted(name)}."
                + FileAdvice(" Put it beside the theme file, or correct its name.")
            )
        largest = _LARGEST_PICTURES.get(key.partition(".")[0], _LARGEST_EMBLEM)
        largest = _LARGEST_PICTURES.get(key, largest)
        return self._readers.setdefault(largest, PictureReader(largest)).read(path)

    def _text(self, key: str, text: str) -> str:
        if not text and (key == "title" or key.endswith(".name")):
            raise InputError(
                Message("cannot be empty. Write a name", FileAdvice(", or remove the key"), ".")
            )
        try:
            self._typefaces.require(re.sub(r"[\t\r\n]", " ", text), "regular")
        except InputError as error:
            raise InputError(
                error.message + FileAdvice(" A theme lists its fonts in [fonts].")
            ) from None
        checker = MarkupChecker([self._file.folder_of(key)])
        for is_fault, message in checker.problems(text):
            if is_fault:
                raise InputError(message)
            self.typos.append(str(self._file.error(key, message)))
        return checker.resolved(text)


def _veil(typed: str) -> str:
    if typed.lower() == "auto":
        return "auto"
    share = re.fullmatch(r"([0-9]{1,2}) ?%|0", typed)
    if share and int(share[1] or 0) <= THICKEST_VEIL:
        return f"{share[1] or 0}%"
    raise InputError(
        f'{quoted(typed)} is not "auto" or a share from 0% to {THICKEST_VEIL}%.'
        + FileAdvice(' Write it as: veil = "40%"')
    )


def require_contrast(file: ExtendedFile, palette: Palette) -> None:
    for deep, pale in _CONTRAST_PAIRS:
        ratio = contrast(getattr(palette, deep), getattr(palette, pale, WHITE))
        if ratio < LEAST_CONTRAST:
            keys = [f"palette.{name}" for name in (deep, pale) if name != "white"]
            words = PaletteKey(f"'{deep}'")
            ground = "'white'" if pale == "white" else PaletteKey(f"'{pale}'")
            fix = Message("Darken ", words, "" if pale == "white" else ", or lighten " + ground)
            raise file.error(
                min(keys, key=lambda key: file.files.index(file.file_of(key))),
                Message(
                    "words would be hard to read: the contrast of " + words + " with " + ground,
                    f" is {int(ratio * 10) / 10}, and must be {LEAST_CONTRAST} or more. ",
                    fix + ".",
                ),
            )
