"""Files that are given to a project: a layout, a theme, a list, a template, pictures and fonts."""

import re
import tomllib
from pathlib import PurePosixPath

from msgspec.structs import replace

from printplay.board.toml_text import toml_value
from printplay.core.errors import InputError
from printplay.core.files import write_files
from printplay.core.messages import unknown
from printplay.core.resources import DEFAULT_THEME, GAME_FILE, data_folder
from printplay.core.tomlfile import read_text
from printplay.games.registry import find_game, game_for
from printplay.jobs.init import game_files, starters
from printplay.jobs.layout_files import load
from printplay.jobs.toml_kinds import kind_of_toml
from printplay.studio.job_context import JobContext
from printplay.studio.project.model import CARDS, OWN_THEME, Cards, Design, Project

_LISTS = (r"\.(csv|tsv|xlsx|xlsm|xls|ods|gift)$", r"\.txt$")  # a .txt may be only notes
_OF_USE = r"\.(toml|png|jpe?g|gif|webp|bmp|tiff?|svgz?|ttf|otf)$"


def starter_files(project: Project, name: str) -> dict[str, bytes]:
    if project.game != CARDS:
        return dict(game_files(name))
    if name not in starters():
        raise InputError(unknown("example", name, starters()))
    return {f"{name}.csv": (data_folder("templates") / "starters" / f"{name}.csv").read_bytes()}


def with_files(project: Project, files: dict[str, bytes], context: JobContext) -> Project | str:
    """The project with those files in use, or the id of a new one if they are another game's."""
    if project.game == CARDS:
        write_files({context.folder.path / name: content for name, content in files.items()})
        return replace(project, cards=_with_list(project.cards, list(files)))
    if not any(re.search(_OF_USE, name, re.I) for name in files):
        raise InputError(
            f"{next(iter(files))} is not a saved board, a theme or a picture. "
            "Boards and themes end in .toml."
        )
    return _with_layout(project, files, context)


def _with_list(cards: Cards, names: list[str]) -> Cards:
    lists = [name for kind in _LISTS for name in names if re.search(kind, name, re.I)]
    if lists and lists[0] != cards.list:
        stem = PurePosixPath(lists[0]).stem
        cards = Cards(list=lists[0], template=stem if stem in starters() else cards.template)
    template = next((name for name in names if name.endswith(".toml")), cards.template)
    return replace(cards, template=template)


def _with_layout(project: Project, files: dict[str, bytes], context: JobContext) -> Project | str:
    folder = context.folder.path
    write_files({folder / name: content for name, content in files.items()})
    tomls = sorted((name for name in files if name.endswith(".toml")), key=GAME_FILE.__ne__)
    if not tomls:
        return project
    text = read_text(folder / tomls[0])
    if kind_of_toml(text, tomls[0]).kind == "theme":
        return replace(project, theme=OWN_THEME, own_theme=text)
    made = load(folder / tomls[0])
    is_own_game = game_for(made) is not find_game(made.game)
    if is_own_game and "title" not in tomllib.loads(text):  # it has taken its file's name
        text = f"title = {toml_value(game_for(made).title)}\n{text}"
    source = text if is_own_game else ""
    board = Design(layout=text, edited=True, source=source, seed=project.board.seed)
    if made.game == project.game:
        return replace(project, board=board, theme=DEFAULT_THEME if source else project.theme)
    other = context.library.add(replace(context.library.blank(made.game), board=board))
    write_files({other.path / name: content for name, content in files.items()})
    return other.path.name
