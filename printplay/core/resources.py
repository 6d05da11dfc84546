"""Where the shipped layouts and templates are. A game's own package may hold more of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from printplay.core.plugins import package_folders

DEFAULT_THEME = "default"
GAME_FILE = "game.toml"  # in the folder of a game that has other files too

_PACKAGE = Path(__file__).resolve().parent.parent

_Kind = Literal["layouts", "templates"]


def data_folder(name: _Kind) -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def data_folders(name: _Kind) -> Iterator[Path]:
    """Ours, and then those of other packages."""
    yield data_folder(name)
    yield from (folder / name for folder in package_folders())


def game_file(kind: Literal["decks", "labels", "rules", "themes"], name: str) -> Path:
    """In the first folder of templates that has it."""
    paths = (folder / kind / f"{name}.toml" for folder in data_folders("templates"))
    return next(filter(Path.is_file, paths), Path("templates", kind, f"{name}.toml"))


def theme_files(game: str) -> dict[str, Path]:
    """A game's themes by name: GAME.toml is the default, and GAME.NAME.toml are the others."""
    default = game_file("themes", game)
    others = sorted(default.parent.glob(f"{game}.*.toml"))
    return {DEFAULT_THEME: default, **{path.stem.partition(".")[2]: path for path in others}}


def ready_made_layouts() -> dict[str, Path]:
    """The ready-made layouts by name."""
    paths: dict[str, Path] = {}
    for folder in data_folders("layouts"):
        found = {path.stem: path for path in folder.glob("*.toml")}
        found |= {path.parent.name: path for path in folder.glob(f"*/{GAME_FILE}")}
        for name in sorted(found):
            paths.setdefault(name, found[name])
    return paths
