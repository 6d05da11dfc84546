"""The user's projects: a folder for each, all in one place, and any that were opened elsewhere."""

import hashlib
import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.core.files import clear_leftovers, write_files
from printplay.core.languages import is_file_name, shipped_code
from printplay.core.messages import unknown
from printplay.core.paper import find_paper
from printplay.games.registry import game_names
from printplay.studio.project.folder import PROJECT_FILE, ProjectFolder
from printplay.studio.project.history import History, Version
from printplay.studio.project.locking import SharedLock
from printplay.studio.project.model import CARDS, FORMAT, Design, Printing, Project
from printplay.studio.usual_settings import UsualSettings

DAYS_REMOVED_ARE_KEPT = 30

_KEY = re.compile(r"[^./\\:\x00][^/\\:\x00]{0,199}")
_LINK = ".link"  # the ending of a file that holds the path of a project that is kept elsewhere
_DAY = 86_400  # seconds


class Library:
    """A project's id is its folder's name. `settings` are the user's saved printer settings."""

    def __init__(self, home: Path, settings: UsualSettings) -> None:
        self.home, self.settings = home, settings
        self._folders: dict[str, ProjectFolder] = {}
        self._lock = SharedLock(home / ".locks" / ".all")
        self._removed, self._unfinished = home / ".removed", home / ".unfinished"

    def find(self, key: str) -> ProjectFolder | None:
        """Always the same object for one project, since it holds the project's lock."""
        if not (_KEY.fullmatch(key) and os.path.lexists(self.home / key)):
            return None
        folder = self._folder(key)
        clear_leftovers([folder.path])  # a studio may have been killed as it saved
        if not (folder.path / PROJECT_FILE).is_file():
            with folder.lock:  # it may be being saved
                return folder if (folder.path / PROJECT_FILE).is_file() else None
        return folder

    def folders(self) -> list[ProjectFolder]:
        """All of them, with any that have lost their project.toml."""
        keys = sorted(path.name for path in self.home.glob("*") if _KEY.fullmatch(path.name))
        found = (self.find(key) or self._folder(key) for key in keys)
        return [each for each in found if self.is_elsewhere(each.key) or each.is_a_project()]

    def is_elsewhere(self, key: str) -> bool:
        return key.endswith(_LINK) and (self.home / key).is_file()

    def blank(self, game: str, seed: int | None = None) -> Project:
        require_known(game)
        printing = Printing(**{"paper": find_paper(None).name, **self.settings})  # type: ignore[arg-type]
        # A project reads only its own files, so it cannot start with a saved .po.
        lang = "" if is_file_name(printing.lang) else shipped_code(printing.lang) or ""
        printing = replace(printing, paper=printing.paper.lower(), lang=lang)
        seed = 1 + secrets.randbelow(999_999) if seed is None else seed
        board = Design() if game == CARDS else Design(seed=seed)
        return Project(format=FORMAT, game=game, board=board, print=printing)

    def add(self, project: Project) -> ProjectFolder:
        with self.unfinished() as folder:
            folder.write(History(now=Version(project=project)))
            return self.keep(folder, project.game)

    def start(self, blank: Project) -> ProjectFolder:
        """A new project, or the one that was started so last time if nobody has touched it."""
        for folder in self.folders():
            if not re.fullmatch(rf"{re.escape(blank.game)}-\d+", folder.key):
                continue
            with suppress(InputError), folder.lock:
                if folder.is_untouched(blank.board.source):
                    project = replace(folder.read(), print=blank.print)
                    folder.write(History(now=Version(project=project)))
                    (folder.path / PROJECT_FILE).touch()
                    return folder
        return self.add(blank)

    @contextmanager
    def unfinished(self) -> Iterator[ProjectFolder]:
        """A hidden folder to fill and then `keep`, so that no half of a project is ever listed."""
        path = self._unfinished / secrets.token_hex(8)
        try:
            yield ProjectFolder(path)
        except OSError as error:
            raise InputError(
                f"the project cannot be written to {self.home} ({error.strerror})."
            ) from None
        finally:
            shutil.rmtree(path, ignore_errors=True)

    def keep(self, unfinished: ProjectFolder, stem: str) -> ProjectFolder:
        with self._lock:
            key = next(key for key in (f"{stem}-{n}" for n in count(1)) if not self.has_had(key))
            unfinished.path.rename(self.home / key)
        return self._folder(key)

    def has_had(self, key: str) -> bool:
        """A removed project keeps its id, so that it can come back, and an old tab finds none."""
        return any(os.path.lexists(place / key) for place in (self.home, self._removed))

    def locked(self) -> SharedLock:
        """While it is held, no other studio adds or removes a project."""
        return self._lock

    def link_to(self, path: Path) -> str:
        """List a project that stays where it is. Returns its id."""
        if path.parent == self.home and _KEY.fullmatch(path.name):
            return path.name
        digest = hashlib.sha256(os.fsencode(path)).hexdigest()[:8]
        key = f"{re.sub(r'[^A-Za-z0-9]+', '-', path.name)[:40]}-{digest}{_LINK}"
        write_files({self.home / key: os.fsencode(path)})
        return key

    def remove(self, key: str) -> None:
        """It can be restored for a while. One that is kept elsewhere only leaves the list."""
        if folder := next((each for each in self.folders() if each.key == key), None):
            with self._lock, folder.lock:
                _move(self.home / key, self._removed / key)

    def restore(self, key: str) -> None:
        with self._lock:
            if not (_KEY.fullmatch(key) and self.has_had(key)):
                raise InputError("that project is no longer kept.")
            if os.path.lexists(self._removed / key):
                with suppress(OSError):  # a job that was still running may have made it again
                    (self.home / key).rmdir()
                _move(self._removed / key, self.home / key)

    def clear_out(self) -> None:
        """Delete what was removed long ago, and what a killed studio left unfinished."""
        for place, days in ((self._removed, DAYS_REMOVED_ARE_KEPT), (self._unfinished, 1)):
            for path in place.glob("*"):
                with suppress(OSError):
                    if time.time() - path.lstat().st_mtime < days * _DAY:
                        continue
                    shutil.rmtree(self.pictures(path.name), ignore_errors=True)
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def pictures(self, key: str) -> Path:
        """The folder for a project's small picture."""
        return self.home / ".pictures" / key

    def _folder(self, key: str) -> ProjectFolder:
        path = self.home / key
        if self.is_elsewhere(key):
            path = Path(os.fsdecode(path.read_bytes()))
        if key not in self._folders:
            lock = SharedLock(self.home / ".locks" / key)
            self._folders.setdefault(key, ProjectFolder(path, key, lock))
        return self._folders[key]


def require_known(game: str) -> None:
    if game not in (*game_names(), CARDS):
        raise InputError(unknown("game", game, game_names()))


def _move(old: Path, new: Path) -> None:
    try:
        new.parent.mkdir(exist_ok=True)
        old.replace(new)
        os.utime(new)  # its days are counted from now
    except OSError as error:
        raise InputError(
            f"the project cannot be moved ({error.strerror}). Close any program that has it open."
        ) from None
