"""Where the shipped layouts and templates are."""

from pathlib import Path
from typing import Literal

from printplay.core.errors import InputError
from printplay.core.words import unknown

DEFAULT_THEME = "default"

_PACKAGE = Path(__file__).resolve().parent.parent


def data_folder(name: Literal["layouts", "templates"]) -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def theme_files(game: str) -> dict[str, Path]:
    """A game's themes by name: GAME.toml is the default, and GAME.NAME.toml are the others."""
    folder = data_folder("templates") / "themes"
    others = {path.stem.partition(".")[2]: path for path in sorted(folder.glob(f"{game}.*.toml"))}
    return {DEFAULT_THEME: folder / f"{game}.toml", **others}


def theme_file(game: str, name: str) -> Path:
    files = theme_files(game)
    if name.strip().lower() not in files:
        raise InputError(unknown(f"{game} theme", name, files))
    return files[name.strip().lower()]
