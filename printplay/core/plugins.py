"""Games that other packages install, through the entry point group `printplay.games`."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path

GROUP = "printplay.games"


@cache
def installed_games() -> Mapping[str, str]:
    """The package that exports each one's GAME, by the game's name."""
    from importlib.metadata import entry_points  # slow, and our own games do without it

    return {entry.name: entry.module for entry in entry_points(group=GROUP)}


@cache
def package_folders() -> tuple[Path, ...]:
    """Those packages' folders, found without running the games' code."""
    folders: list[Path] = []
    for package in sorted(set(installed_games().values())):
        top, *inner = package.split(".")
        spec = find_spec(top)
        places = spec.submodule_search_locations if spec else None
        folders += [Path(place, *inner) for place in places or ()]
    return tuple(folders)
