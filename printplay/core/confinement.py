"""A sandbox for the studio's jobs: an uploaded file may name only files in its own folder."""

import os
import re
from contextlib import AbstractContextManager
from contextvars import ContextVar
from itertools import takewhile
from pathlib import Path, PureWindowsPath

from printplay.core.context import set_within
from printplay.core.inputs import note_input
from printplay.core.resources import data_folders

_FOLDER: ContextVar[Path | None] = ContextVar("confined to", default=None)
_LONGEST_TAIL = 16


def confined_to(folder: Path) -> AbstractContextManager[None]:
    return set_within(_FOLDER, _normalised(folder))


def is_confined() -> bool:
    return _FOLDER.get() is not None


def confining_folder() -> Path | None:
    return _FOLDER.get()


def is_allowed(path: Path) -> bool:
    folder = _FOLDER.get()
    if folder is None or (absolute := _normalised(folder / path)).parent == folder:
        return True
    return any(
        map(absolute.is_relative_to, (folder, *data_folders("templates"), *data_folders("layouts")))
    )


def allowed_path(path: Path) -> Path:
    """The path, if it may be read. Otherwise, the file in the job's folder that ends most like it.

    Every reader of a file that a user names goes through this.
    """
    folder = _FOLDER.get()
    if folder is None:
        note_input(path)  # a confined job writes to a new folder, away from its inputs
        return path
    absolute = _normalised(folder / path)
    if is_allowed(absolute):
        return absolute
    # Only plain names are kept, so that no tail can lead out of the folder again.
    names = PureWindowsPath(absolute).parts[:0:-1][:_LONGEST_TAIL]
    plain = list(takewhile(lambda name: name.strip(". ") and ":" not in name, names))[::-1]
    for start in range(len(plain)):
        if os.path.isfile(tail := folder.joinpath(*plain[start:])):  # noqa: PTH113 (never raises)
            return tail
    return folder / (PureWindowsPath(absolute.name).name.strip(".") or "unnamed")


def known_name(path: str | Path) -> str:
    """The file's name as its user knows it. The studio's jobs read drafts of a project's files."""
    return re.sub(r"^\.draft-[0-9a-f]{16}-", "", Path(path).name)


def _normalised(path: Path) -> Path:
    """Absolute, with no '..'. It does not touch the disk, where a UNC path reaches the network."""
    return Path(os.path.abspath(path))  # noqa: PTH100
