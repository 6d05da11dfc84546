"""Reads picture files, and fits one into a box."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

from printplay.core.confinement import allowed_path
from printplay.core.unchanged_files import UntilFilesChange
from printplay.draw.bitmap import Bitmap, BitmapReader
from printplay.draw.colour import Colour
from printplay.draw.emoji import emoji_drawing, is_emoji
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.picture_search import SVG_EXTENSIONS, looks_like_a_file
from printplay.draw.shapes import Group, Photo, group, placed
from printplay.draw.text.typefaces import current_typefaces
from printplay.draw.vector_picture import VectorPicture

Fit = Literal["auto", "fill", "whole"]
Picture: TypeAlias = Bitmap | VectorPicture

_MAX_AUTO_CROP = 0.2
_SMALL_BOX, _EMOJI_MARGIN = 30, 0.15  # mm, and a share of what a box has over that

_vectors = UntilFilesChange[VectorPicture](32)


class PictureReader:
    """Reads pictures that are printed no larger than `largest`. Identical files are read once."""

    def __init__(self, largest: Size) -> None:
        self._largest, self._bitmaps = largest, BitmapReader(largest)
        self._vectors: dict[Path, VectorPicture] = {}

    def read(self, path: Path) -> Picture:
        if is_emoji(str(path)):
            return _emoji_picture(path)
        if path.suffix.lower() not in SVG_EXTENSIONS:
            return self._bitmaps.read(path)
        from printplay.draw.svg_reading.reader import read_svg

        path = allowed_path(path)
        if path not in self._vectors:
            self._vectors[path] = _vectors.of(
                (path, self._largest, current_typefaces()), lambda: read_svg(path, self._largest)
            )
        return self._vectors[path]


@lru_cache(maxsize=500)
def _emoji_picture(path: Path) -> VectorPicture:
    """Pictures compare by identity, so only the same one finds a remembered drawing."""
    return VectorPicture(path, Size(1, 1), True, emoji_drawing(str(path)))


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


def are_mostly_files(cells: Sequence[str]) -> bool:
    return 2 * sum(map(looks_like_a_file, cells)) > len(cells)
