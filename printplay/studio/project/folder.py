"""A project on disk: project.toml, beside the same files that the command reads."""

import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.confinement import confined_to
from printplay.core.files import write_files
from printplay.core.resources import GAME_FILE
from printplay.core.toml_editing import rewritten, with_changes
from printplay.core.tomlfile import TomlFile, read_text
from printplay.studio.project.history import History, Version
from printplay.studio.project.model import FORMAT, Design, Project

PROJECT_FILE = "project.toml"

_HISTORY_FILE = ".history.json"
_HEADING = "# A printplay project. To work on it, open this folder in the studio.\n"
_BOARD_FILES = {
    "layout": "layout.toml",
    "source": GAME_FILE,
    "words": "words.txt",
    "questions": "questions.txt",
}


class ProjectFolder:
    """In memory a project holds the text of its layout, theme and lists. On disk it names files."""

    def __init__(
        self, path: Path, key: str = "", lock: AbstractContextManager[Any] | None = None
    ) -> None:
        self.path, self.key = path, key or path.name
        self.lock = lock or threading.RLock()  # held while its own files are read or written

    def is_a_project(self) -> bool:
        """Or was, until it lost its project.toml."""
        return any(os.path.lexists(self.path / name) for name in (PROJECT_FILE, _HISTORY_FILE))

    def is_untouched(self, source: str = "") -> bool:
        """Whether nothing has been done to it since it got its first board, from any `source`."""
        with self.lock:
            history = self.history()
            if history.done or history.past or not (self.path / _HISTORY_FILE).exists():
                return False
            project = self.read()
            board = project.board
            first = Design(
                layout=source or board.layout,
                source=source,
                edited=bool(source),
                seed=board.seed,
                notes=board.notes,
            )
            blank = Project(format=FORMAT, game=project.game, board=first, print=project.print)
            return project == blank == history.now.project and not self.added_files()

    def last_changed(self) -> float:
        times = [0.0]
        for name in (PROJECT_FILE, _HISTORY_FILE):
            with suppress(OSError):
                times.append((self.path / name).stat().st_mtime)
        return max(times)

    def read(self) -> Project:
        with self.lock, confined_to(self.path):
            file = TomlFile.read(self.path / PROJECT_FILE)
            file.require_format(FORMAT)
            data = msgspec.to_builtins(file.convert(Project))
            for table, key, _ in _texts(data):
                named = self.path / table[key]
                table[key] = read_text(named) if os.path.lexists(named) else ""
        return msgspec.convert(data, Project)

    def history(self) -> History:
        """As the studio last left it. The project's files may have been edited since."""
        with self.lock:
            try:
                return msgspec.json.decode((self.path / _HISTORY_FILE).read_bytes(), type=History)
            except (OSError, msgspec.DecodeError):  # a project that came from elsewhere has none
                return History(now=Version(project=self.read()))

    def write(self, history: History) -> None:
        with self.lock:
            data, old = msgspec.to_builtins(history.now.project), self.own_files()
            files: dict[str, bytes] = {}
            for table, key, usual in _texts(data):
                name = old.get(usual)
                if not name or name in files:  # two keys may have named one file
                    name = self._free_name(usual, {*files, *old.values()})
                files[name], table[key] = table[key].encode(), name
            files[PROJECT_FILE] = self._text_of(data).encode()
            files[_HISTORY_FILE] = msgspec.json.encode(history)
            paths = {self.path / name: content for name, content in files.items()}
            write_files({path: new for path, new in paths.items() if content_of(path) != new})
            for name in set(old.values()) - set(files):
                with suppress(OSError):
                    (self.path / name).unlink()

    def _text_of(self, data: dict[str, Any]) -> str:
        """It keeps any comments that were typed into project.toml."""
        if not (self.path / PROJECT_FILE).exists():
            return _HEADING + rewritten("", data)
        with confined_to(self.path):
            file = TomlFile.read(self.path / PROJECT_FILE)
        return with_changes(file.text, msgspec.to_builtins(file.convert(Project)), data)

    def own_files(self) -> dict[str, str]:
        """The files that project.toml names for its texts, by the names that they usually have."""
        with self.lock, confined_to(self.path):
            if not (self.path / PROJECT_FILE).exists():
                return {}
            data = msgspec.to_builtins(TomlFile.read(self.path / PROJECT_FILE).convert(Project))
        # These are written and removed, so they must lie in this very folder.
        named = {usual: table[key] for table, key, usual in _texts(data)}
        return {usual: name for usual, name in named.items() if name == Path(name).name}

    def files(self) -> list[str]:
        """The names of all its files, with any folders, apart from hidden ones."""
        found = []
        for parent, folders, names in os.walk(self.path):
            folders[:] = [name for name in folders if not name.startswith(".")]
            place = Path(parent).relative_to(self.path)
            found += [(place / name).as_posix() for name in names if not name.startswith(".")]
        return sorted(found)

    def sizes(self) -> dict[str, int]:
        """Of its files, in bytes."""
        sizes = {}
        for name in self.files():
            with suppress(OSError):
                if (self.path / name).is_file():
                    sizes[name] = (self.path / name).stat().st_size
        return sizes

    def links(self) -> list[str]:
        """The symbolic links in it, to files or to folders, apart from hidden ones."""
        found = []
        for parent, folders, names in os.walk(self.path):
            folders[:] = [name for name in folders if not name.startswith(".")]
            paths = (Path(parent, name) for name in (*folders, *names) if name[0] != ".")
            found += [path.relative_to(self.path).as_posix() for path in paths if path.is_symlink()]
        return sorted(found)

    def added_files(self) -> list[str]:
        """The lists, pictures, fonts and templates that the user added."""
        own = {PROJECT_FILE, *self.own_files().values()}
        return [name for name in self.files() if name not in own]

    def stamp(self) -> str:
        """It changes whenever one of the added files does."""
        digest = hashlib.sha256()
        for name in self.added_files():
            with suppress(OSError):
                status = (self.path / name).stat()
                digest.update(repr((name, status.st_size, status.st_mtime_ns)).encode())
        return digest.hexdigest()[:16]

    def _free_name(self, usual: str, taken: set[str]) -> str:
        """A file that the user added is never replaced."""
        stem, ending = usual.split(".")
        names = (f"{stem}-{n}.{ending}" if n > 1 else usual for n in count(1))
        return next(n for n in names if n not in taken and not os.path.lexists(self.path / n))


def _texts(data: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, str]]:
    """The table and key of each text that is kept as a file, and that file's usual name."""
    places = [(data.get("board", {}), key, name) for key, name in _BOARD_FILES.items()]
    places.append((data, "own-theme", "theme.toml"))
    for number, favourite in enumerate(data.get("favourites", ()), 1):
        places.append((favourite, "layout", f"favourite{number}.toml"))
    return (place for place in places if place[1] in place[0])


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
