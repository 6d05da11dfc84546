"""What a job on a project has to work with."""

import os
import pickle
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVarTuple

from printplay.board.model import Board
from printplay.core.confinement import confined_to
from printplay.core.errors import InputError
from printplay.core.files import is_in_use, write_files
from printplay.core.recent_results import RecentResults
from printplay.games.registry import find_game
from printplay.jobs.layout_files import load
from printplay.playtesting.simulator import Progress
from printplay.studio.controls import GameNames
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.history import KeptFiles
from printplay.studio.project.library import Library
from printplay.studio.project.model import CARDS, OWN_THEME, Project
from printplay.studio.theme_wording import with_labels
from printplay.studio.wording import without_paths, worded
from printplay.studio.workspace import Workspace

JobResult = dict[str, Any]

_Given = TypeVarTuple("_Given")
_boards = RecentResults[bytes](32)  # a gallery and some favourites
_file_turns: dict[Path, threading.Lock] = {}


@dataclass(frozen=True)
class JobContext:
    """`former_files` are the files that the job has changed, as Undo would put them back."""

    folder: ProjectFolder
    library: Library
    workspace: Workspace
    progress: Progress
    former_files: KeptFiles = field(default_factory=dict)
    _drafts: dict[tuple[str, str | bytes], Path] = field(default_factory=dict)
    _undos: list[Callable[[], object]] = field(default_factory=list)
    _turns: list[threading.Lock] = field(default_factory=list)

    @contextmanager
    def confined(self) -> Iterator[None]:
        """Meanwhile, only the project's files can be read. Afterwards, its drafts are removed."""
        _clear_old_drafts(self.folder.path)
        try:
            with confined_to(self.folder.path), self.whole_or_not_at_all():
                yield
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()
            self._drafts.clear()
            self._undos.clear()
            while self._turns:
                self._turns.pop().release()

    @contextmanager
    def whole_or_not_at_all(self) -> Iterator[None]:
        """If it ends in an error or is stopped, what was given to `on_failure` is done."""
        first = len(self._undos)
        try:
            yield
        except BaseException:
            self.take_back(first)
            raise

    def take_back(self, first: int = 0) -> None:
        """Do what was given to `on_failure`, the last first."""
        while self._undos[first:]:
            with suppress(OSError, InputError):  # the first error is the one to tell
                self._undos.pop()()

    def on_failure(self, undo: Callable[[*_Given], object], *given: *_Given) -> None:
        self._undos.append(lambda: undo(*given))

    def take_turn_at_files(self) -> None:
        """Wait for any stopped job to put the project's files back. It lasts until the job ends."""
        turn = _file_turns.setdefault(self.folder.path, threading.Lock())
        while turn not in self._turns:
            self.progress(0)
            if turn.acquire(timeout=0.1):
                self._turns.append(turn)

    def draft(self, name: str, text: str | bytes) -> Path:
        """The text as a hidden file among the project's, where the pictures that it names are.

        A job never reads the saved file, which another action may replace while it runs.
        """
        if (name, text) not in self._drafts:
            path = self.folder.path / f".draft-{os.getpid():08x}{secrets.token_hex(4)}-{name}"
            write_files({path: text.encode() if isinstance(text, str) else text})
            self._drafts[name, text] = path
        return self._drafts[name, text]

    def board(self, layout: str) -> Board:
        """An action asks for the same one or two several times. Each gets a copy of its own."""
        key = self.folder.path, self.folder.stamp(), layout
        pickled = _boards.of(key, lambda: pickle.dumps(load(self.draft("layout.toml", layout))))
        board: Board = pickle.loads(pickled)
        return board

    def theme(self, project: Project) -> str | Path:
        """As `build` takes it."""
        is_own = project.theme == OWN_THEME
        return self.draft("theme.toml", project.own_theme) if is_own else project.theme

    def worded(self, project: Project, message: str, is_about_forms: bool = True) -> str:
        """An error or a note, for the page."""
        message = with_labels(project, message)
        folders = self.folder.path, self.workspace.root
        if project.game == CARDS:
            return without_paths(worded(message, is_deck=True), folders)
        names = GameNames(game := find_game(project.game), lambda: self.theme(project))
        message = without_paths(worded(message, is_deck=False, names=names), folders)
        designer = game.designer() if is_about_forms else None
        return designer.worded(message, project.board.layout) if designer else message


def _clear_old_drafts(folder: Path) -> None:
    """Those of a studio that was killed. A draft's name begins with its process's number."""
    for path in folder.glob(".draft-*"):
        with suppress(OSError, ValueError):
            process = int(path.name.removeprefix(".draft-")[:8], 16)
            if process != os.getpid() and not (process < 2**31 and is_in_use(path, process)):
                path.unlink()
