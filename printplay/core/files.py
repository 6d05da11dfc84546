"""Writing files whole or not at all."""

import errno
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printplay.core.errors import InputError

PathLike = str | os.PathLike[str]


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and move them in only once all are written.

    If that fails or is stopped, the files that were there before are put back.
    """
    drafted: list[Path] = []
    moved: list[Path] = []
    path = Path()
    try:
        for path in dict.fromkeys(file.parent for file in files):
            path.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            if path.exists() and not path.is_file():
                kind = "a folder" if path.is_dir() else "a device"
                raise InputError(f"{path}: is {kind}, not a file. Choose another place.")
            drafted.append(path)
            _beside(path, "part").write_bytes(content)
        for path in drafted:
            if os.path.lexists(path):
                path.replace(_beside(path, "old"))
            moved.append(path)
            _beside(path, "part").replace(path)
    except BaseException as error:
        _undo(drafted, moved)
        if not isinstance(error, OSError):
            raise
        raise InputError(f"{path}: cannot be written ({error.strerror}). {_fix(error)}") from None
    for path in moved:
        with suppress(OSError):
            _beside(path, "old").unlink()


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{ending}")


def _undo(drafted: Sequence[Path], moved: Sequence[Path]) -> None:
    for path in moved:
        with suppress(OSError):
            path.unlink()
    for path in drafted:
        with suppress(OSError):
            _beside(path, "part").unlink()
        with suppress(OSError):
            _beside(path, "old").replace(path)


def _fix(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "Make room on that disk, or choose another folder."
    return "Close any program that has it open, or choose another folder."
