"""Keeping a job to one folder, when its files come from somebody who may not read the others."""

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
    token = _FOLDER.set(_plain(folder))
    try:
        yield
    finally:
        _FOLDER.reset(token)


def is_confined() -> bool:
    return _FOLDER.get() is not None


def reachable(path: Path) -> Path:
    """The path, if it may be read. Otherwise, the file of that name in the job's own folder.

    Every reader of a file that a user names goes through this.
    """
    folder = _FOLDER.get()
    if folder is None:
        note_input(path)  # a confined job writes to a new folder, away from its inputs
        return path
    whole = _plain(folder / path)
    if any(
        map(whole.is_relative_to, (folder, *data_folders("templates"), *data_folders("layouts")))
    ):
        return whole
    return folder / (PureWindowsPath(whole.name).name.strip(".") or "unnamed")


def _plain(path: Path) -> Path:
    """Without any '..'. It asks nothing of the disk, where a mere look may reach the network."""
    return Path(os.path.abspath(path))  # noqa: PTH100
