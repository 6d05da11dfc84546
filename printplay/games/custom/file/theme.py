"""The `theme` key of a game's file."""

import os
from pathlib import Path

from printplay.core.resources import theme_files
from printplay.core.toml_extends import find_file
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.tables import absolute


def read_theme_key(typed: str, folder: Path, faults: Faults) -> str:
    """A shipped theme's name, or a file's absolute path. The file is read only to draw."""
    typed, shipped = typed.strip(), theme_files("custom")
    if not typed or typed.lower() in shipped:
        return typed.lower()
    with faults.at("theme"):
        find_file("theme", typed, shipped, folder)  # refuses a name that is not a file's
        if os.path.isfile(path := absolute(typed, folder)):  # noqa: PTH113 (never raises)
            return path
        faults.add(("theme",), f"there is no file '{typed}'. Put it beside this one.")
    return ""
