"""The files that a job has read, which it must not replace or clear away."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

_INPUTS: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)
_WATCHED: ContextVar[set[Path] | None] = ContextVar("watched", default=None)


@contextmanager
def watching_inputs() -> Iterator[set[Path]]:
    """Gathers every file that the jobs inside read or try to read, whether or not they succeed."""
    paths: set[Path] = set()
    token = _WATCHED.set(paths)
    try:
        yield paths
    finally:
        _WATCHED.reset(token)


@contextmanager
def noting_inputs() -> Iterator[None]:
    token = _INPUTS.set(set())
    try:
        yield
    finally:
        _INPUTS.reset(token)


def note_input(path: Path) -> None:
    for paths in (_INPUTS.get(), _WATCHED.get()):
        if paths is not None:
            paths.add(path)


def input_ids() -> set[tuple[int, int]]:
    return {found for path in _INPUTS.get() or () if (found := file_id(path))}


def file_id(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file: through a link, or in another letter case."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
