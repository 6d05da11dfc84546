"""Finds picture files from loosely typed names, reads them, and fits one into a box."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from printplay.core.confinement import allowed_path, is_confined
from printplay.draw.bitmap import BITMAP_EXTENSIONS, Bitmap, BitmapReader
from printplay.draw.colour import Colour
from printplay.draw.emoji import emoji_drawing, is_emoji, typed_emoji
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Photo, group, placed
from printplay.draw.vector_picture import VectorPicture

Fit = Literal["auto", "fill", "whole"]
Picture: TypeAlias = Bitmap | VectorPicture

SVG_EXTENSIONS = (".svg", ".svgz")
PICTURE_EXTENSIONS = (*BITMAP_EXTENSIONS, *SVG_EXTENSIONS)

USUAL_FOLDERS = ("", "images", "pictures", "img", "art", "icons")
_MAX_AUTO_CROP = 0.2
_SMALL_BOX, _EMOJI_MARGIN = 30, 0.15  # mm, and a share of what a box has over that


class PictureReader:
    """Reads pictures that are printed no larger than `largest`. Identical files are read once."""

    def __init__(self, largest: Size) -> None:
        self._largest, self._bitmaps = largest, BitmapReader(largest)
        self._vectors: dict[Path, VectorPicture] = {}

    def read(self, path: Path) -> Picture:
        if is_emoji(str(path)):
            return VectorPicture(path, Size(1, 1), True, emoji_drawing(str(path)))
        if path.suffix.lower() not in SVG_EXTENSIONS:
            return self._bitmaps.read(path)
        from printplay.draw.svg_reading.reader import read_svg

        path = allowed_path(path)
        if path not in self._vectors:
            self._vectors[path] = read_svg(path, self._largest)
        return self._vectors[path]


def photo(picture: Picture, box: Box, fit: Fit = "auto") -> Group:
    """Fit the picture into the box. 'fill' crops it to cover the box, and 'whole' shows it all.

    'auto' fills if that crops little and the picture has no transparency.
    """
    if isinstance(picture, VectorPicture) and picture.art.role == "emoji":
        # It has no margin of its own, which a card's window shows, and is never cropped.
        box, fit = box.inset(max(0, min(box.size) - _SMALL_BOX) * _EMOJI_MARGIN), "whole"
    width, height = picture.size
    whole_scale, fill_scale = sorted((box.width / width, box.height / height))
    if fit == "auto":
        crops_too_much = whole_scale < fill_scale * (1 - _MAX_AUTO_CROP)
        fit = "whole" if picture.has_holes or crops_too_much else "fill"
    scale = fill_scale if fit == "fill" else whole_scale
    at = Box.around(box.centre, width * scale, height * scale)
    art = (
        Photo(picture, at)
        if isinstance(picture, Bitmap)
        else placed(picture.art, at.x, at.y, scale)
    )
    return group(art, clip=rectangle(box) if fit == "fill" else None)


def saved_name(path: Path) -> str:
    """How a board holds a picture: as an absolute path, or as the emoji."""
    name = str(path)
    return name if is_emoji(name) else Path(os.path.abspath(name)).as_posix()  # noqa: PTH100


def tinted(picture: Picture, colour: Colour) -> Picture:
    """Give the colour to an SVG that is all black. Any other picture is returned as it is."""
    return picture.tinted(colour) if isinstance(picture, VectorPicture) else picture


def looks_like_a_file(text: str) -> bool:
    endings = (*PICTURE_EXTENSIONS, ".heic", ".avif", ".psd", ".pdf")
    return "\n" not in text and text.strip('"').lower().endswith(endings)


def are_mostly_files(cells: Sequence[str]) -> bool:
    return 2 * sum(map(looks_like_a_file, cells)) > len(cells)


def find_picture(name: str, folder: Path) -> Path | None:
    """Find the file, accepting either kind of slash, any letter case, and a missing extension.

    An emoji has no file. Its path is the emoji itself, which `PictureReader` draws.
    """
    if emoji := typed_emoji(name):
        return Path(emoji)
    typed = Path(name.strip('"').replace("\\", "/"))
    if not typed.name:
        return None
    if not is_confined():
        return _search_folders(typed, folder)
    # An uploaded file may have lost its folder, so its bare name is tried too.
    stays_in_folder = not typed.anchor and ".." not in typed.parts and ":" not in str(typed)
    found = _search_folders(typed, folder) if stays_in_folder else None
    found = found or (_search_folders(Path(typed.name), folder) if ":" not in typed.name else None)
    return found and allowed_path(found)


def _search_folders(typed: Path, folder: Path) -> Path | None:
    starts = [Path(typed.anchor)] if typed.is_absolute() else [folder / f for f in USUAL_FOLDERS]
    *folders, last = typed.parts[typed.is_absolute() :]
    for start in starts:
        for step in folders:
            start = _child_ignoring_case(start, step) or start / step
        for ending in ("",) if looks_like_a_file(last) else ("", *PICTURE_EXTENSIONS):
            if (found := _child_ignoring_case(start, last + ending)) and found.is_file():
                return found
    return None


def _child_ignoring_case(folder: Path, name: str) -> Path | None:
    try:
        if (folder / name).exists():
            return folder / name
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except (OSError, ValueError):
        return None
    return next((folder / n for n in names if _normalised(n) == _normalised(name)), None)


def _normalised(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
