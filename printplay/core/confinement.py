"""A sandbox for the studio's jobs: an uploaded file may name only files in its own folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path, PureWindowsPath

from printplay.core.inputs import note_input
from printplay.core.resources import data_folders

_FOLDER: ContextVar[Path | None] = ContextVar("confined to", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    token = _FOLDER.set(_normalised(folder))
    try:
        yield
    finally:
        _FOLDER.reset(token)


def is_confined() -> bool:
    return _FOLDER.get() is not None


def allowed_path(path: Path) -> Path:
    """The path, if it may be read. Otherwise, the file of that name in the job's own folder.

    Every reader of a file that a user names goes through this.
    """
    folder = _FOLDER.get()
    if folder is None:
        note_input(path)  # a confined job writes to a new folder, away from its inputs
        return path
    absolute = _normalised(folder / path)
    if any(
        map(absolute.is_relative_to, (folder, *data_folders("templates"), *data_folders("layouts")))
    ):
        return absolute
    return folder / (PureWindowsPath(absolute.name).name.strip(".") or "unnamed")


def _normalised(path: Path) -> Path:
    """Absolute, with no '..'. It does not touch the disk, where a UNC path reaches the network."""
    return Path(os.path.abspath(path))  # noqa: PTH100
