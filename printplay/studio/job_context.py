"""What a job on a project has to work with."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printplay.board.model import Board
from printplay.core.confinement import confined_to
from printplay.core.files import write_files
from printplay.jobs.layout_files import load
from printplay.playtesting.simulator import Progress
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.library import Library
from printplay.studio.project.model import CARDS, OWN_THEME, Project
from printplay.studio.theme_wording import with_labels
from printplay.studio.wording import without_paths, worded
from printplay.studio.workspace import Workspace

JobResult = dict[str, Any]


@dataclass(frozen=True)
class JobContext:
    folder: ProjectFolder
    library: Library
    workspace: Workspace
    progress: Progress
    _drafts: dict[tuple[str, str], Path] = field(default_factory=dict)

    @contextmanager
    def confined(self) -> Iterator[None]:
        """Meanwhile, only the project's files can be read. Afterwards, its drafts are removed."""
        try:
            with confined_to(self.folder.path):
                yield
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()
            self._drafts.clear()

    def draft(self, name: str, text: str) -> Path:
        """The text as a hidden file among the project's, where the pictures that it names are.

        A job never reads the saved file, which another action may replace while it runs.
        """
        if (name, text) not in self._drafts:
            path = self.folder.path / f".draft-{secrets.token_hex(8)}-{name}"
            write_files({path: text.encode()})
            self._drafts[name, text] = path
        return self._drafts[name, text]

    def board(self, layout: str) -> Board:
        return load(self.draft("layout.toml", layout))

    def theme(self, project: Project) -> str | Path:
        """As `build` takes it."""
        is_own = project.theme == OWN_THEME
        return self.draft("theme.toml", project.own_theme) if is_own else project.theme

    def worded(self, project: Project, message: str) -> str:
        """An error or a note, for the page."""
        message = with_labels(project, message)
        folders = self.folder.path, self.workspace.root
        return without_paths(worded(message, project.game == CARDS), folders)
