"""Writing files whole or not at all."""

import errno
import os
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import first_few

PathLike = str | os.PathLike[str]
FontFiles = PathLike | Iterable[PathLike]  # each is 'FILE' or 'FACE=FILE'

_LEFTOVER = re.compile(
    r"\.(.+\.(?:pdf|svg|png|jpg|toml|json|csv|txt))\.([0-9]{1,9})\.(part|old)", re.I
)
_LONGEST_WRITE = 600  # seconds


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
    clear_leftovers({path.parent for path in moved})


def has_content(path: Path) -> bool:
    """Whether replacing it could lose anything. Scripts name empty files, such as `mktemp`'s."""
    return os.path.isfile(path) and path.stat().st_size > 0  # noqa: PTH113 (never raises)


def kept_error(paths: Sequence[Path]) -> InputError:
    """For files that only a forced job may replace."""
    names = first_few([str(path) for path in paths], ", ")
    have, were, are, them = (
        ("have", "were", "they are", "them") if paths[1:] else ("has", "was", "it is", "it")
    )
    return InputError(
        Message(
            f"{names} {have} been edited, or {were} not written by printplay, so {are} kept. "
            "Choose another place, or use ",
            Argument("force"),
            f" to replace {them}.",
        )
    )


def clear_leftovers(folders: Iterable[Path]) -> None:
    """Remove the drafts of killed runs, and put back any file that one had moved aside."""
    for folder in folders:
        for path in [*folder.glob(".*.part"), *folder.glob(".*.old")]:
            with suppress(OSError):
                if not (left := _LEFTOVER.fullmatch(path.name)) or is_in_use(path, int(left[2])):
                    continue
                if left[3] == "old" and not os.path.lexists(folder / left[1]):
                    path.replace(folder / left[1])
                else:
                    path.unlink()


def is_in_use(draft: Path, process: int) -> bool:
    """Whether another run may be writing it now."""
    status = draft.stat()
    # A file that was moved aside keeps the time of its writing, but not that of its last change.
    changed = status.st_mtime if draft.suffix == ".part" else status.st_ctime
    if time.time() - changed > _LONGEST_WRITE:
        return False
    if os.name != "posix":  # where the signal below would end the process
        return True
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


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
