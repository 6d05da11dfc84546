"""The user's projects: a folder for each, all in one place."""

import re
import secrets
import threading
from itertools import count
from pathlib import Path

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.paper import find_paper
from printplay.games.registry import game_names
from printplay.studio.project.folder import PROJECT_FILE, ProjectFolder
from printplay.studio.project.history import History, Version
from printplay.studio.project.model import CARDS, FORMAT, Design, Printing, Project
from printplay.studio.usual_settings import UsualSettings


class Library:
    """A project's id is its folder's name. `settings` are the user's saved printer settings."""

    def __init__(self, home: Path, settings: UsualSettings) -> None:
        self.home, self.settings = home, settings
        self._folders: dict[str, ProjectFolder] = {}
        self._lock = threading.Lock()

    def find(self, key: str) -> ProjectFolder | None:
        """Always the same object for one project, since it holds the project's lock."""
        if not (re.fullmatch(r"\w[\w .()-]*", key) and (self.home / key / PROJECT_FILE).is_file()):
            return None
        return self._folders.setdefault(key, ProjectFolder(self.home / key))

    def blank(self, game: str, seed: int | None = None) -> Project:
        if game not in (*game_names(), CARDS):
            raise InputError(unknown("game", game, game_names()))
        printing = Printing(**{"paper": find_paper(None).name, **self.settings})  # type: ignore[arg-type]
        printing = msgspec.structs.replace(printing, paper=printing.paper.lower())
        seed = 1 + secrets.randbelow(999_999) if seed is None else seed
        board = Design() if game == CARDS else Design(seed=seed)
        return Project(format=FORMAT, game=game, board=board, print=printing)

    def add(self, project: Project) -> ProjectFolder:
        with self._lock:
            keys = (f"{project.game}-{number}" for number in count(1))
            key = next(key for key in keys if not (self.home / key).exists())
            folder = self._folders[key] = ProjectFolder(self.home / key)
            folder.write(History(now=Version(project=project)))
        return folder
