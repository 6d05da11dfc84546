"""A list's Template column, which names a template for each card."""

from collections.abc import Collection
from pathlib import Path

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.resources import data_folder
from printplay.tables import CardList, name_key

FIELD = "template"

_HEADERS = ("template", "cardtemplate", "vorlage", "gabarit", "plantilla", "sjabloon", "szablon")
_OTHER_FILES = ("project.toml", "layout.toml", "theme.toml")  # not to be suggested


def is_template_header(header: str) -> bool:
    """Not '@template' or '_template', which hold another program's names or the author's notes."""
    return header[:1].isalpha() and name_key(header) in _HEADERS


def template_column(cards: CardList, taken: Collection[int | None] = ()) -> int | None:
    """The column's index, unless it is `taken` for something else."""
    found = (n for n, column in enumerate(cards.columns) if is_template_header(column.header))
    return next((index for index in found if index not in taken), None)


def named_template(cell: str, folder: Path) -> str:
    """A shipped template's name, or the path of a file, which may be named without its .toml.

    A file in the folder goes before a shipped template of the same name.
    """
    path = folder / cell.strip().replace("\\", "/")
    shipped = sorted(file.stem for file in (data_folder("templates") / "cards").glob("*.toml"))
    is_bare = path.parent == folder and path.suffix.lower() != ".toml"
    name = path.name if path.suffix.lower() == ".toml" else f"{path.name}.toml"
    # A bare "game" is the shipped template, though a game's own file is often game.toml.
    own = [f for f in _toml_files(path.parent, name) if not (is_bare and f == "game.toml")]
    for matches in (str, _loosely):
        for file in own:
            if matches(file) == matches(name):
                return str(path.parent / file)
    for each in shipped if is_bare else ():
        if _loosely(each) == _loosely(cell):
            return each
    own = [file for file in own if file not in _OTHER_FILES]
    above = Path(cell.replace("\\", "/")).parent
    known = [*(Path(file).stem if is_bare else (above / file).as_posix() for file in own), *shipped]
    raise InputError(f"{unknown('template', cell, known)} Or put its .toml file beside the list.")


def _loosely(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


def _toml_files(folder: Path, wanted: str) -> list[str]:
    try:
        files = sorted(allowed_path(folder / wanted).parent.iterdir())
    except (OSError, ValueError):
        return []
    return [f.name for f in files if f.suffix.lower() == ".toml"]
