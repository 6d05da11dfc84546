"""What a project is called."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from printplay.core.errors import InputError
from printplay.core.tomlfile import TomlFile
from printplay.games.registry import find_game
from printplay.studio.project.model import CARDS, OWN_THEME, Project


def kind_of(project: Project) -> str:
    return "Your own cards" if project.game == CARDS else find_game(project.game).title


def usual_title(project: Project) -> str:
    """For a project that has no name: what is printed on its board or its cards."""
    if project.game == CARDS:
        return project.cards.name or PurePosixPath(project.cards.list).stem or kind_of(project)
    theme = project.own_theme if project.theme == OWN_THEME else ""
    titles = project.board.title, title_in(project.board.layout), title_in(theme)
    return next(filter(None, titles), None) or kind_of(project)


def title_of(project: Project) -> str:
    return project.name or usual_title(project)


def title_in(text: str) -> str:
    with suppress(InputError):
        data = {key.lower(): value for key, value in TomlFile.parse(Path(), text).data.items()}
        if isinstance(title := data.get("title"), str):
            return " ".join(title.split())[:100]
    return ""
