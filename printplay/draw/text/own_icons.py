"""A user's own icons: the picture files that a text names, as in :coin.png: or :coin:.

Text is drawn far from the file that it came from, and beside text from other files. So whatever
reads a text writes each icon's whole path into it, spelt as in a URL, and whatever saves the text
makes the path relative again.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import quote, unquote

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.draw.colour import Colour
from printplay.draw.emoji import emoji_named
from printplay.draw.geometry import Box, Size
from printplay.draw.picture_search import find_picture
from printplay.draw.pictures import Picture, PictureReader, photo
from printplay.draw.shapes import Group, Stroke
from printplay.draw.text.inline import (
    PICTURE_HEIGHT,
    PICTURE_TOP,
    SIDE_BEARING,
    Drawing,
    picture_drawing,
)
from printplay.draw.text.markup import FILE_ENDING, Mark, icon_name, replace_marks
from printplay.draw.vector_picture import VectorPicture

_LARGEST = Size(40, 40)  # mm
_WIDEST = 4 * PICTURE_HEIGHT
_WHOLE_PATH = re.compile(rf"(?<=:)/(?!/)[\w%/.~-]+{FILE_ENDING}(?=:)")
_BEFORE_A_DRIVE = re.compile(r"^/(?=[A-Za-z]:)")


class OwnIcons:
    """The picture files in some folders. Each name is looked up once."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.file = lru_cache(maxsize=None)(partial(own_icon_file, folders=folders))

    def resolved(self, text: str) -> str:
        """Give each icon that is one of these files its whole path."""
        return replace_marks(text, self._whole_path) if ":" in text else text

    def _whole_path(self, mark: Mark) -> str:
        if mark.kind not in ("icon", "file") or not (path := self.file(mark.value)):
            return mark.value
        whole = Path(os.path.abspath(path)).as_posix()  # noqa: PTH100 (keeps links)
        return "/" + quote(os.fsencode(whole.removeprefix("/")))


def with_relative_icons(text: str, folder: Path) -> str:
    """Name each own icon as a file in that folder would. The text may be a whole TOML file."""

    def relative_path(match: re.Match[str]) -> str:
        try:
            path = Path(os.path.relpath(_path_of(match[0]), folder))
        except ValueError:  # it is on another drive
            return match[0]
        return quote(os.fsencode(path.as_posix()))

    return _WHOLE_PATH.sub(relative_path, text)


def own_icon_file(name: str, folders: Sequence[Path]) -> Path | None:
    """Find the icon's file. A photograph does not take the name of a shipped icon."""
    names = dict.fromkeys((str(_path_of(name)), name))
    # Nor does a file that merely lies somewhere below.
    searches = "." in name or not (icon_name(name) or emoji_named(name))
    found = (find_picture(each, *folders, searches=searches) for each in names if folders)
    path = next(filter(None, found), None)
    if path is None or not path.suffix:
        return None
    if "." not in name and icon_name(name):
        with suppress(InputError):
            return path if read_icon(path).has_holes else None
        return None
    return path


def read_icon(path: Path) -> Picture:
    path = allowed_path(path)
    try:
        status = path.stat()
    except (OSError, ValueError):
        raise InputError(f"there is no picture {path}. Put it back, or correct its name.") from None
    return _read(path, path.absolute(), status.st_mtime_ns, status.st_size)


def inline_picture(name: str) -> Drawing:
    """Draw the icon whose path `OwnIcons` wrote."""
    return _drawing(read_icon(_path_of(name)))


def _path_of(name: str) -> Path:
    return Path(_BEFORE_A_DRIVE.sub("", unquote(name, errors="surrogateescape")))


@lru_cache(maxsize=256)
def _read(path: Path, *_identity: object) -> Picture:
    return PictureReader(_LARGEST).read(path)


@lru_cache(maxsize=256)
def _drawing(picture: Picture) -> Drawing:
    width = min(_WIDEST, PICTURE_HEIGHT * picture.size[0] / picture.size[1])
    box = Box(SIDE_BEARING, PICTURE_TOP, width, PICTURE_HEIGHT)

    @lru_cache(maxsize=32)
    def draw(colour: Colour, _: Stroke | None) -> Group:
        shown = picture.tinted(colour) if isinstance(picture, VectorPicture) else picture
        return photo(shown, box, "whole")

    return picture_drawing(width, draw)
