"""The files that a job has read, which it must not replace or clear away."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from printplay.core.context import set_within

_INPUTS: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)
_WATCHED: ContextVar[set[Path] | None] = ContextVar("watched", default=None)


@contextmanager
def watching_inputs() -> Iterator[set[Path]]:
    """Gathers every file that the jobs inside read or try to read, whether or not they succeed."""
    paths: set[Path] = set()
    with set_within(_WATCHED, paths):
        yield paths


@contextmanager
def noting_inputs() -> Iterator[None]:
    with set_within(_INPUTS, set()):  # as a decorator too, each call gets a new set
        yield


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
