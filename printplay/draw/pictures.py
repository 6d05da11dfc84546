"""Picture files, found as people name them and placed in a box."""

import os
import unicodedata
from pathlib import Path
from typing import Literal

from printplay.core.confinement import is_confined, reachable
from printplay.draw.bitmap import PICTURE_ENDINGS, Bitmap
from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Photo, group

Fit = Literal["auto", "fill", "whole"]

_USUAL_FOLDERS = ("", "images", "pictures", "img", "art")
_MOST_TRIMMED = 0.2


def photo(bitmap: Bitmap, box: Box, fit: Fit = "auto") -> Group:
    """'fill' trims the picture to cover the box, and 'whole' shows all of it.

    'auto' fills if that trims little, and the picture has no see-through parts.
    """
    width, height = bitmap.size
    whole, fill = sorted((box.width / width, box.height / height))
    if fit == "auto":
        fit = "whole" if bitmap.has_holes or whole < fill * (1 - _MOST_TRIMMED) else "fill"
    scale = fill if fit == "fill" else whole
    picture = Photo(bitmap, Box.around(box.centre, width * scale, height * scale))
    return group(picture, clip=rectangle(box) if fit == "fill" else None)


def looks_like_a_file(text: str) -> bool:
    endings = (*PICTURE_ENDINGS, ".svg", ".heic", ".avif", ".psd", ".pdf")
    return "\n" not in text and text.strip('"').lower().endswith(endings)


def find_picture(name: str, folder: Path) -> Path | None:
    """The file, whichever way its slashes lean, in any letter case, with or without its ending."""
    typed = Path(name.strip('"').replace("\\", "/"))
    if not typed.name:
        return None
    if not is_confined():
        return _found(typed, folder)
    # Uploads may have lost their folders on the way.
    is_within = not typed.anchor and ".." not in typed.parts and ":" not in str(typed)
    found = _found(typed, folder) if is_within else None
    found = found or (_found(Path(typed.name), folder) if ":" not in typed.name else None)
    return found and reachable(found)


def _found(typed: Path, folder: Path) -> Path | None:
    starts = [Path(typed.anchor)] if typed.is_absolute() else [folder / f for f in _USUAL_FOLDERS]
    *folders, last = typed.parts[typed.is_absolute() :]
    for start in starts:
        for step in folders:
            start = _entry(start, step) or start / step
        for ending in ("",) if looks_like_a_file(last) else ("", *PICTURE_ENDINGS):
            if (found := _entry(start, last + ending)) and found.is_file():
                return found
    return None


def _entry(folder: Path, name: str) -> Path | None:
    try:
        if (folder / name).exists():
            return folder / name
        alike = [other for other in sorted(os.listdir(folder)) if _folded(other) == _folded(name)]  # noqa: PTH208
    except (OSError, ValueError):
        return None
    return folder / alike[0] if alike else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
