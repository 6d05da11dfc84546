"""Files to start from: a deck's list and template, a whole game, or a theme."""

import re
from collections.abc import Mapping
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import write_files
from printplay.core.messages import unknown
from printplay.core.resources import (
    DEFAULT_THEME,
    GAME_FILE,
    data_folder,
    ready_made_layouts,
    theme_files,
)
from printplay.core.tomlfile import TomlFile

_OWN_GAME = "custom-"  # begins the name of each ready-made layout that is a game of one's own
_THEME_HEAD = """\
# Your theme. Every line below is as the game has it now. To change one, remove its # and edit it.
# A picture or a font is named from this file's folder.
"""
_KEPT_IN_A_THEME = re.compile(r"\[[\w.-]+\]|(format|game) = .*|#.*|")


def starters() -> list[str]:
    return sorted(path.stem for path in (data_folder("templates") / "starters").glob("*.csv"))


def game_starters() -> dict[str, Path]:
    layouts = ready_made_layouts().items()
    return {name.removeprefix(_OWN_GAME): p for name, p in layouts if name.startswith(_OWN_GAME)}


def deck_files(template: str) -> dict[str, bytes]:
    """cards.csv, and a template.toml that extends the shipped one."""
    if template not in starters():
        raise InputError(unknown("template", template, starters()))
    source = data_folder("templates") / "starters"
    rows = (source / f"{template}.csv").read_text(encoding="utf-8")
    own = (source / "template.toml").read_text(encoding="utf-8")
    parent = (data_folder("templates") / "cards" / f"{template}.toml").read_text(encoding="utf-8")
    commented = "".join(f"# {line}".rstrip() + "\n" for line in parent.splitlines())
    return {
        # Without the byte order mark, Excel would not read the list as UTF-8.
        "cards.csv": rows.encode("utf-8-sig"),
        "template.toml": (own.replace("NAME", template) + commented).encode(),
    }


def game_files(name: str) -> dict[str, bytes]:
    """A ready-made game's file, and the lists, rulebook and pictures that are in its folder."""
    starters = game_starters()
    if not (file := starters.get(name.lower().removeprefix(_OWN_GAME))):
        raise InputError(unknown("starter", name, starters))
    files = {GAME_FILE: file.read_bytes()}
    for path in sorted(file.parent.rglob("*")) if file.name == GAME_FILE else ():
        if path.suffix == ".csv":
            files[path.name] = path.read_text(encoding="utf-8").encode("utf-8-sig")
        elif path.is_file():
            files[path.relative_to(file.parent).as_posix()] = path.read_bytes()
    return files


def theme_file(game: str) -> dict[str, bytes]:
    """The game's default theme as comments, so that what is left alone is still translated."""
    lines = theme_files(game)[DEFAULT_THEME].read_text(encoding="utf-8").splitlines()
    first = next(number for number, line in enumerate(lines) if not line.startswith("#"))
    body = (line if _KEPT_IN_A_THEME.fullmatch(line) else f"# {line}" for line in lines[first:])
    return {"theme.toml": (_THEME_HEAD + "\n".join(body) + "\n").encode()}


def write_starter(folder: Path, starter: Mapping[str, bytes], force: bool) -> list[Path]:
    files = {folder / name: content for name, content in starter.items()}
    there = [] if force else [path for path in files if path.is_file()]
    for path in there:
        if not _says_the_same(path, files[path]):
            raise InputError(
                Message(
                    f"{path}: is there already. Name another folder, or add ",
                    Argument("force"),
                    ".",
                )
            )
    write_files({path: content for path, content in files.items() if path not in there})
    return list(files)


def _says_the_same(path: Path, content: bytes) -> bool:
    """A TOML file's comments may differ, since they change from one release to the next."""
    if path.suffix != ".toml":
        return path.read_bytes() == content
    try:
        return TomlFile.read(path).data == TomlFile.parse(path, content.decode()).data
    except InputError:
        return False
