"""How a layout file names the pictures of a user's items."""

import os
from contextlib import suppress
from pathlib import Path

from printplay.core.confinement import allowed_path


def picture_path(typed: str, folder: Path) -> str:
    """An emoji, or a file's absolute path. A missing file is left for the check to report."""
    from printplay.draw.picture_search import find_picture  # loads the fonts
    from printplay.draw.pictures import saved_name

    found = find_picture(typed, folder)
    return saved_name(found or allowed_path(folder / typed.replace("\\", "/")))


def relative_picture(picture: str, folder: Path) -> str:
    """Named from that folder, so that the two can be moved together."""
    if Path(picture).is_absolute():
        with suppress(ValueError):  # on Windows, it may be on another drive
            return Path(os.path.relpath(picture, folder)).as_posix()
    return picture
